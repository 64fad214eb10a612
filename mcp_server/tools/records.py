"""What one person's record holds."""

from datetime import date

from core.envelope import Envelope
from mcp_server.call import Call
from mcp_server.records.people import Person
from mcp_server.rules.answers.abroad import days_abroad_answer
from mcp_server.rules.answers.balance import balance_answer
from mcp_server.rules.answers.benefits import benefits_overview
from mcp_server.rules.answers.what_if import WhatIf, supposing
from mcp_server.tools.registry import tool


@tool("Get a time-off balance", needs="record")
def get_time_off_balance(call: Call, person: Person, on: date | None = None, what_if: WhatIf | None = None) -> Envelope:
    """A person's time-off balance today, or projected for a date, with its ledger and floating holidays."""
    return supposing(call, person, what_if, on, lambda who, when: balance_answer(call, who, when))


@tool("Get benefits", needs="record")
def get_benefits(call: Call, person: Person, what_if: WhatIf | None = None) -> Envelope:
    """The benefits that a person is enrolled in or eligible for."""
    return supposing(call, person, what_if, None, lambda who, when: benefits_overview(call, who, when))


@tool("Count days abroad", needs="record")
def get_days_abroad(call: Call, person: Person, on: date | None = None) -> Envelope:
    """A person's days of work abroad, used and left, in the window that ends today or on a date."""
    return days_abroad_answer(call, person, on)
