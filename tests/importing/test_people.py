import random
from datetime import date, timedelta

import pytest

from core.errors import UserError
from mcp_server.importing.identity import split_name
from mcp_server.importing.leave_kinds import Kinds
from mcp_server.importing.report import ImportReport
from mcp_server.importing.vocabulary import FIELDS, header_rank, meaning

SPELLS = "person_id, hire_date, exit_date FROM spells"
OPEN = "9999-12-31"


def issues(report):
    return [(issue.place, issue.outcome, issue.reason) for issue in report.issues]


def test_faulty_rows_are_reported_with_their_line(desk):
    report = desk.load(
        'ID,Name,Hire Date,Exit Date,Status\n1,"Ann\nLee",2020-01-01,,Active\n\n2,Bo,2020-02-30,,Active\n'
        "3,Cy,2020-01-01,2019-01-01,Left\n4,Di,,,Active\n5,Ed,2020-01-01,,Terminated\n6,Roy, Fay,2020-01-01,,Active\n"
        "7,Gus,2020-01-01,2021-01-01,Active\n"
    )
    assert [row[0] for row in desk.rows(SPELLS)] == ["1", "5", "7"]
    found = {place: (outcome, reason) for place, outcome, reason in issues(report)}
    expected = {
        "line 5": ("left out", "hire date cannot be read"),
        "line 6": ("left out", "before the hire date"),
        "line 7": ("left out", "no hire date"),
        "line 8": ("kept", "no exit date"),
        "line 9": ("left out", "more cells"),
        "line 10": ("kept", "status says active"),
    }
    assert found.keys() == expected.keys()
    assert all(found[line][0] == outcome and words in found[line][1] for line, (outcome, words) in expected.items())


def test_the_data_date_is_the_last_event_that_has_happened(desk):
    content = "ID,Hire Date,Exit Date\n1,2020-01-01,2030-01-01\n2,2021-05-05,2026-03-31\n3,2026-10-01,\n"
    desk.load(content)
    assert desk.warehouse.data_date == date(2026, 3, 31)
    assert desk.rows(SPELLS)[0] == ("1", "2020-01-01", "2030-01-01")
    desk.load(content, as_of=date(2026, 9, 1))
    assert desk.warehouse.data_date == date(2026, 9, 1)
    with pytest.raises(UserError, match="in the future"):
        desk.load(content, as_of=date(2027, 1, 1))


def test_what_the_file_lacks_is_recorded(desk):
    desk.load("ID,Hire Date,Salary\n1,2020-01-01,£50000\n")
    assert "exit_date" in desk.warehouse.meta["missing"].split(",")
    desk.load("ID,Hire Date,Exit Date\n1,2020-01-01,\n")
    assert "exit_date" not in desk.warehouse.meta["missing"].split(",")
    assert "currency" not in desk.warehouse.meta


def test_repeated_rows_are_repeats_rehires_or_other_people(desk):
    report = desk.load(
        "ID,Name,Hire Date,Exit Date,Department\n1,Ann Lee,2020-01-01,,A\n1,Ann Lee,2020-01-01,,A\n"
        "2,Bo Roy,2022-01-01,,B\n2,Bo Roy,2018-01-01,2019-06-30,A\n"
        "3,Cy Fox,2020-01-01,2024-01-01,A\n3,Cy Fox,2020-01-01,,A\n"
        "4,Di Poe,2020-01-01,,A\n4,Ed Kay,2021-01-01,,A\n"
        "5,Fay Orr,2020-01-01,2020-12-31,A\n5,Fay Orr,2021-01-01,,B\n"
    )
    assert desk.rows(SPELLS) == [
        ("1", "2020-01-01", None),
        ("2", "2018-01-01", "2019-06-30"),
        ("2", "2022-01-01", None),
        ("3", "2020-01-01", "2024-01-01"),
        ("4", "2020-01-01", None),
        ("4~2", "2021-01-01", None),
        ("5", "2020-01-01", None),
    ]
    assert [issue[:2] for issue in issues(report)] == [
        ("line 3", "left out"),
        ("line 7", "left out"),
        ("line 9", "kept"),
    ]


