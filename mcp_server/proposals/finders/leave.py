"""The rules of paid time off and of the other kinds of leave."""

import re
from collections.abc import Iterator
from itertools import pairwise, zip_longest
from typing import Any

from mcp_server.proposals.finders import conditions
from mcp_server.proposals.finders.statements import (
    CUES,
    WORDS,
    FoundRule,
    PolicySentence,
    StatedAmount,
    amounts_in,
    days_of_year,
)
from mcp_server.proposals.finders.subjects import Subject, subject_of
from mcp_server.records.absences import MAIN
from mcp_server.rules.quotes import RATE

HOURS_A_DAY, LEAST_MAIN_DAYS = 8, 5  # to tell the main allowance from other figures
ASSUMED_ACCRUAL = "The policy does not say when it is earned, so the whole year’s amount is taken to come at its start."
_ANY_LEAVE = Subject(MAIN, "", 0.5)
_FOR_HOURS_WORKED = re.compile(r"\b(for (every|each)|per) $")
_DAY_LENGTH = re.compile(
    r"\b(?:(?:full-time|working|standard|normal|work) ?day is|you work) "
    r"(\d+(?:\.\d+)?) hours(?: (?:a|every|per) day|\.|$)"
)


def find(statements: list[PolicySentence]) -> Iterator[FoundRule]:
    yield from _tiers(statements)
    yield from _notice_rows(statements)
    for at, statement in enumerate(statements):
        if statement.cells or statement.is_not_ours:
            continue
        yield from _allowances(statement)
        subject = subject_of(statement)
        if subject is None and re.search(r"\b(leave|time[ -]off) requests?\b", statement.lower):
            subject = _ANY_LEAVE
        if subject:
            yield from _rules(statement, subject, statements[at + 1 :], statements)
        yield from _working_time(statement)


def _found(
    statement: PolicySentence, subject: Subject, rule: str, values: dict[str, Any], bonus: float = 0, **more: Any
) -> FoundRule:
    owner = subject.owner | more.pop("owner", {})
    return FoundRule(statement, (*subject.path, rule), values, owner, subject.weight + bonus, **more)


def _rules(
    statement: PolicySentence, subject: Subject, later: list[PolicySentence], clause: list[PolicySentence]
) -> Iterator[FoundRule]:
    if values := conditions.notice(statement):
        yield _found(statement, subject, "notice", values | conditions.approver(clause))
    if values := conditions.eligibility(statement):
        yield _found(statement, subject, "eligible", values)
    if not statement.says("carry") and (values := conditions.waiting_period(statement)):
        # "After 5 years you get 25 days" is an allowance tier, not a waiting period.
        is_step = subject.is_yearly and len(statement.amounts) > 1
        yield from [] if is_step or "starts" in values else [_found(statement, subject, "service", values)]
    if subject.key == "sabbatical" and (values := conditions.recurrence(statement)):
        yield _found(statement, subject, "service", values, -1)
    if subject.key == MAIN and (longest := next(filter(_is_longest, statement.amounts), None)):
        yield _found(statement, subject, "longest_absence", {"working_days": longest.days()})
    if statement.says("carry") and (values := _carry_over(statement, later)):
        yield _found(statement, subject, "carry_over", values)
    if statement.says("no_negative"):
        yield _found(statement, subject, "balance", {})
    if statement.says("unlimited"):
        yield _found(statement, subject, "allowance", {"unlimited": True}, 1)
    yield from _earning(statement, subject)
    if re.search(r"\b(leave|holiday|vacation|pto) year (\w+ ){0,2}(runs|starts|begins|is)", statement.lower):
        for day, _ in list(days_of_year(statement.lower))[:1]:
            yield _found(statement, subject, "leave_year", {"starts": day})
    if subject.key == MAIN and (share := re.search(r"^part[ -]time.* (\d+) ?%", statement.lower)):
        yield _found(statement, subject, "part_time", {"percent": float(share[1])})


def _is_longest(amount: StatedAmount) -> bool:
    limited = re.search(r"(up to|maximum of|at most|(no|not|cannot) (\w+ )?(more than|exceed)) $", amount.before)
    return bool(amount.days() and limited and CUES["longest"].search(amount.inside + amount.after.split(",")[0]))


def _earning(statement: PolicySentence, subject: Subject) -> Iterator[FoundRule]:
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
    if _is_about_the_balance(statement) and (cap := CUES["cap"].search(text)):
        if times := re.search(r"(\d+(?:\.\d+)?) ?(?:times|x)\b", text):
            yield _found(statement, subject, "accrual_cap", {"times_allowance": float(times[1])})
        elif capped := next((each for each in amounts if each.start >= cap.end() and each.size), None):
            yield from (
                [] if CUES["yearly"].search(capped.after) else [_found(statement, subject, "accrual_cap", capped.size)]
            )


def _is_about_the_balance(statement: PolicySentence) -> bool:
    """Whether the sentence is about the balance at any time, and not about what is carried over."""
    return statement.says("balance") and (not statement.says("carry") or statement.says("at_any_time"))


