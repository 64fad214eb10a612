"""Uploading, replacing and withdrawing documents, through the tools of the Policies page."""

from datetime import date

import pytest

from tests.audience.firm import LEAVE, ROLES, add_restricted, encoded, write_policies

LONDONER, BOSTONIAN, ADMIN = "E-1041", "E-1120", ROLES["admin"]
NOTICE = "How much notice do I give to resign?"
NEXT_YEAR = date(2027, 1, 1)


def conduct(weeks, effective=None, title="Conduct"):
    dated = f"Effective date: {effective}\n\n" if effective else ""
    return f"# {title}\n\n{dated}## 1. Resigning\n\nGive {weeks} weeks of notice to resign.\n"


@pytest.fixture
def call(firm, door_to):
    return door_to(firm)


def proposal_for(call, name, text, who="hr"):
    key = call("upload_policy", who=who, upload=name, content=encoded(text)).data["key"]
    return next(each for each in call("list_policy_files", who=who).data["waiting"] if each["key"] == key)


def add(call, name, text, who="hr", **changes):
    """As proposed, but for the changes."""
    proposed = proposal_for(call, name, text, who)
    choices = proposed["audience"] | {"replaces": proposed["replaces"]} | changes
    placed = call("place_policy", who=who, upload=proposed["key"], **choices)
    assert placed.status == "answered", placed.summary
    return placed.summary.replace("\\", "")


def editions(call, title, **when):
    [document] = (each for each in call("list_policy_files", **when).data["documents"] if each["title"] == title)
    return {each["source"]: each["standing"] for each in document["editions"]}


def quotes(call, query, who=LONDONER, **when):
    return " ".join(each["quote"] for each in call("search_policies", who=who, query=query, **when).data["passages"])


def test_next_years_edition_under_the_same_name_waits_for_its_day(call):
    said = add(call, "conduct.md", conduct(6, "1 January 2027"))
    assert "comes into force on 1 January 2027. Until then conduct.md stays in force." in said
    assert editions(call, "Conduct") == {"conduct 2027-01-01.md": "future", "conduct.md": "in force"}
    assert "4 weeks" in quotes(call, NOTICE)

    add(call, "Conduct revised.md", conduct(5))  # a correction for this year does not displace it
    assert "5 weeks" in quotes(call, NOTICE)
    assert list(editions(call, "Conduct", today=NEXT_YEAR).values()) == ["in force", "past", "past"]
    assert "6 weeks" in call("get_clause", clause_id="conduct#1", today=NEXT_YEAR).summary

    add(call, "conduct.md", conduct(7, "1 January 2027"))  # and a correction for next year does
    assert "5 weeks" in quotes(call, NOTICE)
    assert quotes(call, NOTICE, today=NEXT_YEAR).count("weeks of notice") == 1
    assert "7 weeks" in quotes(call, NOTICE, today=NEXT_YEAR)


def test_one_step_adding_keeps_the_edition_in_force_too(call):
    assert call("add_policy", name="conduct.md", content=encoded(conduct(6, title="Conduct 2027"))).status == "answered"
    assert "4 weeks" in quotes(call, NOTICE) and "6 weeks" in quotes(call, NOTICE, today=NEXT_YEAR)


def test_a_renamed_edition_replaces_the_old_and_a_withdrawal_says_what_comes_back(call, firm):
    settings = (firm / "workspace.toml").read_text()
    said = add(call, "UK leave revised.md", LEAVE.format(place="UK", days=29, weeks=26))
    assert "uk/leave.md is a past edition" in said and "for the United Kingdom" in said
    assert "29 days" in call("get_clause", clause_id="uk/leave#1").summary  # what cited the old one finds the new
    assert "27 days" not in quotes(call, "How many days of annual leave?")
    assert "17 days" in quotes(call, "How many days of annual leave?", who=BOSTONIAN)

    assert "uk/leave.md comes back into force" in call("withdraw_policy", source="uk/UK leave revised.md").summary
    assert "27 days" in quotes(call, "How many days of annual leave?")
    assert (firm / "workspace.toml").read_text().strip() == settings.strip()
    assert "No other edition takes its place" in call("withdraw_policy", source="uk/leave.md").summary

    call("restore_policy", upload=call("list_policy_files").data["withdrawn"][0]["key"])
    [back] = call("list_policy_files").data["waiting"]
    assert (back["audience"]["countries"], back["replaces"]) == (("GB",), None)


def test_files_with_like_names_can_stay_apart(call):
    add(call, "conduct.md", conduct(9), replaces=None, separate=True)
    add(call, "conduct-v2.md", conduct(8), replaces=None, separate=True)
    assert quotes(call, NOTICE).count("weeks of notice") == 3


def test_an_older_edition_is_not_proposed_as_a_replacement(call, firm):
    write_policies(firm, {"travel-2026.md": conduct(2, title="Travel")})
    assert "It is a past edition" in add(call, "travel-2025.md", conduct(1, title="Travel"))
    add(call, "conduct.md", conduct(3, "1 January 2026"))
    assert "It is a past edition" in add(call, "conduct.md", conduct(2, "1 January 2024"))


@pytest.fixture(scope="module")
def proposed(tmp_path_factory):
    from core.audience import Audience
    from mcp_server.audience.proposing import propose
    from rag.readers import read_document

    folder = tmp_path_factory.mktemp("uploads")

    def for_file(name, title, opening):
        (folder / name).write_text(f"# {title}\n\n{opening}\n\n## Pay\n\nPay is monthly.\n", encoding="utf-8")
        audience = propose(
            read_document(folder / name, name)[0], Audience(), [], [], {"Dublin": "IE"}, NEXT_YEAR
        ).audience
        return " ".join([*audience.countries, *audience.offices, *(audience.readers or ())])

    return for_file


