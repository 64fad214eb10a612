"""People, rules and cases for the rule engines, with no workspace."""

from dataclasses import replace
from datetime import date

from mcp_server.records.absences import Team
from mcp_server.records.people import Person
from mcp_server.rules.calendars import WorkCalendar
from mcp_server.rules.engines.abroad import AbroadCase
from mcp_server.rules.engines.entitlement import Entitlement
from mcp_server.rules.engines.ledger import Ledger
from mcp_server.rules.engines.time_off import TimeOffCase
from mcp_server.rules.engines.working_time import WorkingTime
from mcp_server.rules.schema import AbroadRules, Calendar, TimeOffRules

SOMEONE = Person(
    "P-1", "Robin Tester", None, None, date(2020, 1, 6), None,
    "Design", None, "Leeds", None, None, "full-time", "P-0", 40, None, None,
)  # fmt: skip


def rule(**fields):
    """A rule that is not bound to any document, and so is taken at its word."""
    rows = {"rows": [{"quote": "-", **row} for row in fields["rows"]]} if "rows" in fields else {}
    return {"clause": "handbook#1", "quote": "-", **fields, **rows}


def working_time(holidays=(), **person):
    days = [{"name": "Holiday", "once": day} for day in holidays]
    calendar = Calendar.model_validate({"country": "GB", "public_holidays": [], "company_days": days})
    return WorkingTime(replace(SOMEONE, **person), WorkCalendar(calendar))


def time_off_case(rules, opening, bookings=(), holidays=(), team=None, today=date(2026, 9, 1), **person):
    entitlement = Entitlement(TimeOffRules.model_validate(rules), working_time(holidays, **person))
    return TimeOffCase(Ledger(entitlement, opening, bookings), team or Team(1), today)


def abroad_case(rules, trips, today=date(2026, 9, 1), **person):
    return AbroadCase(AbroadRules.model_validate(rules), working_time(**person), trips, False, today)


def named(findings, name):
    return next(finding for finding in findings if finding.rule == name)
