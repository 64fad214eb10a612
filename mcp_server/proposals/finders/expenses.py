"""Caps on expenses, receipts and the deadline for claims."""

import re
from collections.abc import Iterator
from typing import Any

from core.text.quantities import Money, find_money
from mcp_server.proposals.finders.statements import CUES, WORDS, FoundRule, PolicySentence, keys_in

_PERIODS = {  # the first match wins
    "claim": r"(per|each) (event|claim|trip|item)",
    "night": r"(a |per |each |/ ?)night|nightly",
    "day": r"(a |per |each |/ ?)day|daily|per diem",
    "month": r"(a |per |each |/ ?)month|monthly",
    "year": r"(a |per |each |every |/ ?)(calendar |fiscal )?year|annual|yearly",
    "person": r"one-(time|off)",
}


def find(statements: list[PolicySentence]) -> Iterator[FoundRule]:
    caps: dict[str, list[tuple[PolicySentence, Money]]] = {}
    for each in statements:
        sums = [money for money in find_money(each.lower) if money.currency]
        if sums and "receipt" in each.lower and re.search(r"\b(over|above|more than|exceed\w*)\b", each.lower):
            yield FoundRule(each, ("expenses", "receipts"), {"above": sums[0].amount}, {"currency": sums[0].currency})
        elif sums and (each.says("budget") or CUES["budget"].search(f"{each.lead} {each.headers}".lower())):
            near, own = keys_in(each.headings[0], WORDS["expenses"]), keys_in(each.text, WORDS["expenses"])
            keys = near if len(near) == 1 else own
            if len(keys) == 1 and not re.search(r"\b(gifts?|salary|bonus|less than)\b", each.lower):
                caps.setdefault(keys[0], []).append((each, sums[0]))
        yield from _deadline(each)
    for key, stated in caps.items():
        first, money = stated[0]
        rows = {row["where"]: row for row in reversed([_row(*pair) for pair in stated])}
        if "abroad" in rows and "anywhere" in rows:
            rows["anywhere"]["where"] = "home"
        per = next((name for name, cue in _PERIODS.items() if re.search(cue, first.lower)), "claim")
        owner = {"currency": money.currency, "synonyms": [name for name in WORDS["expenses"][key] if name != key]}
        values = {"per": per, "rows": list(rows.values())[::-1]}
        yield FoundRule(first, ("expenses", "categories", key, "cap"), values, owner, 1 + (per != "claim"))


def _deadline(statement: PolicySentence) -> Iterator[FoundRule]:
    if re.search(r"\bexpense|\breimburs", " ".join([statement.text, *statement.headings]).lower()):
        for amount in statement.amounts:
            clause = re.split(r", and |; ", amount.before)[-1]
            asks = re.search(r"\b(submi\w+|claim\w*|fil(e|ed|ing|ling out))\b", clause)
            if asks and amount.days() and clause.endswith("within ") and not re.search(r"\b(paid|approved)\b", clause):
                note = "The policy counts business days, and this rule counts all." * (amount.unit == "working day")
                yield FoundRule(statement, ("expenses", "deadline"), {"days": amount.days(week=7)}, note=note)


def _row(statement: PolicySentence, money: Money) -> dict[str, Any]:
    where = "abroad" if statement.says("abroad") else "anywhere"
    return {"where": where, "amount": money.amount, "quote": statement.quote}
