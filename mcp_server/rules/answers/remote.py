"""The answer to a request for remote or hybrid work."""

from collections.abc import Iterator
from datetime import date
from itertools import islice
from typing import Literal

from core.envelope import Envelope
from core.wording import day
from mcp_server.call import Call
from mcp_server.records.history import improvement_plans_of
from mcp_server.records.people import Person
from mcp_server.rules.answers.context import from_policy_text, require_near, rules_for
from mcp_server.rules.answers.verdict import Ruling
from mcp_server.rules.dates import DAY
from mcp_server.rules.engines.conditions import qualifying_days
from mcp_server.rules.engines.remote import Plans, check_arrangement
from mcp_server.rules.engines.search import first_passing
from mcp_server.rules.findings import Option, passing, verdict_of
from mcp_server.rules.schema import Arrangement

Kind = Literal["remote", "hybrid"]
_WORDS = {"remote": "fully remotely", "hybrid": "hybrid"}


def remote_work_answer(call: Call, person: Person, kind: Kind, start: date | None) -> Envelope:
    require_near(call, start)
    start, arrangements = start or call.today, rules_for(call, person, "remote_work").remote_work
    if kind not in arrangements:
        return from_policy_text(call, f"{kind} work", f"Who is eligible for {kind} work?")
    is_closed = person.change and person.change.plan_closed
    plans = [] if is_closed else improvement_plans_of(call.company.warehouse(), person)
    ruling = Ruling(
        person,
        f"work {_WORDS[kind]} from {day(start)}",
        list(check_arrangement(arrangements[kind], person, plans, start)),
        method="Remote-work rules",
        formula="every condition is tested on the day that the arrangement starts",
        inputs={"arrangement": kind, "start": str(start)},
    )
    if person.work_mode:
        ruling.notes.append(f"The arrangement on record today is {person.work_mode}.")
    if verdict_of(ruling.findings) == "not_allowed":
        options = list(islice(_later(arrangements[kind], kind, person, plans, start), 1))
        if kind == "remote" and "hybrid" in arrangements:
            findings = passing(check_arrangement(arrangements["hybrid"], person, plans, start))
            request: dict[str, object] = {"arrangement": "hybrid", "start": str(start)}
            options += [Option(f"Hybrid work from {day(start)}", request, findings)] if findings else []
        ruling.options = options
    return ruling.envelope(call)


def _later(rules: Arrangement, kind: Kind, person: Person, plans: Plans, start: date) -> Iterator[Option]:
    after_plans = {last + DAY for _, last in plans or () if start <= last < date.max}
    days = sorted(after_plans.union(qualifying_days(rules.service, person, start)))
    for when, findings in first_passing(days, lambda on: check_arrangement(rules, person, plans, on), waivers=True):
        words = f"Working {_WORDS[kind]} from {day(when)}" + ", if the plan closes as scheduled" * (when in after_plans)
        yield Option(words, {"arrangement": kind, "start": str(when)}, findings)
