"""Paid weeks of parental leave."""

import re
from collections.abc import Iterator
from typing import Any

from mcp_server.proposals.finders import conditions
from mcp_server.proposals.finders.statements import CUES, FoundRule, PolicySentence


def find(statements: list[PolicySentence]) -> Iterator[FoundRule]:
    """Yield parental leave rules. Maternity and paternity leave are skipped: records do not say who would qualify."""
    about = [each for each in statements if _is_about_parental_leave(each)]
    rows: dict[float, tuple[PolicySentence, dict[str, Any]]] = {}
    for each in about:
        if values := conditions.eligibility(each):
            yield FoundRule(each, ("parental_leave", "eligible"), values)
        weeks = [
            amount
            for amount in each.amounts
            if amount.unit == "week" and not CUES["no_amount"].search(amount.before) and "unpaid" not in amount.after
        ]
        if (
            weeks
            and each.says("paid")
            and each.says("grant")
            and not re.search(r"\b(not|if you (max|use))\b", each.lower)
        ):
            months = _months(each)
            rows.setdefault(months, (each, {"from_months": months, "weeks": weeks[0].count, "quote": [each.quote]}))
    wait = next((each for each in about if _months(each) and all(each is not one for one, _ in rows.values())), None)
    if wait and list(rows) == [0]:
        rows[0][1].update(from_months=_months(wait), quote=[*rows[0][1]["quote"], wait.quote])
    if rows:
        weight = len(rows) + bool(wait)
        yield FoundRule(
            next(iter(rows.values()))[0],
            ("parental_leave", "paid_weeks"),
            {"rows": [row for _, row in rows.values()]},
            weight=weight,
        )


def _is_about_parental_leave(statement: PolicySentence) -> bool:
    near = " ".join([statement.lower, *statement.headings[:1]]).lower()
    if re.search(r"bereavement|maternity|paternity|mothers?\b|fathers?\b|sabbatical|sick|disabilit", near):
        return False
    if statement.is_not_ours or re.search("(primary|secondary) care", near):
        return False
    return bool(
        CUES["parental"].search(near)
        or CUES["parental"].fullmatch(re.sub(r"^paid | \(.*", "", statement.document.title.lower()))
    )


def _months(statement: PolicySentence) -> float:
    for amount in statement.amounts:
        if amount.months and conditions.is_service(amount) and not re.search(r"(than|under) $", amount.before):
            return amount.months
    return 0
