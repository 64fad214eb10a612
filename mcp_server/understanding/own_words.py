"""Calls that pass the user's own words on: a ticket, a draft, a note, and the reason for a decision."""

import re
from contextlib import suppress

from core.reading import PlannedCall, planned
from core.text.grammar import any_of, comes_before, holds
from mcp_server.call import Call
from mcp_server.early_exits import NotCovered, Stop, Unclear
from mcp_server.tools.registry import all_tools
from mcp_server.understanding.arguments import Arguments, absence, kind, trip
from mcp_server.understanding.message import Message
from mcp_server.understanding.roles import ASKED, Roles
from mcp_server.understanding.thread import Request, Thread

LONGEST_SUBJECT, LONGEST_NOTE = 80, 1000
_A_REASON = re.compile(rf"{any_of('gives_a_reason')}[\s:,\"“'-]*(?=\w)")
_PRONOUN = re.compile(r"\b(?:to|for|email|e-mail|message|write|tell|send) (?:her|him|them)\b")
_THEIR_MANAGER = re.compile(r"\b(?:her|his|their|\S+'s) (?:line )?(?:manager|boss|supervisor)\b")
_AS_YOU = {
    r"s?he is\b": "you are",
    r"s?he was\b": "you were",
    r"s?he has\b": "you have",
    r"s?he(?='ll| can| will| should| must| may| could)": "you",
    r"(?:his|her)(?= (?:request|trip|leave|time|vacation|holiday|pto|dates?|days?|balance)\b)": "your",
    r"^(?:his|her)(?= )": "your",
    r"^s?he's\b": "you're",
}


def ticket_about(matter: str) -> Arguments:
    if not matter:
        raise Unclear("What should the ticket say?")
    matter = _as_a_sentence(matter)
    return {"subject": _subject(matter), "details": matter}


def reason_in(message: Message) -> str:
    """What follows "because", "the reason is" or "note:"."""
    found = _A_REASON.search(message.plain)
    return message.text[found.end() :].strip(' "”').rstrip(".")[:LONGEST_NOTE] if found else ""


def note(request: Request, roles: Roles, thread: Thread) -> Arguments:
    """The `note` argument, in the user's own words. It is kept across a question about which request is meant."""
    marked, reason = roles.free_text()[:LONGEST_NOTE], reason_in(roles.message)
    given = reason if reason and (marked.rstrip(".") in reason or reason in marked) else marked
    after = _after_the_order(roles.message, request.intent)
    given = after if not reason and after and marked.rstrip(".") in after else given
    request.note = given or (thread.last.note if thread.last.awaiting else None)
    return {"note": request.note}


def _after_the_order(message: Message, intent: str) -> str:
    """The text after the clause that gives the order, or "" if it only says which request is meant."""
    verbs = [link.end for link in message.terms("asked_by") if link.value == intent]
    pause = re.compile(r"[,.;!] | - ").search(message.text, max(verbs, default=len(message.text)))
    if pause is None:
        return ""
    rest = message.part(pause.end(), len(message.text))
    is_a_remark = len(rest.unplaced) > 1 and not (rest.people or rest.periods or rest.numbers or "?" in rest.text)
    return rest.asked.rstrip(".")[:LONGEST_NOTE] if is_a_remark else ""


def with_a_late_note(message: Message, thread: Thread) -> PlannedCall | None:
    """The previewed call again with a note added, if the message gives a reason for it; otherwise None."""
    opens = re.match(rf"\W*(?:(?:and|oh|also|please|ok|the|my)\W+)*{any_of('gives_a_reason')}", message.plain)
    previewed = thread.calls[0] if len(thread.calls) == 1 and thread.calls[0].name in all_tools() else None
    if not (opens and previewed and "note" in all_tools()[previewed.name].arguments.model_fields):
        return None
    words = reason_in(message)
    return planned(previewed.name, **previewed.arguments | {"note": words}) if words and "?" not in words else None


def remark(request: Request, roles: Roles, thread: Thread) -> Arguments:
    message, last = roles.message, thread.last
    typed = re.search(r"(?<!\d):\s*(\S.*)", message.text, re.S) or re.search(r"\d: (\S.*)", message.text, re.S)
    words = typed[1].strip() if typed else re.sub(r"^(?:that|saying) ", "", roles.free_text())
    order = message.plain[: max(message.text.find(words), 0) or None]
    goes_on = last.intent == request.intent and last.awaiting
    request.note = words or (last.note if goes_on else None)
    if holds("a_ticket", order) or holds("submitted", order):
        about = "ticket" if holds("a_ticket", order) else "request"
    else:
        about = last.terms.get("about") or ("request" if last.submitted or "time_off" in last.intent else "ticket")
    request.terms = {"about": about}
    if not request.note:
        raise Unclear(f"What should it say? For example: “add to my {about}: thank you”.")
    numbered = re.search(r"\b\d{1,9}\b", order)
    request.number = int(numbered[0]) if numbered else last.number if goes_on else None
    number = request.number or (last.submitted if about == "request" else None)
    return {"about": about, "number": number, "text": _as_a_sentence(request.note)}


