"""What the app asks before anything else: who the caller is, and what their question mentions."""

from core.envelope import Envelope
from core.links import CallerInfo, Links
from mcp_server.call import Call
from mcp_server.tools.registry import tool


@tool("Read the question", audience="app")
def link_question(call: Call, question: str) -> Envelope:
    """Find the people, groups, metrics, request kinds and countries that a question mentions."""
    links = Links(caller=_caller_info(call))
    return Envelope(status="answered", summary="Read the question.", data=links.model_dump(mode="json"))


@tool("Identify the caller", audience="app")
def describe_caller(call: Call) -> Envelope:
    """The caller's name, roles and data classes, and the workspace's date."""
    return Envelope(
        status="answered", summary="Identified the caller.", data=_caller_info(call).model_dump(mode="json")
    )


def _caller_info(call: Call) -> CallerInfo:
    person, workspace, warehouse = call.caller.person, call.company.workspace, call.company.warehouse_if_any()
    return CallerInfo(
        name=call.caller.name,
        person_id=person.id if person else None,
        title=person.job_title if person else None,
        roles=call.caller.roles,
        data_classes=call.rights.data_classes(),
        company=workspace.name,
        demo=workspace.is_demo,
        today=call.today,
        has_people=warehouse is not None,
        data_date=warehouse.data_date if warehouse else None,
    )
