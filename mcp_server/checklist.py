"""How far a workspace is set up: what works, and what each missing piece would add."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from core.errors import UserError
from core.wording import count, day, listed
from mcp_server.call import Call
from mcp_server.guidance.contacts import stated_contacts
from mcp_server.health import STALE_AFTER_DAYS, problems_in_rules
from mcp_server.importing.holdings import what_is_loaded
from mcp_server.importing.removals import some_of
from mcp_server.rules.answers.context import home_country
from mcp_server.rules.calendars import office_calendar
from mcp_server.rules.countries import country_name
from mcp_server.rules.regions import sections_for
from mcp_server.rules.rulebook import wordings, written_rules
from state.accounts.users import list_accounts

MOST_OFFICES = 200
_ON_THE_DAY = "$day BETWEEN valid_from AND valid_to"

Status = Literal["done", "attention", "missing", "optional"]


class SetUpState(NamedTuple):
    has: str = ""  # empty while the piece is missing
    faults: tuple[str, ...] = ()


class ChecklistItem(NamedTuple):
    title: str
    page: str  # where it is set up
    gives: str
    look: Callable[[Call], SetUpState]
    is_optional: bool = False


class ChecklistStep(NamedTuple):
    name: str
    title: str
    page: str
    status: Status
    gives: str
    has: str
    faults: tuple[str, ...]


def checklist(call: Call) -> list[ChecklistStep]:
    steps = []
    for name, piece in PIECES.items():
        try:
            found = piece.look(call)
        except UserError as error:
            found = SetUpState(faults=(str(error),))
        steps.append(ChecklistStep(name, piece.title, piece.page, _status(piece, found), piece.gives, *found))
    return steps


def _status(piece: ChecklistItem, found: SetUpState) -> Status:
    if found.faults:
        return "attention"
    return "done" if found.has else "optional" if piece.is_optional else "missing"


def _documents(call: Call) -> SetUpState:
    library = call.company.handbook().library
    in_force = library.in_force(call.today)
    faults = [f"{problem.source}: {problem.cause}" for problem in library.problems[:3]]
    faults += ["None of the documents is in force today."] * bool(library.documents and not in_force)
    return SetUpState(f"{count(len(in_force), 'document')} in force." if in_force else "", tuple(faults))


def _people(call: Call) -> SetUpState:
    warehouse = call.company.warehouse_if_any()
    if warehouse is None:
        return SetUpState()
    [(employed, managed, with_hours)] = warehouse.rows(
        f"SELECT count(*), count(manager_id), count(weekly_hours) FROM assignments WHERE {_ON_THE_DAY}", day=call.today
    )
    faults = []
    if (call.today - warehouse.data_date).days > STALE_AFTER_DAYS:
        faults.append(
            f"The export counts as of {day(warehouse.data_date)}, so anyone who has left since still has access. "
            "Import a newer one, or give the date of this one."
        )
    if not managed:
        faults.append("The export names no managers, so nobody can see their team or approve its requests.")
    if not with_hours and "weekly_hours" not in call.company.workspace.current_section("defaults"):
        faults.append("The export has no weekly hours, which some rules need. State the usual ones under Company.")
    return SetUpState(f"{count(employed, 'person', 'people')} employed today.", tuple(faults))


def _offices(call: Call) -> dict[str | None, str | None]:
    """Each office's country, judged by one person who works there."""
    warehouse = call.company.warehouse_if_any()
    query = f"SELECT min(person_id) FROM assignments WHERE {_ON_THE_DAY} GROUP BY office ORDER BY office"
    ids = [who for (who,) in warehouse.rows(query, day=call.today)[:MOST_OFFICES]] if warehouse else []
    people = filter(None, (call.company.people().get(who, call.today) for who in ids))
    return {person.office: home_country(call, person) for person in people}


def _named(offices: list[str | None]) -> str:
    return some_of([office or "people with no office" for office in offices], len(offices))


