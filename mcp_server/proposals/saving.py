"""Applying accepted drafts to the rules, either temporarily for a trial or permanently."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from copy import copy
from dataclasses import replace
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import yaml
from pydantic import ValidationError

from core.durable import write_whole
from core.errors import UserError
from mcp_server.company import Company
from mcp_server.proposals.checking import CheckedDraft, with_labels
from mcp_server.proposals.drafts import RuleDraft
from mcp_server.proposals.forms import NAMES, field_label, form_at, owner_path
from mcp_server.proposals.rules_file import RulesFile
from mcp_server.proposals.workbench import Workbench
from mcp_server.rules import reviews
from mcp_server.rules.mistakes import in_plain_words
from mcp_server.rules.rulebook import LARGEST_FILE, without_blanks
from mcp_server.rules.schema import Rulebook

_DEADLINE = ["expenses", "deadline"]


def save(company: Company, drafts: Sequence[RuleDraft], today: date) -> None:
    """Write the decisions on these drafts to rules.yaml and the reviews: all of them or none."""
    path = company.workspace.rules_file
    bench = Workbench.of(company, today)  # outside the lock, because reading the rules may take it too
    try:
        with reviews.changing(path) as noted:
            bench = replace(bench, file=RulesFile(path))
            text, accepted = _edited(bench, drafts)
            if any(draft.decision in ("accept", "remove") for draft in drafts):
                write_whole(path.resolve(), text)  # resolved, so that a link stays a link
            for each in accepted:
                if each.source:
                    noted.note(each.rule, each.source[1])
            noted.rejected = sorted({*noted.rejected, *(draft.id for draft in drafts if draft.decision == "reject")})
    except OSError as error:
        raise UserError(f"{path.name} cannot be written: {error.strerror}.") from error


@contextmanager
def on_trial(company: Company, drafts: Sequence[RuleDraft], today: date) -> Iterator[Company]:
    """Yield a private copy of the company with these drafts applied. Nothing is saved."""
    text, _ = _edited(Workbench.of(company, today), drafts)
    with TemporaryDirectory() as folder:
        path = Path(folder, company.workspace.rules_file.name)
        path.write_bytes(text.encode())
        trial = copy(company)
        trial.workspace = replace(company.workspace, trial_rules=path)
        yield trial


def _edited(bench: Workbench, drafts: Sequence[RuleDraft]) -> tuple[str, list[CheckedDraft]]:
    chosen = [draft for draft in drafts if draft.decision in ("accept", "remove")]
    chosen = sorted(
        (each.model_copy(update={"place": bench.places.settled(each.place)}) for each in chosen),
        # Deadline last: a rule with an amount must set the currency first.
        key=lambda each: (each.place, each.path == _DEADLINE),
    )
    targets = [(draft.target, draft.wording) for draft in chosen]
    checks: list[CheckedDraft | None] = []
    for draft in chosen:
        try:
            form_at(draft.path)
            if targets.count((draft.target, draft.wording)) > 1:
                raise UserError("Two are accepted for this one rule. Keep one.")
            if draft.was != bench.version(draft) and not bench.is_inherited(draft):
                raise UserError("A rule for this is saved already, or has just been changed. See “In force”.")
            checks.append(bench.check(draft) if draft.decision == "accept" else None)
        except UserError as error:
            raise UserError(f"{bench.name(draft)}: {error}") from error
    for draft, sound in zip(chosen, checks, strict=True):
        for root in _roots(bench, draft):
            _put(bench, root, draft, sound) if sound else _remove(bench, root, draft)
            if draft.path[-1] == "allowance":
                _drop_orphaned_accrual(bench, root, draft)
    text = bench.file.text()
    _check_whole(text)
    return text, [each for each in checks if each]


def _roots(bench: Workbench, draft: RuleDraft) -> list[list[str]]:
    """The path prefixes in rules.yaml to write the draft under, creating its region if needed.

    A region overrides whole sections, so it holds copies of the company's rules. A company-wide draft also updates the
    copies that the region has not changed.
    """
    file, section = bench.file, draft.path[0]
    if not draft.place:
        regions = (["regions", key] for key in file.get(["regions"]) or {} if _regions_inherit(draft.path))
        return [
            [],
            *(
                root
                for root in regions
                if file.get([*root, section]) and file.get([*root, *draft.path]) == file.get(draft.path)
            ),
        ]
    sort, _, key = draft.place.partition(":")
    if sort != "region" or not file.get(["regions", key]):
        key, places = bench.places.new_region(draft.place)
        if not file.get(["regions", key]):
            file.put(["regions", key], places)
    if section not in file.get(["regions", key]):
        same_currency = draft.owner.get("currency") in (None, "", file.get(["expenses", "currency"]))
        inherited = [section] if section != "expenses" or same_currency else _DEADLINE
        if section != "calendars" and file.get(inherited):
            file.put(["regions", key, *inherited], file.get(inherited))
    return [["regions", key]]


def _regions_inherit(path: list[str]) -> bool:
    """Whether regions inherit this rule. They do not inherit calendars or amounts of money."""
    return path[0] not in ("calendars", "expenses") or path == _DEADLINE


def _put(bench: Workbench, root: list[str], draft: RuleDraft, sound: CheckedDraft) -> None:
    for each in form_at(draft.path).owner_inputs:
        path = [*root, *owner_path(draft.path, each.name), each.name]
        old, new = bench.file.get(path), sound.owner.get(each.name)
        if old and root and not draft.place and each.name == "currency":
            continue
        if each.name == "currency" and old and new and old != new and not draft.was:
            raise UserError(f"{bench.name(draft)}: it is in {new}, but the other expenses of that place are in {old}.")
        if new is not None and (old is None or draft.was or draft.path[-1] == "allowance"):
            bench.file.put(path, new)
        elif new is None and draft.was and not each.required and each.name in draft.owner:
            bench.file.remove(path)
    bench.file.put([*root, *draft.path], sound.values, draft.wording)


def _remove(bench: Workbench, root: list[str], draft: RuleDraft) -> None:
    path = [*root, *draft.path]
    bench.file.remove(path, draft.wording)
    if root and _regions_inherit(draft.path) and not bench.file.get(path) and bench.file.get(draft.path):
        bench.file.put(path, bench.file.get(draft.path))  # fall back to the company-wide rule
    while (path := path[:-1]) and not _holds_a_rule(bench.file.get(path)):
        bench.file.remove(path)


def _drop_orphaned_accrual(bench: Workbench, root: list[str], draft: RuleDraft) -> None:
    """Remove an accrual schedule whose allowance is gone, since the rules would not validate with it left behind."""
    kind = bench.file.get([*root, *draft.path[:-1]]) or {}
    allowance, accrual = kind.get("allowance"), kind.get("accrual")
    is_gone = allowance is None or (
        isinstance(allowance, dict) and (allowance.get("unlimited") or allowance.get("per") == "event")
    )
    if is_gone and isinstance(accrual, dict) and "per_hours_worked" not in accrual:
        _remove(bench, root, draft.model_copy(update={"path": [*draft.path[:-1], "accrual"], "wording": 0}))


def _holds_a_rule(node: Any) -> bool:
    children = node.values() if isinstance(node, dict) else ()
    return any(isinstance(one, dict) for each in children for one in (each if isinstance(each, list) else [each]))


def _check_whole(text: str) -> None:
    if len(text.encode()) > LARGEST_FILE:
        raise UserError(f"The rules would be larger than {LARGEST_FILE:,} bytes, which is the limit.")
    try:
        Rulebook.model_validate(without_blanks(yaml.safe_load(text)))
    except ValidationError as error:
        fault = error.errors()[0]
        steps = [step for step in fault["loc"] if isinstance(step, str) and step not in ("regions", "leave_kinds")]
        names = [NAMES["sections"].get(step) or NAMES["rules"].get(step) or field_label(step) for step in steps]
        raise UserError(f"{', '.join(names) or 'Regions'}: {with_labels(in_plain_words(fault))}.") from error
