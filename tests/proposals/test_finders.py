"""Which rules are read from a policy's words, and which are not."""

import pytest

from mcp_server.proposals.drafts import RuleDraft
from mcp_server.proposals.finders import calendars
from mcp_server.proposals.finders.statements import statements_of
from mcp_server.proposals.forms import form_at
from mcp_server.proposals.proposing import FINDERS
from mcp_server.rules.quotes import figures_not_quoted
from mcp_server.rules.schema import Allowance, Notice
from rag.readers import read_document


@pytest.fixture
def statements(tmp_path):
    def read(heading, text):
        (tmp_path / "guide.md").write_text(f"# Guide\n\n## {heading}\n\n{text}\n", encoding="utf-8")
        document, _ = read_document(tmp_path / "guide.md", "guide.md")
        return statements_of(document, document.clauses[-1])

    return read


@pytest.mark.parametrize(
    ("heading", "text", "path", "figures"),
    [
        ("Vacation", "Staff get four weeks (20 days) of vacation a year.", "time_off.allowance", [{"days": 20}]),
        ("Vacation", "You receive fifteen (15) days of vacation.", "time_off.allowance", [{"days": 15}]),
        ("PTO", "You accrue 1.67 days of PTO per month.", "time_off.allowance", [{"days": 20}]),
        (
            "PTO",
            "It grows with service:\n\n- Under 2 years: 5 hours per pay period\n- 2+ years: 7 hours per pay period",
            "time_off.allowance",
            [{}, {"from_years": 0, "hours": 130}, {"from_years": 2, "hours": 182}],
        ),
        ("Holiday", "Our policy is unlimited holiday.", "time_off.allowance", [{"unlimited": True}]),
        ("Holiday", "Unused holiday cannot be carried over.", "time_off.carry_over", [{"days": 0}]),
        (
            "PTO",
            "PTO rolls over, but you cannot accrue more than 30 days at any one time.",
            "time_off.accrual_cap",
            [{"days": 30}],
        ),
        ("Holiday", "You may take at most 10 days in a row.", "time_off.longest_absence", [{"working_days": 10}]),
        (
            "Holiday",
            "Tell us:\n\n- Up to 3 days: 1 week of notice\n- More than 3 days: 3 weeks of notice",
            "time_off.notice",
            [{}, {"up_to_days": 3, "days": 7}, {"days": 21}],
        ),
        (
            "Bereavement leave",
            "You get six days for a partner, and two days for a friend.",
            "leave_kinds.bereavement.allowance",
            [{"per": "event"}, {"case": "a partner", "days": 6}, {"case": "a friend", "days": 2}],
        ),
        (
            "Sick leave",
            "You earn 1 hour of sick leave for every 40 hours worked.",
            "leave_kinds.sick.accrual",
            [{"hours": 1, "per_hours_worked": 40}],
        ),
        (
            "Sabbatical",
            "Every four years you may take a sabbatical.",
            "leave_kinds.sabbatical.service",
            [{"months": 48}],
        ),
        (
            "Dental",
            "Dental coverage begins on the first of the month after 30 days of employment.",
            "benefits.dental.service",
            [{"days": 30, "starts": "first-of-next-month"}],
        ),
        ("Expenses", "Claims must be made within 45 days.", "expenses.deadline", [{"days": 45}]),
        ("Travel", "Meals are reimbursed up to €55 a day.", "expenses.categories.meals.cap", [{}, {"amount": 55}]),
        (
            "Working abroad",
            "You may work abroad for up to 20 working days in any 12 months.",
            "work_abroad.limit",
            [{"days": 20, "in_months": 12, "counted_in": "working-days"}],
        ),
    ],
)
def test_a_stated_figure_is_found_and_stands_in_its_quote(statements, heading, text, path, figures):
    read = statements(heading, text)
    found = [each for find in FINDERS for each in find(read) if ".".join(each.path) == path]
    best = max(found, key=lambda each: each.weight)
    form = form_at(best.path)
    values = form.values(RuleDraft.of(list(best.path), best.rule, best.owner))
    for wanted, part in zip(figures, [values, *values.get("rows", [])], strict=True):
        assert wanted.items() <= part.items()
    assert [fault for part in form.model.model_validate(values).parts for fault in figures_not_quoted(part)] == []


@pytest.mark.parametrize(
    ("heading", "text"),
    [
        ("Sick leave", "A doctor's note is needed after 3 days."),
        ("Holiday", "For example, Ann has 12 days of holiday. She takes 6 days of holiday."),
        ("Holiday", "You may buy up to 5 days of holiday."),
        ("Sick leave", "State disability insurance pays up to 52 weeks of sick leave."),
        ("Maternity leave", "Mothers get 20 weeks of paid parental leave."),
        ("Leaving", "You must give 4 weeks of notice when you resign."),
    ],
)
def test_other_figures_give_no_rule(statements, heading, text):
    read = statements(heading, text)
    assert [each.path for find in FINDERS for each in find(read)] == []


def test_a_list_of_holidays_gives_a_calendar_and_names_the_lines_that_it_could_not_read(statements):
    names = ["New Year's Day", "Memorial Day", "Labor Day", "Thanksgiving", "Founders' Day: 2nd Monday in June", "Eid"]
    lines = statements("Holidays", "We close on:\n\n" + "".join(f"- {name}\n" for name in names))
    found = calendars.listed_holidays(lines, ["GB", "US"], 2027)
    assert (found["country"], len(found["public_holidays"])) == ("US", 4)
    assert found["company_days"] == [{"name": "Founders' Day", "every_year": "2nd Monday In June"}]
    assert calendars.unread_lines(lines, found["quote"]) == ["Eid"]


def test_a_rate_vouches_for_a_yearly_allowance_and_for_nothing_else():
    quoted = {"clause": "A#1", "quote": "2 days a month"}
    assert list(figures_not_quoted(Allowance(days=24, **quoted))) == []
    assert list(figures_not_quoted(Allowance(days=25, **quoted))) == ["days: 25"]
    assert list(figures_not_quoted(Notice(days=24, **quoted))) == ["days: 24"]
