"""A rule holds only as long as its document says so."""

import pytest

from cli.main import main
from mcp_server.rules.quotes import figures_not_quoted
from mcp_server.rules.rulebook import benefit_names
from mcp_server.rules.schema import CarryOver, DaysAbroad

TRIP = {"person": "E-1041", "country": "PT", "start": "2026-10-05", "end": "2026-10-30"}  # 12 used + 26


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")


def check_rules(workspace):
    return main(["rules", "check", "--workspace", str(workspace.root)])


def test_editing_the_policy_withholds_the_verdict_until_the_rules_match(demo_copy, door_to, capsys):
    ask = door_to(demo_copy)
    assert (ask("check_work_abroad", **TRIP).verdict, check_rules(demo_copy)) == ("not_allowed", 0)

    edit(demo_copy.policies / "work-abroad.md", "at most 30 calendar days", "at most 45 calendar days")
    for end in ("2026-10-30", "2026-11-15"):  # the second breaks another rule too
        withheld = ask("check_work_abroad", **TRIP | {"end": end})
        assert (withheld.status, withheld.verdict, withheld.alternatives) == ("abstained", None, [])
        assert "HR-ABR#3.1 no longer says" in withheld.summary
    assert check_rules(demo_copy) == 1 and "work_abroad.limit" in capsys.readouterr().out
    assert ask("get_days_abroad", person="E-1041").status == "abstained"
    assert ask("check_remote_work", person="E-1041").verdict == "allowed"

    edit(demo_copy.rules_file, "at most 30 calendar days", "at most 45 calendar days")
    assert "“days: 30”, which its quote" in ask("check_work_abroad", **TRIP).summary

    edit(demo_copy.rules_file, "days: 30\n    in_months", "days: 45\n    in_months")
    restored = ask("check_work_abroad", **TRIP)
    assert (restored.verdict, check_rules(demo_copy)) == ("allowed", 0)
    assert any("45 calendar days" in citation.quote for citation in restored.citations)


def test_a_deleted_document_withholds_the_verdict(demo_copy, door_to):
    (demo_copy.policies / "work-abroad.md").unlink()
    answer = door_to(demo_copy)("check_work_abroad", **TRIP)
    assert answer.verdict is None and "no policy in force has a clause HR-ABR#3.1" in answer.summary


def test_a_change_of_layout_is_no_change_of_wording(demo_copy):
    edit(demo_copy.policies / "work-abroad.md", "at most 30 calendar days", "at most **30**\ncalendar\u00a0days")
    assert check_rules(demo_copy) == 0


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("in_months: 12", "in_month: 12", "work_abroad.limit.in_month"),
        ("country: Japan", "country: Atlantis", "“Atlantis” is not a country"),
        ("format: 1", "format: [", "not valid YAML"),
        ("format: 1", "format: 2", "format"),
        ("Memorial Day, Juneteenth", "Memorial Day, Pancake Day", "names the holiday “Pancake Day”"),
    ],
)
def test_a_mistake_in_the_file_is_named(demo_copy, door_to, capsys, old, new, message):
    edit(demo_copy.rules_file, old, new)
    assert check_rules(demo_copy) == 1
    assert message in "".join(capsys.readouterr())
    answer = door_to(demo_copy)("check_work_abroad", **TRIP)
    assert answer.verdict is None and message in answer.summary
    assert isinstance(benefit_names(demo_copy), dict)


@pytest.mark.parametrize(
    ("quote", "days", "missing"),
    [
        ("thirty days in twelve months", 30, []),
        ("twenty-five days in a year", 25, []),
        ("four weeks in any 12 months", 28, []),
        ("1,000 days in 12 months", 1000, []),
        ("130 days in 12 months", 30, ["days: 30"]),
        ("30.5 days in 12 months", 30, ["days: 30"]),
        ("30 days in 12 months", 12, ["in_months: 12"]),
    ],
)
def test_each_figure_must_stand_in_the_quote(quote, days, missing):
    assert list(figures_not_quoted(DaysAbroad(clause="a#1", quote=quote, days=days, in_months=12))) == missing


def test_a_date_must_stand_in_the_quote():
    rule = CarryOver(clause="a#1", quote="they lapse after March 31st", lapses_after="31 May")
    assert list(figures_not_quoted(rule)) == ["lapses_after: 31 May"]
