"""Which models are in the chain, from the environment."""

import math
import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from urllib.parse import urlsplit

from agent.providers.services import Budget, ModelService, service_at, usual_budget
from core.errors import UserError
from core.wording import listed

PROVIDERS = ("groq", "gemini", "anthropic", "openai")
# Groq counts its limits for each model, so its smaller one is still there when the larger has run out.
DEFAULT_CHAIN = ("groq:openai/gpt-oss-120b", "gemini:gemini-3.8-flash", "groq:openai/gpt-oss-20b")
REQUEST_SECONDS, QUESTION_SECONDS = 15.0, 40.0
LOCAL_REQUEST_SECONDS, LOCAL_QUESTION_SECONDS = 120.0, 300.0  # a model on this machine's CPU needs far longer
_FEWEST_TOKENS = 100
_ROLES = {role: f"HRDESK_{role.upper()}_MODEL" for role in ("routing", "reading", "sql", "verifier")}


@dataclass(frozen=True)
class ModelSetting:
    provider: str
    model: str
    key: str = field(repr=False)
    base_url: str | None = None
    timeout: float = REQUEST_SECONDS
    service: ModelService = ModelService.COMPATIBLE
    uses_responses: bool = False  # OpenAI's Responses API, in place of chat completions
    input_tokens: int | None = None  # set by the operator, to override the default budget
    output_tokens: int | None = None
    only_verifies: bool = False

    @property
    def name(self) -> str:
        return f"{self.provider}:{self.model}"

    def budget(self, context: int | None = None) -> Budget:
        usual = usual_budget(self.service, context, self.output_tokens)
        return Budget(self.input_tokens or usual.input_tokens, self.output_tokens or usual.output_tokens)


@dataclass(frozen=True)
class ChainSettings:
    models: tuple[ModelSetting, ...]
    deadline: float  # seconds that the models may spend on one question, between them
    roles: Mapping[str, str] = field(default_factory=dict)  # the model that goes first for a kind of step
    always: bool = False  # whether a model takes every question


def read_settings(environment: Mapping[str, str]) -> ChainSettings:
    values = {name: value.strip() for name, value in environment.items() if value.strip()}
    models = tuple(_model(entry, values) for entry in _entries(values))
    is_off = values.get("HRDESK_MODELS", "").lower() == "none"
    chosen = {
        role: _model(values[name], values, name) for role, name in _ROLES.items() if name in values and not is_off
    }
    for role, model in chosen.items():
        models += (replace(model, only_verifies=role == "verifier"),) * all(model.name != each.name for each in models)
    use = values.get("HRDESK_MODEL_USE", "auto").lower()
    if use not in ("auto", "always"):
        raise UserError(f"HRDESK_MODEL_USE must be auto or always, not “{use}”.")
    any_local = any(model.service is ModelService.LOCAL for model in models)
    usual = LOCAL_QUESTION_SECONDS if any_local else QUESTION_SECONDS
    roles = {role: model.name for role, model in chosen.items()}
    return ChainSettings(models, _seconds(values, "HRDESK_MODEL_DEADLINE", usual), roles, use == "always")


def _entries(values: Mapping[str, str]) -> list[str]:
    spelt_out = values.get("HRDESK_MODELS")
    if spelt_out is None:
        return [entry for entry in DEFAULT_CHAIN if f"{entry.partition(':')[0].upper()}_API_KEY" in values]
    if spelt_out.lower() == "none":
        return []
    return list(dict.fromkeys(filter(None, map(str.strip, spelt_out.split(",")))))


def _model(entry: str, values: Mapping[str, str], setting: str = "HRDESK_MODELS") -> ModelSetting:
    provider, _, model = entry.partition(":")
    provider, model = provider.strip().lower(), model.strip()
    if provider not in PROVIDERS or not model:
        raise UserError(
            f"{setting} holds “{entry}”. Write PROVIDER:MODEL, where the provider is "
            f"{listed(PROVIDERS, 'or')}; or write none."
        )
    base_url = values.get(f"{provider.upper()}_BASE_URL")
    if base_url and not _host(base_url):
        raise UserError(f"{provider.upper()}_BASE_URL must be an address that starts with http:// or https://.")
    key = values.get(f"{provider.upper()}_API_KEY", "")
    if not key and provider == "openai" and base_url:
        key = "none"  # Ollama and vLLM need none, but the SDK insists
    service = service_at(provider, base_url)
    uses_responses = provider == "openai" and _uses_responses(values, service)
    if uses_responses and service in (ModelService.LOCAL, ModelService.COMPATIBLE):
        service = ModelService.OPENAI  # a gateway to it
    usual = LOCAL_REQUEST_SECONDS if service is ModelService.LOCAL else REQUEST_SECONDS
    return ModelSetting(
        provider,
        model,
        key,
        base_url,
        _seconds(values, "HRDESK_MODEL_TIMEOUT", usual),
        service,
        uses_responses,
        _tokens(values, "HRDESK_MODEL_INPUT_TOKENS", provider, model),
        _tokens(values, "HRDESK_MODEL_OUTPUT_TOKENS", provider, model),
    )


def _host(url: str) -> str | None:
    try:
        parts = urlsplit(url)
        return parts.hostname if parts.scheme in ("http", "https") and parts.port != 0 else None
    except ValueError:
        return None


def _uses_responses(values: Mapping[str, str], service: ModelService) -> bool:
    usual = "responses" if service in (ModelService.OPENAI, ModelService.AZURE) else "chat"
    chosen = values.get("HRDESK_OPENAI_API", usual).lower()
    if chosen not in ("responses", "chat"):
        raise UserError(f"HRDESK_OPENAI_API must be responses or chat, not “{chosen}”.")
    return chosen == "responses"


def _tokens(values: Mapping[str, str], name: str, provider: str, model: str) -> int | None:
    """Read a model's token limit from a setting such as `8000` or `groq=8000,openai:qwen3=3000`.

    The most specific entry wins.
    """
    given = {}
    for entry in filter(str.strip, values.get(name, "").split(",")):
        whose, _, number = (part.strip() for part in entry.rpartition("="))
        is_known = not whose or whose.partition(":")[0] in PROVIDERS
        if not (is_known and re.fullmatch(r"[0-9]{1,8}", number) and int(number) >= _FEWEST_TOKENS):
            raise UserError(
                f"{name} holds “{entry.strip()}”. Write a whole number of at least {_FEWEST_TOKENS}, "
                "alone or as PROVIDER=NUMBER or PROVIDER:MODEL=NUMBER."
            )
        given[whose] = int(number)
    return given.get(f"{provider}:{model}") or given.get(provider) or given.get("")


def _seconds(values: Mapping[str, str], name: str, usual: float) -> float:
    try:
        seconds = float(values.get(name, usual))
    except ValueError:
        seconds = math.nan
    if not 0 < seconds < math.inf:
        raise UserError(f"{name} must be a number of seconds above 0, not “{values[name]}”.")
    return seconds
