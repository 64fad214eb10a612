"""List facts about eligibility.

Rules that depend on a visa or an improvement plan are skipped: even a bare verdict would reveal who has one.
"""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date

from core.wording import day, listed
from mcp_server.early_exits import NotCovered, Unclear
from mcp_server.lists.facts.measure import FactValue, ListMeasure, during, fact, period_of
from mcp_server.lists.query import Asked
from mcp_server.lists.records import Records
from mcp_server.records.history import Trip, enrolments_by_person
from mcp_server.records.people import Person
from mcp_server.records.trips import trips_by_person
from mcp_server.rules.answers.benefits import benefit_keys
from mcp_server.rules.answers.context import country_meant, require_near, require_period
from mcp_server.rules.countries import country_name
from mcp_server.rules.dates import DAY
from mcp_server.rules.engines.abroad import VISA_REVIEW, AbroadCase, check_standing, check_trip
from mcp_server.rules.engines.benefits import check_eligibility
from mcp_server.rules.engines.conditions import qualifying_days
from mcp_server.rules.engines.parental import check_leave
from mcp_server.rules.engines.remote import IMPROVEMENT_PLAN, check_arrangement
from mcp_server.rules.findings import Finding, verdict_of
from mcp_server.rules.rule_entry import Dated, UndecidableError
from mcp_server.rules.schema import Arrangement, Benefit, Service

REMOTE, HYBRID, ABROAD, PARENTAL = "remote", "hybrid", "work abroad", "parental leave"
_PLANS_ASIDE = "An active improvement plan rules it out too. A list never tells who has one: ask about one person."


@dataclass(frozen=True)
class _Case:
    """One person and one thing that they may qualify for."""

    label: str
    check: Callable[[date], Iterable[Finding]]
    service: Dated[Service] | None = None


@dataclass
class _Subject:
    words: str  # to follow "eligible"
    cases: Callable[[Person], list[_Case]]
    notes: list[str] = field(default_factory=list)


def _subject(records: Records, people: Sequence[Person], asked: Asked) -> _Subject:
    if asked.of == ABROAD or asked.country:
        return _abroad(records, people, asked)
    if asked.of in (REMOTE, HYBRID):
        return _arrangement(records, people, asked.of)
    return _parental(records) if asked.of == PARENTAL else _benefits(records, asked.of)


def _no_rule(topic: str) -> UndecidableError:
    return UndecidableError(f"No rule for {topic} is set up.")


def _arrangement(records: Records, people: Sequence[Person], kind: str) -> _Subject:
    def rules_of(person: Person) -> Arrangement | None:
        return records.rules(person, "remote_work").remote_work.get("remote" if kind == REMOTE else "hybrid")

    def cases(person: Person) -> list[_Case]:
        if (rules := rules_of(person)) is None:
            raise _no_rule(f"{kind} work")

        def check(on: date) -> Iterable[Finding]:
            return [each for each in check_arrangement(rules, person, (), on) if each.rule != IMPROVEMENT_PLAN]

        return [_Case(kind, check, rules.service)]

    subject = _Subject(f"for {'fully ' * (kind == REMOTE)}{kind} work", cases)
    for person in {records.place(each): each for each in people}.values():
        with suppress(NotCovered):
            if (rules := rules_of(person)) and rules.no_improvement_plan:
                return _Subject(f"{subject.words} (improvement plans aside)", cases, [_PLANS_ASIDE])
    return subject


def _parental(records: Records) -> _Subject:
    def cases(person: Person) -> list[_Case]:
        if (rules := records.rules(person, "parental_leave").parental_leave) is None:
            raise _no_rule(PARENTAL)
        return [_Case(PARENTAL, lambda on: check_leave(rules, person, on, None))]

    return _Subject("for paid parental leave", cases)


def _abroad(records: Records, people: Sequence[Person], asked: Asked) -> _Subject:
    trips = trips_by_person(records.call, [person.id for person in people])
    trip = None
    if asked.country:
        if not (asked.start and asked.end):
            raise Unclear("For which dates? A country's limit depends on the trip's first and last day.")
        require_period(records.call, asked.start, asked.end)
        trip = Trip(country_meant(asked.country), asked.start, asked.end)

    def cases(person: Person) -> list[_Case]:
        if (rules := records.rules(person, "work_abroad").work_abroad) is None:
            raise _no_rule("working abroad")
        own = None if trips is None else trips[person.id]
        case = AbroadCase(rules, records.time(person), own, False, records.call.today)

        def check(on: date) -> Iterable[Finding]:
            if trip and trip.country == records.country(person):
                raise UndecidableError(f"{country_name(trip.country)} is their country of employment.")
            findings = check_trip(case, trip) if trip else check_standing(case, on)
            return [finding for finding in findings if finding.rule != VISA_REVIEW]

        return [_Case(ABROAD, check, None if trip else rules.service)]

    words = f"to work from {country_name(trip.country)} {during(trip.start, trip.end)}" if trip else "to work abroad"
    return _Subject(words, cases, ["Each trip still needs its own check, and HR has to review some."])


def _named(benefits: dict[str, Benefit], words: str | None, known: dict[int, list[str]]) -> list[str]:
    if id(benefits) not in known:
        known[id(benefits)] = benefit_keys(words, benefits) if words else list(benefits)
    return known[id(benefits)]


