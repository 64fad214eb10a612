from datetime import date

import pytest

from core.errors import UserError

PEOPLE = "ID,Name,Email,Hire Date\n1,Ann Lee,ann@example.com,2020-01-01\n2,Bo Roy,,2020-01-01\n3,Bo Roy,,2021-01-01\n"


@pytest.fixture
def staffed(desk):
    desk.load(PEOPLE)
    return desk


def test_people_come_first(desk):
    with pytest.raises(UserError, match="Import the people first"):
        desk.load("Employee,Balance\n1,5\n", "time-off")


def test_balances_and_absences_may_come_in_separate_files(staffed):
    staffed.load("Employee;PTO Balance (hours)\nann@example.com;-4,5\n", "time-off", as_of=date(2026, 8, 31))
    report = staffed.load(
        "Name,Leave Type,From,To,Days,Status\nAnn Lee,Vacation,19/10/2026,23/10/2026,5,Requested\n"
        "Ann Lee,Vacation,02/11/2026,,0.5,Approved\nAnn Lee,Sick,01/09/2026,01/09/2026,1,Approved\n"
        "Ann Lee,Vacation,01/12/2026,02/12/2026,2,Declined\nBo Roy,Vacation,01/12/2026,02/12/2026,2,Approved\n"
        "Ann Lee,Vacation,09/12/2026,08/12/2026,2,Approved\n",
        "time-off",
    )
    assert staffed.rows("* FROM time_off_balances") == [("1", "2026-08-31", -4.5, "hours", None, None)]
    assert staffed.rows("* FROM time_off") == [
        ("1", "2026-10-19", "2026-10-23", 5, "days", "pending"),
        ("1", "2026-11-02", "2026-11-02", 0.5, "days", "approved"),
    ]
    assert [issue.place for issue in report.issues if issue.left_out] == ["line 6", "line 5", "line 7"]
    assert staffed.rows("kind, start_date FROM leave_absences") == [("sick", "2026-09-01")]


def test_a_balance_needs_its_unit(staffed):
    with pytest.raises(UserError, match="--unit"):
        staffed.load("Employee ID,Balance\n1,12\n", "time-off")
    staffed.load("Employee ID,Balance\n1,12\n", "time-off", unit="days")
    assert staffed.rows("as_of, balance, unit FROM time_off_balances") == [("2026-09-12", 12, "days")]


def test_trips_get_country_codes(staffed):
    report = staffed.load(
        "ID,Name,Destination,From,To\n"
        '1,Ann Lee,"Lisbon, Portugal",2026-01-05,2026-01-09\n2,Bo Roy,UK,2026-02-02,2026-02-03\n'
        "2,Bo Roy,UK,2026-02-02,2026-02-03\n1,Ann Lee,Atlantis,2026-03-02,2026-03-03\n"
        "9,Ann Lee,ES,2026-04-01,2026-04-02\n",
        "travel",
    )
    assert staffed.rows("person_id, country FROM trips") == [("1", "PT"), ("2", "GB")]
    assert report.left_out == 3


def test_each_import_keeps_what_the_others_brought(staffed):
    staffed.load(
        "Employee,Benefit,Plan,Start Date,Status\n1,Health,PPO,2021-01-01,\n2,Dental,,2021-01-01,Waived\n", "benefits"
    )
    staffed.load("Employee,Country,Start,End\n1,ES,2026-01-05,2026-01-09\n", "travel")
    assert staffed.warehouse.data_date == date(2021, 1, 1)
    staffed.load(PEOPLE + "4,Di Poe,,2022-01-01\n")
    assert staffed.rows("* FROM benefit_enrolments") == [("1", "medical", "PPO", None, "2021-01-01", "9999-12-31")]
    assert (len(staffed.rows("* FROM trips")), len(staffed.rows("* FROM people"))) == (1, 4)
    assert "imported_travel" in staffed.warehouse.meta


def test_a_file_about_nobody_changes_nothing(staffed):
    before = staffed.files()
    with pytest.raises(UserError, match="line 2: the employee is not among the imported people"):
        staffed.load("Employee,Country,Start,End\n77,ES,2026-01-05,2026-01-09\n", "travel")
    assert staffed.files() == before


def test_a_lone_date_belongs_to_the_balance_or_else_is_a_day_away(staffed):
    staffed.load("Employee,Date,Days left\n1,2026-08-31,12\n", "time-off")
    staffed.load("Employee,Date,Hours\n1,2026-10-05,8\n", "time-off")
    assert staffed.rows("as_of, balance FROM time_off_balances") == [("2026-08-31", 12)]
    assert staffed.rows("start_date, end_date FROM time_off") == [("2026-10-05", "2026-10-05")]
