"""The calls that answer a request."""

from collections.abc import Callable
from itertools import product

from pydantic import ValidationError

from core.markdown import escape
from core.reading import PlannedCall, planned
from core.text.dates.periods import NoSuchDateError
from core.text.grammar import holds
from mcp_server.call import Call
from mcp_server.early_exits import NotCovered, Unclear
from mcp_server.tools.registry import all_tools
from mcp_server.understanding.arguments import READERS, Arguments
from mcp_server.understanding.catalog import Intent
from mcp_server.understanding.figures.calls import figure_calls
from mcp_server.understanding.figures.request import MetricRequest
from mcp_server.understanding.lists.calls import list_calls, set_window, ticket_calls
from mcp_server.understanding.message import Message
from mcp_server.understanding.own_words import draft_calls, note, remark, ticket_about
from mcp_server.understanding.request_changes import change_calls
from mcp_server.understanding.roles import Roles
from mcp_server.understanding.thread import Request, Thread

MOST_CALLS = 4
_WHOLE_CALLS = {"listing": list_calls, "queue": ticket_calls, "draft": draft_calls, "change": change_calls}


def calls_for(call: Call, intent: Intent, request: Request, roles: Roles, thread: Thread) -> list[PlannedCall]:
    """The tool calls that answer a request.

    Raises Unclear for a fact that is missing, and NotCovered for one that no call can take.
    """
    try:
        return _calls(call, intent, request, roles, thread)
    except NoSuchDateError as error:
        raise Unclear(f"{escape(error.as_told)} Which day do you mean?") from error


def _calls(call: Call, intent: Intent, request: Request, roles: Roles, thread: Thread) -> list[PlannedCall]:
    assert intent.tool
    if "figures" in intent.takes:
        follows_a_failure = request.figures is None and request.question != roles.message.asked
        earlier = request.figures or _of_those_listed(roles.message, thread.last)
        calls, request.figures, aside = figure_calls(intent.tool, roles, earlier, follows_a_failure)
        request.typed = {"aside": aside}
        return calls
    if roles.message.bad_date and "periods" in facts_taken(intent):
        raise roles.message.bad_date
    if whole := next((_WHOLE_CALLS[name] for name in intent.takes if name in _WHOLE_CALLS), None):
        return whole(call, request, roles, thread)
    if "window" in intent.takes:
        set_window(request, roles)
    if set(intent.takes) & {"ticket", "remark", "sought", "query"}:  # these pass the words on, facts and all
        request.typed = {}
    variants = [_read(name, request, roles, thread) for name in intent.takes]
    several = [each for each in variants if len(each) > 1]
    if request.in_pairs and len(several) == 2 and len(several[0]) == len(several[1]):
        variants = [[a | b for a, b in zip(*several, strict=True)], *(each for each in variants if len(each) < 2)]
    merged = [{name: value for part in parts for name, value in part.items()} for parts in product(*variants)]
    if not merged:
        raise Unclear("I can't tell what to check. Please ask it again in full.")
    if len(merged) > (1 if all_tools()[intent.tool].writes else MOST_CALLS):
        raise Unclear("That is several requests at once. Which one shall I take first?")
    return [_within_limits(planned(intent.tool, **intent.fixed, **arguments)) for arguments in merged]


def _of_those_listed(message: Message, last: Request) -> MetricRequest | None:
    """The group of the last list, for "what is their attrition?"."""
    if not (last.listing and holds("stands_for_a_group", message.plain)) or message.of("group", "person"):
        return None
    listed = last.listing
    is_of_people = all(link.detail["per_person"] or link.value == "headcount" for link in message.of("metric"))
    if listed.without or listed.people or listed.direct_only or (listed.facts and is_of_people):
        raise NotCovered("I give figures for a named group, and not for the people of a list. Which group?")
    leaders = list(filter(None, [listed.leader]))
    return MetricRequest(filters=listed.filters, leaders=leaders, whole_company=listed.whole_company)


def _within_limits(call: PlannedCall) -> PlannedCall:
    """Return the call if its arguments are valid; raise Unclear for a value such as "200 hours a week"."""
    try:
        all_tools()[call.name].arguments.model_validate(call.arguments)
    except ValidationError as error:
        fault = error.errors()[0]
        name, limit = str(fault["loc"][-1]).replace("_", " "), fault["msg"].replace("Input", "it")
        raise Unclear(f"I can't use that as the {name}: {escape(limit)}. What should it be?") from error
    return call


def facts_taken(intent: Intent) -> set[str]:
    if "draft" in intent.takes:
        return {"periods", "length", "countries"}
    if "change" in intent.takes:
        return {"periods", "length", "portion", "people", "number"}
    return {
        fact for name in intent.takes for fact in (READERS[name].facts if name in READERS else [name.split("=")[-1]])
    }


def _read(name: str, request: Request, roles: Roles, thread: Thread) -> list[Arguments]:
    if name in READERS:
        return READERS[name].read(request)
    if name in _IN_THEIR_WORDS:
        return [_IN_THEIR_WORDS[name](request, roles, thread)]
    argument, _, slot = name.partition("=")
    return [{argument: request.terms.get(slot or argument)}]


def _query(request: Request, roles: Roles, thread: Thread) -> Arguments:
    return {"query": roles.message.asked}


def _sought(request: Request, roles: Roles, thread: Thread) -> Arguments:
    sought = roles.free_text() or " ".join(span.text for span in roles.message.unplaced)
    if len(sought) < 2:
        raise Unclear("Whom are you looking for? Give me a name or a job title.")
    return {"query": sought[:200]}


def _ticket(request: Request, roles: Roles, thread: Thread) -> Arguments:
    story = roles.message.text[: roles.message.focus.start]
    return ticket_about(roles.free_text() or story.strip() or thread.question)


_IN_THEIR_WORDS: dict[str, Callable[[Request, Roles, Thread], Arguments]] = {
    "query": _query,
    "note": note,
    "remark": remark,
    "sought": _sought,
    "ticket": _ticket,
}
