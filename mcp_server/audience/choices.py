"""The countries, offices, departments and types that a document can be limited to."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Any

from core.audience import LIMITS, Audience, name_key
from mcp_server.audience.targets import country_if_known
from mcp_server.call import Call
from mcp_server.records.countries import exported_countries
from mcp_server.rules.countries import country_names

MOST_CHOICES = 200
_COLUMNS = {"departments": "department", "types": "employment_type"}


@dataclass(frozen=True)
class Office:
    name: str
    stated: str | None  # its country under [offices]
    country: str | None  # the one that is used, which may come from the export, a calendar or the name


def offices_in(call: Call) -> list[Office]:
    workspace, people = call.company.workspace, _someone_of_each(call, "office")
    names = {name.casefold(): name for name in (*workspace.offices, *people)}
    offices = []
    for name in sorted(names.values()):
        stated = workspace.country_of_office(name)
        country = stated or country_if_known(call, call.company.people().get(people[name], call.today))
        offices.append(Office(name, stated, country))
    return offices


def choices_for(call: Call, offices: Sequence[Office], in_use: Sequence[dict[str, Any]]) -> dict[str, list[str]]:
    """The values to offer for each audience limit: those in the records, plus those in the audiences `in_use`."""
    recorded, choices = _recorded(call, offices), {}
    for limit in LIMITS:
        named = (value for audience in in_use for value in audience[limit])
        choices[limit] = sorted({*recorded[limit], *named})
    return choices


def matching_nobody(call: Call, audience: Audience) -> list[str]:
    """The audience's countries, offices, departments and types that match no employee."""
    if not audience.limits or call.company.warehouse_if_any() is None:
        return []
    recorded = _recorded(call, offices_in(call))
    return [
        country_names()[value][0] if limit == "countries" else value
        for limit, values in asdict(audience).items()
        if limit in LIMITS
        for value in values
        if name_key(value) not in map(name_key, recorded[limit])
    ]


def _recorded(call: Call, offices: Sequence[Office]) -> dict[str, list[str]]:
    warehouse = call.company.warehouse_if_any()
    exported = warehouse.derived(exported_countries).values() if warehouse else ()
    return {
        "countries": list({*exported, *(office.country for office in offices if office.country)}),
        "offices": [office.name for office in offices],
        **{limit: list(_someone_of_each(call, column)) for limit, column in _COLUMNS.items()},
    }


def _someone_of_each(call: Call, column: str) -> dict[str, str]:
    warehouse = call.company.warehouse_if_any()
    query = (
        f"SELECT {column}, min(person_id) FROM assignments WHERE $day <= valid_to AND {column} IS NOT NULL "
        f"GROUP BY 1 ORDER BY count(*) DESC, 1 LIMIT {MOST_CHOICES}"
    )
    return {row[0]: row[1] for row in warehouse.rows(query, day=call.today)} if warehouse else {}
