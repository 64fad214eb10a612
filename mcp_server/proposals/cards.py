"""Drafts as a page or a terminal shows them: labelled fields, the quoted words, and what is wrong."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from core.errors import UserError
from core.text.words import plain_words
from mcp_server.proposals.drafts import RuleDraft, digest
from mcp_server.proposals.finders.calendars import subdivisions
from mcp_server.proposals.finders.statements import PolicySentence
from mcp_server.proposals.forms import NAMES, Input, field_label, form_at, rule_label, rule_names, spoken, subject_label
from mcp_server.proposals.places import country_title
from mcp_server.proposals.workbench import Workbench
from mcp_server.rules import schema
from mcp_server.rules.calendars import NATIONAL
from mcp_server.rules.countries import country_code, country_names
from mcp_server.rules.leave_names import common_key
from mcp_server.rules.reviews import Reviews

NAMED = "*"  # a path step to be replaced by the name that the user types
_ADDABLE: dict[str, tuple[tuple[str, ...], list[str]]] = {
    "Paid time off": (("time_off",), [*rule_names(schema.TimeOffRules), f"blackouts.{NAMED}"]),
    "Another kind of leave": (("leave_kinds", NAMED), rule_names(schema.LeaveRules)),
    "Holidays": (("calendars",), [NAMED]),
    "Parental leave": (("parental_leave",), rule_names(schema.ParentalRules)),
    "A benefit": (("benefits", NAMED), rule_names(schema.Benefit)),
    "Work abroad": (("work_abroad",), rule_names(schema.AbroadRules)),
    "Remote work": (("remote_work", "remote"), rule_names(schema.Arrangement)),
    "Hybrid work": (("remote_work", "hybrid"), rule_names(schema.Arrangement)),
    "Expenses": (("expenses",), [*rule_names(schema.ExpenseRules), f"categories.{NAMED}.cap"]),
}


def addable() -> dict[str, list[tuple[str, str]]]:
    paths = {group: [[*start, *name.split(".")] for name in names] for group, (start, names) in _ADDABLE.items()}
    return {
        group: [(".".join(path), f"{group}: {rule_label(path).removesuffix(': *').lower()}") for path in each]
        for group, each in paths.items()
    }


def blank(
    bench: Workbench, rule: str, name: str, source: PolicySentence | None, others: Sequence[RuleDraft]
) -> RuleDraft:
    path, key = rule.split("."), " ".join(plain_words(name))
    if NAMED in path and not key:
        raise UserError("Give it a name, such as “Study leave”, “Pension” or “Hotel”.")
    path = [(common_key(key) if path[0] == "leave_kinds" else key) if step == NAMED else step for step in path]
    labelled = any(each.name == "label" for each in form_at(path).owner_inputs) and path[0] != "time_off"
    draft = RuleDraft(
        id=f"added-{digest([path, [each.id for each in others]])}",
        path=path,
        owner={"label": name} if labelled else {},
        decision="accept",
    )
    if source:
        draft.place = bench.places.of_document(source.document)[0]
        draft.fields = {"clause": source.clause.id, "quote": source.quote}
    rows = form_at(path).model.model_fields.get("rows")
    if rows and rows.is_required():
        draft.rows = [{"quote": draft.fields.pop("quote", "")}]
    return draft


def cards(bench: Workbench, drafts: Sequence[RuleDraft], reviews: Reviews | None = None) -> list[dict[str, Any]]:
    """The display data of each draft, sorted by place, section and subject."""
    made = [_card(bench, draft, reviews) for draft in drafts]
    sections = list(schema.Sections.model_fields)
    return sorted(
        made, key=lambda card: (card["draft"]["place"], sections.index(card["draft"]["path"][0]), card["subject"])
    )


def trials(drafts: Sequence[RuleDraft]) -> dict[str, str]:
    """The subjects that can be tried out with these drafts: key -> label."""
    found = {"time_off": "Paid time off"}
    for draft in drafts:
        if draft.path[0] in ("leave_kinds", "benefits", "remote_work") or draft.path[1:2] == ["categories"]:
            found[f"{draft.path[0]}:{draft.path[1 + (draft.path[0] == 'expenses')]}"] = subject_label(draft)
        elif draft.path[0] in ("parental_leave", "work_abroad"):
            found[draft.path[0]] = subject_label(draft)
    return found


def _card(bench: Workbench, draft: RuleDraft, reviews: Reviews | None) -> dict[str, Any]:
    form, fault, added = form_at(draft.path), None, []
    source = bench.library.find_clause(draft.fields["clause"], bench.today) if draft.fields.get("clause") else None
    try:
        sound = bench.check(draft)
        if reviews and sound.source and not (source and source[1].id == sound.source[1].id):
            fault = f"Its words have moved to {sound.source[1].section}. Open it, and save it again."
        source = sound.source
        added = reviews.added(sound.rule, source[1]) if reviews and source else []
    except UserError as error:
        fault = str(error)
    rows = [list(_fields(form.row_inputs, row, draft)) for row in [*draft.rows, {}]] if form.rows_name else []
    return {
        "draft": draft.model_dump(),
        "place": bench.places.label(draft.place),
        "subject": subject_label(draft),
        "title": rule_label(draft.path),
        "fields": list(_fields(form.inputs, draft.fields, draft)),
        "rows": rows,  # the last is a blank row, for adding one
        "owner": list(_fields(form.owner_inputs, draft.owner, draft)),
        "source": source and {"id": source[1].id, "name": f"{source[0].title}, {source[1].section}"},
        "fault": fault,
        "added": added,
    }


def _fields(inputs: Sequence[Input], typed: Mapping[str, str], draft: RuleDraft) -> Iterator[dict[str, Any]]:
    for each in inputs:
        if each.name not in ("quote", "clause"):
            value, choices = typed.get(each.name, ""), _choices(each, draft)
            if choices and value not in choices:
                choices = {value: value} | choices
            yield {
                "name": each.name,
                "label": field_label(each.name),
                "kind": each.kind,
                "value": value,
                "shown": choices.get(value, value),
                "choices": list(({"": ""} | choices).items()) if choices else [],
                "required": each.required,
            }


def _choices(each: Input, draft: RuleDraft) -> dict[str, str]:
    if draft.path[0] == "calendars" and each.name == "country":
        return dict(sorted(((code, country_title(code)) for code in country_names()), key=lambda pair: pair[1]))
    if each.name == "subdivision":
        country = country_code(draft.fields.get("country", ""))
        return (subdivisions(country) if country else {}) | {NATIONAL: "Only the national holidays"}
    if each.kind == "yes-no":
        return {"yes": "Yes", "no": "No"}
    return {name: NAMES["choices"].get(name) or spoken(name) for name in each.choices if each.kind == "choice"}