def test_a_rehire_date_gives_two_spells(desk):
    desk.load("ID,Hire Date,Termination Date,Rehire Date\n1,2015-01-01,2017-01-01,2020-01-01\n")
    assert desk.rows(SPELLS) == [("1", "2015-01-01", "2017-01-01"), ("1", "2020-01-01", None)]


def test_dated_rows_are_a_job_history(desk):
    desk.load(
        "ID,Hire Date,Effective Date,Department,Salary\n"
        "1,2020-01-01,2023-07-01,B,60000\n1,2020-01-01,2020-01-01,A,50000"
    )
    assert desk.rows("valid_from, valid_to, department, annual_pay FROM assignments NATURAL JOIN pay") == [
        ("2020-01-01", "2023-06-30", "A", 50000),
        ("2023-07-01", OPEN, "B", 60000),
    ]


def test_assignments_cover_each_spell_whatever_the_rows_say(desk):
    draw = random.Random(4)

    def day(chance=1.0):
        return date(2020, 1, 1) + timedelta(days=draw.randint(0, 25)) if draw.random() < chance else ""

    rows = [f"{draw.randint(1, 400)},{day()},{day(0.6)},{day(0.4)},{day(0.2)}" for _ in range(2000)]
    desk.load("\n".join(["ID,Hire Date,Exit Date,Effective Date,Rehire Date", *rows]))

    def days(periods):
        return sorted(
            (who, first + timedelta(days=offset))
            for who, first, last in desk.warehouse.rows(periods)
            for offset in range((min(last or date.max, date(2020, 3, 1)) - first).days + 1)
        )

    employed = days(f"SELECT {SPELLS}")
    assert len(employed) == len(set(employed)) > 1000
    assert days("SELECT person_id, valid_from, valid_to FROM assignments") == employed
    assert not desk.rows("* FROM assignments WHERE valid_to < valid_from")


def test_managers_are_found_by_id_name_or_address_and_never_guessed(desk):
    people = [
        ("007", "Ann K. Lee", ""),
        ("2", "Bo Roy", "7"),
        ("3", "Cy Fox", '"LEE, Ann"'),
        ("4", "Cy Fox", "007@EXAMPLE.com"),
        ("5", "Di Poe", "Cy Fox"),
        ("6", "Ed Kay", "Cy Fox (4)"),
        ("8", "Fay Orr", "Anne Lee"),
        ("9", "Gus Ash", "10"),
        ("10", "Hal Ito", "9"),
    ]
    rows = [f"{number},{name},{number}@example.com,2020-01-01,{manager}" for number, name, manager in people]
    report = desk.load("\n".join(["ID,Name,Email,Hire Date,Manager", *rows]))
    managers = dict(desk.rows("person_id, manager_id FROM assignments WHERE manager_id IS NOT NULL"))
    assert managers == {"2": "007", "3": "007", "4": "007", "6": "4"}
    assert {issue.place for issue in report.issues} == {"line 6", "line 8", "line 9", "line 10"}


def test_manager_ids_from_another_numbering_give_way_to_names(desk):
    desk.load(
        "ID,Name,Hire Date,Manager ID,Manager Name\n1,Ann Lee,2020-01-01,,\n2,Bo Roy,2020-01-01,1,Cy Fox\n"
        "3,Cy Fox,2020-01-01,,\n"
    )
    assert desk.rows("manager_id FROM assignments WHERE person_id = '2'") == [("3",)]


