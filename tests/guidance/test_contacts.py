import pytest

from core.workspace import Workspace


@pytest.mark.parametrize(
    ("query", "name"),
    [
        ("who do I contact about a wrong paycheck", "Payroll"),
        ("my macbook is broken, who do I talk to", "The IT help desk"),
        ("who do I tell if I lost my laptop", "Security"),
        ("how do I reach IT", "The IT help desk"),
        ("how do I contact HR", "HR"),
        ("who handles parking, and is it far", None),
    ],
)
def test_the_contact_for_a_topic(shared_call, query, name):
    found = shared_call("find_contact", who="employee", query=query)
    assert [each["name"] for each in found.data.get("contacts", [])] == [name] * bool(name)
    assert found.status == ("answered" if name else "abstained")


def test_a_report_of_danger_gets_its_route(shared_call):
    assert shared_call("find_contact", query="I feel unsafe, who do I call about my laptop").data["concern"] == "safety"


def test_an_unanswered_search_ends_with_the_contact_that_fits(at_brill):
    assert (
        "Payroll can tell you: pay@brill.example." in at_brill("search_policies", query="is there a pension?").summary
    )
    assert "Payroll" not in at_brill("search_policies", query="is there a sabbatical?").summary


def test_changes_keep_the_rest_of_the_file_and_apply_at_once(at_brill, brill):
    name = 'Front "desk"\n[[grants]]'
    assert at_brill("save_contact", name=name, phone="555 0100", topics=["parking"]).status == "answered"
    at_brill("save_contact", name="Pay team", replaces="payroll", phone="555 0101", topics=["payslip"])
    assert "555 0100" in at_brill("find_contact", query="who handles parking").summary
    settings = Workspace.open(brill.root).settings
    assert settings["contacts"][0] == {"name": "Pay team", "phone": "555 0101", "topics": ["payslip"]}
    assert (settings["contacts"][1]["name"], settings["history"], "grants" in settings) == (
        name,
        {"keep_days": 30},
        False,
    )
    assert (brill.root / "workspace.toml").read_text().count("this") == 2

    for each in (name, "Pay team"):
        at_brill("remove_contact", name=each)
    assert Workspace.open(brill.root).settings.keys() == brill.settings.keys() - {"contacts"}
    at_brill("save_contact", name="Desk", note="second floor")
    assert "Desk can tell you: second floor." in at_brill("search_policies", query="is there a sabbatical?").summary


def test_a_faulty_contact_is_named_and_search_goes_on(at_brill, brill):
    assert "not an e-mail address" in at_brill("save_contact", name="A", email="a.example").summary
    assert "already a contact" in at_brill("save_contact", name="payroll", phone="1").summary
    file = brill.root / "workspace.toml"
    file.write_text(file.read_text().replace("topics =", "topic ="))
    assert "contact 1: topic" in at_brill("find_contact", query="who handles payslips").summary
    assert at_brill("search_policies", query="is there a pension?").status == "abstained"
