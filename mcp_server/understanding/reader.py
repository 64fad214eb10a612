"""One message, read once: its questions, each one's intent and facts, and the calls that answer it."""

import re
from dataclasses import dataclass, field

from core.envelope import Envelope
from core.links import CallerInfo, Links
from core.reading import Earlier, Part, PlannedCall, Reading, planned
from core.text.grammar import holds
from mcp_server.access.screen import refusal_of
from mcp_server.call import Call
from mcp_server.guidance.answering import has_approved_answer
from mcp_server.stops import Refusal, Stop, Unclear
from mcp_server.tools.registry import all_tools
from mcp_server.understanding import replies
from mcp_server.understanding.calls import calls_for, facts_taken, ticket_about
from mcp_server.understanding.catalog import FIGURES, FOLLOW_UP, POLICY, Intent, intents
from mcp_server.understanding.choosing import Candidate, Choice, choose
from mcp_server.understanding.continuing import GOES_ON, is_about_someone_unnamed, leans_back, whole_request
from mcp_server.understanding.made import with_calls_made
from mcp_server.understanding.mentions import find_mentions
from mcp_server.understanding.mentions.terms import OF_REQUESTS
from mcp_server.understanding.message import Message
from mcp_server.understanding.models import Chances, likeliest, shipped_models
from mcp_server.understanding.splitting import MOST_QUESTIONS, split
from mcp_server.understanding.thread import Request, Thread

SURE = 0.8
_CLEAR_LEAD = 0.2
_A_RIVAL = 0.2
_PASSING = ("off_topic", "other_language", "other_task")
_RATHER_THE_POLICY = 0.65
_A_GUESS = 0.35
_TICKET = "open_ticket"
_CLAUSE_ID = re.compile(r"(?:(?:show|quote|read|open|get)(?: me)? )?(?:clause )?(\S+#\S+?)[.?]?", re.I)
_SQL = re.compile(
    r"(?:^|[:`]|\brun )\s*(?:sql\s+)?((?:select\b|with\s+\w+\s+as\s*\()[^`]*?\bfrom\s+[^`]*?)[`\s]*$", re.I
)
_NOT_ENGLISH = re.compile(r"[(*,_]|\bfrom \S+\W*$|\bwhere\b", re.I)  # as "select a plan from the list" is


def read_message(call: Call, caller: CallerInfo, text: str, earlier: Earlier) -> Links:
    thread = with_calls_made(Thread.remembered(earlier.thread), earlier)
    thread.last.awaiting |= earlier.status == "clarify" and not thread.undecided
    reader = _Reader(call, caller, earlier, thread)
    message = reader.message(text)
    reader.read(message)
    reading = Reading(parts=reader.parts, thread=reader.thread.to_memory())
    links = [link for link in message.links if link.kind not in ("term", "marker", "metric_cue")]
    return Links(caller=caller, links=links, unplaced=message.unplaced, reading=reading)