@pytest.mark.parametrize(
    ("header", "cells", "options", "expected"),
    [
        ("Pay Rate;Pay Per;Weekly Hours", ["20;Hour;30", "4000;Month;", "2000;Bi-weekly;"], {}, [31200, 48000, 52000]),
        ("Annual Salary;Pay Frequency", ["52000;Biweekly"], {}, [52000]),
        ("Salary;Pay Frequency", ["52000;Biweekly"], {}, [52000]),
        ("Salary;Pay Type", ["52000;Salary", "41600;Hourly", "20;Hourly"], {}, [52000, 41600, 41600]),
        ("MonthlyIncome", ["5000"], {}, [60000]),
        ("Annual Salary (£k)", ["52.5"], {}, [52500]),
        ("Annual Salary;Hourly Rate", ["50000;", ";10"], {}, [50000, 20800]),
        ("Pay", ["$25/hr", "60k", "52.000"], {}, [52000, 60000, 52000]),
        ("Salary", ["5000", "6000"], {}, []),
        ("Salary", ["5000", "6000"], {"pay_per": "month"}, [60000, 72000]),
        ("Salary;Currency", ["50000;EUR", "60000;EUR", "9000000;JPY"], {}, [50000, 60000, 9000000]),
        ("Salary", ["50000", "60000", "70000", "25", "-40000", "ask Bo"], {}, [50000, 60000, 70000]),
    ],
)
def test_pay_becomes_a_yearly_amount(desk, header, cells, options, expected):
    rows = [f"{number};2020-01-01;{cell}" for number, cell in enumerate(cells)]
    report = desk.load("\n".join([f"ID;Hire Date;{header}", *rows]), **options)
    assert [pay for _, pay in desk.rows("person_id, annual_pay FROM pay")] == expected
    assert len(report.issues) == len(cells) - len(expected) or "--pay-per" in " ".join(report.notes)


@pytest.mark.parametrize(
    ("header", "voluntary", "involuntary"),
    [
        ("Termination Type", "Voluntary", "Non-Voluntary"),
        ("Status", "Voluntarily Terminated", "Terminated for Cause"),
        ("Reason for Leaving", "Resigned - performance", "Gross misconduct"),
        ("Voluntary", "Y", "N"),
    ],
)
def test_the_exit_type_comes_from_whichever_column_tells(desk, header, voluntary, involuntary):
    desk.load(
        f"ID,Hire Date,Exit Date,{header}\n1,2020-01-01,2021-01-01,{voluntary}\n2,2020-01-01,2021-01-01,{involuntary}"
    )
    assert desk.rows("person_id, exit_type FROM spells") == [("1", "voluntary"), ("2", "involuntary")]


def test_reasons_in_free_text_are_not_stored(desk):
    rows = [f"{number},2020-01-01,2021-01-01,Told us story {number}" for number in range(30)]
    desk.load("\n".join(["ID,Hire Date,Exit Date,Exit Reason", *rows]))
    assert desk.rows("DISTINCT exit_type, exit_reason FROM spells") == [(None, None)]


def test_terms_and_scores(desk):
    desk.load(
        "ID;Hire Date;Exit Date;Worker Type;Time Type;Working Days;Rating;Engagement\n"
        "1;2020-01-01;;Regular;Part time;Mon-Wed, Fri;Exceeds;4,5\n"
        "2;2020-01-01;2022-02-02;Contingent;Full time;1,1,0.5,1,1;2 - Below;\n",
        as_of=date(2026, 6, 30),
    )
    assert desk.rows("person_id, employment_type, work_pattern FROM assignments") == [
        ("1", "part-time", "1,1,1,0,1,0,0"),
        ("2", "contractor", "1,1,0.5,1,1,0,0"),
    ]
    assert desk.rows("* FROM ratings") == [("1", "2026-06-30", 4), ("2", "2022-02-02", 2)]
    assert desk.rows("* FROM survey_responses") == [("1", "2026-06-30", 4.5)]


def test_made_up_ids_do_not_depend_on_the_order_of_rows(desk):
    rows = ["Ann Lee,2020-01-01", "Bo Roy,2021-01-01"]
    desk.load("\n".join(["Name,Hire Date", *rows]))
    first = desk.rows("person_id, full_name FROM people")
    desk.load("\n".join(["Name,Hire Date", *reversed(rows)]))
    assert desk.rows("person_id, full_name FROM people") == first


def test_ids_that_were_formatted_as_numbers_are_restored(desk):
    desk.load("ID;Hire Date\n1,000;2020-01-01\n1.001;2020-01-01\n1002.0;2020-01-01\n1,003.00;2020-01-01\n")
    assert desk.rows("person_id FROM people") == [("1000",), ("1001",), ("1002",), ("1003",)]