def _carry_over(statement: PolicySentence, later: list[PolicySentence]) -> dict[str, Any]:
    if _is_about_the_balance(statement) and statement.says("cap"):
        return {}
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


def _allowances(statement: PolicySentence) -> Iterator[FoundRule]:
    granted = [
        (amount, subject)
        for amount in statement.amounts
        if _is_granted(statement, amount) and (subject := subject_of(statement, amount))
    ]
    if len(granted) > 1 and len({subject.key for _, subject in granted}) == 1 and not granted[0][1].is_yearly:
        cases = [(re.search(r"\bfor (.{3,80}?)(,| and |\.|$)", each.after), each) for each, _ in granted]
        rows = [{"case": case[1], **each.size, "quote": statement.text} for case, each in cases if case]
        if len(rows) == len(cases):
            yield _found(statement, granted[0][1], "allowance", {"per": "event", "rows": rows}, 2)
    for amount, subject in granted:
        yield from _allowance(statement, amount, subject)


def _allowance(statement: PolicySentence, amount: StatedAmount, subject: Subject) -> Iterator[FoundRule]:
    said, size = statement.lower[: amount.start], amount.yearly_size()
    later = (each for each in statement.amounts if each.start > amount.start and not each.before.endswith("every "))
    end = next((each.start for each in later if each.size), None)
    yearly = bool(CUES["yearly"].search(amount.before + statement.lower[amount.start : end]))
    if amount.rate and not (subject.is_yearly and re.search(r"\b(accru|earn)", statement.lower)):
        return
    is_for_part_time = "part-time" in conditions.types_in(said) and "full" not in statement.lower
    is_little = size.get("days", size.get("hours", 0) / HOURS_A_DAY) < LEAST_MAIN_DAYS
    if subject.key == MAIN and (is_little or is_for_part_time or _is_longest(amount)):
        return
    per = "year" if (yearly or subject.is_yearly) and not CUES["event"].search(amount.after) else "event"
    steps = _steps(statement, amount) if per == "year" else []
    values: dict[str, Any] = {"rows": steps} if steps else dict(size)
    owner: dict[str, Any] = {"paid": False} if "unpaid" in amount.before + amount.inside + amount.after[:30] else {}
    if amount.unit == "hour" and per == "year":
        owner["unit"] = "hours"
    bonus = -0.5 if amount.rate else yearly
    yield _found(statement, subject, "allowance", values | {"per": per}, bonus, owner=owner, note=_derivation(amount))
    if per == "year":
        yield _schedule(statement, subject, amount, bonus)


def _derivation(amount: StatedAmount) -> str:
    """A note on how the amount was converted, or "" if it is used as written."""
    if amount.rate:
        periods = sum(amount.yearly_size().values()) / sum(amount.size.values())
        return f"The policy gives an amount for each {amount.rate}, and a year is taken to have {round(periods)}."
    return "A week is counted as 5 working days." if amount.unit == "week" else ""


def _schedule(statement: PolicySentence, subject: Subject, amount: StatedAmount, bonus: float) -> FoundRule:
    """A default accrual rule for an allowance, used if no sentence says when leave is earned."""
    if amount.rate in ("month", "quarter"):
        return _found(statement, subject, "accrual", {"schedule": f"{amount.rate}ly"})
    if amount.rate:
        note = "The policy does not say here how long a pay period is. Two weeks are assumed."
        return _found(statement, subject, "accrual", {"schedule": "every-two-weeks"}, -0.5, note=note)
    return _found(statement, subject, "accrual", {"schedule": "yearly"}, bonus - 10, note=ASSUMED_ACCRUAL)


def _is_granted(statement: PolicySentence, amount: StatedAmount) -> bool:
    said = statement.lower[: amount.start]
    before = re.sub(
        r"\b(full pay|salary|not exceeding|not? more than|pay) (for )?(up to |the first )?$", "up to ", amount.before
    )
    return bool(
        amount.size
        and amount.count
        and not amount.after.startswith((" or more", " or longer"))
        and (CUES["grant"].search(" ".join(said.split()[-8:])) or not said.strip() or said.endswith((": ", ", and ")))
        and not CUES["no_amount"].search(before)
        and (amount.rate or not CUES["other_period"].match(re.split(r"\byear\b", amount.after)[0]))
        and not CUES["notice_after"].match(amount.after)
        and not conditions.is_service(amount)
        and not (amount.unit == "hour" and _FOR_HOURS_WORKED.search(amount.after))
        and not CUES["no_allowance"].search(amount.before + " ".join(amount.after.split(" ")[:6]))
        and not CUES["carry"].search(amount.before + amount.inside + amount.after.split(",")[0])
        and not (CUES["cap"].search(amount.before) and not CUES["yearly"].search(amount.after))
        and not re.search(r"\b(not|cannot|never)\b(?! exceed| more)|^if [^,]*$", said)
    )