def draft_calls(call: Call, request: Request, roles: Roles, thread: Thread) -> list[PlannedCall]:
    message, matter, last = roles.message, _as_a_sentence(roles.free_text()), thread.last
    request.typed = {}  # the words are passed on, facts and all
    has_dates = bool(roles.having(message.periods, ASKED, "text"))
    points_at_it = holds("of_the_request", matter.lower()) or _A_REASON.match(matter.lower()) or message.of("country")
    is_the_same = not has_dates and bool(points_at_it or not matter)
    if is_the_same and last.periods:  # "I need an e-mail about it" is no less about her
        request.people = [each for each in last.people if each != "me"]
        for fact in ("periods", "length", "halves", "countries", "leave", "terms") * (last.intent == request.intent):
            setattr(request, fact, getattr(last, fact))
    to = _recipient(request, roles, thread)
    request.terms = request.terms | {"to": to}
    if [link.value for link in message.people] == [to] and re.match(r"(?:s?he|his|her)\b", matter, re.I):
        matter = _said_to_them(matter)  # nobody but the recipient has been named
    tells = matter if re.search(r"\b(?:saying|telling|tell|confirming|that)\b", message.plain) else None
    tells = None if tells and len(tells.split()) < 3 else tells
    words = {"to": to, "body": tells or None, "reason": None if tells else reason_in(message) or None}
    if is_the_same and last.submitted:
        request.submitted = last.submitted
        return [planned("draft_email", request_id=last.submitted, **words)]
    works = bool(request.countries) and not message.says("leave_kind", "paid")
    with suppress(Unclear, NotCovered):
        if is_the_same or (has_dates and (works or message.says("absent", "absent"))):
            days = (trip if works else absence)(request)[0]
            days.pop("floating_days", None)
            if days.pop("half_days", None) == [days["start"]]:
                days = {"start": days["start"], "working_days": 0.5}
            days |= {"about": "work_abroad"} if works else {"about": "time_off", **kind(request)[0]}
            whose = _whose(call, request, message, to, is_the_same)
            request.people = [whose] if whose else []
            words["body"] = _said_to_them(tells) if tells and whose == to else words["body"]
            return [planned("draft_email", whose=whose, **words, **days)]
    if not (matter := matter or _as_a_sentence(thread.question) * (last.intent != request.intent)):
        raise Unclear("What should the e-mail say? For example: “draft an e-mail to HR about my payslip”.")
    whose = next(iter(request.people), None) if to == "their manager" else None
    at = message.text.lower().find(matter.lower())
    is_a_topic = at > 0 and comes_before("leads_to_a_topic", message.plain, at)
    body = f"I am writing about {message.text[at : at + len(matter)]}." if is_a_topic else matter
    request.periods = []
    return [planned("draft_email", to=to, whose=whose, subject=_subject(matter), body=body)]


def _recipient(request: Request, roles: Roles, thread: Thread) -> str:
    message = roles.message
    spoken_of = [each for each in request.people or thread.last.people if each != "me"]
    if _THEIR_MANAGER.search(message.text.lower()) and (spoken_of or message.people):
        request.people = spoken_of or [message.people[0].value]
        return "their manager"
    for link in message.people:
        if roles.of(link) == "to" or comes_before("leads_to_a_recipient", message.plain, link.start):
            return link.value
    if re.search(r"\b(hr|human|payroll)\b", " ".join(span.text.lower() for span in roles.stretches("to"))):
        return "hr"
    if thread.last.intent == request.intent and not (roles.stretches("to") or message.says("asked_by", request.intent)):
        return thread.last.terms.get("to", "manager")
    if not _PRONOUN.search(message.plain) or message.terms("manager") or thread.last.terms.get("manager"):
        return "manager"
    if not (spoken_of or thread.last.periods):
        raise Unclear("Who is the e-mail for? Give me a name.")
    return spoken_of[0] if spoken_of else "manager"


def _whose(call: Call, request: Request, message: Message, to: str, is_the_same: bool) -> str | None:
    """The person other than the caller whom a draft is about, if any.

    "Tell Tomas that his trip is approved" is about Tomas; "ask Priya for my leave" is not about Priya.
    """
    if others := [each for each in request.people if each not in (to, "me")]:
        return others[0]
    is_theirs = to in request.people if is_the_same else message.says("whose", "same") and not message.speaks_for_self
    with suppress(Stop):
        if is_theirs and to not in ("manager", "hr") and call.rights.may_see("record", call.find_person(to)):
            return to
    return None


def _said_to_them(reported: str) -> str:
    """Turn reported speech into the second person: "his trip is approved" becomes "Your trip is approved"."""
    for third, second in _AS_YOU.items():
        reported = re.sub(rf"\b{third}", second, reported, flags=re.I)
    return _as_a_sentence(reported)


def _as_a_sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def _subject(matter: str) -> str:
    first = re.split(r"(?<=[.?!])\s", matter)[0]
    return first if len(first) <= LONGEST_SUBJECT else first[: LONGEST_SUBJECT - 1].rsplit(" ", 1)[0] + "…"
