"""Shares, tenure, two breakdowns and comparisons, on the hand-worked company."""

import pytest

YEAR_2024 = {"start": "2024-01-01", "end": "2024-12-31"}
YEAR_2025 = {"start": "2025-01-01", "end": "2025-12-31"}


@pytest.fixture(scope="module")
def mixed(company_of):
    """Women and men in each department. D has two women, so one more department's women must be hidden."""
    sizes = {"A": (9, 8), "B": (8, 9), "C": (6, 7), "D": (2, 6)}
    return company_of(
        [
            (f"{department}{gender}{n}", department, "T", None, "2020-01-01", 50_000 + 1_000 * n, gender)
            for department, counts in sizes.items()
            for gender, count in zip("FM", counts, strict=True)
            for n in range(count)
        ]
    )


def test_a_share_is_of_the_rest_of_the_filters(desk):
    sellers = {"department": ["Sales"], "job_title": ["Seller"]}
    assert desk.metric("headcount", filters=sellers, share_of=["job_title"]).value == 85.7  # 6 of 7
    assert desk.metric("headcount", filters=sellers, share_of=["department"]).value == 100
    assert desk.metric("managers", share_of=["headcount"]).value == 19.0  # 4 of 21
    assert desk.metric("attrition", filters=sellers, share_of=["job_title"]).status == "abstained"
    assert desk.metric("headcount", share_of=["job_title"]).status == "clarify"


def test_a_share_shows_no_more_than_its_count(mixed):
    shares = mixed.by("headcount", "department", filters={"gender": ["F"]}, share_of=["gender"])
    assert shares == {"A": 52.9, "B": 47.1, "C": None, "D": None}


@pytest.mark.parametrize(
    ("tenure", "people"), [("under 1 year", 2), ("under 3 months", 1), ("2 to 4 years", 6), ("5 years or more", 4)]
)
def test_tenure_is_cut_at_any_threshold(desk, tenure, people):
    assert desk.metric("headcount", filters={"tenure": [tenure]}).value == people


def test_a_protected_figure_is_cut_only_at_the_fixed_bands(desk):
    assert desk.metric("average_pay", filters={"tenure": ["under 4 years"]}).status == "refused"
    assert desk.metric("average_pay", filters={"tenure": ["under 1 year"]}).status == "refused"  # two people
    assert desk.metric("headcount", filters={"tenure": ["for ever"]}).status == "clarify"


def test_two_breakdowns_make_a_table_with_its_totals(desk):
    table = desk.metric("exits", group_by="department", then_by="exit_type").table
    assert table.columns == ["Department", "involuntary", "voluntary", "All"]
    assert table.rows == [["Engineering", 0, 1, 1], ["Sales", 1, 0, 1], ["All", 1, 1, 2]]
    assert desk.metric("exits", group_by="department", then_by="exit_type", trend="year").status == "abstained"


def test_a_cell_of_two_breakdowns_is_hidden_if_it_is_when_asked_alone(mixed):
    table = mixed.metric("average_pay", group_by="department", then_by="gender").table
    assert sum(row.count(None) for row in table.rows) == 4
    for department, *cells in table.rows[:-1]:
        for gender, cell in zip(table.columns[1:-1], cells, strict=False):
            assert cell == mixed.metric("average_pay", filters={"department": [department], "gender": [gender]}).value


def test_nobody_on_an_improvement_plan_looks_like_a_few(desk):
    assert set(desk.by("on_improvement_plan", "department").items()) >= {("Sales", None), ("Engineering", 5)}
    assert desk.metric("on_improvement_plan", filters={"department": ["Sales"]}).status == "refused"


def test_a_comparison_states_the_difference_in_points_and_in_percent(desk):
    sales = desk.metric("attrition", filters={"department": ["Sales"]}, against={"whole_company": True})
    assert "4.5 percentage points, or 45.9% of 9.8%" in sales.headline
    by_year = desk.metric("hires", **YEAR_2025, against=YEAR_2024, group_by="department")
    assert "fell from **4**" in by_year.headline and ["Support", 4, 0, -4] in by_year.table.rows
    assert desk.metric("attrition", who="eng", against={"whole_company": True}).status == "refused"


def test_a_part_year_is_compared_with_the_same_part_of_the_other(company_of):
    desk = company_of(meta={"data_date": "2025-08-15"})
    trend = desk.metric("exits", start="2024-01-01", end="2025-12-31", trend="year")
    assert trend.table.rows == [["2024 (to 15 Aug)", 0], ["2025 (to 15 Aug)", 1]]
    assert "For all of 2024 it was 1" in trend.headline
    apart = desk.metric("hires", **YEAR_2025, against={"start": "2023-01-01", "end": "2023-12-31"})
    assert apart.table.rows == [["1 January to 15 August 2023", 1], ["1 January to 15 August 2025", 1]]