def _steps(statement: PolicySentence, first: StatedAmount) -> list[dict[str, Any]]:
    """Allowance rows by years of service, from a sentence such as "20 days, rising to 25 days after 5 years"."""
    rest = [amount for amount in statement.amounts if amount.start > first.start]
    steps = [
        {"from_years": years.count, "days": days.days(), "quote": statement.text}
        for days, years in pairwise(rest)
        if days.days() and years.unit == "year" and re.search(r"\b(after|from) $", years.before)
        if not re.search(r"extra|additional", days.before + days.inside)
    ]
    return [{"from_years": 0, "days": first.days(), "quote": statement.text}, *steps] if steps and first.days() else []


def _tiers(statements: list[PolicySentence]) -> Iterator[FoundRule]:
    """Yield the allowance in a table or list of amounts by years of service or by case."""
    rows: list[tuple[PolicySentence, StatedAmount, dict[str, Any]]] = []
    for each in statements:
        first, *rest = each.cells or (re.split(r":| [-–—] ", each.text, maxsplit=1) if each.lead else [""])
        amounts = [one for pair in zip_longest(rest, each.headers[1:], fillvalue="") for one in _amounts_of(*pair)]
        amount = min(amounts, key=lambda one: (bool(one.rate), one.unit == "hour"), default=None)
        if amount is None or "notice" in each.lower or each.is_not_ours:
            continue
        if re.search(r"year|service|tenure", f"{first} {each.headers[:1]}".lower()):
            number = re.search(r"\d+(?:\.\d+)?", first)
            is_first = not rows or re.search(r"(fewer|less) than|under|up to|first|<", first.lower())
            if is_first or (number and "month" not in first.lower()):
                rows.append((each, amount, {"from_years": float(number[0]) if number and not is_first else 0}))
        elif not re.search(r"\d", first) and not amount.rate:
            rows.append((each, amount, {"case": first}))
    if len(rows) > 1 and len({"case" in row for *_, row in rows}) == 1:
        lead, amount, by_case = rows[0][0], rows[0][1], "case" in rows[0][2]
        subject = subject_of(PolicySentence(lead.document, lead.clause, " ".join(lead.headers), lead.lead))
        if subject and by_case != subject.is_yearly:
            written = [row | one.yearly_size() | {"quote": each.quote} for each, one, row in rows]
            values = {"per": "event" if by_case else "year", "rows": written}
            owner = {"unit": "hours"} if amount.unit == "hour" and not by_case else {}
            yield _found(lead, subject, "allowance", values, 5, owner=owner, note=_derivation(amount))
            if not by_case:
                yield _schedule(lead, subject, amount, 5)


def _amounts_of(cell: str, header: str) -> list[StatedAmount]:
    """The amounts in a table cell. A bare number takes its unit from the column header.

    Columns of rates, caps and carry-over are skipped.
    """
    unit = re.search("day|hour|week", header.lower())
    if RATE.search(header.lower()) or re.search(r"\b(max|cap|carry)", header.lower()):
        return []
    text = f"{cell} {unit[0]}s" if unit and re.fullmatch(r"\d+(\.\d+)?", cell.strip()) else cell
    return [amount for amount in amounts_in(text.lower()) if amount.size and amount.count]


def _notice_rows(statements: list[PolicySentence]) -> Iterator[FoundRule]:
    """Yield the notice rule in a table or list whose lines give a length of absence and then its notice."""
    lines = [
        each
        for each in statements
        if (each.cells or each.lead) and "notice" in " ".join([each.text, *each.headers[1:]]).lower()
    ]
    rows, units = [], set()
    for each in lines:
        amounts = amounts_in(each.quote.lower())
        if len(amounts) > 1 and (length := amounts[-2].days()) and (needed := amounts[-1]).days():
            is_last = re.search(r"more|over|longer|greater|\+", each.quote.lower()[: needed.start])
            rows.append({"up_to_days": None if is_last else length, "days": needed.days(7), "quote": each.quote})
            units.add("business-days" if needed.unit == "working day" else "calendar-days")
    if len(rows) > 1 and len(units) == 1 and (subject := subject_of(lines[0])):
        values = {"counted_in": units.pop(), "rows": rows} | conditions.approver(statements)
        note = "A line of the policy could not be read, and is left out." * (len(rows) < len(lines))
        yield _found(lines[0], subject, "notice", values, 5, note=note)


def _working_time(statement: PolicySentence) -> Iterator[FoundRule]:
    if match := _DAY_LENGTH.search(statement.lower):
        yield _found(statement, _ANY_LEAVE, "day_length", {"hours": float(match[1])}, "day is" in match[0])
    defines = re.search(r"\bfull[ -]time( employees?)? (is|are|means)\b", statement.lower)
    if defines and "eligible" not in statement.lower and (hours := conditions.least_hours(statement)):
        yield _found(statement, _ANY_LEAVE, "full_time", {"min_weekly_hours": hours}, bool(subject_of(statement)))
