"""Preparing the policies for search: the tool server has their text, and the models are on this side of it."""

import os
from collections.abc import AsyncGenerator
from typing import Any

from agent.client import ToolClient
from agent.providers.model import connected
from agent.providers.question_writer import QuestionWriter, UnpreparedPassage
from agent.providers.settings import read_settings
from core.envelope import Envelope
from core.errors import UserError
from core.identity import Identity
from core.wording import count

NO_MODEL = "Preparing needs a language model. Set GROQ_API_KEY or HRDESK_MODELS; it can be taken away afterwards."
_GOES_ON = "What was written is kept, and preparing again goes on from there."


def model_names() -> list[str]:
    return [model.name for model in read_settings(os.environ).models]


async def prepare(tools: ToolClient, identity: Identity, restricted: bool = False) -> AsyncGenerator[str, None]:
    """Yields its progress after each request. Each reply is stored at once, so it can be stopped at any time."""

    async def call(tool: str, **arguments: Any) -> Envelope:
        result = await tools.call(tool, arguments, identity)
        if result.status != "answered":
            raise UserError(result.summary)
        return result

    state = await call("list_unprepared_passages", restricted=restricted)
    if not state.data["left"]:
        yield f"{state.summary} There is nothing to do."
        return
    writer = QuestionWriter(read_settings(os.environ).models)
    if not writer.models:
        raise UserError(NO_MODEL)
    await call("save_questions", questions={})  # refuses before any text is sent
    tried: set[str] = set()
    async with connected(*writer.models):
        while waiting := [UnpreparedPassage(**one) for one in state.data["unprepared"] if one["id"] not in tried]:
            yield state.summary
            try:
                taken, written = await writer.write(waiting)
            except UserError as error:
                raise UserError(f"{state.summary} No model can go on. {error} {_GOES_ON}") from error
            tried.update(passage.id for passage in waiting[:taken])
            await call("save_questions", questions=written)
            state = await call("list_unprepared_passages", restricted=restricted)
    if left := state.data["left"]:
        raise UserError(f"{state.summary} No usable questions came for {count(left, 'passage')}. {_GOES_ON}")
    yield state.summary
