"""Which intent a question has: the classifier's chances, tried against the mentions and the conversation."""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from functools import cached_property

from core.text.grammar import any_of, comes_before, holds
from core.text.words import Stretch
from mcp_server.understanding.calls import facts_taken
from mcp_server.understanding.catalog import (
    FIGURES,
    FOLLOW_UP,
    LIST,
    OFF_TOPIC,
    POLICY,
    WHY,
    Intent,
    can_work,
    intents,
    is_open_to,
)
from mcp_server.understanding.mentions.terms import OF_REQUESTS
from mcp_server.understanding.message import Message
from mcp_server.understanding.models import Chances
from mcp_server.understanding.roles import Roles
from mcp_server.understanding.stated_facts import read_facts
from mcp_server.understanding.thread import Request, Thread

_THEY = ("they", "them", "their")
_WORTH_TRYING = 0.03
_SURELY_UNKNOWN = 0.8
_STAYS_ON_THE_SUBJECT = 4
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
        return read_facts(self.roles, takes_a_length).model_copy(
            update={"intent": self.intent.name, "question": self.message.asked}
        )

    @cached_property
    def unknown(self) -> list[str]:
        """Words that change what is asked about a person, and that the intent's tool cannot take."""
        if "person" not in self.intent.takes or self.said.unclear_days:
            return []
        message = self.message
        named: list[Stretch] = [
            link for link in message.terms("beyond") if link.value == f"{self.intent.name} {POLICY}"
        ]
        if self.said.names_leave_beyond(facts_taken(self.intent)):
            named += [link for link in message.terms("leave_kind") if link.value == "other"]
        named = [stretch for stretch in named if self.roles.of(stretch) != "aside"]
        tagged = [span for span in message.unplaced if self.roles.chance(span, "unknown") >= _SURELY_UNKNOWN]
        return [message.typed(stretch) for stretch in named or tagged]


@dataclass(frozen=True)
class Choice:
    ranked: list[Candidate]  # the likeliest first
    goes_on: float = 0.0  # the chance that the message only changes an earlier request
    beyond_the_tool: list[str] = field(default_factory=list)  # the words for which a likelier intent was given up
    asks_why: bool = False


def choose(message: Message, chances: Chances, thread: Thread, is_added: bool = False) -> Choice:
    """Rank the intents that fit the message and the conversation.

    A question that `is_added` to another in one message opens with "and", and yet is likelier to be a new one.
    """
    shares, goes_on = _in_conversation(message, chances, thread, is_added)
    if not message.caller.has_policies and message.of("metric", "group"):
        shares[POLICY] *= _WITHOUT_A_HANDBOOK
    candidates = {name: Candidate(intents()[name], message, share) for name, share in shares.items()}
    for each in candidates.values():
        each.chance *= _FITS_ILL if each.chance >= _WORTH_TRYING and _fits_ill(each) else 1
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
    return Choice(ranked, goes_on, given_up, chances[WHY] > chances[FOLLOW_UP])


def _in_conversation(message: Message, chances: Chances, thread: Thread, is_added: bool) -> tuple[Chances, float]:
    """A follow-up's chance goes to the request that it follows up."""
    shares = defaultdict[str, float](float)
    is_vague = not (message.terms("leave_kind") or message.terms("absent") or message.periods)
    for name, chance in chances.items():
        meant = intents()[name].after.get(thread.last.topic, name) if is_vague or intents()[name].between else name
        shares[name if meant == FIGURES and (message.people or message.terms("whose")) else meant] += chance
    if thread.requests and (message.periods or message.money or message.of("country")):
        shares[FOLLOW_UP] += shares.pop(OFF_TOPIC, 0)
    if thread.requests and opens_a_follow_up(message) and not is_added:
        for name in {thread.last.intent, FOLLOW_UP} - {POLICY}:
            shares[name] *= _STAYS_ON_THE_SUBJECT
    total, why, goes_on = sum(shares.values()), shares.pop(WHY, 0), shares.pop(FOLLOW_UP, 0)
    if thread.requests and why + goes_on >= _WORTH_TRYING:
        shares[thread.last.intent] += why
        if followed := _followed_up(message, thread):
            shares[followed] += goes_on
        return dict(shares), (why + goes_on) / total
    return dict(shares), 0.0


