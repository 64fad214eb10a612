"""Tickets and e-mail drafts, in the user's own words."""

import re
from contextlib import suppress

from agent.planner.plan import Plan
from agent.planner.question import Question
from agent.planner.requests import MissingFactError, call_of, time_off, work_abroad
from agent.planner.slots import Slots
from core.text.grammar import comes_before

LONGEST_SUBJECT = 80
_LEAD_IN = re.compile(
    r"^(?:\W|please\b|pls\b|(?:to|with|for) (?:hr|payroll|my (?:manager|boss|supervisor)|me|them)\b|about\b|regarding\b"
    r"|saying\b|that\b|because\b|re\b|for\b)+",
    re.I,
)
_LEAD_OUT = re.compile(
    r"(?:\W|\b(?:can|could|would|will) you|\bplease|\bpls|\bso|\bi(?:'d)? (?:want|need|like) to|\bhi)+$", re.I
)
_ONLY_POINTS_BACK = re.compile(r"(?:this|that|it|please|then|yes|ok|asking|them|\W)*", re.I)


def _matter(question: Question, cue: str) -> str:
    """What the user said besides asking for the ticket or the draft."""
    asked = next((link for link in question.links.of("cue") if link.value == cue), None)
    if asked is None:
        return question.text
    parts = [_LEAD_OUT.sub("", question.text[: asked.start]), _LEAD_IN.sub("", question.text[asked.end :])]
    matter = ". ".join(part.strip() for part in parts if not _ONLY_POINTS_BACK.fullmatch(part))
    return _as_a_sentence(matter)


def _as_a_sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def _subject(matter: str) -> str:
    first = re.split(r"(?<=[.?!])\s", matter)[0]
    return first if len(first) <= LONGEST_SUBJECT else first[: LONGEST_SUBJECT - 1].rsplit(" ", 1)[0] + "…"


def ticket_about(matter: str) -> Plan:
    if not matter:
        memory = Slots(intent="open_ticket", awaiting=True).to_memory()
        return Plan(text="What should the ticket say?", status="clarify", memory=memory)
    return Plan(calls=(call_of("open_ticket", subject=_subject(matter), details=matter),))


def plan_ticket(question: Question, before: Slots) -> Plan:
    return ticket_about(_matter(question, "open_ticket") or before.question)


def plan_draft(question: Question, said: Slots, before: Slots) -> Plan:
    cues, people = question.cues, question.people
    addressed = [link for link in people if comes_before("leads_to_a_recipient", question.plain, link.start)]
    to = addressed[0].value if addressed else "hr" if "to_hr" in cues else "manager"
    others = [link.value for link in people if link not in addressed]
    slots = said if said.periods else before.amended_by(said.model_copy(update={"people": others}))
    about = None
    if slots.countries and ("time_off" not in cues or "working" in cues):
        about = "work_abroad"
    elif "time_off" in cues or (not said.periods and before.intent in ("time_off", "request_time_off")):
        about = "time_off"

    matter = _matter(question, "draft")
    for link in addressed:
        matter = _LEAD_IN.sub("", re.sub(rf"^(?:to )?{re.escape(link.text)}", "", matter, flags=re.I))
        matter = _as_a_sentence(re.sub(r"^(?:her|his|their)\b", "your", matter, flags=re.I))
    with suppress(MissingFactError):
        if about:
            request = (work_abroad if about == "work_abroad" else time_off)(slots)[0]
            if request.pop("half_days", None) == [request["start"]]:
                request = {"start": request["start"], "working_days": 0.5}
            # "Tell Tomas that his trip is approved" is about Tomas; "ask Priya for my leave" is not about Priya.
            theirs = [link.value for link in addressed if "pronoun" in cues]
            whose = next(iter(others or theirs or ([] if said.periods else before.people)), None)
            claim = matter if re.search(r"\b(?:saying|telling|tell|confirming|that)\b", question.text, re.I) else None
            return Plan(calls=(call_of("draft_email", to=to, body=claim or None, about=about, whose=whose, **request),))
    matter = matter or before.question
    if not matter:
        return Plan(
            text="What should the e-mail say? For example: “draft an e-mail to HR about my payslip”.", status="clarify"
        )
    return Plan(calls=(call_of("draft_email", to=to, subject=_subject(matter), body=matter),))