def _countries(call: Call) -> SetUpState:
    offices, documents = _offices(call), call.company.handbook().library.documents
    names = sorted({country_name(code) for code in offices.values() if code})
    unplaced = [office for office, code in offices.items() if not code]
    rules = written_rules(call.company.workspace) if unplaced else None
    it_matters = (rules and rules.regions) or any(each.audience and each.audience.countries for each in documents)
    faults = [f"No country is known for {_named(unplaced)}."] if unplaced and it_matters else []
    return SetUpState(f"People work in {listed(names)}." if names else "", tuple(faults))


def _balances(call: Call) -> SetUpState:
    found, warehouse = _imported("time-off")(call), call.company.warehouse_if_any()
    if warehouse is None or not found.has:
        return found
    [(lacking,)] = warehouse.rows(
        f"SELECT count(*) FROM assignments WHERE {_ON_THE_DAY} "
        "AND person_id NOT IN (SELECT person_id FROM time_off_balances)",
        day=call.today,
    )
    gap = f" No balance of the main paid leave for {count(lacking, 'person', 'people')}." if lacking else ""
    return SetUpState(found.has + gap)


def _imported(kind: str) -> Callable[[Call], SetUpState]:
    def look(call: Call) -> SetUpState:
        holds = what_is_loaded(call.company.warehouse_if_any())[kind].holds
        return SetUpState(f"{holds}." if holds else "")

    return look


def _rules(call: Call) -> SetUpState:
    rules = written_rules(call.company.workspace)
    in_force = sum(each.rule.since <= call.today <= each.until for each in wordings(rules)) if rules else 0
    problems = len(problems_in_rules(call.company, call.today))
    faults = [f"{count(problems, 'problem')} to look at. A rule with one gives no verdict."] if problems else []
    if rules and in_force:
        sections = {office: sections_for(rules, code, office)[0] for office, code in _offices(call).items()}
        if unruled := [office for office, own in sections.items() if not own.time_off]:
            faults.append(f"No rules on time off apply to {_named(unruled)}.")
        if bare := [
            office for office, own in sections.items() if own.time_off and not office_calendar(own.calendars, office)
        ]:
            faults.append(f"No calendar applies to {_named(bare)}, so a public holiday there counts as a day of leave.")
    return SetUpState(f"{count(in_force, 'rule')} in force." if in_force else "", tuple(faults))


def _accounts(call: Call) -> SetUpState:
    accounts = list_accounts(call.company.state)
    return SetUpState(f"{count(len(accounts), 'account')}." if accounts else "")


def _contacts(call: Call) -> SetUpState:
    contacts = stated_contacts(call.company.workspace)
    return SetUpState(f"{count(len(contacts), 'contact')}." if contacts else "")


PIECES = {
    "documents": ChecklistItem("Policies", "Policies", "answers from your handbook, each with its clause", _documents),
    "people": ChecklistItem("People", "Data", "workforce figures, the directory, and each manager's team", _people),
    "countries": ChecklistItem(
        "Countries", "Policies", "each person's own country's policies and rules", _countries, True
    ),
    "balances": ChecklistItem(
        "Time off", "Data", "answers to “how much leave do I have left?”, and requests", _balances
    ),
    "rules": ChecklistItem(
        "Rules", "Rules", "a Yes or No to “can I take these days off?”, worked out from your policies", _rules
    ),
    "accounts": ChecklistItem(
        "Accounts", "Set-up", "sign-in, so that each person sees only what is theirs to see", _accounts
    ),
    "contacts": ChecklistItem(
        "Contacts", "Answers", "someone to turn to when the policies have no answer", _contacts, True
    ),
    "travel": ChecklistItem(
        "Work abroad", "Data", "each person's days abroad, held against your limits", _imported("travel"), True
    ),
    "benefits": ChecklistItem("Benefits", "Data", "answers to “which plans am I in?”", _imported("benefits"), True),
}
