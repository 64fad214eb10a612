"""Whom a question for a list is about."""

from core.links import Link
from core.text.grammar import comes_after
from core.text.words import within
from mcp_server.call import Call
from mcp_server.early_exits import Unclear
from mcp_server.rules.engines.conditions import STANDARD_TYPES
from mcp_server.understanding.figures.positions import touches
from mcp_server.understanding.lists.request import ListRequest
from mcp_server.understanding.lists.wording import ListWording
from mcp_server.understanding.thread import Thread

_UNITS = ("department", "team")
_OF_CANDIDATES_AND_LEAVERS = {"source", "exit_reason", "exit_type"}
_FILLER = "in|of|the|from|a|an|on|at(?! work)|based|located|working|work|fully|including|counting|those|for"


def set_group(
    call: Call,
    request: ListRequest,
    words: ListWording,
    thread: Thread,
    names_people: bool = False,
    counts_reports: bool = False,
) -> None:
    """Set whom the list is about from the message.

    A filter replaces an earlier one of its own kind, and a team or a department replaces either.
    """
    message = words.roles.message
    wanted, unwanted = _filters(call, words)
    leader = _leader(words, thread)
    people = words.asked(message.people) if names_people else []
    people = [link for link in people if not words.before(link, ["excluding"])]  # left over, and so named
    company = bool(words.take("company"))
    if leader or people or company or any(unit in wanted for unit in _UNITS):
        request.leader, request.direct_only, request.whole_company = leader, False, company and not (wanted or leader)
        request.filters = {name: values for name, values in request.filters.items() if name not in _UNITS}
        request.people = [link.value for link in words.place(people)]
    direct = [cue for cue in words.take("direct") if not counts_reports or touches(cue, words.all_cues("mine"))]
    if direct and not words.take("indirect"):
        request.leader, request.direct_only = request.leader or "me", True
    request.filters = {name: values for name, values in request.filters.items() if name not in unwanted} | wanted
    request.without = {name: values for name, values in request.without.items() if name not in wanted} | unwanted


def _leader(words: ListWording, thread: Thread) -> str | None:
    message = words.roles.message
    for person in words.asked(message.people) or message.people * (not words.cues("mine", "company")):
        cue = words.before(person, ["leader"])
        if cue or words.after(person, "a_team") or comes_after("leads", message.plain, person.end):
            words.place([person, *([cue] if cue else [])])
            return person.value
    if words.cues("their_team"):
        known = [
            request.listing.leader if request.listing else next(iter(request.people), None)
            for request in thread.requests
        ]
        named = [link.value for link in message.people] + [each for each in known if each]
        if not named:
            raise Unclear("Whose team do you mean?")
        words.place(message.people[:1])
        return named[0]
    is_whole = "manager" not in message.caller.roles and any(
        mark.value == "my_company" for mark in message.of("marker")
    )
    owned = any(message.plain[: group.start].endswith("my ") for group in message.of("group"))  # "my engineers"
    is_mine = words.cues("mine") or (owned and "manager" in message.caller.roles)
    return "me" if is_mine and not (is_whole and "hr" in message.caller.roles) else None


def _filters(call: Call, words: ListWording) -> tuple[dict[str, list[str]], dict[str, list[str]]]:
    message, found = words.roles.message, (dict[str, list[str]](), dict[str, list[str]]())
    groups = [
        link
        for link in words.asked(message.of("group"))
        if _options(link) and words.roles.chance(link, "unknown") < 0.5
    ]
    replaced = words.place(words.roles.taken_back(groups))
    groups = [
        link for link in groups if link not in replaced and not (words.before(link, ["theirs"]) and words.place([link]))
    ]
    countries = [link for link in words.asked(message.of("country")) if not touches(link, message.of("group"))]
    types = [link for link in words.cues(*STANDARD_TYPES) if not touches(link, groups)]
    is_excluded, last_end = False, -1
    for link in sorted([*groups, *countries, *types], key=lambda link: link.start):
        joins = message.plain[last_end : link.start].strip(" ,") in ("and", "or", "nor", "")
        cue = words.before(link, ["excluding"], _FILLER)
        is_excluded = bool(cue) or (is_excluded and joins)
        options = (
            _options(link)
            if link.kind == "group"
            else {"employment_type" if link.kind == "cue" else "country": [link.value]}
        )
        name = "work_mode" if "work_mode" in options else next(iter(options))
        if not within(link, words.placed):
            found[is_excluded].setdefault(name, []).extend(options[name])
        words.place([link, *([cue] if cue else [])])
        last_end = link.end
    if words.take("my_office") and call.caller.person and call.caller.person.office:
        found[0]["office"] = [call.caller.person.office]
    if cues := words.take("remote"):
        found[bool(words.place(list(filter(None, [words.before(cues[0], ["excluding"], _FILLER)]))))]["work_mode"] = [
            "remote"
        ]
    return found


def _options(group: Link) -> dict[str, list[str]]:
    return {name: values for name, values in group.detail["options"].items() if name not in _OF_CANDIDATES_AND_LEAVERS}
