"""What every check starts from: the rules in force, sound dates, and the answer when there is no rule."""

from collections.abc import Iterable
from datetime import date

from core.envelope import Envelope
from core.markdown import escape
from core.wording import day, days_between
from mcp_server.call import Call
from mcp_server.early_exits import NotCovered, Unclear
from mcp_server.records.countries import exported_countries
from mcp_server.records.people import Person
from mcp_server.rules.calendars import WorkCalendar, office_calendar
from mcp_server.rules.countries import country_code
from mcp_server.rules.dates import length
from mcp_server.rules.engines.conditions import plain_name
from mcp_server.rules.engines.working_time import WorkingTime
from mcp_server.rules.regions import region_of_office, sections_for
from mcp_server.rules.rulebook import bound_rules
from mcp_server.rules.schema import Rulebook, Sections

LONGEST_REQUEST = 366  # calendar days
MOST_YEARS_AWAY = 5
_COUNTING_WORKING_DAYS = ("time_off", "leave_kinds", "work_abroad")
NEAR_SPELLING = 88  # out of 100


def rules_of(call: Call) -> Rulebook:
    """The company's rules today; with no rules.yaml, a book with no sections."""
    return bound_rules(call.company.workspace, call.company.handbook().library, call.today) or Rulebook(format=1)


def rules_for(call: Call, person: Person, needed: str | None = None) -> Sections:
    """The sections that hold where the person works. Stops if the `needed` one depends on an unknown country."""
    rules = rules_of(call)
    if not rules.regions:
        return rules
    sections, unknown = sections_for(rules, home_country(call, person), person.office)
    if needed in unknown or (needed in _COUNTING_WORKING_DAYS and "calendars" in unknown):
        office = f"the office {person.office} has no country" if person.office else "no office or country is on record"
        raise NotCovered(
            f"The rules differ by country, and I can't tell where {escape(person.name)} works: {escape(office)}. "
            "HR can give each office its country."
        )
    return sections


def working_time(rules: Sections, person: Person) -> WorkingTime:
    return WorkingTime(person, WorkCalendar.of_office(rules.calendars, person.office))


def from_policy_text(call: Call, topic: str, query: str) -> Envelope:
    from mcp_server.tools.policies import search_policies

    envelope = search_policies(call, query)
    envelope.data["calculated"] = False
    lead = f"Nothing was calculated: no rule for {topic} is set up, so I can only go by the policy text."
    return envelope.with_note(lead, first=True)


def require_near(call: Call, *dates: date | None) -> None:
    for when in dates:
        if when and abs(when.year - call.today.year) > MOST_YEARS_AWAY:
            raise Unclear(f"{day(when)} is more than {MOST_YEARS_AWAY} years from today. Which date do you mean?")


def require_period(call: Call, start: date, end: date, may_have_begun: bool = False) -> None:
    require_near(call, start, end)
    if end < start:
        raise Unclear(f"The last day, {day(end)}, comes before the first, {day(start)}. Which dates do you mean?")
    if length(start, end) > LONGEST_REQUEST:
        raise Unclear(f"{days_between(start, end)} is longer than a year, the most I check. Which dates do you mean?")
    if start < call.today and not may_have_begun:
        raise Unclear(
            f"{day(start)} is in the past (today is {day(call.today)}), and I can only check a request that is "
            "still ahead. Which dates do you mean?"
        )


def country_meant(words: str) -> str:
    if code := country_code(words):
        return code
    codes = _countries_in(f"in {words}")
    if len(codes) != 1:
        raise Unclear(f"I can't tell which country “{escape(words)}” is. Which country do you mean?")
    return codes.pop()


def home_country(call: Call, person: Person) -> str | None:
    """The ISO code: by the export's country column, [offices], their office's calendar, or the office's name."""
    if stated := _exported_country(call, person) or call.company.workspace.country_of_office(person.office):
        return stated
    rules = rules_of(call)
    if (region := region_of_office(rules, person.office)) and len(region.countries) == 1:
        return region.countries[0]
    by_country = any(each.countries for each in rules.regions.values())
    for part in (*rules.regions.values(), rules):
        calendar = office_calendar(part.calendars, person.office)
        # Where the rules differ by country, a calendar for all other offices is no sign of which one it is.
        if calendar and (calendar.offices or part is region or (part is rules and not by_country)):
            return calendar.country
    codes = _countries_in(person.office or "")
    return codes.pop() if len(codes) == 1 else None


def _exported_country(call: Call, person: Person) -> str | None:
    warehouse = call.company.warehouse_if_any()
    if warehouse is None or (person.change and person.change.recorded.office != person.office):
        return None
    return warehouse.derived(exported_countries).get(person.id)


def _countries_in(phrase: str) -> set[str]:
    from core.text.words import split_words
    from mcp_server.understanding.mentions.places import link_countries

    return {link.value for link in link_countries(phrase, split_words(phrase))}


def keys_named(words: str, names: Iterable[tuple[str, Iterable[str]]]) -> list[str]:
    """The keys that go by this name, or failing that by nearly this name. Part of a name is not enough."""
    from rapidfuzz.fuzz import ratio

    wanted = plain_name(words).removesuffix("s")
    scores = {
        key: max(ratio(wanted, plain_name(name).removesuffix("s")) for name in (key, *others)) for key, others in names
    }
    best = max([NEAR_SPELLING, *scores.values()])
    return [key for key, score in scores.items() if score == best]