@dataclass
class _Reader:
    call: Call
    caller: CallerInfo
    earlier: Earlier
    thread: Thread
    parts: list[Part] = field(default_factory=list)
    scored: dict[str, Chances] = field(default_factory=dict)

    def message(self, text: str) -> Message:
        return Message(text, self.caller, find_mentions(self.call, text))

    def read(self, message: Message) -> None:
        if whole := self._written_out(message) or self._asked_back(message):
            self.parts.append(whole)
            return
        questions = split(message, self._chances)
        for question in questions[:MOST_QUESTIONS]:
            part = self._question(question)
            if not part.calls or not any(part.calls == other.calls for other in self.parts):
                self.parts.append(part)
        self.parts[-1].unused += [question.asked for question in questions[MOST_QUESTIONS:]]

    def _chances(self, message: Message) -> Chances:
        if message.text not in self.scored:
            self.scored[message.text] = shipped_models().intents(message, self.call.company.encoder)
        return self.scored[message.text]

    def _written_out(self, message: Message) -> Part | None:
        """A clause's id, or SQL."""
        if clause := _CLAUSE_ID.fullmatch(message.asked):
            return Part(text=message.asked, intent="clause", calls=[planned("get_clause", clause_id=clause[1])])
        if (typed := _SQL.search(message.asked)) and _NOT_ENGLISH.search(typed[1]):
            return Part(text=message.asked, intent="sql", calls=[planned("run_sql", sql=typed[1])])
        return None

    def _asked_back(self, message: Message) -> Part | None:
        """The reply to a question of our own: which reading was meant, or what a ticket should say."""
        thread = self.thread
        if thread.last.intent == _TICKET and thread.last.awaiting:
            if likeliest(self._chances(message))[0] == "disagree":
                return None
            thread.last.awaiting = False
            return Part(text=message.asked, intent=_TICKET, calls=[planned(_TICKET, **ticket_about(message.asked))])
        if not thread.undecided:
            return None
        meant = next(
            (n for n in thread.undecided if message.asked.casefold() == (intents()[n].label or "").casefold()), None
        )
        if meant is None and self.earlier.status == "clarify":
            meant = self._meant_in_other_words(message)
        if meant is None:
            return None
        question = self.message(thread.question)
        self.thread = thread.model_copy(update={"question": thread.before, "undecided": []})
        return self._answer(Choice([Candidate(intents()[meant], question, 1.0)], 0.0, []))

    def _meant_in_other_words(self, message: Message) -> str | None:
        offered, alone = self.thread.undecided, self._chances(message)
        if likeliest(alone)[0] == "agree" and len(offered) == 1:
            return offered[0]
        if message.periods or message.people or (message.word_count > 4 and alone[FOLLOW_UP] < GOES_ON):
            return None
        joined = self._chances(self.message(f"{self.thread.question}, {message.asked}"))
        best = max(offered, key=joined.__getitem__)
        return best if joined[best] > sum(joined.values()) / 2 else None

    def _question(self, message: Message) -> Part:
        chances = self._chances(message)
        # With no records there is nothing to guard, so the screen gives way to a plain question about a rule.
        if (self.caller.has_people or chances[POLICY] < SURE) and (refusal := refusal_of(message.text, message.links)):
            return self._reply(Candidate(intents()[refusal], message, 1.0))
        if self._is_settled(message, chances):
            return self._policy(Choice([Candidate(intents()[POLICY], message, 1.0)], 0.0, []))
        if self.thread.last.intent == POLICY and chances[FOLLOW_UP] > 0.5 and (message.money or message.periods):
            # "How long can I work from Spain?" and "2 to 13 November?" are one request.
            joined = self.message(f"{self.thread.last.question.rstrip('?')}, {message.asked}")
            choice = choose(joined, self._chances(joined), Thread())
            if "person" in choice.ranked[0].intent.takes and len(self.thread.requests) == 1:
                return self._answer(choice)
        return self._answer(choose(message, chances, self.thread))

    def _is_settled(self, message: Message, chances: Chances) -> bool:
        """HR has approved an answer. A tool that surely fits gives way only to HR's own wording, and a write never."""
        name = likeliest(chances)[0]
        is_for_a_tool = name != POLICY and intents()[name].tool is not None and chances[name] >= SURE
        if is_for_a_tool and intents()[name].asked_by:
            return False
        return has_approved_answer(self.call, message.asked, word_for_word=is_for_a_tool)

    def _answer(self, choice: Choice) -> Part:
        best, *others = choice.ranked
        rivals = [other for other in others if other.chance >= _A_RIVAL and other.intent.label]
        if best.intent.between:
            return self._which(best, [intents()[name] for name in best.intent.between])
        if best.intent.reply:
            part = self._reply(best)
            if best.intent.status != "answered" and best.chance < SURE and any(o.intent.name == POLICY for o in others):
                part.beside = _search(best.message)
            return self._offering(part, rivals)
        if best.chance < _A_GUESS and best.intent.name != POLICY:
            return self._which(best, [each.intent for each in choice.ranked])
        close = [other for other in others if best.chance - other.chance < _CLEAR_LEAD and other.chance >= _A_RIVAL]
        if best.intent.name != POLICY and (close := [c for c in close if _is_another_answer(best.intent, c.intent)]):
            return self._which(best, [each.intent for each in (best, *close)])
        part = self._policy(choice) if best.intent.name == POLICY else self._request(choice)
        part.tools = [each.intent.tool for each in choice.ranked if each.intent.tool and each.chance >= _A_RIVAL / 4]
        if (
            part.calls
            and best.intent.name != POLICY
            and any(other.intent.name == POLICY and other.chance >= _A_RIVAL / 2 for other in others)
        ):
            part.beside = _search(best.message)
            if best.intent.name == FIGURES and best.chance < _RATHER_THE_POLICY:  # a figure is no reading of a rule
                part.calls, part.otherwise, part.beside = [part.beside], part.calls[0], None
        return self._offering(part, [other for other in rivals if other.intent.name != POLICY])

    def _which(self, best: Candidate, offered: list[Intent]) -> Part:
        question = replies.which_reading(offered)
        self._leave_open(best.message.asked, [intent.name for intent in offered if intent.label])
        tools = [intent.tool for intent in offered if intent.tool]
        return _part(best).model_copy(update={"sure": False, "reply": question, "tools": tools})

    def _offering(self, part: Part, rivals: list[Candidate]) -> Part:
        if rivals:
            part.suggestions += [rival.intent.label for rival in rivals if rival.intent.label]
            self._leave_open(part.text, [rival.intent.name for rival in rivals])
        return part

    def _leave_open(self, question: str, offered: list[str]) -> None:
        before = self.thread.before if self.thread.question == question else self.thread.question
        self.thread = self.thread.model_copy(update={"question": question, "before": before, "undecided": offered})

    def _reply(self, best: Candidate) -> Part:
        part, intent, message = _part(best), best.intent, best.message
        if intent.name == "agree" and self.earlier.button:
            part.reply = replies.not_by_typing(self.earlier.button)
        elif intent.name == "agree" and self.earlier.status in ("abstained", "related") and self.thread.question:
            part.intent, part.calls = _TICKET, [planned(_TICKET, **ticket_about(self.thread.question))]
        else:
            part.reply = replies.own_reply(intent, self.caller)
        self.thread.undecided, self.thread.last.awaiting = [], self.thread.last.awaiting and intent.name != "disagree"
        if intent.status != "answered":  # a ticket may be about it, and "she" may be someone whom it named
            people = [link.value for link in message.people] or self.thread.last.people
            self.thread = self.thread.with_request(
                Request(intent=POLICY if intent.name in _PASSING else intent.name, people=people), message.asked
            )
        return part

    def _policy(self, choice: Choice) -> Part:
        best, thread = choice.ranked[0], self.thread
        message, part = best.message, _part(best)
        is_elliptic = leans_back(message, choice.goes_on) or (
            holds("points_back", message.plain) and len(message.unplaced) < 3
        )
        previous = thread.last.question if is_elliptic and thread.last.question else None
        part.calls = [_search(message, previous)]
        part.unused = choice.beyond_the_tool
        request = whole_request(best, choice.goes_on, thread, bool(self.parts))
        request.question = previous or message.asked
        self.thread = thread.with_request(request, message.asked)
        return part

    def _request(self, choice: Choice) -> Part:
        best, thread = choice.ranked[0], self.thread
        intent, part = best.intent, _part(best)
        request = whole_request(best, choice.goes_on, thread, bool(self.parts))
        if len(request.people) > 1 and request.has("comparison") and intent.compared:
            intent = intent.model_copy(update={"tool": intent.compared, "takes": ["people", "on"]})
        only_repeats = intent.name == thread.last.intent and not (best.said.typed or best.said.number or self.parts)
        if self.earlier.button and only_repeats and not best.roles.free_text():
            return part.model_copy(update={"reply": replies.not_by_typing(self.earlier.button)})
        try:
            if is_about_someone_unnamed(best, request):
                raise Unclear("Who is this about? Give me a name or an employee id.")
            calls = calls_for(intent, request, best.roles, thread)
            if calls == thread.calls and not self.parts and _says_more(best, choice):
                return part.model_copy(update={"reply": replies.nothing_changed(), "sure": False})
            part.calls = calls
        except Stop as stop:
            part.reply = self._refusal(intent, request) or stop.envelope
        else:
            taken = facts_taken(intent)
            part.unused = [typed for fact, each in request.typed.items() if fact not in taken for typed in each]
            part.sure &= not part.unused
            part.otherwise = _search(best.message) if intent.or_policy else None
        request.awaiting = isinstance(part.reply, Envelope) and part.reply.status == "clarify"
        self.thread = thread.with_request(request, thread.question if intent.name == _TICKET else best.message.asked)
        self.thread.calls = part.calls
        return part

    def _refusal(self, intent: Intent, request: Request) -> Envelope | None:
        """Nobody is asked for the dates of a request that will be refused."""
        assert intent.tool
        try:
            for reference in request.people if "person" in intent.takes else ():
                self.call.rights.require(all_tools()[intent.tool].needs, self.call.find_person(reference))
        except Stop as stop:
            return stop.envelope if isinstance(stop, Refusal) else None
        return None


def _part(best: Candidate) -> Part:
    confidence = round(best.chance, 3)
    return Part(text=best.message.asked, intent=best.intent.name, confidence=confidence, sure=confidence >= SURE)


def _says_more(best: Candidate, choice: Choice) -> bool:
    """Than "why?" or "are you sure?" does, to which the same answer is the right one."""
    message = best.message
    names = (
        message.of("dimension", "metric_cue")
        or message.lengths
        or any(s.text.lower() not in OF_REQUESTS for s in message.unplaced)
    )
    goes_on = choice.goes_on >= GOES_ON or (best.intent.name == FIGURES and holds("points_back", message.plain))
    return goes_on and not choice.asks_why and bool(names) and best.intent.name != "profile"


def _search(message: Message, previous: str | None = None) -> PlannedCall:
    return planned("search_policies", query=message.asked, previous_question=previous)


def _is_another_answer(best: Intent, rival: Intent) -> bool:
    """The policy is shown beside a record's answer, and one tool's answer holds what its other intents ask."""
    return rival.name != POLICY and rival.tool != best.tool and bool(rival.tool or rival.status != "answered")
