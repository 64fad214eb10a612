from mock_data.facts import PATTERNS

NOW = "DATE '2026-09-12' BETWEEN valid_from AND valid_to"


def singled_out(company, pattern, sql):
    """The figure of the pattern's group, and those of all the others."""
    figures = dict(company.rows(sql))
    return figures.pop(PATTERNS[pattern]["finds"]), list(figures.values())


def test_one_engineering_team_lost_people_in_2024(company):
    spike, others = singled_out(
        company,
        "attrition_spike",
        """SELECT team, count(*) FILTER (year(exit_date) = 2024) / (
            count(*) FILTER (DATE '2024-01-01' BETWEEN valid_from AND valid_to)
            + count(*) FILTER (DATE '2024-12-31' BETWEEN valid_from AND valid_to)) * 2
        FROM assignments a LEFT JOIN spells s ON s.person_id = a.person_id AND exit_date = valid_to
        WHERE department = 'Engineering' AND team IS NOT NULL GROUP BY 1""",
    )
    assert spike > 2 * max(others)


def test_referrals_convert_best(company):
    sql = "SELECT source, count(accepted_on) / count(*) FROM applications GROUP BY 1"
    referrals, others = singled_out(company, "referrals_convert", sql)
    assert referrals > 2 * max(others)


def test_dublin_hires_slowly(company):
    sql = "SELECT office, avg(filled_on - opened_on) FROM openings WHERE filled_on > DATE '2025-09-12' GROUP BY 1"
    dublin, others = singled_out(company, "slow_hiring", sql)
    assert all(14 < dublin - other < 30 for other in others)


def test_sales_offers_were_declined_in_2023(company):
    sales, others = singled_out(
        company,
        "declined_offers",
        """SELECT department, count(accepted_on) / count(*) FROM applications JOIN openings USING (opening_id)
        WHERE year(offered_on) = 2023 GROUP BY 1""",
    )
    assert sales < 2 / 3 < min(others)


def test_support_is_paid_below_its_bands(company):
    support, others = singled_out(
        company,
        "paid_below_band",
        f"""SELECT department, avg(annual_pay / band_midpoint) FROM (SELECT * FROM pay WHERE {NOW})
        JOIN (SELECT * FROM assignments WHERE {NOW}) USING (person_id) GROUP BY 1""",
    )
    assert 0.91 < support < 0.93
    assert all(0.98 < other < 1.02 for other in others)


def test_engagement_falls_with_tenure(company):
    [(coefficient,)] = company.rows(
        """SELECT corr(DATE '2026-09-12' - hire_date, engagement) FROM spells JOIN survey_responses USING (person_id)
        WHERE exit_date IS NULL AND year(surveyed_on) = 2026"""
    )
    assert -0.35 < coefficient < -0.25


def test_product_is_behind_its_plan(company):
    product, others = singled_out(
        company,
        "behind_plan",
        f"""SELECT department, count(*) / planned FROM assignments JOIN headcount_plan USING (department)
        WHERE {NOW} AND month_end = DATE '2026-09-30' GROUP BY department, planned""",
    )
    assert product < 0.9
    assert all(0.95 < other < 1.05 for other in others)
