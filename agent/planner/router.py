"""Choosing what a question is: small talk, a request about a person, a workforce figure, or a policy question."""

import re
from collections.abc import Set
from dataclasses import replace
from typing import Any

from agent.planner.filling import read_slots
from agent.planner.focus import Focus
from agent.planner.intents import INTENTS, facts_of, intent_of
from agent.planner.messages import plan_draft, plan_ticket, ticket_about
from agent.planner.metrics import plan_metric, plan_sql
from agent.planner.plan import Plan
from agent.planner.question import Question
from agent.planner.requests import call_of, plan_request
from agent.planner.slots import Slots
from agent.planner.small_talk import plan_small_talk
from agent.turn import Exchange, ToolCall
from core.markdown import escape
from core.text.dates.periods import NoSuchDateError
from core.text.grammar import any_of

_NEEDS_NO_RECORD = {"draft_email", "open_ticket", "list_tickets"}
_TAKES_OVER_A_REQUEST = {"request_time_off", "cancel_time_off", "approve_time_off", "decline_time_off"}
_OTHER_TOPICS = {"about_the_rule", "how_to", "other_leave", "company_holiday", "people_in_general", "metric"}
_OPENING = rf"(?:{any_of('opens_a_question')}|(?:please )?{any_of('opens_an_order')})"
_NEXT_QUESTION = re.compile(rf"(?:[?.] +(?:and |also,? )+|\? +|,? and (?:also |then )?|, then )(?={_OPENING})", re.I)
_NEXT_REQUEST = re.compile(r",? (?:and then|and|then) (?=(?:take|work)\b)", re.I)
_CLAUSE_ID = re.compile(r"(?:(?:show|quote|read|open|get)(?: me)? )?(?:clause )?(\S+#\S+?)[.?]?", re.I)
_LIST_DOCUMENTS = re.compile(
    r"(?:(?:what|which) (?:policies|documents) (?:do you (?:have|know(?: about)?|cover)|do we have|are there|exist)"
    r"|(?:list|show)(?: me)?(?: all)?(?: the| your| our)? (?:policies|documents))\W*",
    re.I,
)
_LONGEST_ELLIPSIS = 6  # words
_LONGEST_STUB = 4  # words


def route(question: Question, previous: Exchange | None) -> Plan:
    memory = previous.memory if previous else {}
    if previous and (reply := _reply_to_an_offer(question, previous)):
        return reply
    if sql := plan_sql(question):
        return sql
    try:
        if small_talk := plan_small_talk(question):
            return replace(small_talk, memory=memory)
        return _several(question, memory) or _one(question, memory)
    except NoSuchDateError as error:
        about_a_request = question.cues & {"time_off", "working", "expense", "takes", "balance"} or memory.get(
            "awaiting"
        )
        if question.caller.has_people and (about_a_request or question.links.of("metric")):
            return Plan(
                text=f"“{escape(error)}” is not a date. Which day do you mean?", status="clarify", memory=memory
            )
        return _policy(question, Slots())


def _reply_to_an_offer(question: Question, previous: Exchange) -> Plan | None:
    before = Slots.remembered(previous.memory)
    if before.intent == "open_ticket" and before.awaiting and "disagree" not in question.cues:
        return ticket_about(question.text)
    if "agree" not in question.cues or question.word_count > 4:
        return None
    if action := previous.answer.action:
        text = f"Nothing has been done yet. A typed reply can't confirm it: press **{action.label}** on the preview."
        return Plan(text=text, status="clarify", memory=previous.memory)
    return ticket_about(previous.question) if previous.answer.status == "abstained" else None


def _several(question: Question, memory: dict[str, Any]) -> Plan | None:
    """Two questions in one message, when each stands by itself and they ask for different things."""
    joint = _NEXT_QUESTION.search(question.text) or _NEXT_REQUEST.search(question.text)
    if joint is None:
        return None
    first_part, second_part = question.part(0, joint.start()), question.part(joint.end(), len(question.text))
    if joint.re is _NEXT_REQUEST:
        has_two_parts = bool(first_part.periods() and second_part.periods())
    else:
        has_two_parts = bool(re.match(rf"\W*{_OPENING}", question.text, re.I))
    if not has_two_parts:
        return None
    first = _one(first_part, memory)
    second = _one(second_part, first.memory)
    if not (first.calls and second.calls):
        return None
    if "also" not in joint[0].lower() and _is_one_question(first_part, second_part, _tools(first), _tools(second)):
        return None
    main, other = (second, first) if any(name.startswith("check_") for name in _tools(second)) else (first, second)
    return replace(main, calls=main.calls + tuple(call for call in other.calls if call not in main.calls))


def _tools(plan: Plan) -> set[str]:
    return {call.name for call in plan.calls}


def _is_one_question(first: Question, second: Question, first_tools: set[str], second_tools: set[str]) -> bool:
    if second_tools == {"search_policies"} and not second.cues & {"about_the_rule", "quantity"}:
        return True  # only an aside
    # In "how many hires and how many exits in Sales" the first half can't stand alone.
    two_figures = first_tools == {"get_metric"} and first.word_count > _LONGEST_STUB
    return first_tools == second_tools and not two_figures


