"""Turning the finders' candidates into one proposal for each rule and place."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

from core.text.quantities import find_money
from core.text.words import plain_words
from core.wording import listed
from mcp_server.proposals.checking import open_documents
from mcp_server.proposals.drafts import FROM_A_MODEL, RuleDraft, digest
from mcp_server.proposals.finders import abroad, benefits, calendars, expenses, leave, parental
from mcp_server.proposals.finders.statements import WORDS, FoundRule, PolicySentence, statements_of
from mcp_server.proposals.finders.subjects import subject_of
from mcp_server.proposals.places import country_title
from mcp_server.proposals.workbench import Workbench
from mcp_server.rules.countries import country_code
from mcp_server.rules.quotes import tokens
from rag.documents import Document

FINDERS = (leave.find, parental.find, benefits.find, expenses.find, abroad.find)
MOST_PROPOSALS = 300
_NO_LIST = "No list of holidays was found in the policies, so these are the country’s public holidays."


def usable_documents(bench: Workbench) -> list[Document]:
    """The documents to propose rules from. Rules vary only by place, so those for a department or type are skipped."""
    documents = open_documents(bench.library, bench.today)
    return [each for each in documents if not (each.audience and (each.audience.departments or each.audience.types))]


def proposals(bench: Workbench) -> list[RuleDraft]:
    """Drafts of the rules that are not saved yet, or that no longer agree with their clause."""
    rivals: dict[tuple[str, ...], list[tuple[FoundRule, RuleDraft]]] = {}
    for found, draft in _candidates(bench):
        rivals.setdefault(draft.target, []).append((found, draft))
    drafts = [_best(each) for each in rivals.values()]
    drafts = [
        *_calendars(bench),
        *(_with_currency(each, drafts) for each in drafts if _has_prerequisites(each, drafts, bench)),
    ]
    return still_open(bench, drafts)[:MOST_PROPOSALS]


def still_open(bench: Workbench, drafts: Sequence[RuleDraft]) -> list[RuleDraft]:
    wanted = {draft.target for draft in drafts}
    saved = {draft.target: draft for draft in bench.saved() if draft.target in wanted}
    kept = []
    for draft in drafts:
        old = saved.get(draft.target)
        if old and not bench.fault(old):
            continue
        # Already saved, but citing a clause that the caller may not read.
        if not old and bench.version(draft) and not bench.is_inherited(draft):
            continue
        change = {"id": draft.id or digest([draft.target, draft.fields, draft.rows]), "was": bench.version(draft)}
        if old:
            note = f"It replaces the saved rule, which no longer agrees with the policy. {draft.note}".strip()
            fields = {name: old.fields[name] for name in ("from", "waived_by") if name in old.fields} | draft.fields
            kept.append(
                draft.model_copy(
                    update=change
                    | {"note": note, "wording": old.wording, "owner": draft.owner | old.owner, "fields": fields}
                )
            )
        else:
            kept.append(draft.model_copy(update=change))
    return kept


def acceptable_together(bench: Workbench, drafts: Sequence[RuleDraft]) -> set[str]:
    """The ids of the drafts that "accept all" covers.

    It leaves out a language model's suggestions, invalid drafts, and allowances whose accrual draft is invalid.
    """
    lacking = {draft.target for draft in drafts if bench.fault(draft)}
    lacking |= {(*target[:-1], "allowance") for target in lacking if target[-1] == "accrual"}
    return {each.id for each in drafts if each.target not in lacking and not each.id.startswith(FROM_A_MODEL)}


def unused_figures(bench: Workbench, drafts: Sequence[RuleDraft]) -> list[PolicySentence]:
    """Sentences on leave or expenses that state a figure which none of the drafts quotes."""
    quoted = [
        " ".join(tokens(quote))
        for draft in drafts
        for part in (draft.fields, *draft.rows)
        for quote in part.get("quote", "").splitlines()
    ]
    stated = (
        each
        for document in usable_documents(bench)
        for clause in document.clauses
        for each in statements_of(document, clause)
        if (any(amount.size for amount in each.amounts) and subject_of(each))
        or (each.says("budget") and any(money.currency for money in find_money(each.lower)))
    )
    words = ((each, " ".join(tokens(each.quote))) for each in stated)
    return [each for each, own in words if not any(quote and quote in own for quote in quoted)][:MOST_PROPOSALS]


def _candidates(bench: Workbench) -> Iterator[tuple[FoundRule, RuleDraft]]:
    for document in usable_documents(bench):
        for clause in document.clauses:
            statements = statements_of(document, clause)
            for found in (each for find in FINDERS for each in find(statements)):
                for place in _places(bench, found):
                    draft = RuleDraft.of(
                        _saved_path(bench, place, found), found.rule, found.owner, place=place, note=found.note
                    )
                    if _is_valid(bench, draft):
                        yield found, draft


def _is_valid(bench: Workbench, draft: RuleDraft) -> bool:
    """Whether the draft validates, using dummy values for the payday and currency that HR fills in later."""
    filled = {"fields": {"payday": str(bench.today)} | draft.fields, "owner": {"currency": "USD"} | draft.owner}
    return not bench.fault(draft.model_copy(update=filled))


def _with_currency(draft: RuleDraft, drafts: list[RuleDraft]) -> RuleDraft:
    """Copy a currency from another draft to an expense draft that has none, since the section requires one."""
    if draft.path[0] != "expenses" or "currency" in draft.owner:
        return draft
    priced = sorted((each for each in drafts if "currency" in each.owner), key=lambda each: each.place != draft.place)
    return draft.model_copy(update={"owner": {"currency": priced[0].owner["currency"]}}) if priced else draft


def _saved_path(bench: Workbench, place: str, found: FoundRule) -> list[str]:
    """The rule's path, reusing the key of a saved kind, benefit or category that has the same name."""
    path = list(found.path)
    saved = bench.written(place, path[:-2]) if len(path) > 2 else None
    if isinstance(saved, dict) and path[-2] not in saved:
        wanted = [plain_words(name) for name in (path[-2], found.owner.get("label", path[-2]))]
        for key, each in saved.items():
            if isinstance(each, dict) and any(
                plain_words(str(name)) in wanted for name in (key, each.get("label", key))
            ):
                path[-2] = key
    return path


