"""Which intent a question has: the classifier's chances, tried against the mentions and the conversation."""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from functools import cached_property

from core.text.grammar import any_of, comes_before, holds
from mcp_server.understanding.calls import facts_taken
from mcp_server.understanding.catalog import (
    FIGURES,
    FOLLOW_UP,
    LIST,
    POLICY,
    WHY,
    Intent,
    can_work,
    intents,
    is_open_to,
)
from mcp_server.understanding.context import Move, weigh_moves
from mcp_server.understanding.message import Message
from mcp_server.understanding.models import Chances
from mcp_server.understanding.roles import Roles
from mcp_server.understanding.stated_facts import read_facts
from mcp_server.understanding.thread import Request, Thread

_THEY = ("they", "them", "their", "those")
_WORTH_TRYING = 0.03
_SURELY_UNKNOWN = 0.8
_FITS_ILL = 0.25
_NEARLY = 0.5
_SURE_TO_REFUSE = 0.8
_WITHOUT_A_HANDBOOK = 0.1  # what is left of the policy reading of a question that names a metric or a group


@dataclass
class Candidate:
    """The message, read as one intent."""

    intent: Intent
    message: Message
    chance: float = 0.0

    @cached_property
    def roles(self) -> Roles:
        return Roles.of_message(self.message, self.intent.name)

    @cached_property
    def said(self) -> Request:
        takes_a_length = self.intent.name == FOLLOW_UP or "length" in facts_taken(self.intent)
        said = read_facts(self.roles, takes_a_length)
        if "after_any_time_off" in self.intent.takes and holds("takes_no_leave", self.message.plain):
            said.periods, said.length, said.typed = [], None, {}
        elif "after_any_time_off" in self.intent.takes:  # the year's end itself is no absence
            said.periods = [
                days for days in said.periods if (days.first.month, days.first.day) not in ((12, 31), (1, 1))
            ]
        return said.model_copy(update={"intent": self.intent.name, "question": self.message.asked})

    @cached_property
    def unknown(self) -> list[str]:
        """Words that change what is asked about a person, and that the intent's tool cannot take."""
        if "person" not in self.intent.takes or self.said.unclear_days:
            return []
        message = self.message
        taken = facts_taken(self.intent)
        named = [link for link in message.terms("beyond") if link.value == f"{self.intent.name} {POLICY}"]
        if "leave_kind" in taken and named:  # "My aunt has died. How many days do I get?" is not about vacation
            return [] if self.said.leave or message.says("leave_kind", "paid") else [*map(message.typed, named)]
        if self.said.names_leave_beyond(taken):  # in a story, "sick" need be no kind of leave
            kinds = (message if taken & {"leave_kind", "length"} else message.focus).terms("leave_kind")
            named += [link for link in kinds if link.value == "other"]
        named = [stretch for stretch in named if self.roles.of(stretch) != "aside"]
        tagged = [span for span in message.unplaced if self.roles.chance(span, "unknown") >= _SURELY_UNKNOWN]
        return [*map(message.typed, named or tagged)]


@dataclass(frozen=True)
class Choice:
    ranked: list[Candidate]  # the likeliest first
    goes_on: float = 0.0  # the chance that the message only changes an earlier request
    beyond_the_tool: list[str] = field(default_factory=list)  # the words for which a likelier intent was given up
    asks_why: bool = False


def choose(message: Message, chances: Chances, thread: Thread) -> Choice:
    """Rank the intents that fit the message and the conversation."""
    shares, amending = _in_conversation(message, chances, thread)
    if not message.caller.has_policies and message.of("metric", "group"):
        shares[POLICY] *= _WITHOUT_A_HANDBOOK
    candidates = {name: Candidate(intents()[name], message, share) for name, share in shares.items()}
    for each in candidates.values():
        each.chance *= _FITS_ILL ** _faults(each) if each.chance >= _WORTH_TRYING else 1
    total = sum(each.chance for each in candidates.values())
    for each in candidates.values():
        each.chance /= total
    given_up: list[str] = []
    waiting = sorted(candidates.values(), key=lambda each: each.chance)
    while waiting:
        each = waiting.pop()
        if each.chance < _WORTH_TRYING or each.intent.name == POLICY or (instead := _misfit(each, thread)) == "":
            continue
        given_up += each.unknown * (each.chance > 0.5 and message.caller.has_people)
        if instead:
            other = candidates.setdefault(instead, Candidate(intents()[instead], message))
            other.chance += each.chance
            waiting += [other] * (each.intent.instead == instead)
        each.chance = 0
    for each in candidates.values():
        for covered in (candidates[name] for name in each.intent.covers if name in candidates):
            if each.chance > covered.chance * _NEARLY and each.chance >= _WORTH_TRYING and each.said.periods:
                each.chance, covered.chance = each.chance + covered.chance, 0
    ranked = sorted(candidates.values(), key=lambda each: -each.chance)
    ranked = [each for each in ranked[:3] if each.chance >= _WORTH_TRYING] or [Candidate(intents()[POLICY], message)]
    goes_on = amending.get(ranked[0].intent.name, chances[FOLLOW_UP] * bool(thread.requests))
    return Choice(ranked, goes_on, given_up, chances[WHY] > chances[FOLLOW_UP])