@pytest.mark.parametrize(
    ("name", "title", "opening", "expected"),
    [
        ("handbook_uk.md", "Handbook", "Welcome.", "GB"),
        ("handbook-us.md", "Handbook", "Welcome.", "US"),
        ("a.md", "US EMPLOYEE HANDBOOK", "Welcome.", "US"),
        ("a.md", "Dublin office guide", "Welcome.", "Dublin"),
        ("a.md", "Leave", "This policy applies to employees in Canada and Mexico.", "CA MX"),
        ("a.md", "Leave", "This policy applies to employees outside Canada.", ""),
        ("a.md", "Leave", "We were founded in Germany.", ""),
        ("about-us.md", "About us", "Welcome.", ""),
        ("a.md", "Travel to China", "Take a clean laptop.", ""),
        ("a.md", "Plan", "CONFIDENTIAL", "hr"),
        ("a.md", "Plan", "This paper is for HR use only, until the board has met in the spring.", "hr"),
        ("layoffs-2027.md", "Project Kestrel", "Roles will close.", "hr"),
        ("France restructuring.md", "Plan", "Roles will close.", "FR hr"),
        ("a.md", "Data", "We have labels. Use them. They follow.\n\n- Confidential\n- Managers only", ""),
        ("a.md", "Holidays", "We close. You rest. Dates vary. Staff in Canada follow their own calendar.", ""),
        ("a.md", "Layoff policy", "We give notice.", ""),
        ("a.md", "Confidential information", "Reports are confidential.", ""),
        ("a.md", "Manager’s guide", "Welcome.", "hr manager"),
    ],
)
def test_a_country_or_readers_are_proposed(proposed, name, title, opening, expected):
    assert proposed(name, title, opening) == expected


def test_another_countrys_policy_is_not_proposed_as_a_replacement(call):
    proposal = proposal_for(call, "leave.md", LEAVE.format(place="Ireland", days=20, weeks=26))
    assert (proposal["audience"]["countries"], proposal["replaces"]) == (("IE",), None)
    assert (
        "Nobody in the records is known to be in Ireland"
        in call("place_policy", upload=proposal["key"], countries=["Ireland"]).summary
    )


def test_an_upload_is_its_owners_secret_until_it_is_placed(call, firm, door_to):
    plan = proposal_for(call, "merger.md", "# Merger\n\nHR only\n\n## Date\n\nThe merger is in June.\n")
    assert "June" not in quotes(call, "When is the merger?", who="hr")
    assert call("list_policy_files", who=ADMIN).data["waiting"] == []
    assert call("place_policy", who=ADMIN, upload=plan["key"]).status == "error"

    restarted = door_to(firm)
    assert restarted("place_policy", upload=plan["key"], **plan["audience"]).status == "answered"
    assert restarted("place_policy", upload=plan["key"]).status == "error"
    assert "June" in quotes(call, "When is the merger?", who="hr")
    assert "June" not in quotes(call, "When is the merger?")
    call("withdraw_policy", source="merger.md")
    assert "merger" not in call("get_audit_log", who=ADMIN).model_dump_json()


def test_a_restricted_edition_stays_closed_when_an_open_one_overwrites_it(call, firm):
    add_restricted(firm)
    add(call, "kestrel.md", "# Reorganisation\n\n## 1. News\n\nNo roles will close.\n", readers=None)
    assert "No roles" in quotes(call, "Will roles close?")
    assert call("list_policy_files", who=ADMIN).data["withdrawn"] == []
    assert call("list_editions", who=ADMIN).data["documents"] == []
    [kept] = call("list_policy_files").data["withdrawn"]
    assert call("restore_policy", who=ADMIN, upload=kept["key"]).status == "error"


def test_restricting_a_document_says_what_others_get_and_which_rules_stop(call, firm):
    (firm / "rules.yaml").write_text(
        "format: 1\nparental_leave:\n  paid_weeks: {clause: us/leave#2, rows: [{from_months: 0, weeks: 12, "
        "quote: 12 weeks of paid parental leave}]}\n"
    )
    assert (
        "No verdict is now given from 1 rule"
        in call("set_policy_audience", source="us/leave.md", readers=["hr"]).summary
    )
    add(call, "Conduct revised.md", conduct(5))
    alone = call("set_policy_audience", source="Conduct revised.md", readers=["hr"], all_editions=False)
    assert "Everyone else is answered from conduct.md" in alone.summary
    call("set_policy_audience", source="Conduct revised.md", readers=["hr"])
    assert "notice" not in quotes(call, NOTICE)


def test_bad_choices_name_the_cause_and_lose_nothing(call, firm):
    before, key = (firm / "workspace.toml").read_text(), proposal_for(call, "new.md", conduct(1, title="New"))["key"]
    assert "not a country" in call("place_policy", upload=key, countries=["Narnia"]).summary
    assert "no policy document called" in call("place_policy", upload=key, replaces="../workspace.toml").summary
    unread = proposal_for(call, "old.doc", "x")
    assert "cannot be read" in call("place_policy", upload=unread["key"]).summary
    assert call("discard_policy", upload="../../../workspace.toml").status == "error"
    assert call("discard_policy", upload=unread["key"]).status == "answered"
    assert [each["key"] for each in call("list_policy_files").data["waiting"]] == [key]
    assert (firm / "workspace.toml").read_text() == before


def test_an_office_is_given_its_country(call, firm):
    assert call("describe_caller", who="E-1121").data["country"] is None
    call("set_office_countries", offices={"Remote": "UK", "boston": None, "LONDON": "CA"})
    assert call("describe_caller", who="E-1121").data["country"] == "GB"
    assert 'London = "CA"  # the first office\nRemote = "GB"' in (firm / "workspace.toml").read_text()
