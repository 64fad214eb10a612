import pytest

from core.errors import UserError
from mcp_server.importing.undo import mapping_file

# Heading, a cell, and what the column is.
SYSTEMS = {
    "payroll bureau": [
        ("Position ID", "XYZ000123", "not stored"),
        ("Associate ID", "G3X1", "id"),
        ("Legal First Name", "Ann", "first_name"),
        ("Legal Last Name", "Lee", "last_name"),
        ("Work Contact: Work Email", "a@example.com", "email"),
        ("Personal Email", "b@example.com", "not stored"),
        ("Hire Date", "2020-01-15", "hire_date"),
        ("Rehire Date", "", "rehire_date"),
        ("Termination Date", "2021-01-15", "exit_date"),
        ("Termination Reason Description", "Resigned", "exit_reason"),
        ("Home Department Code", "100", "not stored"),
        ("Home Department Description", "Sales", "department"),
        ("Location Description", "Leeds", "office"),
        ("Reports To Name", "Roy, Cy", "manager"),
        ("Worker Category Description", "Full Time", "employment_type"),
        ("Regular Pay Rate Amount", "20", "not stored"),
        ("Annual Salary", "41600", "pay"),
    ],
    "programming interface": [
        ("employeeNumber", "7", "id"),
        ("displayName", "Ann Lee", "name"),
        ("work.startDate", "2020-01-15", "hire_date"),
        ("work.site", "Leeds", "office"),
        ("work.title", "Clerk", "job_title"),
        ("employmentHistoryStatus", "Part-Time", "employment_type"),
        ("status", "Active", "status"),
        ("payRate", "20 GBP", "pay"),
        ("payType", "Hourly", "pay_unit"),
    ],
    "unknown words": [
        ("Passport ID", "X9", "not stored"),
        ("Acme ID", "A7", "id"),
        ("Hired", "2020-01-15", "hire_date"),
    ],
    "look-alikes": [
        ("Title", "Mrs", "not stored"),
        ("Employee", "Ann Lee", "name"),
        ("Manager Hire Date", "2010-01-15", "not stored"),
        ("Date of Birth", "1980-01-15", "not stored"),
        ("Date of Joining", "2020-01-15", "hire_date"),
        ("Contract end date", "2030-01-15", "not stored"),
        ("Last day of work", "2021-01-01", "not stored"),
        ("End of employment", "2021-01-15", "exit_date"),
        ("Street", "1 High St", "not stored"),
        ("City", "Otley", "not stored"),
        ("Salary Band", "B", "not stored"),
        ("Cost to Company (CTC)", "900000", "pay"),
        ("Employment Status", "Terminated", "status"),
    ],
    "data warehouse": [
        ("EEID", "E02387", "id"),
        ("orighiredate_key", "8/28/1989", "hire_date"),
        ("terminationdate_key", "1/1/1900", "exit_date"),
        ("recorddate_key", "12/31/2006 0:00", "effective_date"),
        ("store_name", "35", "not stored"),
        ("city_name", "Vancouver", "office"),
        ("BUSINESS_UNIT", "STORES", "not stored"),
        ("department_name", "Bakery", "department"),
        ("termtype_desc", "Not Applicable", "exit_type"),
    ],
}


@pytest.mark.parametrize("system", SYSTEMS)
def test_columns_are_recognised_by_heading_and_content(desk, system):
    headers, cells, roles = zip(*SYSTEMS[system], strict=True)
    report = desk.load("\t".join(headers) + "\n" + "\t".join(cells), dry_run=True)
    assert {header: role.split(" (")[0] for header, role in report.mapping} == dict(zip(headers, roles, strict=True))


def test_a_correction_is_used_by_the_next_import(desk):
    content = "ID,Hire Date,Department,Tribe\n1,2020-01-01,Sales,North\n"
    desk.load(content)
    path = mapping_file(desk.workspace, "people")
    corrected = path.read_text().replace("Department: department", "Department: ignore")
    path.write_text(corrected.replace("Tribe: unused", "Tribe: department"))
    for _ in range(2):
        desk.load(content)
        assert desk.rows("department FROM assignments") == [("North",)]


def test_a_column_can_be_named_and_is_remembered(desk):
    content = "Who,Aboard\nA1,03/04/2020\n"
    with pytest.raises(UserError, match='--map "hire_date=COLUMN"'):
        desk.load(content)
    desk.load(content, roles={"aboard": "hire_date", "Who": "id"}, date_order="month-first")
    desk.load(content)
    assert desk.rows("person_id, hire_date FROM spells") == [("A1", "2020-03-04")]


@pytest.mark.parametrize(
    ("saved", "cause"),
    [
        ("columns: {ID: identifier}", "not a role"),
        ("columns: {ID: id, Hire Date: id}", "the same role"),
        ("format: 2", "format"),
        ("columns: [", "not valid YAML"),
    ],
)
def test_a_faulty_mapping_is_named(desk, saved, cause):
    path = mapping_file(desk.workspace, "people")
    path.parent.mkdir()
    path.write_text(saved)
    with pytest.raises(UserError, match=cause):
        desk.load("ID,Hire Date\n1,2020-01-01\n")


def test_only_harmless_columns_become_attributes(desk):
    columns = {
        "ID": lambda n: n,
        "Hire Date": lambda n: "2020-01-01",
        "Exit Date": lambda n: "2024-01-01" if n < 12 else "",
        "Performance Rating": lambda n: 1 + n % 3,
        "Shift": lambda n: ["Day", "Night"][n % 2],
        "Sex": lambda n: "MF"[n % 5 < 2],
        "Demographic": lambda n: ["White", "Asian", "Black"][n % 7 % 3],
        "Flag": lambda n: ["Yes", "No"][n % 11 < 4],
        "Pay Zone": lambda n: ["A", "B"][n % 13 < 5],
        "Bracket": lambda n: ["40k-50k", "50k-60k"][n % 4 < 1],
        "Colour": lambda n: ["Red", "Amber", "Green"][n % 3],
        "Story": lambda n: ["Moved", "Cheated"][n % 2] if n < 12 else "",
        "Birth Year": lambda n: f"{1970 + 10 * (n % 3)}s",
        "Remarks": lambda n: ["Off sick", "Fine"][n % 2],
        "Desk": lambda n: f"Desk {n}",
    }
    rows = [",".join(str(cell(n)) for cell in columns.values()) for n in range(1, 61)]
    desk.load("\n".join([",".join(columns), *rows]))
    stored = dict(desk.rows("name, sensitive FROM attribute_names"))
    assert stored == {"shift": False, "gender": True, "demographic": True, "flag": True}
    assert desk.rows("DISTINCT value FROM attributes WHERE name = 'gender'") == [("Female",), ("Male",)]


def test_a_saved_period_of_pay_holds_only_for_its_column(desk):
    desk.load("ID,Hire Date,Salary\n1,2020-01-01,5000\n", pay_per="month")
    for column in ("Salary\n1,2020-01-01,5000", "Annual Salary\n1,2020-01-01,60000"):
        desk.load(f"ID,Hire Date,{column}\n")
        assert desk.rows("annual_pay FROM pay") == [(60000,)]


def test_dates_that_only_leavers_have_are_their_exits(desk):
    desk.load("ID,Hired,Status,Seen,Farewell\n1,2020-01-01,Active,2024-01-01,\n2,2020-01-01,Left,2021-01-01,2022-02-02")
    assert desk.rows("person_id, exit_date FROM spells") == [("1", None), ("2", "2022-02-02")]
