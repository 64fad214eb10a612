"""The plan cache: stores a model's tool calls for a question and replays them for questions of the same shape.

A question's shape is its words with the people, dates and years taken out. A plan holds blanks in their place.
"""

import asyncio
import hashlib
import json
import re
from collections.abc import Sequence
from dataclasses import dataclass

from agent.check.evidence import only_quotes, passages_of
from agent.plans import CACHE
from agent.providers.question_state import QuestionState
from agent.providers.shortlist import TOOLS, usable
from agent.turn import Reply, ToolCall
from core.answer import Step
from core.text.dates.periods import find_periods
from core.text.words import plain_words

_FORMAT = 1
_YEAR = re.compile(r"\b(?:19|20)\d\d\b")


@dataclass(frozen=True)
class Shape:
    key: str  # a hash, so that no question is kept
    blanks: list[dict[str, str]]  # for each thing taken out: its blanks, and their values in this question

    def blanked(self, calls: Sequence[ToolCall]) -> str | None:
        """The calls as JSON, with blanks in place of the question's people and dates.

        None if a date or a person would stay in, or if something that was taken out has no blank.
        """
        text = json.dumps([[call.name, call.arguments] for call in calls], ensure_ascii=False)
        values = [value for blanks in self.blanks for value in set(blanks.values())]
        for blanks in self.blanks:
            before = text
            for blank, value in blanks.items():
                text = re.sub(rf"(?<![\w-]){re.escape(value)}(?!\w)", blank, text)
            if text == before:
                return None
        people = [value for _, given in json.loads(text) for name, value in given.items() if name in TOOLS["people"]]
        names_someone = any(not re.fullmatch(r"⟨\w+⟩|me", str(value)) for value in people)
        return None if names_someone or _YEAR.search(text) or len(set(values)) < len(values) else text

    def filled(self, plan: str) -> tuple[ToolCall, ...]:
        values = {blank: value for blanks in self.blanks for blank, value in blanks.items()}
        text = re.sub(r"⟨\w+⟩", lambda blank: json.dumps(values.get(blank[0], ""))[1:-1], plan)
        return tuple(ToolCall(name, arguments) for name, arguments in json.loads(text))


def shape_of(state: QuestionState) -> Shape | None:
    """The question's cache key and blanks; None for a follow-up, whose meaning depends on what came before."""
    turn, caller = state.turn, state.turn.links.caller
    if turn.history or turn.plans is None:
        return None
    try:
        ahead, back = (find_periods(turn.question, caller.today, way, caller.day_first) for way in (False, True))
        periods = list(zip(ahead, back, strict=True))
    except ValueError:  # no such date
        return None
    found = [(link.start, link.end, "person", {"id": link.value}) for link in turn.links.of("person")]
    for later, earlier in periods:
        days = {"first": later.first, "last": later.last, "first_back": earlier.first, "last_back": earlier.last}
        kind = "day" if later.first == later.last else "days"
        found.append((later.start, later.end, kind, {name: day.isoformat() for name, day in days.items()}))
    for year in _YEAR.finditer(turn.question):
        if not any(start <= year.start() < end for start, end, _, _ in found):
            found.append((year.start(), year.end(), "year", {"year": year[0]}))
    found.sort(key=lambda each: each[0])
    text = turn.question
    for start, end, kind, _ in reversed(found):
        text = f"{text[:start]} 0{kind} {text[end:]}"
    key = hashlib.sha256(" ".join(re.findall(r"\w+|[^\w\s,.?!]", text.casefold())).encode()).hexdigest()
    return Shape(key, [{f"⟨{name}_{n}⟩": value for name, value in each[3].items()} for n, each in enumerate(found)])


async def recall(state: QuestionState) -> Reply | None:
    """The cached calls for a question of this shape, if any. They still run with the current caller's rights."""
    if (shape := shape_of(state)) is None or state.turn.plans is None:
        return None
    if (kept := await asyncio.to_thread(state.turn.plans.get, shape.key)) is None:
        return None
    calls = shape.filled(kept.calls)
    if not {call.name for call in calls} <= usable(state.turn).keys():
        return None
    if kept.schema != _schema(state, calls):
        await asyncio.to_thread(state.turn.plans.drop, shape.key)
        return None
    _record(state, shape, "hit", "Made the calls that answered a question of this shape before.")
    calls = tuple(call for call in calls if not state.turn.result_of(call))
    return Reply(CACHE, calls=calls) if calls else None


async def keep(state: QuestionState, reply: Reply) -> None:
    """Cache the calls that an answer used, if it had no faults. Otherwise drop the cached plan that led to it."""
    if (shape := shape_of(state)) is None or state.turn.plans is None:
        return
    cited = {citation.id for citation in reply.citations or ()}
    shown = [result.summary for result in reply.results]
    used = [
        made
        for made in state.made(by_models_only=True)
        if any(summary.startswith(made.result.summary) for summary in shown)
        or (only_quotes(made.result) and cited & {passage.id for passage in passages_of(made.result)})
    ]
    calls = [_for_any_caller(made.call, state) for made in used]
    is_faultless = reply.status == "answered" and state.draft is not None and not state.draft[1].faults
    plan = shape.blanked(calls) if calls and is_faultless else None
    names = {word for person in state.turn.people for word in plain_words(person.name)}
    providers = {past.reply.provider for past in state.turn.rounds}
    if plan is None or names & set(plain_words(plan)):
        if CACHE in providers:
            await asyncio.to_thread(state.turn.plans.drop, shape.key)
    elif reply.provider in providers:
        await asyncio.to_thread(state.turn.plans.put, shape.key, plan, _schema(state, calls))
        _record(state, shape, "kept", "Kept these calls for the next question of this shape.")


def _for_any_caller(call: ToolCall, state: QuestionState) -> ToolCall:
    own = state.turn.links.caller.person_id
    is_named = any(link.value == own for link in state.turn.links.of("person"))
    given = {name: value for name, value in call.arguments.items() if is_named or (name, value) != ("person", own)}
    return ToolCall(call.name, given)


def _schema(state: QuestionState, calls: Sequence[ToolCall]) -> str:
    """A hash of the called tools' definitions, and for SQL also of the data date, since new data changes tables."""
    specs = usable(state.turn)
    data = str(state.turn.links.caller.data_date) if any(call.name == "run_sql" for call in calls) else ""
    described = [_FORMAT, data, *(vars(specs[name]) for name in sorted({call.name for call in calls}))]
    return hashlib.sha256(json.dumps(described, sort_keys=True).encode()).hexdigest()


def _record(state: QuestionState, shape: Shape, outcome: str, summary: str) -> None:
    result = {"outcome": outcome, "key": shape.key, "summary": summary}
    state.turn.record(Step(kind="check", name=CACHE, title="Plan cache", result=result))
