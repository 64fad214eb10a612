from datetime import date

import pytest
from sqlalchemy import select

from core.identity import Identity
from mcp_server.door import Door
from mcp_server.tools.registry import all_tools, tool
from state.tables.door import audit, grants

MAYA, JONAS, TOMAS = "E-1041", "E-1088", "E-1120"


def grant(call, **values):
    with call.company.state.transaction("grants") as connection:
        connection.execute(grants.insert().values(values))


def test_a_refusal_says_why_and_what_is_open(call):
    refused = call("get_time_off_balance", who="manager", person=JONAS)
    assert refused.status == "refused"
    assert "your reporting line" in refused.summary
    assert "directory" in refused.summary


def test_a_grant_can_cover_one_department(call):
    grant(call, holder="E-1099", role="hr", department="Customer Support")
    assert call("get_time_off_balance", who="E-1099", person=JONAS).value == 13
    assert call("get_time_off_balance", who="E-1099", person=MAYA).status == "refused"


@pytest.mark.parametrize(("day", "status"), [(13, "refused"), (14, "answered"), (20, "answered"), (21, "refused")])
def test_a_grant_holds_between_its_dates(call, day, status):
    grant(call, holder="E-1099", role="hr", valid_from=date(2026, 9, 14), valid_to=date(2026, 9, 20))
    assert call("get_benefits", who="E-1099", person=MAYA, today=date(2026, 9, day)).status == status


def test_a_managers_rights_follow_the_dated_reporting_line(call):
    ((person, manager, until),) = call.company.warehouse().rows(
        """
        SELECT old.person_id, old.manager_id, old.valid_to FROM assignments old
        JOIN assignments new ON new.person_id = old.person_id AND new.valid_from = old.valid_to + 1
        JOIN spells boss ON boss.person_id = old.manager_id AND boss.exit_date IS NULL
        WHERE new.department <> old.department AND old.level = 'Individual Contributor' ORDER BY 3 DESC, 1 LIMIT 1
        """
    )
    assert call("get_days_abroad", who=manager, person=person, today=until).status == "answered"
    assert call("get_days_abroad", who=manager, person=person, today=until + date.resolution).status == "refused"


def test_a_leaver_and_a_stranger_have_no_access(call):
    ((leaver,),) = call.company.warehouse().rows(
        "SELECT person_id FROM spells GROUP BY 1 HAVING count(*) = count(exit_date) ORDER BY 1 LIMIT 1"
    )
    assert "not employed" in call("list_documents", who=leaver).summary
    assert call("list_documents", who="E-0").status == "refused"


@pytest.mark.parametrize(("who", "shown"), [("manager", False), ("employee", False), ("hr", True), (TOMAS, True)])
def test_only_hr_and_the_holder_see_a_visa(call, who, shown):
    assert ("H-1B" in call("get_profile", who=who, person=TOMAS).model_dump_json()) is shown


def test_the_directory_holds_no_start_date_for_a_colleague(call):
    assert "Started" not in call("get_profile", who="employee", person=JONAS).data["facts"]


def test_no_tool_about_a_person_returns_their_pay_without_the_screen(call):
    """The second, independent stop: here no question is asked, so the screen takes no part."""
    pays = call.company.warehouse().rows("SELECT annual_pay FROM pay WHERE person_id = $id", id=MAYA)
    for name, each in all_tools().items():
        if each.takes_person and not any(field.is_required() for field in each.arguments.model_fields.values()):
            shown = call(name, person=MAYA).model_dump_json().replace(",", "")
            assert not [pay for (pay,) in pays if f"{pay:.0f}" in shown], name
    assert call("get_metric", metric="average_pay", leader=MAYA).value is None


def test_the_directory_cannot_be_listed_in_bulk(call):
    found = call("find_people", query="engineering")
    assert len(found.table.rows) == 10
    assert "first 10" in found.summary


@pytest.mark.parametrize("query", ["maya rodrigez", "Rodriguez", "RODRIG", "rodriguez, maya", "e-1041"])
def test_the_directory_forgives_spelling(shared_call, query):
    assert shared_call("find_people", query=query).data["id"] == MAYA


def test_an_ambiguous_name_is_asked_back(call):
    asked = call("get_time_off_balance", person="Will")
    assert asked.status == "clarify"
    assert len(asked.suggestions) == 6


def test_a_tool_cannot_be_declared_without_a_known_data_class():
    with pytest.raises(TypeError, match="needs"):
        tool("Read salaries")
    with pytest.raises(ValueError, match="salaries"):
        tool("Read pay", needs="salaries")


def test_an_app_tool_does_not_exist_for_other_clients(call):
    assert "no tool" in Door(call.company).call("get_audit_log", {}, Identity(who="admin")).summary


def test_unknown_and_bad_arguments_are_named(call):
    assert "caller: Extra inputs" in call("get_benefits", caller="hr").summary
    assert "start:" in call("check_time_off", start="soon").summary


def test_the_audit_log_has_the_subject_but_not_the_users_words(call):
    call("search_policies", who="employee", query="I am pregnant")
    call("get_benefits", who="employee", person="Jonas Weber")
    with call.company.state.read() as connection:
        searched, refused = connection.execute(select(audit).order_by(audit.c.id))
    assert "pregnant" not in str(searched)
    assert (refused.caller, refused.subject, refused.status) == (MAYA, JONAS, "refused")
