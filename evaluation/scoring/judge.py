"""A language model's opinion of whether answers are clear and complete. It never decides whether a run passes."""

import json
import os
import re
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from pydantic import BaseModel, StrictBool, ValidationError

from agent.providers.batch_retries import complete_with_retries
from agent.providers.failures import ModelError
from agent.providers.messages import ModelRequest, TextMessage
from agent.providers.model import Model, connected
from agent.providers.placeholders import Placeholders
from agent.providers.prompt import CHARACTERS_A_TOKEN
from agent.providers.settings import ModelSetting, read_settings
from core.answer import Answer
from core.datafile import load_yaml
from core.envelope import PersonRef
from core.errors import UserError
from core.links import Link
from evaluation.scoring.report import Agreement, Judgement, Opinion
from evaluation.scoring.score import Score

LEAST_KAPPA = 0.7
QUALITIES = ("clear", "complete")
GUIDE = load_yaml(Path(__file__).with_name("judge.yaml"))
_AT_ONCE = 6


class _Grade(BaseModel):
    id: int
    clear: StrictBool
    complete: StrictBool
    why: str | None = None


@dataclass(frozen=True)
class _Item:
    question: str
    answer: str
    earlier: str | None = None

    def written(self, number: int) -> str:
        fields = {"id": number, "earlier_question": self.earlier, "question": self.question, "answer": self.answer}
        return json.dumps({name: value for name, value in fields.items() if value}, ensure_ascii=False)


def judge_setting(name: str) -> ModelSetting:
    models = read_settings({**os.environ, "HRDESK_MODELS": name}).models if ":" in name else ()
    if len(models) != 1:
        raise UserError("--judge needs one model, written as PROVIDER:MODEL.")
    return models[0]


async def judge(setting: ModelSetting, scores: Sequence[Score], progress: Callable[[str], None]) -> Judgement:
    """Have a model grade the answers.

    It grades the labelled set first, and is not used if its agreement with the labels is below `LEAST_KAPPA`.
    """
    labelled, report = GUIDE["labelled"], Judgement(model=setting.name, least_kappa=LEAST_KAPPA)
    async with connected(model := Model(setting)):
        try:
            progress(f"Trying {setting.name} as a judge on {len(labelled)} model-labelled answers.")
            items = [_Item(each["question"], each["answer"]) for each in labelled]
            grades = {place: grade async for place, grade in _graded(model, items)}
            for name in QUALITIES:
                given = [getattr(grades[place], name) if place in grades else None for place in range(len(items))]
                report.agreement[name] = agreement([each[name] for each in labelled], given)
            report.used = all(each.kappa >= LEAST_KAPPA for each in report.agreement.values())
            if report.used:
                claimed = list(_claimed(scores))
                report.answers = len(claimed)
                async for place, grade in _graded(model, [item for _, item, _ in claimed]):
                    case_id, _, names = claimed[place]
                    why = " ".join(names.restore(grade.why or "").split())[:300]
                    report.opinions.append(Opinion(id=case_id, clear=grade.clear, complete=grade.complete, why=why))
        except ModelError as failure:
            report.stopped = str(failure)
    return report


def agreement(labels: Sequence[bool], given: Sequence[bool | None]) -> Agreement:
    """Agreement with the labels, and Cohen's kappa, on which always saying yes scores 0. A missing grade is wrong."""
    filled = [not label if each is None else each for label, each in zip(labels, given, strict=True)]
    agreed = sum(label == each for label, each in zip(labels, filled, strict=True))
    ours, theirs = sum(labels) / len(labels), sum(filled) / len(labels)
    by_chance = ours * theirs + (1 - ours) * (1 - theirs)
    kappa = (agreed / len(labels) - by_chance) / (1 - by_chance)
    return Agreement(labelled=len(labels), agreed=agreed, kappa=round(kappa, 3))


def _claimed(scores: Sequence[Score]) -> Iterator[tuple[str, _Item, Placeholders]]:
    """Yield the answers whose status is "answered", with people's names replaced by placeholders."""
    threads: dict[str, tuple[Placeholders, str]] = {}
    for score in scores:
        case = score.case
        names, earlier = threads.get(case.conversation or "", (Placeholders(), ""))
        names.learn(_people_in(score.answer), _links_in(score.answer))
        if case.conversation:
            threads[case.conversation] = names, case.question
        if score.answer.status == "answered":
            yield case.id, _Item(*map(names.hide, (case.question, score.answer.text, earlier))), names


def _people_in(answer: Answer) -> list[PersonRef]:
    return [PersonRef(**each) for step in answer.trace.steps for each in (step.result or {}).get("people", [])]


def _links_in(answer: Answer) -> list[Link]:
    """The question's links, which hold names as they were typed. Offsets are not traced, and placeholders need none."""
    read = [(step.result or {}).get("data", {}) for step in answer.trace.steps if step.name == "link_question"]
    return [Link(start=0, end=0, **link) for data in read for link in data.get("links", [])]


async def _graded(model: Model, items: Sequence[_Item]) -> AsyncIterator[tuple[int, _Grade]]:
    instructions = GUIDE["instructions"]
    for batch in _batches(items, int(model.budget.input_tokens * CHARACTERS_A_TOKEN) - len(instructions)):
        lines = "\n".join(items[place].written(number) for number, place in enumerate(batch, 1))
        reply = await complete_with_retries(model, ModelRequest(instructions, (TextMessage("user", lines),), ()))
        grades = {grade.id: grade for grade in _grades_in(reply)}
        for number, place in enumerate(batch, 1):
            if number in grades:
                yield place, grades[number]


def _batches(items: Sequence[_Item], room: int) -> Iterator[list[int]]:
    """Group item indexes into batches that fit `room`. An oversized item is skipped: if cut, it would grade badly."""
    batch: list[int] = []
    left = room
    for place, item in enumerate(items):
        if (size := len(item.written(1))) > room:
            continue
        if size > left or len(batch) == _AT_ONCE:
            yield batch
            batch, left = [], room
        batch.append(place)
        left -= size
    if batch:
        yield batch


def _grades_in(reply: str) -> Iterator[_Grade]:
    for written in re.findall(r"\{[^{}]*\}", reply):
        with suppress(ValidationError):
            yield _Grade.model_validate_json(written)