@pytest.mark.parametrize(
    ("written", "name"),
    [
        *(
            (f"Eli Stone, {letters}", "Eli Stone")
            for letters in ("CPA", "Ph.D.", "Esq.", "RN, BSN", "CISSP", "Jr., MBA")
        ),
        ("Stone, Eli, SHRM-CP", "Eli Stone"),
        ("ELI STONE, CPA", "ELI STONE"),
        ("DE LA CRUZ, ANA", "ANA DE LA CRUZ"),
        ("Van Dyke, AJ", "AJ Van Dyke"),
        ("Le Van, Ma", "Ma Le Van"),
        ("Seán Ó Briain", "Seán Ó Briain"),
        ("Smith, JD", "JD Smith"),
    ],
)
def test_a_name_keeps_its_parts_and_loses_its_qualifications(written, name):
    assert split_name(written).full == name


def test_a_legacy_encoding_is_named_and_can_be_stated(desk):
    export = "Employee ID,Name,Hire Date\n1,Zoë Şahin,2020-01-01\n".encode("cp1254")
    assert "read as" in " ".join(desk.load(export).notes)
    assert "read as cp1254" in " ".join(desk.load(export, encoding="cp1254").notes)
    assert desk.rows("full_name FROM people") == [("Zoë Şahin",)]
    with pytest.raises(UserError, match="no encoding"):
        desk.load(export, encoding="rot13")


def test_only_a_label_that_says_so_means_no_visa(desk):
    held = ["Non-citizen", "Non-citizen (H-1B)", "Noncitizen", "Not a U.S. citizen", "NON_US_CITIZEN", "Citizen: No"]
    held += ["Indian citizen - H1B", "Canadian citizen (TN)", "Citizenship pending", "L-1, not sponsored", "Unknown"]
    none = ["US Citizen", "Citizen (since 2019)", "Citizen - no visa required", "No visa", "Visa not required", "None"]
    rows = (f'{n},2020-01-13,"{label}"\n' for n, label in enumerate(held + none))
    report = desk.load("ID,Hire Date,Visa Status\n" + "".join(rows))
    assert desk.rows("visa_class FROM people WHERE visa_class IS NOT NULL") == [(label,) for label in sorted(held)]
    [note] = [note for note in report.notes if "no visa:" in note]
    assert all(label in note for label in none)


@pytest.mark.parametrize(
    ("subject", "readings"),
    [
        ("status", {"Non-active": "left", "No longer employed": "left", "Not terminated": "active"}),
        ("status", {"Resigned without notice": "left", "Active, not on leave": "active", "No - resigned": "left"}),
        ("employment_type", {"Non-contractor": None, "Not an intern": None, "Non-exempt full time": "full-time"}),
        ("work_mode", {"Non-remote": "on-site", "Not in the office": None, "Remote (not hybrid)": "remote"}),
        ("rating", {"Not meeting expectations": "1", "Doesn't meet": "1", "Not good": None}),
        ("request_status", {"Not yet approved": "pending", "Non-approved": "void", "Not taken": None}),
        ("exit_type", {"Resigned, not for cause": "voluntary", "Non-voluntary": "involuntary"}),
        ("exit_cause", {"No career growth": "voluntary", "No-call, no-show": "involuntary"}),
        ("regretted", {"Non-regrettable": "no", "No regret": "no", "No": "no"}),
        ("pay_unit", {"Non-hourly": None, "Non-exempt hourly": "hour"}),
    ],
)
def test_a_negated_label_is_not_read_as_the_word_that_it_negates(subject, readings):
    assert {label: meaning(subject, label) for label in readings} == readings


def test_a_negated_heading_does_not_name_the_field():
    regretted = FIELDS["people"]["regretted"]
    assert header_rank("Non-Regretted", regretted) is None
    assert header_rank("Regretted / Non-Regretted", regretted)


def test_a_negated_kind_of_leave_is_left_for_the_user_to_place():
    kinds = Kinds({}, {"Non-medical leave": "unpaid"}, ImportReport("leave.csv"))
    readings = {"Non-sick absence": None, "Non-paid leave": None, "Non-PTO": None, "Non-medical leave": "unpaid"}
    readings |= {"Leave without pay": "unpaid", "Sick - no certificate": "sick", "Non-exempt PTO": "time_off"}
    assert {name: kinds.place(name) for name in readings} == readings