def _benefits(records: Records, words: str | None) -> _Subject:
    known: dict[int, list[str]] = {}

    def case(benefit: Benefit, person: Person) -> _Case:
        return _Case(benefit.label, lambda on: check_eligibility(benefit, person, on), benefit.service)

    def cases(person: Person) -> list[_Case]:
        benefits = records.rules(person, "benefits").benefits
        if not (keys := _named(benefits, words, known)):
            raise _no_rule(f"“{words}”" if words else "benefits")
        subject.words = f"for {listed([benefits[key].label for key in keys])}" if words else subject.words
        return [case(benefits[key], person) for key in keys]

    subject = _Subject(f"for {words or 'every benefit'}", cases)
    return subject


def _passes(case: _Case, on: date, measure: ListMeasure) -> tuple[bool, list[Finding]]:
    findings = list(case.check(on))
    if (verdict := verdict_of(findings)) is None:
        unknown = next((finding.detail for finding in findings if finding.outcome == "unknown"), None)
        raise UndecidableError(unknown or f"No rule for {case.label} is in force on {day(on)}.")
    measure.rests_on(*(finding.basis[0] for finding in findings if finding.basis))
    return verdict != "not_allowed", findings


def _first_day(case: _Case, person: Person, after: date, measure: ListMeasure) -> date | None:
    days = qualifying_days(case.service, person, after) if case.service else []
    return next((when for when in days if _passes(case, when, measure)[0]), None)


def _labelled_subject(records: Records, people: Sequence[Person], asked: Asked) -> _Subject:
    subject = _subject(records, people, asked)
    for person in people[:1]:
        try:
            subject.cases(person)
        except (UndecidableError, NotCovered):  # reported later, when each person's row is read
            continue
    return subject


@fact("day", "of", "country")
def eligible(records: Records, people: Sequence[Person], asked: Asked) -> ListMeasure:
    on, subject = asked.start or asked.end or records.call.today, _labelled_subject(records, people, asked)
    require_near(records.call, on)

    def read(person: Person) -> FactValue:
        person = records.filled(person)
        judged = [(case, *_passes(case, on, measure)) for case in subject.cases(person)]
        failed = [case for case, passes, _ in judged if not passes]
        findings = [finding for _, _, found in judged for finding in found]
        reasons = [f.reason for f in findings if f.outcome == "failed"]
        remarks = reasons or [f"needs approval: {f.reason}" for f in findings if f.outcome == "waivable"]
        remarks += [f"{f.numbers['paid_weeks']:g} paid weeks" for f in findings if f.numbers.get("paid_weeks")]
        later = [_first_day(case, person, on, measure) for case in failed]
        since = str(max(filter(None, later))) if later and all(later) else None
        lacks = listed([case.label for case in failed]) if failed and len(failed) < len(judged) else None
        return FactValue([lacks, "; ".join(dict.fromkeys(remarks)) or None, since], not failed)

    words = f"eligible {subject.words}" + f" on {day(on)}" * (not asked.country)
    columns = ["Not eligible for", "Why not" if asked.negate else "Note", "Eligible from"]
    lacking = words.replace("every benefit", "one or more of the benefits")
    measure = ListMeasure(columns, read, f"IS {words}", f"IS not {lacking}", notes=subject.notes)
    return measure


@fact("period", "of")
def becomes_eligible(records: Records, people: Sequence[Person], asked: Asked) -> ListMeasure:
    (first, last), subject = (
        period_of(asked, records.call.today, days_ahead=90),
        _labelled_subject(records, people, asked),
    )
    require_near(records.call, first, last)

    def read(person: Person) -> FactValue:
        person = records.filled(person)
        waiting = [case for case in subject.cases(person) if not _passes(case, first - DAY, measure)[0]]
        days = {case.label: _first_day(case, person, first - DAY, measure) for case in waiting}
        due = {label: when for label, when in days.items() if when and when <= last}
        if not due:
            return FactValue([None], False)
        cell = "; ".join(f"{when} ({label})" if asked.of is None else str(when) for label, when in due.items())
        return FactValue([cell], when=min(due.values()))

    words = f"eligible {subject.words.replace('every benefit', 'a benefit')} {during(first, last)}"
    measure = ListMeasure(["Eligible from"], read, f"IS newly {words}", f"IS not newly {words}", notes=subject.notes)
    measure.ends = ("The last", "The first")
    return measure


@fact("of")
def enrolled(records: Records, people: Sequence[Person], asked: Asked) -> ListMeasure:
    today = records.call.today
    held = enrolments_by_person(records.warehouse, [person.id for person in people], today)
    if held is None:
        raise NotCovered("No benefit enrolments are on record. HR can import them on the Data page.")
    keys: dict[tuple[int, str], set[str]] = {}

    def keys_of(words: str, benefits: dict[str, Benefit]) -> set[str]:
        if (id(benefits), words) not in keys:
            keys[id(benefits), words] = set(benefit_keys(words, benefits)) or {words.casefold()}
        return keys[id(benefits), words]

    names = [name for (name,) in records.warehouse.rows("SELECT DISTINCT benefit FROM benefit_enrolments")]

    def read(person: Person) -> FactValue:
        benefits = records.rules(person).benefits
        meant = [n for n in names if asked.of is None or keys_of(asked.of, benefits) & keys_of(n, benefits)]
        if not meant:
            raise UndecidableError(f"No enrolment in “{(asked.of or '').replace('_', ' ')}” is on record for anyone.")
        current = [each for each in held[person.id] if each.start <= today and each.benefit in meant]
        return FactValue([", ".join(dict.fromkeys(each.benefit for each in current)) or None], bool(current))

    words = f"enrolled in {asked.of or 'any benefit'}"
    title = "" if asked.of else "benefit enrolments"
    return ListMeasure(["Enrolled in"], read, f"IS {words}", f"IS not {words}", title=title)
