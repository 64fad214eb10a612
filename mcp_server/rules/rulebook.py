"""Reading rules.yaml, and binding each rule to the clause that states it."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pydantic import ValidationError

from core.datafile import load_yaml
from core.encoding import decode_text
from core.errors import UserError
from core.loading import one_at_a_time
from core.workspace import Workspace
from mcp_server.policy_presenter import cite
from mcp_server.rules import reviews
from mcp_server.rules.calendars import WorkCalendar, missing_subdivision
from mcp_server.rules.dates import DAY
from mcp_server.rules.mistakes import in_plain_words, line_of
from mcp_server.rules.quotes import figures_not_quoted, passages_holding
from mcp_server.rules.rule_entry import Dated, Rule, RuleEntry, UndecidableError
from mcp_server.rules.schema import Rulebook
from rag.documents import Clause, Document

if TYPE_CHECKING:
    from rag.library import Library

LARGEST_FILE = 1_000_000
MOST_FAULTS_SHOWN = 5


@dataclass(frozen=True)
class DatedRule:
    name: str  # its place in the file, such as work_abroad.limit
    rule: Rule
    until: date


def bound_rules(workspace: Workspace, library: "Library", today: date) -> Rulebook | None:
    """The rules as the file and the documents stand now. A rule that disagrees with its clause carries a `problem`."""
    content = content_of(workspace.rules_file)
    if content is None:
        return None
    editions = tuple((document.source, document.fingerprint) for document in library.documents)
    return _bound(workspace.rules_file, content, library, (editions, reviews.last_change(workspace.rules_file)), today)


def rule_problems(workspace: Workspace, library: "Library", today: date) -> list[str]:
    """One sentence for each rule, of today or later, that gives no verdict or needs a review, and each bad calendar."""
    try:
        rules = bound_rules(workspace, library, today)
        reviews.Reviews.beside(workspace.rules_file)
    except UserError as error:
        return [str(error)]
    if rules is None:
        return []
    problems = [each.rule.problem for each in wordings(rules) if each.rule.problem and each.until >= today]
    problems += [
        f"The rule {each.name} needs a review: {each.rule.clause} now also says “{' '.join(each.rule.added)}”"
        for each in wordings(rules)
        if each.rule.added and each.until >= today
    ]
    for calendar in (each for part in (rules, *rules.regions.values()) for each in part.calendars.values()):
        try:
            WorkCalendar(calendar).holidays_in(today.year)
            problems += filter(None, [missing_subdivision(calendar, today.year)])
        except UndecidableError as error:
            problems.append(str(error))
    return list(dict.fromkeys(problems))


def benefit_names(workspace: Workspace) -> dict[str, list[str]]:
    """Each benefit's key -> the names that it goes by.

    A name that means another benefit in each region is a key of its own, which is settled once the person is known.
    """
    with suppress(UserError):
        if (content := content_of(workspace.rules_file)) is not None:
            return {key: list(names) for key, names in _benefit_names(workspace.rules_file, content).items()}
    return {}


@lru_cache(4)
def _benefit_names(path: Path, content: bytes) -> dict[str, list[str]]:
    rules = _parsed(path, content)
    parts = [part.benefits for part in (rules, *rules.regions.values())]
    owners: dict[str, set[str]] = {}
    for key, benefit in (each for benefits in parts for each in benefits.items()):
        for name in (benefit.label, *benefit.synonyms, key):
            owners.setdefault(name.lower(), set()).add(key)
    names: dict[str, list[str]] = {}
    for name, keys in owners.items():
        for key in sorted(keys) if any(keys <= benefits.keys() for benefits in parts) else [name]:
            names.setdefault(key, []).append(name)
    return names


def written_rules(workspace: Workspace) -> Rulebook | None:
    """The rules as written, not held against the documents, so for their names only.

    None if the file is missing or broken.
    """
    with suppress(UserError):
        if (content := content_of(workspace.rules_file)) is not None:
            return _parsed(workspace.rules_file, content)
    return None


def wordings(node: object, name: str = "") -> Iterator[DatedRule]:
    if isinstance(node, Rule):
        yield DatedRule(name, node, date.max)
    elif isinstance(node, Dated):
        ends = [later.since - DAY for later in node.root[1:]] + [date.max]
        yield from (DatedRule(name, rule, until) for rule, until in zip(node.root, ends, strict=False))
    elif isinstance(node, RuleEntry | dict):
        for key, child in dict(node).items():
            yield from wordings(child, f"{name}.{key}" if name else key)


def content_of(path: Path) -> bytes | None:
    try:
        if path.stat().st_size > LARGEST_FILE:
            raise UserError(f"{path.name} is larger than {LARGEST_FILE:,} bytes, which is the limit.")
        return path.read_bytes()
    except FileNotFoundError:
        return None
    except OSError as error:
        raise UserError(f"{path.name} cannot be read: {error.strerror}.") from error


@one_at_a_time
@lru_cache(4)
def _parsed(path: Path, content: bytes) -> Rulebook:
    written = load_yaml(path)
    if written is not None and not isinstance(written, dict):
        raise UserError(f"{path.name} must hold sections such as `time_off:`.")
    try:
        # A heading whose rules are all commented out is no section.
        return Rulebook.model_validate(without_blanks(written) if written else {"format": 1})
    except ValidationError as error:
        faults = [
            f"Line {line_of(decode_text(content), fault['loc'])}, {_place(fault['loc']) or 'regions'}: "
            + in_plain_words(fault)
            for fault in error.errors()[:MOST_FAULTS_SHOWN]
        ]
        raise UserError(f"{path.name} has a mistake. {'. '.join(faults)}.") from error


def without_blanks(section: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in section.items() if value is not None}


def _place(location: tuple[int | str, ...]) -> str:
    """Rows are counted from 1; the position of a rule's first wording is left out, since most have only one."""
    steps = [
        f" (number {step + 1})" if isinstance(step, int) else f".{step}"
        for before, step in zip(("", *location), location, strict=False)
        if step != 0 or before == "rows"
    ]
    return "".join(steps).lstrip(".")


