"""One message, read once: its questions, and for each the intent, the facts and the calls that answer it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from core.links import CallerInfo, Links
from core.reading import Earlier, Reading, ReadQuestion, planned
from core.text.grammar import any_of, holds
from mcp_server.access.screen import refusal_of
from mcp_server.call import Call
from mcp_server.guidance.answering import has_approved_answer
from mcp_server.understanding.answering import SURE, TICKET, Answering
from mcp_server.understanding.catalog import FIGURES, FOLLOW_UP, POLICY, intents
from mcp_server.understanding.context import chances_alone
from mcp_server.understanding.figures.asides import THERE
from mcp_server.understanding.figures.measures import with_learnt_measure
from mcp_server.understanding.figures.wording import with_figure_words
from mcp_server.understanding.follow_ups import asked_again
from mcp_server.understanding.intent_choice import Candidate, Choice, choose
from mcp_server.understanding.mentions.finding import message_of
from mcp_server.understanding.message import Message
from mcp_server.understanding.model_calls import with_calls_made
from mcp_server.understanding.models import Chances, likeliest
from mcp_server.understanding.own_words import ticket_about, with_a_late_note
from mcp_server.understanding.splitting import MOST_QUESTIONS, split
from mcp_server.understanding.thread import Request, Thread

_CLAUSE_ID = re.compile(r"(?:(?:show|quote|read|open|get)(?: me)? )?(?:clause )?(\S+#\S+?)[.?]?", re.I)
_SQL = re.compile(
    r"(?:^|[:`]|\brun )\s*(?:sql\s+)?((?:select\b|with\s+\w+\s+as\s*\()[^`]*?\bfrom\s+[^`]*?)[`\s]*$", re.I
)
_NOT_ENGLISH = re.compile(r"[(*,_]|\bfrom \S+\W*$|\bwhere\b", re.I)  # as "select a plan from the list" is
_TAG = re.compile(rf"{any_of('tags')}\?\s*$")
_PLEASANTRIES = ("greeting", "thanks", "agree")
_A_BARE_POINTER = 3  # words, as in "what about him?"
_LONGEST_REPLY = 5  # words, in answer to "which do you mean?"


def read_message(call: Call, caller: CallerInfo, text: str, earlier: Earlier) -> Links:
    thread = with_calls_made(Thread.remembered(earlier.thread), earlier)
    thread.last.awaiting |= earlier.status == "clarify" and not thread.undecided
    if type(confirmed := earlier.thread.get("confirmed")) is int and 0 < confirmed < 2**31:
        thread.last.submitted = confirmed
    reader = _Reader(call, earlier, thread, caller=caller)
    message = reader.message(text)
    means_a_group = bool(THERE.search(message.plain)) or holds("that_group", message.plain)
    thread.follow_pointer(message.says("whose", "same") and not message.people, means_a_group)
    if message.says("whose", "same") and message.word_count <= _A_BARE_POINTER and "manager" not in thread.last.terms:
        thread.last.people = thread.last.people or thread.named
    reader.read(message)
    reader.thread.named = [link.value for link in message.people[:1] if link.detail.get("ids")]
    reading = Reading(parts=reader.parts, thread=reader.thread.to_memory())
    links = [link for link in message.links if link.kind not in ("term", "marker", "metric_cue")]
    return Links(caller=caller, links=links, unplaced=message.unplaced, reading=reading)


@dataclass(kw_only=True)
class _Reader(Answering):
    caller: CallerInfo
    scored: dict[str, Chances] = field(default_factory=dict)

    def message(self, text: str) -> Message:
        in_talk = {person for request in self.thread.requests for person in request.people}
        return message_of(self.call, self.caller, text, in_talk)

    def read(self, message: Message) -> None:
        if whole := _written_out(message) or self._asked_back(message):
            self.parts.append(whole)
            return
        questions, set_aside = split(message), []
        if holds("changes_the_subject", message.plain):
            set_aside, self.thread = self.thread.requests, Thread()
        together = self.thread.asked_together if len(questions) == 1 else []
        made = [request for each in questions[:MOST_QUESTIONS] for request in self._answer_each(each, together)]
        self.thread.asked_together = made if made[1:] else []
        asking = [part for part in self.parts if part.intent not in _PLEASANTRIES or self.earlier.button]
        self.parts = asking or self.parts  # small talk beside a question needs no answer
        if self.parts[1:] and _TAG.search(questions[0].plain):  # a premise to confirm comes after the real question
            self.parts.append(self.parts.pop(0))
        self.thread.requests += [each for each in set_aside if not self.thread.latest(each.intent)]
        self.parts[-1].unused += [question.asked for question in questions[MOST_QUESTIONS:]]

    def _answer_each(self, question: Message, together: list[Request]) -> Iterator[Request]:
        """Answer the question, or each of the last message's that it repeats. Yields the requests that it makes."""
        choice = self._choice(question, self.thread)
        best = choice.ranked[0]
        repeats = self.parts and best.intent.name == self.thread.last.intent and best.intent.only_reads_a_record
        if repeats and not (best.said.typed or best.said.leave):  # nobody asks the same twice in one message
            alone = self._choice(question, Thread())
            choice = alone if alone.ranked[0].intent != best.intent and alone.ranked[0].chance > 0.5 else choice
        for request in asked_again(together, choice) or (None,):
            if request:
                self.thread = self.thread.with_request(request, self.thread.question)
                choice = replace(choice, ranked=[Candidate(intents()[request.intent], best.message, best.chance)])
            part = self.answer(choice)
            if not part.calls or not any(part.calls == other.calls for other in self.parts):
                self.parts.append(part)
                yield from self.thread.requests[: bool(part.calls)]

    def _chances(self, message: Message) -> Chances:
        if message.text not in self.scored:
            self.scored[message.text] = chances_alone(message, self.call.company.encoder)
        return self.scored[message.text]

    def _choice(self, message: Message, thread: Thread) -> Choice:
        chances = self._chances(message)
        if not any(map(str.isalnum, message.text)):  # a thumbs-up, or "??"
            return Choice([Candidate(intents()["help" if "?" in message.text else "thanks"], message, 1.0)])
        # With no records there is nothing to guard, so the screen gives way to a plain question about a rule.
        if (self.caller.has_people or chances[POLICY] < SURE) and (refusal := refusal_of(message.text, message.links)):
            return Choice([Candidate(intents()[refusal], message, 1.0)])
        if self._is_settled(message, chances):
            return Choice([Candidate(intents()[POLICY], message, 1.0)])
        only_policy = [request.intent for request in thread.requests] == [POLICY]
        if only_policy and chances[FOLLOW_UP] > 0.5 and (message.money or message.periods):
            # "How long can I work from Spain?" and "2 to 13 November?" are one request.
            joined = self.message(f"{thread.last.question.rstrip('?')}, {message.asked}")
            choice = choose(joined, self._chances(joined), Thread())
            if "person" in choice.ranked[0].intent.takes:
                return choice
        choice = choose(message, chances, thread)
        best = choice.ranked[0]
        if "figures" in best.intent.takes:
            read = with_figure_words(self.call, message)
            if best.intent.name == FIGURES:
                read = with_learnt_measure(self.call, read, is_a_follow_up=choice.goes_on >= 0.5)
            choice.ranked[0] = Candidate(best.intent, read, best.chance)
        return choice

    def _is_settled(self, message: Message, chances: Chances) -> bool:
        """Whether an answer that HR has approved should be given.

        A tool that surely fits gives way only to HR's own wording, and a write never does.
        """
        name, chance = likeliest(chances)
        is_for_a_tool = name != POLICY and intents()[name].tool is not None and chance >= SURE
        if is_for_a_tool and intents()[name].asked_by:
            return False
        return has_approved_answer(self.call, message.asked, word_for_word=is_for_a_tool)

    def _asked_back(self, message: Message) -> ReadQuestion | None:
        """The reply to a question of our own: what a ticket should say, or which reading was meant."""
        thread = self.thread
        if self.earlier.button and (noted := with_a_late_note(message, thread)):
            return ReadQuestion(text=message.asked, intent=thread.last.intent, calls=[noted])
        if thread.last.intent == TICKET and thread.last.awaiting:
            if likeliest(self._chances(message))[0] == "disagree":
                return None
            thread.last.awaiting = False
            return ReadQuestion(
                text=message.asked, intent=TICKET, calls=[planned(TICKET, **ticket_about(message.asked))]
            )
        labels = {(intents()[name].label or "").casefold(): name for name in thread.undecided}
        meant = labels.get(message.asked.casefold()) or self._meant_in_other_words(message)
        if meant is None:
            return None
        self.thread = thread.model_copy(update={"question": thread.before, "undecided": []})
        return self.answer(Choice([Candidate(intents()[meant], self.message(thread.question), 1.0)]))

    def _meant_in_other_words(self, message: Message) -> str | None:
        offered = self.thread.undecided
        if not offered or self.earlier.status != "clarify":
            return None
        if likeliest(self._chances(message))[0] == "agree" and len(offered) == 1:
            return offered[0]
        has_facts = message.periods or message.lengths or message.of("person", "metric", "group")
        if has_facts or message.word_count > _LONGEST_REPLY:
            return None
        name, chance = likeliest(self._chances(self.message(f"{self.thread.question}, {message.asked}")))
        return name if name in offered and chance > 0.5 else None


def _written_out(message: Message) -> ReadQuestion | None:
    """The direct call for a message that is a clause's id or holds SQL; otherwise None."""
    if clause := _CLAUSE_ID.fullmatch(message.asked):
        return ReadQuestion(text=message.asked, intent="clause", calls=[planned("get_clause", clause_id=clause[1])])
    if (typed := _SQL.search(message.asked)) and _NOT_ENGLISH.search(typed[1]):
        return ReadQuestion(text=message.asked, intent="sql", calls=[planned("run_sql", sql=typed[1])])
    return None
