"""A model on one's own server. Ollama and llama.cpp say how long its context is, and requests are fitted to that."""

from contextlib import suppress
from typing import Any

from openai import APIConnectionError, APIStatusError, AsyncOpenAI

from agent.providers.adapters.chat import Chat
from agent.providers.messages import Completion, ModelRequest
from agent.providers.settings import ModelSetting

_OLLAMA, _LLAMA_CPP = "/api/ps", "/props"
_SECONDS = 2.0


class Local:
    def __init__(self, client: AsyncOpenAI, setting: ModelSetting) -> None:
        self.context: int | None = None
        self._client, self._setting = client, setting
        self._chat = Chat(client, setting.model, {"temperature": 0})
        self._pages = [_OLLAMA, _LLAMA_CPP]  # status endpoints not yet ruled out
        self._has_answered = False

    async def complete(self, request: ModelRequest) -> Completion:
        if not self._has_answered:  # it may have started after us
            await self.survey()
        self._chat.options["max_tokens"] = self._setting.budget(self.context).output_tokens
        completion = await self._chat.complete(request)
        await self.survey()  # Ollama tells the context only of a model that it has loaded
        return completion

    async def survey(self) -> None:
        for page in list(self._pages):
            try:
                said = await self._client.get(
                    str(self._client.base_url).rstrip("/").removesuffix("/v1") + page,
                    cast_to=object,
                    options={"timeout": _SECONDS},
                )
            except APIConnectionError:
                return
            except APIStatusError as error:
                if error.status_code == 503:  # llama.cpp, still loading
                    return
                said = None
            except ValueError:
                said = None
            if self._learn(page, said):
                self._pages = [page]
                break
            self._pages = [other for other in self._pages if other != page]
        self._has_answered = True

    async def close(self) -> None:
        await self._chat.close()

    def _learn(self, page: str, said: Any) -> bool:
        """Read the context size from a server's status page. Returns False if the reply is not in that page's form."""
        with suppress(TypeError, KeyError, AttributeError):
            if page == _LLAMA_CPP:
                context = said["default_generation_settings"]["n_ctx"]
            else:
                model = self._setting.model
                loaded = {each["name"]: each.get("context_length") for each in said["models"]}
                context = loaded.get(model) or loaded.get(f"{model}:latest")
                # Ollama lets a model think unless told not to. Any model takes "none"; gpt-oss heeds only a level.
                self._chat.options["reasoning_effort"] = "low" if "gpt-oss" in model else "none"
            if isinstance(context, int) and context > 0:
                self.context = context
            return True
        return False