def _followed_up(message: Message, thread: Thread) -> str | None:
    """The latest request that can take what the message gives."""
    said = Candidate(intents()[FOLLOW_UP], message).said
    given = said.typed.keys() - {"aside"} | ({"number"} if said.number else set())
    returns = [request for request in thread.requests if set(request.countries) & set(said.countries)]
    if returns and thread.last.intent == POLICY:
        return returns[0].intent
    subjects = [span for span in message.unplaced if span.text.lower() not in OF_REQUESTS and span.text.isalpha()]
    has_a_subject = bool(subjects) or said.terms.get("leave_kind") == "other" or bool(said.claims and not given)
    for request in thread.requests:
        is_last, taken = request is thread.last, facts_taken(intents()[request.intent])
        if request.intent == FIGURES:
            names_a_group = any(
                s.text[0].isupper() or comes_before("narrows_to", message.plain, s.start) for s in subjects
            )
            narrows = names_a_group or message.of("metric", "group", "dimension", "metric_cue")
            narrows = narrows or [marker for marker in message.of("marker") if marker.value == "asks_why"]
            fits = bool(narrows or given or not has_a_subject) if is_last else bool(message.of("metric", "dimension"))
        elif taken & {"listing", "queue"}:
            if is_last and said.people and said.periods and message.plain.lstrip().startswith(("can ", "could ")):
                return None  # it asks for a verdict, which no list gives
            fits = is_last and bool(given or message.of("group", "metric_cue") or not has_a_subject) and not said.claims
        elif request.intent == POLICY:
            fits = is_last and not (thread.requests[1:] and (said.periods or message.of("metric"))) and not said.what_if
        elif intents()[request.intent].reply:  # to insist, or to ask it of someone else, changes nothing
            fits = is_last and (not has_a_subject or bool(said.people))
        elif given:
            fits = given <= taken | ({"length"} if request.what_if else set()) and not said.names_leave_beyond(taken)
        else:
            corrects = (said.bare_numbers and (request.claims or request.what_if)) or (said.keeps and request.periods)
            is_plain = request.awaiting or bool(corrects) or not has_a_subject
            fits = (bool(said.terms.keys() & taken) and not said.names_leave_beyond(taken)) or (is_last and is_plain)
        if fits:
            return request.intent
        for heir in intents().values() if is_last and given else ():  # "and if I took two days?", after a balance
            if request.intent in heir.continues and not heir.asked_by and given <= facts_taken(heir):
                return heir.name
    return (
        None if has_a_subject else "benefit" if given == {"benefits"} else thread.last.intent
    )  # "and dental?", after a balance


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


def _wants_a_number(message: Message) -> bool:
    """Whether it asks for an average, which no list gives, or comes from someone who gets figures and no lists."""
    caller = message.caller
    counts = "aggregate" in caller.data_classes and {"manager", "hr"}.isdisjoint(caller.roles)
    events = [link for link in message.of("metric") if link.value != "headcount"]
    averages = any(cue.value in ("average", "median") for cue in message.focus.of("metric_cue"))
    wants = averages or (counts and events and not message.terms("whose"))
    return bool(wants) and not holds("asks_for_names", message.plain)


def _goes_beyond(intent: Intent, message: Message) -> str | None:
    if intent.wider and is_open_to(intents()[intent.wider], message.caller) and not message.terms("whose"):
        return intent.wider
    if intent.name == LIST and _wants_a_number(message):
        return FIGURES
    others = (other for other in intent.beyond if other != POLICY)
    return next((other for other in others if message.says("beyond", f"{intent.name} {other}")), None)


def _fits_ill(candidate: Candidate) -> bool:
    """Whether the intent leaves a stated fact unused, or asks for what this caller never gets."""
    if not is_open_to(candidate.intent, candidate.message.caller):
        return True
    if "person" not in candidate.intent.takes:
        return False
    facts = {"length", "claims", "what_if"}
    if any(candidate.roles.of(link) != "aside" for link in candidate.message.of("benefit")):  # not "for the dentist"
        facts.add("benefits")
    return bool(facts & candidate.said.typed.keys() - facts_taken(candidate.intent))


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
