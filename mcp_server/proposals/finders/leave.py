"""The rules of paid time off and of the other kinds of leave."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from mcp_server.proposals.finders import conditions
from mcp_server.proposals.finders.statements import CUES, WORDS, Amount, Found, Statement, amounts_in, days_of_year
from mcp_server.proposals.finders.subjects import Subject, subject_of
from mcp_server.records.absences import MAIN

ASSUMED_ACCRUAL = "The policy does not say when it is earned, so the whole year’s amount is taken to come at its start."
_ANY_LEAVE = Subject(MAIN, "", 0.5)
_FOR_HOURS_WORKED = re.compile(r"\b(for (every|each)|per) $")
_DAY_LENGTH = re.compile(
    r"\b(?:(?:full-time|working|standard|normal|work) ?day is|you work) "
    r"(\d+(?:\.\d+)?) hours(?: (?:a|every|per) day|\.|$)"
)


def find(statements: list[Statement]) -> Iterator[Found]:
    yield from _tiers(statements)
    yield from _notice_table(statements)
    for at, statement in enumerate(statements):
        if statement.cells:
            continue
        yield from _allowances(statement)
        subject = subject_of(statement)
        if subject is None and re.search(r"\b(leave|time[ -]off) requests?\b", statement.lower):
            subject = _ANY_LEAVE
        if subject:
            yield from _rules(statement, subject, statements[at + 1 :], statements)
        yield from _working_time(statement)


def _found(
    statement: Statement, subject: Subject, rule: str, values: dict[str, Any], bonus: float = 0, **more: Any
) -> Found:
    owner = subject.owner | more.pop("owner", {})
    return Found(statement, (*subject.path, rule), values, owner, subject.weight + bonus, **more)


def _rules(statement: Statement, subject: Subject, later: list[Statement], clause: list[Statement]) -> Iterator[Found]:
    if values := conditions.notice(statement):
        yield _found(statement, subject, "notice", values | conditions.approver(clause))
    if values := conditions.eligibility(statement):
        yield _found(statement, subject, "eligible", values)
    if not statement.says("carry") and (values := conditions.waiting_period(statement)):
        # "After 5 years you get 25 days" is a step of the allowance.
        is_step = subject.is_yearly and len(statement.amounts) > 1
        yield from [] if is_step or "starts" in values else [_found(statement, subject, "service", values)]
    if statement.says("carry") and (values := _carry_over(statement, later)):
        yield _found(statement, subject, "carry_over", values)
    if statement.says("no_negative"):
        yield _found(statement, subject, "balance", {})
    if statement.says("unlimited"):
        yield _found(statement, subject, "allowance", {"unlimited": True}, 1)
    yield from _earning(statement, subject)
    if re.search(r"\b(leave|holiday|vacation|pto) year (runs|starts|begins|is)", statement.lower):
        for day, _ in list(days_of_year(statement.lower))[:1]:
            yield _found(statement, subject, "leave_year", {"starts": day})
    if subject.key == MAIN and (share := re.search(r"^part[ -]time.* (\d+) ?%", statement.lower)):
        yield _found(statement, subject, "part_time", {"percent": float(share[1])})


def _earning(statement: Statement, subject: Subject) -> Iterator[Found]:
    text, amounts = statement.lower, statement.amounts
    verb = re.search(r"\b(accru\w+|earn\w*|credited)\b", text)
    schedule = next((name for name, cue in WORDS["schedules"].items() if re.search(cue, text)), None)
    for earned, worked in pairwise(amounts):
        if verb and earned.unit == worked.unit == "hour" and _FOR_HOURS_WORKED.search(worked.before):
            values = {"schedule": schedule or "monthly", "hours": earned.count, "per_hours_worked": worked.count}
            note = "" if schedule else "The policy does not say how often it is credited. Monthly is assumed."
            yield _found(statement, subject, "accrual", values, 3, note=note)
            schedule = None
    if verb and schedule:
        yield _found(statement, subject, "accrual", {"schedule": schedule})
    if statement.says("balance") and (cap := CUES["cap"].search(text)) and not statement.says("carry"):
        if times := re.search(r"(\d+(?:\.\d+)?) ?(?:times|x)\b", text):
            yield _found(statement, subject, "accrual_cap", {"times_allowance": float(times[1])})
        elif capped := next((each for each in amounts if each.start >= cap.end() and each.size), None):
            yield from (
                [] if CUES["yearly"].search(capped.after) else [_found(statement, subject, "accrual_cap", capped.size)]
            )


def _carry_over(statement: Statement, later: list[Statement]) -> dict[str, Any]:
    sized = [amount for amount in statement.amounts if amount.size]
    if not sized:
        return {"days": 0} if statement.says("no_carry") else {}
    verb = CUES["carry"].search(statement.lower)
    values: dict[str, Any] = min(sized, key=lambda amount: abs(amount.start - (verb.start() if verb else 0))).size
    for each in [statement, *later[:1]]:
        for day, before in days_of_year(each.lower):
            if CUES["lapse"].search(before) and "lapses_after" not in values:
                values |= {"lapses_after": day, "quote": list(dict.fromkeys([statement.text, each.text]))}
    return values


def _allowances(statement: Statement) -> Iterator[Found]:
    text = statement.lower
    for amount in statement.amounts:
        if not _is_granted(statement, amount) or not (subject := subject_of(statement, amount)):
            continue
        yearly = bool(CUES["yearly"].search(amount.after) or CUES["yearly"].search(amount.before))
        if subject.key == MAIN and (
            (amount.count < 5 and amount.unit != "week")
            or ("part-time" in conditions.types_in(text[: amount.start]) and "full" not in text)
        ):
            continue
        per = "year" if (yearly or subject.is_yearly) and not CUES["event"].search(amount.after) else "event"
        values: dict[str, Any] = amount.size | {"per": per}
        if per == "year" and (steps := _steps(statement, amount)):
            values = {"rows": steps, "per": per}
        owner: dict[str, Any] = {"paid": False} if "unpaid" in amount.inside + amount.after + amount.before else {}
        note = "A week is counted as 5 working days." if amount.unit == "week" else ""
        if amount.unit == "hour" and (subject.key == MAIN or per == "year"):
            owner["unit"] = "hours"
        yield _found(statement, subject, "allowance", values, yearly, owner=owner, note=note)
        if per == "year":
            yield _found(statement, subject, "accrual", {"schedule": "yearly"}, yearly - 10, note=ASSUMED_ACCRUAL)


def _is_granted(statement: Statement, amount: Amount) -> bool:
    said = statement.lower[: amount.start]
    before = re.sub(r"\b(full pay|salary|not exceeding|not? more than|pay) (for )?(up to )?$", "up to ", amount.before)
    return bool(
        amount.size
        and amount.count
        and (CUES["grant"].search(said) or not said.strip() or said.endswith(": "))
        and not CUES["no_amount"].search(before)
        and not CUES["other_period"].match(re.split(r"\byear\b", amount.after)[0])
        and not CUES["notice_after"].match(amount.after)
        and not conditions.is_service(amount)
        and not _FOR_HOURS_WORKED.search(amount.after)
        and not CUES["no_allowance"].search(amount.before + " ".join(amount.after.split(" ")[:6]))
        and not CUES["carry"].search(amount.before + amount.inside + amount.after.split(",")[0])
        and not (CUES["cap"].search(amount.before) and not CUES["yearly"].search(amount.after))
        and not re.search(r"\b(not|cannot|never)\b(?! exceed| more)|^if [^,]*$", said)
    )


def _steps(statement: Statement, first: Amount) -> list[dict[str, Any]]:
    """As in "20 days, rising to 25 days after 5 years"."""
    rest = [amount for amount in statement.amounts if amount.start > first.start]
    steps = [
        {"from_years": years.count, "days": days.days(), "quote": statement.text}
        for days, years in pairwise(rest)
        if days.days() and years.unit == "year" and re.search(r"\b(after|from) $", years.before)
        if not re.search(r"extra|additional", days.before + days.inside)
    ]
    return [{"from_years": 0, "days": first.days(), "quote": statement.text}, *steps] if steps and first.days() else []


def _tiers(statements: list[Statement]) -> Iterator[Found]:
    """A table or list of days by years of service, or by case."""
    rows: list[tuple[Statement, dict[str, Any]]] = []
    for each in statements:
        parts = list(each.cells) or (each.text.split(":", 1) if each.lead else [])
        days = next(filter(None, map(_days_in, parts[1:], [*each.headers[1:], *[""] * len(parts)])), None)
        if not days or "notice" in each.lower or CUES["other_period"].match(each.lower.rpartition(":")[2]):
            continue
        first = parts[0].lower()
        if re.search(r"year|service|tenure", f"{first} {each.headers[:1]}".lower()) and not re.search("month", first):
            number = re.search(r"\d+(?:\.\d+)?", first)
            is_first = number is None or re.search(r"(fewer|less) than|under|up to|first|<", first) or not rows
            rows.append((each, {"from_years": 0 if is_first or not number else float(number[0]), "days": days}))
        elif not re.search(r"\d", first):
            rows.append((each, {"case": parts[0], "days": days}))
    if len(rows) > 1 and len({"case" in row for _, row in rows}) == 1:
        lead = rows[0][0]
        subject = subject_of(Statement(lead.document, lead.clause, " ".join(lead.headers), lead.lead))
        by_case = "case" in rows[0][1]
        if subject and by_case != subject.is_yearly:
            values = {
                "per": "event" if by_case else "year",
                "rows": [row | {"quote": each.quote} for each, row in rows],
            }
            yield _found(lead, subject, "allowance", values, 5)
            if not by_case:
                yield _found(lead, subject, "accrual", {"schedule": "yearly"}, -5, note=ASSUMED_ACCRUAL)


def _days_in(cell: str, header: str) -> float | None:
    if re.fullmatch(r"\d+(\.\d+)?", cell.strip()):
        return float(cell) if "day" in header.lower() else None
    return next(filter(None, (amount.days() for amount in amounts_in(cell.lower()))), None)


def _notice_table(statements: list[Statement]) -> Iterator[Found]:
    table = [each for each in statements if len(each.cells) > 1 and "notice" in " ".join(each.headers[1:]).lower()]
    rows, units = [], set()
    for each in table:
        length, needed = amounts_in(each.cells[0].lower()), amounts_in(each.cells[-1].lower())
        if length and length[-1].days() and needed and needed[0].days():
            is_last = re.search(r"more|over|longer|\+", each.cells[0].lower())
            rows.append(
                {"up_to_days": None if is_last else length[-1].days(), "days": needed[0].days(7), "quote": each.quote}
            )
            units.add("business-days" if needed[0].unit == "working day" else "calendar-days")
    if rows and len(rows) == len(table) and len(units) == 1 and (subject := subject_of(table[0])):
        values = {"counted_in": units.pop(), "rows": rows} | conditions.approver(statements)
        yield _found(table[0], subject, "notice", values, 5)


def _working_time(statement: Statement) -> Iterator[Found]:
    if match := _DAY_LENGTH.search(statement.lower):
        yield _found(statement, _ANY_LEAVE, "day_length", {"hours": float(match[1])}, "day is" in match[0])
    defines = re.search(r"\bfull[ -]time( employees?)? (is|are|means)\b", statement.lower)
    if defines and "eligible" not in statement.lower and (hours := conditions.least_hours(statement)):
        yield _found(statement, _ANY_LEAVE, "full_time", {"min_weekly_hours": hours}, bool(subject_of(statement)))