def _places(bench: Workbench, found: FoundRule) -> list[str]:
    stated = bench.places.of_document(found.statement.document)
    if stated != [""] or found.path[0] == "work_abroad" or ("rows" in found.values and found.path[0] == "expenses"):
        return stated
    named = (bench.places.named_in(text) for text in [found.statement.text, *found.statement.headings])
    places = next(filter(None, named), stated)
    return places if len(places) == 1 else []  # with several places named, it is unclear whose figure this is


def _best(rivals: list[tuple[FoundRule, RuleDraft]]) -> RuleDraft:
    best, draft = max(rivals, key=lambda pair: pair[0].weight)
    others = [found for found, other in rivals if found.weight > 0 and figures_of(other) != figures_of(draft)]
    sections = list(
        dict.fromkeys(f"“{each.statement.text[:200]}”" for each in others if each.statement.text != best.statement.text)
    )[:2]
    note = f"The policies also say {listed(sections)}" if sections else ""
    return draft.model_copy(update={"note": f"{draft.note} {note}".strip()})


def figures_of(draft: RuleDraft) -> list[dict[str, str]]:
    return [
        {name: part[name] for name in part if name not in ("quote", "clause")} for part in (draft.fields, *draft.rows)
    ]


def _has_prerequisites(draft: RuleDraft, drafts: list[RuleDraft], bench: Workbench) -> bool:
    """Whether the rules that this draft depends on, such as an accrual's allowance, are proposed or saved."""

    def beside(rule: str) -> dict[str, str] | None:
        path = [*draft.path[:-1], rule]
        proposed = next((each.fields for each in drafts if each.path == path and each.place in (draft.place, "")), None)
        return proposed or ({} if bench.written(draft.place, path) or bench.written("", path) else None)

    allowance = beside("allowance")
    if draft.path[-1] == "accrual" and "per_hours_worked" not in draft.fields:
        if (
            draft.place
            and draft.fields["schedule"] == "yearly"
            and draft.note
            and _company_accrues(draft, drafts, bench)
        ):
            return False
        return allowance is not None and allowance.get("per") != "event" and "unlimited" not in allowance
    if draft.path[0] == "parental_leave":
        return beside("paid_weeks") is not None
    return draft.path[0] != "leave_kinds" or allowance is not None or "per_hours_worked" in (beside("accrual") or {})


def _company_accrues(draft: RuleDraft, drafts: list[RuleDraft], bench: Workbench) -> bool:
    """Whether a company-wide accrual schedule is saved or stated, which a region without its own should inherit."""
    return bool(bench.written("", draft.path)) or any(
        each.target == ("", *draft.path) and not each.note for each in drafts
    )


def _calendars(bench: Workbench) -> Iterator[RuleDraft]:
    places = bench.places
    lists: dict[str, dict[str, Any]] = {}
    unread: dict[str, list[str]] = {}
    for document in usable_documents(bench):
        stated = [code for place in places.of_document(document) for code in places.countries_of(place)]
        for clause in document.clauses:
            countries = stated or places.countries or WORDS["likely_countries"]
            statements = statements_of(document, clause)
            if values := calendars.listed_holidays(statements, countries, bench.today.year):
                lists.setdefault(values["country"], values)
                unread.setdefault(values["country"], calendars.unread_lines(statements, values["quote"]))
    saved = [each for each in bench.saved() if each.path[0] == "calendars"]
    covered = {country_code(each.fields.get("country", "")) for each in saved}
    countries = list(places.countries or lists)
    if not countries and not saved:
        note = "No office has a country yet. Choose the country whose public holidays are days off."
        yield RuleDraft.of(["calendars", "main"], {"public_holidays": "all"}, {}, note=note)
    for country in (code for code in countries if code not in covered):
        place = places.settled(f"country:{country}") if len(countries) > 1 else ""
        offices = sorted(
            (calendars.subdivision_of(country, name) or "", name)
            for name, code in places.offices.items()
            if code == country
        )
        groups = {part: [name for _, name in group] for part, group in groupby(offices, key=lambda pair: pair[0])}
        for part, names in (groups or {"": []}).items():
            values = lists.get(country) or {"country": country, "public_holidays": "all"}
            values = values | {"subdivision": part or None, "offices": names if part and len(groups) > 1 else None}
            note = "" if country in lists else _NO_LIST
            if lines := [f"“{line[:80]}”" for line in unread.get(country, [])[:10]]:
                note = f"No date could be read for {listed(lines)}. Add each as a company day, under “More fields”."
            note += f" The part of the country is taken from the name of the office {names[0]}." if part else ""
            key = "_".join(plain_words(f"{country_title(country)} {part if len(groups) > 1 else ''}"))
            yield RuleDraft.of(["calendars", key], values, {}, place=place, note=note.strip())
