"""What one person's record holds."""

from datetime import date

from core.envelope import Envelope
from mcp_server.call import Call
from mcp_server.records.people import Person
from mcp_server.rules.answers.abroad import StatedTrip, days_abroad_answer
from mcp_server.rules.answers.allowance import allowance_answer
from mcp_server.rules.answers.balance import BalanceDetail, balance_answer
from mcp_server.rules.answers.benefits import benefits_overview
from mcp_server.rules.answers.comparison import comparison_answer
from mcp_server.rules.answers.leave import LeaveKind
from mcp_server.rules.answers.supposed_absence import TimeOff
from mcp_server.rules.answers.what_if import WhatIf, supposing
from mcp_server.tools.registry import tool


@tool("Get a time-off balance", needs="record")
def get_time_off_balance(
    call: Call,
    person: Person,
    on: date | None = None,
    after_time_off: TimeOff | None = None,
    detail: BalanceDetail | None = None,
    what_if: WhatIf | None = None,
    kind: LeaveKind = None,
) -> Envelope:
    """A person's time-off balance today, on a date or after a supposed absence. Includes floating holidays."""
    if after_time_off and after_time_off.start and not on:  # its dates are the day that is asked about
        return supposing(
            call,
            person,
            what_if,
            after_time_off.start,
            lambda who, _: balance_answer(call, who, None, after_time_off, detail, kind),
        )
    return supposing(
        call, person, what_if, on, lambda who, when: balance_answer(call, who, when, after_time_off, detail, kind)
    )


@tool("Get a time-off allowance", needs="record")
def get_time_off_allowance(
    call: Call, person: Person, on: date | None = None, what_if: WhatIf | None = None, kind: LeaveKind = None
) -> Envelope:
    """A person's own days of time off a year, with accrual, cap and next rise."""
    return supposing(call, person, what_if, on, lambda who, when: allowance_answer(call, who, when, kind))


@tool("Compare time-off balances", needs="record")
def compare_time_off_balances(
    call: Call, people: list[Person], on: date | None = None, kind: LeaveKind = None
) -> Envelope:
    """Which of 2 to 4 people has more time off left."""
    return comparison_answer(call, people, on, kind)


@tool("Get benefits", needs="record")
def get_benefits(call: Call, person: Person, what_if: WhatIf | None = None) -> Envelope:
    """The benefits that a person is enrolled in or eligible for."""
    return supposing(call, person, what_if, None, lambda who, when: benefits_overview(call, who, when))


@tool("Count days abroad", needs="record")
def get_days_abroad(
    call: Call, person: Person, on: date | None = None, after_trip: StatedTrip | None = None
) -> Envelope:
    """A person's days of work abroad, used and left, today, on a date or after a supposed trip."""
    return days_abroad_answer(call, person, on, after_trip)
