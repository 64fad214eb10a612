"""One export, saved in the ways that people and spreadsheets save it: the same rows, or a message with the cause."""

import csv
import io
from datetime import date, datetime

import openpyxl
import pytest

from core.errors import UserError

HEADER = ["Employee ID", "Name", "Hire Date", "Termination Date", "Department", "Salary"]
PEOPLE = [
    [101, "Zoë Müller", date(1998, 3, 25), None, "Sales", 61500.5],
    [102, "Ann Lee", date(2019, 4, 8), date(2024, 2, 29), "Sales", 48000],
    [103, "Bo Diaz", date(2021, 12, 1), date(2031, 1, 5), "R&D, Labs", 125000],
    [104, "Cy Roy", date(2020, 7, 6), None, "Sales", 39999],
]
EXPECTED = [
    (str(number), name, str(hire), left and str(left), department, pay)
    for number, name, hire, left, department, pay in PEOPLE
]
STORED = """person_id, full_name, hire_date, exit_date, department, annual_pay
    FROM people JOIN spells USING (person_id) JOIN assignments USING (person_id) JOIN pay USING (person_id)"""


def text(dates="%Y-%m-%d", money="{}", no_exit="", header=HEADER, marks=None, **dialect):
    output = io.StringIO()
    writer = csv.writer(output, **dialect)
    writer.writerow(header)
    for number, name, hire, left, department, pay in PEOPLE:
        amount = money.format(pay).translate(str.maketrans(marks or {}))
        writer.writerow([number, name, f"{hire:{dates}}", f"{left:{dates}}" if left else no_exit, department, amount])
    return output.getvalue()


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    output = io.BytesIO()
    book.save(output)
    return output.getvalue()


def with_dates_as(convert):
    return [HEADER, *([convert(cell) if isinstance(cell, date) else cell for cell in row] for row in PEOPLE)]


FORMS = {
    "plain": text(),
    **{f"separator {mark!r}": text(delimiter=mark) for mark in ";\t|"},
    **{encoding: text().encode(encoding) for encoding in ("utf-8-sig", "utf-16", "cp1252")},
    "old Mac line ends": text(lineterminator="\r"),
    "all quoted": text(quoting=csv.QUOTE_ALL),
    "title and totals": "Staff list,,\nDepartment:,All\n\n" + text() + "Total,,,,,274499.5\n,,,,,\n",
    "separator hint": "sep=;\n" + text(delimiter=";"),
    "heading repeated on a new page": text().replace("103,", ",".join(HEADER) + "\n103,"),
    "padding and case": text().replace("Sales,48", " SALES\xa0 ,48").replace("Ann Lee", "  Ann   Lee "),
    "ids as decimals and as text": text().replace("101,", "101.0,").replace("102,", '="102",'),
    "a byte of padding after a name": text().replace("Ann Lee", "Ann Lee\0"),
    "headings as one word": text(header=["EMPID", "FULLNAME", "DATEOFHIRE", "TERMDT", "DEPT", "SALARY"]),
    "German": text(
        "%d.%m.%Y",
        "{:,.2f} €",
        header=["Personalnummer", "Name", "Eintrittsdatum", "Austrittsdatum", "Abteilung", "Jahresgehalt"],
        marks={",": ".", ".": ","},
        delimiter=";",
    ),
    **{
        f"dates as {form}": text(form)
        for form in ("%m/%d/%Y", "%d/%m/%y", "%y/%m/%d", "%d-%b-%y", "%B %d, %Y", "%Y%m%d", "%m/%d/%Y 12:00:00 AM")
    },
    "timestamps": text("%Y-%m-%dT23:30:00-08:00"),
    "mixed spellings": text("%m/%d/%Y").replace("04/08/2019", "04-08-19").replace("12/01/2021", "1 Dec 2021"),
    **{
        f"no exit as {cell}": text(no_exit=cell) for cell in ("1900-01-01", "0000-00-00", "12/31/9999", "N/A", "Active")
    },
    **{f"pay as {form}": text(money=form) for form in ("${:,.2f}", "{:,} USD", "{:.6E}", "£{:,} p.a.")},
    "pay with spaces": text(money="{:,.1f}", marks={",": "\u202f", ".": ","}),
    "workbook": workbook(Cover=[["Confidential"]], Staff=[[], ["Staff list"], *with_dates_as(lambda day: day)]),
    "workbook with times": workbook(Staff=with_dates_as(lambda day: datetime(day.year, day.month, day.day, 9))),
    "workbook with day numbers": workbook(Staff=with_dates_as(lambda day: (day - date(1899, 12, 30)).days)),
    "leavers on a sheet of their own": workbook(
        Current=[row[:3] + row[4:] for row in (HEADER, PEOPLE[0], PEOPLE[3])], Leavers=[HEADER, *PEOPLE[1:3]]
    ),
}


@pytest.mark.parametrize("form", FORMS)
def test_the_same_rows_are_stored(desk, form):
    desk.load(FORMS[form])
    assert desk.rows(STORED) == EXPECTED


HALF_CONVERTED = [["ID", "Hire Date"], *([n, date(2020, n, 13 - n)] for n in range(1, 13)), [13, "25/03/2020"]]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "is empty"),
        (",".join(HEADER), "no rows of data"),
        ("ID,Age,Attrition\n1,41,Yes\n", "no column with the hire date, nor any other dates"),
        ("ID,Hire Date\n1,03/04/2020\n2,05/06/2021\n", "line 2 has 03/04/2020.*--date-order"),
        ("ID,Hire Date\n1,25/03/2020\n2,03/25/2020\n", "mixes the order.*line 2.*line 3"),
        ("ID,Hire Date\n1.23457E+11,2020-01-01\n", "rounded the ids"),
        (text().replace("Ann Lee", '"Ann Lee'), "Line 3 opens a quotation mark"),
        (text("%b %Y"), "cannot be read as dates: line 2 has Mar 1998"),
        ("<html><table><tr><td>ID</td></tr></table>", "holds HTML"),
        (b"%PDF-1.7 ...", "is a PDF"),
        (workbook(Staff=[HEADER])[:900], "damaged"),
        (workbook(Staff=HALF_CONVERTED), "swapped their days and months"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 60 else "",
)
def test_a_file_that_cannot_be_read_names_the_cause_and_changes_nothing(desk, content, cause):
    desk.load(text())
    before = desk.files()
    with pytest.raises(UserError, match=cause):
        desk.load(content)
    assert desk.files() == before


@pytest.mark.parametrize(
    ("content", "options"),
    [
        ("ID,Hire Date\n1,03/04/2020\n", {"date_order": "day-first"}),
        ("ID,Hire Date,Birth Date\n1,03/04/2020,25/12/1980\n", {}),
        ("ID,Hire Date (dd/mm/yyyy)\n1,03/04/2020\n", {}),
        ("ID,Hire Date,Exit Date\n1,03/04/2020,12/31/9999\n", {"date_order": "day-first"}),
    ],
)
def test_the_order_of_day_and_month_can_be_settled_from_outside_the_column(desk, content, options):
    desk.load(content, **options)
    assert desk.rows("hire_date FROM spells") == [("2020-04-03",)]


def test_a_flag_that_the_dates_contradict_is_refused(desk):
    with pytest.raises(UserError, match="is not month-first"):
        desk.load(text("%d/%m/%Y"), date_order="month-first")