def _in_conversation(message: Message, alone: Chances, thread: Thread) -> tuple[Chances, Chances]:
    """Each intent's chance here, and how much of that is the chance of only changing its open request."""
    if thread.requests:
        moves = weigh_moves(message, alone, [request.intent for request in thread.requests], thread.question)
    else:
        moves = {Move(name, False): chance for name, chance in alone.items() if name not in (WHY, FOLLOW_UP)}
    is_vague = not (message.terms("leave_kind") or message.terms("absent") or message.periods)
    shares, amending = defaultdict[str, float](float), defaultdict[str, float](float)
    for move, chance in moves.items():
        name, amends = (thread.last.intent, True) if move.intent == WHY else move
        name = intents()[name].after.get(thread.last.intent, name) if is_vague or intents()[name].between else name
        shares[name] += chance
        amending[name] += chance * amends
    return shares, {name: amending[name] / shares[name] for name in amending if thread.latest(name) and shares[name]}


def _misfit(candidate: Candidate, thread: Thread) -> str | None:
    """Return "" if the candidate fits; otherwise the intent that takes over its chance, or None if none does."""
    intent, message = candidate.intent, candidate.message
    if not can_work(intent, message.caller):
        return POLICY
    is_open = thread.last.intent == intent.name and not holds("refuses", message.plain)
    if candidate.chance < intent.sure_from or (intent.asked_by and not (is_open or _orders(message, intent))):
        return intent.instead
    if other := _goes_beyond(intent, message):
        return other
    if "someone" in intent.needs:
        return "" if _points_at_someone(candidate, thread) else intent.instead
    if intent.name == FIGURES and not (is_open_to(intent, message.caller) or is_open or message.of("metric")):
        return "" if candidate.chance >= _SURE_TO_REFUSE else POLICY
    if not (intent.takes or intent.needs):
        return ""
    said = candidate.said
    if "person" in intent.takes and not said.people:
        many = message.says("whose", "team") or (message.says("whose", "them") and len(thread.last.people) < 2)
        of_the_list = thread.last.intent == LIST and any(token.word in _THEY for token in message.tokens)
        if (of_the_list or (many and intent.name != "profile")) and not message.says("whose", "asker"):
            return LIST
        if not (message.caller.person_id or thread.last.people or message.says("whose", "same")):
            return POLICY  # with no record to check, the policy's own words are the best answer
    if {"absence", "trip"} & set(intent.takes) and holds("asks_the_limit", message.plain) and not is_open:
        return "" if said.periods else POLICY
    lacks = [fact for fact in intent.needs if not (said.has(fact) or message.of(fact))]
    if lacks and thread.last.intent not in (intent.name, *intent.continues):
        return intent.instead
    return POLICY if candidate.unknown else ""


def _is_of_their_team(message: Message) -> bool:
    """Whether everyone who is named only leads those asked about: "Eric's people", "under Eric", "her team's days"."""
    led = [link.start for link in message.terms("whose") if link.value == "led"]
    leaders = [p for p in message.people if p.end in led or comes_before("has_reports", message.plain, p.start)]
    is_pointed_at = any(start not in [person.end for person in message.people] for start in led)
    return not message.says("whose", "asker") and (is_pointed_at or leaders == message.people != [])


def _wants_a_number(message: Message) -> bool:
    """Whether it asks for an average, which no list gives, or comes from someone who gets figures and no lists."""
    caller = message.caller
    counts = "aggregate" in caller.data_classes and not caller.sees_others
    events = [link for link in message.of("metric") if link.value != "headcount"]
    averages = any(cue.value in ("average", "median") for cue in message.focus.of("metric_cue"))
    wants = averages or (counts and events and not message.terms("whose"))
    return bool(wants) and not holds("asks_for_names", message.plain)


def _goes_beyond(intent: Intent, message: Message) -> str | None:
    if intent.wider and is_open_to(intents()[intent.wider], message.caller) and not message.terms("whose"):
        return intent.wider
    if intent.name == LIST and _wants_a_number(message):
        return FIGURES
    if "person" in intent.takes and intent.name != "profile" and _is_of_their_team(message):
        return LIST
    others = (other for other in intent.beyond if other != POLICY)
    return next((other for other in others if message.says("beyond", f"{intent.name} {other}")), None)


def _faults(candidate: Candidate) -> int:
    """One for what this caller never gets, or for a stated fact left unused; three if that was all that was said."""
    if not is_open_to(candidate.intent, candidate.message.caller):
        return 1
    if "person" not in candidate.intent.takes:
        return 0
    facts = {"length", "claims", "what_if"}
    if any(candidate.roles.of(link) != "aside" for link in candidate.message.of("benefit")):  # not "for the dentist"
        facts.add("benefits")
    unused = facts & candidate.said.typed.keys() - facts_taken(candidate.intent)
    return bool(unused) * (3 if unused == candidate.said.typed.keys() and candidate.message.word_count < 4 else 1)


def opens_a_follow_up(message: Message) -> bool:
    return bool(re.match(rf"\W*{any_of('leans_back')}", message.plain))


def _points_at_someone(candidate: Candidate, thread: Thread) -> bool:
    message = candidate.message
    anyone = holds("anyone", message.plain) and candidate.chance >= _SURE_TO_REFUSE  # "people" may be all who leave
    ranks = any(cue.value in ("highest", "lowest", "best", "worst", "by") for cue in message.of("metric_cue"))
    named = message.people or message.terms("whose") or thread.last.people or anyone
    return bool(named or ranks or message.of("group"))


def _orders(message: Message, intent: Intent) -> bool:
    """Whether the message has a verb that orders this write, which is never left to the classifier alone."""
    verbs = [link for link in message.terms("asked_by") if link.value == intent.name]
    return any(not comes_before("refuses", message.plain, verb.start) for verb in verbs)