@one_at_a_time
@lru_cache(8)
def _bound(path: Path, content: bytes, library: "Library", _versions: object, today: date) -> Rulebook:
    rules = _parsed(path, content).model_copy(deep=True)
    sound: list[tuple[Rule, Clause]] = []
    for wording in wordings(rules):
        rule = wording.rule
        if rule.clause:
            # An earlier or later wording is held against the edition of its own time.
            found = library.find_clause(rule.clause, min(max(today, rule.since), wording.until))
            named = "its clause" if library.is_partial else f"a clause {rule.clause}"  # the id may be a secret
            cause = _bind(rule, *found) if found else f"no policy in force has {named}"
            rule.problem = f"The rule {wording.name} in {path.name} is out of step: {cause}." if cause else None
            sound += [(rule, found[1])] if found and not cause else []
    with suppress(UserError, OSError):  # the verdicts do not depend on it, and `rule_problems` reports a damaged file
        reviews.mark_additions(path, sound)
    return rules


def _bind(rule: Rule, document: Document, clause: Clause) -> str | None:
    """Give each part its citation, or say why the rule cannot be trusted."""
    rule.clause = clause.id
    for part in rule.parts:
        positions: list[int] = []
        for quote in part.quote:
            holding = passages_holding(quote, clause)
            if holding is None:
                return f"{clause.id} no longer says “{quote}”"
            positions += holding
        if missing := next(figures_not_quoted(part), None):
            return f"it has “{missing}”, which its quote from {clause.id} does not state"
        if positions:
            passages = clause.passages[min(positions) : max(positions) + 1]
            part.citation = cite(document, clause, "\n".join(each.text for each in passages), passages[0].page)
    return None
