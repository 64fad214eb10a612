"""Validating a draft against the rules schema and the policy text."""

import re
from dataclasses import dataclass
from datetime import date
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from core.errors import UserError
from mcp_server.proposals.drafts import RuleDraft
from mcp_server.proposals.forms import field_label, form_at, rule_label
from mcp_server.proposals.places import Places, country_title
from mcp_server.rules.calendars import WorkCalendar, missing_subdivision
from mcp_server.rules.mistakes import in_plain_words
from mcp_server.rules.quotes import figures_not_quoted, passages_holding
from mcp_server.rules.rule_entry import Rule, UndecidableError
from mcp_server.rules.schema import Calendar
from rag.documents import Clause, Document
from rag.library import Library


@dataclass(frozen=True)
class CheckedDraft:
    values: dict[str, Any]  # as they are to be written
    owner: dict[str, Any]
    rule: Rule
    source: tuple[Document, Clause] | None


def open_documents(library: Library, today: date) -> list[Document]:
    """The documents in force that everyone may read.

    Restricted ones are left out, because a rule that cites one would not work for other readers.
    """
    return [each for each in library.in_force(today) if not each.audience or each.audience.readers is None]


def checked(draft: RuleDraft, library: Library, places: Places, today: date) -> CheckedDraft:
    """Validate a draft against its form and its clause; raises a UserError that says what to mend."""
    form = form_at(draft.path)
    values = form.values(draft)
    quotes = [each for part in (values, *values.get("rows", [])) for each in _listed(part.get("quote", []))]
    if not quotes and form.model.needs_clause:
        raise UserError("Copy the policy’s own words for this rule into the form.")
    on = max(today, values.get("from", today))
    source = _source(draft, quotes, library, places, on) if quotes else None
    values = values | {"clause": source[1].id} if source else {key: values[key] for key in values if key != "clause"}
    try:
        rule = form.model.model_validate(values)
    except ValidationError as error:
        raise UserError(" ".join(dict.fromkeys(map(_sentence, error.errors()[:3])))) from error
    for part in rule.parts:
        if missing := next(figures_not_quoted(part), None) if source else None:
            name, _, figure = missing.partition(": ")
            raise UserError(f"“{field_label(name)}” is {figure}, but the quoted words do not say so.")
    if isinstance(rule, Calendar):
        _check_calendar(rule, today.year)
    return CheckedDraft(values, form.owner_values(draft), rule, source)


def with_labels(message: str) -> str:
    """Replace the rules.yaml keys in an error message with the form's labels."""
    message = re.sub("`(allowance|accrual)`", lambda match: f"“{rule_label([match[1]])}”", message)
    message = re.sub(r"(?<=one of ).*", lambda match: re.sub(r"\w+", r"`\g<0>`", match[0]), message)
    return re.sub("`([^`]+)`", lambda match: f"“{field_label(match[1])}”", message)


def _sentence(fault: ErrorDetails) -> str:
    row = "".join(f"Row {step + 1}: " for step in fault["loc"][1:2] if isinstance(step, int))
    names = [step for step in fault["loc"][2 * bool(row) :] if isinstance(step, str)]
    words = with_labels(in_plain_words(fault))
    return row + (f"“{field_label(names[0])}”: {words}." if names else f"{words[:1].upper()}{words[1:]}.")


def _listed(quote: str | list[str]) -> list[str]:
    return [quote] if isinstance(quote, str) else quote


def _source(draft: RuleDraft, quotes: list[str], library: Library, places: Places, on: date) -> tuple[Document, Clause]:
    """The clause that contains the quotes: the draft's own if it does, or else the only one that does."""

    def holds(clause: Clause) -> bool:
        return all(passages_holding(quote, clause) is not None for quote in quotes)

    named = library.find_clause(draft.fields.get("clause", ""), on) if draft.fields.get("clause") else None
    if named and holds(named[1]):
        return named
    found = [
        (document, clause) for document in open_documents(library, on) for clause in document.clauses if holds(clause)
    ]
    found = [pair for pair in found if places.settled(draft.place) in places.of_document(pair[0])] or found
    if len(found) > 1:
        raise UserError(f"{len(found)} clauses have the quoted words. Quote more, so that only one fits.")
    if not found:
        gone = next((quote for quote in quotes if named and passages_holding(quote, named[1]) is None), quotes[0])
        raise UserError(f"No clause that everyone may read says “{gone[:200]}”. Copy the words from one clause.")
    return found[0]


def _check_calendar(rule: Calendar, year: int) -> None:
    try:
        WorkCalendar(rule).holidays_in(year)
    except UndecidableError as error:
        hint = "" if rule.subdivision else " Some holidays are kept only in a part of the country: choose yours."
        raise UserError(str(error).replace("A calendar in rules.yaml", "This calendar") + hint) from error
    if missing_subdivision(rule, year):
        raise UserError(f"Holidays differ within the country. Choose the part of {country_title(rule.country)}.")