def _one(question: Question, memory: dict[str, Any]) -> Plan:
    focus = Focus(question)
    before = Slots.remembered(memory)
    said = read_slots(focus, before)
    facts = facts_of(focus, said, before)
    intent = intent_of(facts, "before_metrics")
    if _goes_on(question, facts, before, intent):
        return plan_request(before.amended_by(_with_subject(said, facts, before, question)))
    if intent and (plan := _request(intent, question, facts, said, before)):
        return plan
    # A request that could not be checked, for want of a record, is still no follow-up to a figure.
    if not intent_of(facts, "instead_of_metrics") and (plan := plan_metric(question, {} if intent else memory)):
        return plan
    intent = intent_of(facts, "after_metrics")
    return (intent and _request(intent, question, facts, said, before)) or _policy(question, before)


def _goes_on(question: Question, facts: Set[str], before: Slots, own_intent: str | None) -> bool:
    """Whether this only changes or completes the last request: "what if only two weeks?", "and Tomas?"."""
    last = INTENTS.get(before.intent or "")
    if last and last.fills and {"asks_again", "brief"} <= facts and own_intent is None:
        return True  # a check's answer holds its reasons, and what would work instead
    if last is None or not last.fills or facts & _OTHER_TOPICS or facts.isdisjoint({"brief", "direct"}):
        return False
    misread_trip = (own_intent, last.intent) == ("time_off", "work_abroad") and "time_off" not in facts
    if own_intent not in (None, last.intent) and not misread_trip:
        return False
    changes_something = not facts.isdisjoint([*last.fills, *(["hotel", "meals", "other_expense"] * before.awaiting)])
    asks_for_me = "self" in facts and "follow_up" in facts and "plain" in facts and question.word_count <= 4
    points_back = before.awaiting or facts & {"follow_up", "refers_back", "pronoun", "correction"}
    if own_intent is not None:
        return bool(changes_something and points_back)
    asks_something_else = facts & {"profile", "own_profile", "quantity"} and not before.awaiting
    return asks_for_me or (changes_something and not asks_something_else and bool(points_back or "plain" in facts))


def _with_subject(said: Slots, facts: Set[str], before: Slots, question: Question) -> Slots:
    if said.people and before.awaiting and len(before.people) > 1:  # one of two names was ambiguous
        return said.model_copy(update={"people": [*(p for p in before.people if re.search(r"\d", p)), *said.people]})
    turns_to_self = "self" in facts and not facts & {"named", "pronoun"} and before.people and not before.awaiting
    return said.model_copy(update={"people": ["me"]}) if turns_to_self else said


def _request(intent: str, question: Question, facts: Set[str], said: Slots, before: Slots) -> Plan | None:
    caller = question.caller
    if intent not in _NEEDS_NO_RECORD and not caller.has_people:
        return None
    if intent == "draft_email":
        return plan_draft(question, said, before)
    if intent == "open_ticket":
        return plan_ticket(question, before)
    if intent in ("list_tickets", "list_approvals"):
        return Plan(calls=(ToolCall(intent),), memory={"intent": intent})
    if intent == "find_people":
        return _directory_search(question)

    slots = said.model_copy(update={"intent": intent, "question": question.text})
    if intent in _TAKES_OVER_A_REQUEST and not said.periods and before.intent in ("time_off", "request_time_off"):
        slots = before.amended_by(slots)
    elif not slots.people and ("pronoun" in facts or "self" not in facts) and "other_person" not in facts:
        slots.people = before.people
    if not slots.people and intent not in ("approve_time_off", "decline_time_off"):
        if "other_person" in facts or ("pronoun" in facts and "self" not in facts):
            memory = slots.model_copy(update={"awaiting": True}).to_memory()
            return Plan(text="Who is this about? Give me a name or an employee id.", status="clarify", memory=memory)
        if caller.person_id is None:
            return None  # no record to check: the policy's own words are the best answer
    return plan_request(slots)


def _directory_search(question: Question) -> Plan | None:
    asked = r"\b(?:who(?:'s| is| are|s| works)?|find|search(?: for)?|lookup|called|named)\b"
    query = re.split(asked, question.text, flags=re.I)[-1].strip(" ?.!")
    if not 2 <= len(query) <= 200:
        return None
    return Plan(calls=(call_of("find_people", query=query),), otherwise=call_of("search_policies", query=question.text))


def _policy(question: Question, before: Slots) -> Plan:
    text = question.text
    if clause := _CLAUSE_ID.fullmatch(text):
        return Plan(calls=(call_of("get_clause", clause_id=clause[1]),))
    if _LIST_DOCUMENTS.fullmatch(text):
        return Plan(calls=(ToolCall("list_documents"),))
    leans_back = question.cues & {"follow_up", "refers_back"} and question.word_count <= _LONGEST_ELLIPSIS
    earlier = before.question if leans_back and before.question else None
    memory = Slots(intent="policy", question=earlier or text, people=before.people).to_memory()
    return Plan(calls=(call_of("search_policies", query=text, previous_question=earlier),), memory=memory)
