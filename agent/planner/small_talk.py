"""Greetings, thanks and "what can you do?". These replies state no company fact."""

from agent.planner.plan import Plan
from agent.planner.question import Question
from core.links import CallerInfo
from core.markdown import escape

_SMALL_TALK = {"greeting", "thanks", "help", "agree", "disagree"}
_HARMLESS = _SMALL_TALK | {"self", "permission", "follow_up", "refers_back", "half_day", "how_to", "working", "profile"}
_LONGEST_PLEASANTRY = 9  # words


def plan_small_talk(question: Question) -> Plan | None:
    cues = question.cues
    if question.unplaced or question.people or question.word_count > _LONGEST_PLEASANTRY:
        return None
    if not cues & _SMALL_TALK or (cues - _HARMLESS and "help" not in cues) or question.links.of("metric"):
        return None
    examples = tuple(question.caller.examples)
    if cues & {"help", "greeting"}:
        return Plan(text=_introduction(question.caller), status="answered", suggestions=examples)
    text = "You're welcome. Ask me anything else." if "thanks" in cues else "All right. What else can I help with?"
    return Plan(text=text, status="answered")


def _introduction(caller: CallerInfo) -> str:
    may = set(caller.data_classes) if caller.has_people else set(caller.data_classes) & {"own_requests"}
    whose = (
        "anyone's" if "hr" in caller.roles else "your own and your reports'" if "manager" in caller.roles else "your"
    )
    offers = {
        "record": f"look up {whose} time off, benefits and days abroad, and check a request against the rules",
        "directory": "find a colleague in the directory",
        "approvals": "show the time-off requests that wait for you, to approve or decline",
        "aggregate": "work out headcount, attrition and other workforce figures, and explain them",
        "sql": "run a SELECT that you type, on aggregates",
        "own_requests": "open a ticket with HR or draft an e-mail, once you confirm it",
    }
    lines = ["answer questions from the policies, quoting the clause", *(offers[c] for c in offers if c in may)]
    name = f", {escape(caller.name.split()[0])}" if caller.person_id else ""
    text = f"Hello{name}. I'm the HR assistant for {escape(caller.company)}. I can:\n\n"
    text += "\n".join(f"- {line}" for line in lines)
    return text + (f"\n\nTry: “{caller.examples[0]}”" if caller.examples else "")
