"""What the app asks before anything else: who the caller is, and what their question mentions."""

from functools import cache
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field

from core.datafile import load_yaml
from core.envelope import Envelope, PersonRef
from core.links import CallerInfo, Link
from core.reading import Earlier
from core.rights_used import Contents
from mcp_server import access
from mcp_server.access.stored import is_still_open
from mcp_server.call import Call
from mcp_server.tools.registry import tool


@tool("Read the question", needs="policy", audience="app")
def link_question(
    call: Call,
    question: Annotated[str, Field(max_length=4000)],
    earlier: Annotated[Earlier | None, Field(description="The last exchange, for a follow-up")] = None,
) -> Envelope:
    """Read a message: the people, groups, metrics and countries that it mentions, and the calls that answer it."""
    from mcp_server.understanding.reader import read_message

    links = read_message(call, caller_info(call), question, earlier or Earlier())
    replies = [part.reply for part in links.reading.parts]
    if replies[0] and all(reply and reply.status == "refused" for reply in replies):
        return replies[0].model_copy(update={"data": {"thread": links.reading.thread}})
    return Envelope(
        status="answered",
        summary="Read the question.",
        data=links.model_dump(mode="json", exclude_defaults=True),
        people=_people_named(call, links.links),
    )


@tool("Identify the caller", needs="policy", audience="app")
def describe_caller(call: Call) -> Envelope:
    """The caller's name, roles and data classes, and the workspace's date."""
    caller = caller_info(call).model_dump(mode="json")
    return Envelope(status="answered", summary="Identified the caller.", data=caller)


@tool("Check stored answers", needs="policy", audience="app")
def check_stored_answers(call: Call, contents: Annotated[list[Contents], Field(max_length=100)]) -> Envelope:
    """For each stored answer, whether the caller still has the rights that it rested on."""
    is_open = [is_still_open(call, each) for each in contents]
    return Envelope(status="answered", summary="Checked the stored answers.", data={"open": is_open})


def _people_named(call: Call, links: list[Link]) -> list[PersonRef]:
    ids = [person_id for link in links if link.kind == "person" for person_id in link.detail.get("ids", [])]
    named = [call.caller.person, *(call.company.people().get(person_id, call.today) for person_id in ids)]
    return [person.ref for person in dict.fromkeys(named) if person]


def caller_info(call: Call) -> CallerInfo:
    person, workspace, warehouse = call.caller.person, call.company.workspace, call.company.warehouse_if_any()
    data_classes = call.rights.data_classes()
    return CallerInfo(
        name=call.caller.name,
        person_id=person.id if person else None,
        title=person.job_title if person else None,
        roles=call.caller.roles,
        data_classes=data_classes,
        company=workspace.name,
        demo=workspace.is_demo,
        today=call.today,
        day_first=workspace.is_day_first,
        country=_country(call),
        has_policies=call.company.has_policies(),
        has_people=warehouse is not None,
        data_date=warehouse.data_date if warehouse else None,
        examples=_examples(call, data_classes),
    )


def _country(call: Call) -> str | None:
    from mcp_server.rules.answers.context import home_country

    return home_country(call, call.caller.person) if call.caller.person else None


@cache
def _all_examples() -> Any:
    return load_yaml(Path(access.__file__).with_name("examples.yaml"))


def _examples(call: Call, data_classes: list[str]) -> list[str]:
    workspace = call.company.workspace
    if workspace.is_demo:
        return next(list(questions) for role, questions in _all_examples()["demo"].items() if role in call.caller.roles)
    present = {
        "policies": call.company.has_policies(),
        "people": call.rights.people is not None,
        "own_record": call.caller.person is not None,
    }
    offered = _all_examples()["company"]
    return [each["question"] for each in offered if present[each["needs"]] and each["data_class"] in data_classes]
