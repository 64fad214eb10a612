"""Which sections of the rules hold for the people of one place."""

from typing import Any

from mcp_server.rules.schema import Region, Rulebook, Sections

_SECTIONS = frozenset(Sections.model_fields)


def region_of_office(rules: Rulebook, office: str | None) -> Region | None:
    wanted = (office or "").casefold()
    return next((region for region in rules.regions.values() if wanted in map(str.casefold, region.offices)), None)


def sections_for(rules: Rulebook, country: str | None, office: str | None) -> tuple[Sections, set[str]]:
    """With the names of those that are left empty because they depend on a country that is not known.

    An office's region comes before its country's, and that before the company's.
    """
    local = region_of_office(rules, office)
    by_country = [] if local and local.countries else [each for each in rules.regions.values() if each.countries]
    regions = [region for region in by_country if country in region.countries] + ([local] if local else [])
    unknown = set() if country else {name for region in by_country for name in _named(region)}
    unknown -= _named(local).keys() if local else set()
    sections = {name: getattr(rules, name) for name in _SECTIONS - unknown}
    for region in regions:
        sections |= _named(region)
    if rules.regions and country:
        sections["calendars"] = _calendars_of(sections["calendars"], country)
    return Sections.model_construct(**sections), unknown


def _named(region: Region) -> dict[str, Any]:
    return {name: getattr(region, name) for name in region.model_fields_set & _SECTIONS}


def _calendars_of(calendars: dict[str, Any], country: str) -> dict[str, Any]:
    """A calendar that names no office serves only its own country."""
    return {
        key: each if each.offices or each.country == country else each.model_copy(update={"offices": [each.country]})
        for key, each in calendars.items()
    }
