"""Caps on expenses, receipts and the deadline for claims."""

import re
from collections.abc import Iterator
from typing import Any

from core.text.quantities import Money, find_money
from mcp_server.proposals.finders.statements import CUES, WORDS, Found, Statement, keys_in

_PERIODS = {
    "night": r"(a |per |each |/ ?)night|nightly",
    "day": r"(a |per |each |/ ?)day|daily|per diem",
    "month": r"(a |per |each |/ ?)month|monthly",
    "year": r"(a |per |each |every |/ ?)(calendar |fiscal )?year|annual|yearly",
    "person": r"one-(time|off)",
}


def find(statements: list[Statement]) -> Iterator[Found]:
    caps: dict[str, list[tuple[Statement, Money]]] = {}
    for each in statements:
        sums = [money for money in find_money(each.lower) if money.currency]
        if sums and "receipt" in each.lower and re.search(r"\b(over|above|more than|exceed\w*)\b", each.lower):
            yield Found(each, ("expenses", "receipts"), {"above": sums[0].amount}, {"currency": sums[0].currency})
        elif sums and (each.says("budget") or CUES["budget"].search(f"{each.lead} {each.headers}".lower())):
            near, own = keys_in(each.headings[0], WORDS["expenses"]), keys_in(each.text, WORDS["expenses"])
            keys = near if len(near) == 1 else own
            if len(keys) == 1 and not re.search(r"\b(gifts?|salary|bonus|less than)\b", each.lower):
                caps.setdefault(keys[0], []).append((each, sums[0]))
        if re.search(r"\b(submit|claim)\w*\b", each.lower) and re.search(r"\bexpenses?\b", each.lower):
            for amount in each.amounts:
                if amount.unit in ("day", "week") and amount.before.endswith("within "):
                    yield Found(each, ("expenses", "deadline"), {"days": amount.days(week=7)})
    for key, stated in caps.items():
        first, money = stated[0]
        rows = {row["where"]: row for row in reversed([_row(*pair) for pair in stated])}
        if "abroad" in rows and "anywhere" in rows:
            rows["anywhere"]["where"] = "home"
        per = next((name for name, cue in _PERIODS.items() if re.search(cue, first.lower)), "claim")
        owner = {"currency": money.currency, "synonyms": [name for name in WORDS["expenses"][key] if name != key]}
        values = {"per": per, "rows": list(rows.values())[::-1]}
        yield Found(first, ("expenses", "categories", key, "cap"), values, owner, 1 + (per != "claim"))


def _row(statement: Statement, money: Money) -> dict[str, Any]:
    where = "abroad" if statement.says("abroad") else "anywhere"
    return {"where": where, "amount": money.amount, "quote": statement.quote}
