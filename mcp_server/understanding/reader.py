"""One message, read once: its questions, and for each the intent, the facts and the calls that answer it."""

import re
from dataclasses import dataclass, field

from core.links import CallerInfo, Links
from core.reading import Earlier, Reading, ReadQuestion, planned
from core.text.grammar import any_of, holds
from mcp_server.access.screen import refusal_of
from mcp_server.call import Call
from mcp_server.guidance.answering import has_approved_answer
from mcp_server.understanding.answering import SURE, TICKET, Answering
from mcp_server.understanding.catalog import FIGURES, FOLLOW_UP, POLICY, intents
from mcp_server.understanding.figures.asked import THERE
from mcp_server.understanding.figures.measures import with_learnt_measure
from mcp_server.understanding.figures.positions import marks
from mcp_server.understanding.figures.wording import with_figure_words
from mcp_server.understanding.follow_ups import for_each_of
from mcp_server.understanding.intent_choice import Candidate, Choice, choose
from mcp_server.understanding.mentions.finding import find_mentions
from mcp_server.understanding.message import Message
from mcp_server.understanding.model_calls import with_calls_made
from mcp_server.understanding.models import Chances, likeliest, shipped_models
from mcp_server.understanding.own_words import ticket_about, with_a_late_note
from mcp_server.understanding.splitting import MOST_QUESTIONS, split
from mcp_server.understanding.thread import Thread

_CLAUSE_ID = re.compile(r"(?:(?:show|quote|read|open|get)(?: me)? )?(?:clause )?(\S+#\S+?)[.?]?", re.I)
_SQL = re.compile(
    r"(?:^|[:`]|\brun )\s*(?:sql\s+)?((?:select\b|with\s+\w+\s+as\s*\()[^`]*?\bfrom\s+[^`]*?)[`\s]*$", re.I
)
_NOT_ENGLISH = re.compile(r"[(*,_]|\bfrom \S+\W*$|\bwhere\b", re.I)  # as "select a plan from the list" is
_TAG = re.compile(rf"{any_of('tags')}\?\s*$")
_BEYOND_A_STORY, _OF_THE_FOCUS = 0.9, 0.45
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
    reader.read(message)
    reading = Reading(parts=reader.parts, thread=reader.thread.to_memory())
    links = [link for link in message.links if link.kind not in ("term", "marker", "metric_cue")]
    return Links(caller=caller, links=links, unplaced=message.unplaced, reading=reading)


@dataclass(kw_only=True)
class _Reader(Answering):
    caller: CallerInfo
    scored: dict[str, Chances] = field(default_factory=dict)

    def message(self, text: str) -> Message:
        in_talk = {person for request in self.thread.requests for person in request.people}
        return Message(text, self.caller, find_mentions(self.call, text, in_talk))

    def read(self, message: Message) -> None:
        if whole := _written_out(message) or self._asked_back(message):
            self.parts.append(whole)
            return
        questions, set_aside = split(message, self._chances), []
        if holds("changes_the_subject", message.plain):
            set_aside, self.thread = self.thread.requests, Thread()
        together = self.thread.together if len(questions) == 1 else []
        for question in questions[:MOST_QUESTIONS]:
            for choice in for_each_of(together, self._choice(question)):
                part = self.answer(choice)
                if not part.calls or not any(part.calls == other.calls for other in self.parts):
                    self.parts.append(part)
        self.thread.together = [part.intent for part in self.parts if self.parts[1:]]
        if self.parts[1:] and _TAG.search(questions[0].plain):  # a premise to confirm comes after the real question
            self.parts.append(self.parts.pop(0))
        self.thread.requests += [each for each in set_aside if not self.thread.latest(each.intent)]
        self.parts[-1].unused += [question.asked for question in questions[MOST_QUESTIONS:]]

    def _chances(self, message: Message) -> Chances:
        """The chance of each intent for the message.

        A story pulls towards its own subject, so the sentences that ask are also scored by themselves.
        """
        if message.text not in self.scored:
            chances = shipped_models().intents.chances(message, self.call.company.encoder)
            if message.focus is not message and max(chances.values()) < _BEYOND_A_STORY:
                alone = self._chances(message.focus)
                weight = _OF_THE_FOCUS * sum(chance for name, chance in alone.items() if intents()[name].tool)
                odds = {name: chance ** (1 - weight) * alone[name] ** weight for name, chance in chances.items()}
                chances = {name: each / sum(odds.values()) for name, each in odds.items()}
            self.scored[message.text] = chances
        return self.scored[message.text]

    def _choice(self, message: Message) -> Choice:
        chances, thread = self._chances(message), self.thread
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
        choice = choose(message, chances, thread, is_added=bool(self.parts))
        best = choice.ranked[0]
        if "figures" in best.intent.takes:
            read = with_figure_words(self.call, message)
            only_modifies = marks(read, "average", "median") and not read.of("metric")  # "the median instead"
            if best.intent.name == FIGURES and (choice.goes_on < 0.5 or (read.unplaced[1:] and not only_modifies)):
                read = with_learnt_measure(self.call, read)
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
        if message.periods or message.of("person", "metric", "group") or message.word_count > _LONGEST_REPLY:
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
