"""Is a person eligible for a benefit on a given day?"""

from collections.abc import Iterator
from datetime import date
from functools import partial

from mcp_server.records.people import Person
from mcp_server.rules.engines.conditions import eligible, employed, served
from mcp_server.rules.findings import Finding, Test, apply
from mcp_server.rules.schema import Benefit


def check_eligibility(benefit: Benefit, person: Person, on: date) -> Iterator[Finding]:
    tests: list[Test] = [
        ("Employment", partial(employed, person, on, on)),
        ("Eligibility", partial(eligible, benefit.eligible, person, on)),
        ("Waiting period", partial(served, benefit.service, person, on)),
    ]
    return apply(tests)
