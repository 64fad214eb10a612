"""Which models are in the chain, from the environment."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from urllib.parse import urlsplit

from core.errors import UserError
from core.wording import listed

PROVIDERS = ("groq", "gemini", "anthropic", "openai")
# Groq counts its limits for each model, so its smaller one is still there when the larger has run out.
DEFAULT_CHAIN = ("groq:openai/gpt-oss-120b", "gemini:gemini-3.8-flash", "groq:openai/gpt-oss-20b")
REQUEST_SECONDS, QUESTION_SECONDS = 15.0, 40.0
LOCAL_REQUEST_SECONDS, LOCAL_QUESTION_SECONDS = 120.0, 300.0  # a model on this machine's CPU needs far longer
_LOOPBACK = ("localhost", "127.0.0.1", "::1")


@dataclass(frozen=True)
class ModelSetting:
    provider: str
    model: str
    key: str = field(repr=False)
    base_url: str | None = None
    timeout: float = REQUEST_SECONDS

    @property
    def name(self) -> str:
        return f"{self.provider}:{self.model}"


@dataclass(frozen=True)
class ChainSettings:
    models: tuple[ModelSetting, ...]
    deadline: float  # seconds that the models may spend on one question, between them


def read_settings(environment: Mapping[str, str]) -> ChainSettings:
    values = {name: value.strip() for name, value in environment.items() if value.strip()}
    models = tuple(_model(entry, values) for entry in _entries(values))
    any_local = any(_is_local(model.provider, model.base_url) for model in models)
    usual = LOCAL_QUESTION_SECONDS if any_local else QUESTION_SECONDS
    return ChainSettings(models, _seconds(values, "HRDESK_MODEL_DEADLINE", usual))


def _entries(values: Mapping[str, str]) -> list[str]:
    spelt_out = values.get("HRDESK_MODELS")
    if spelt_out is None:
        return [entry for entry in DEFAULT_CHAIN if f"{entry.partition(':')[0].upper()}_API_KEY" in values]
    if spelt_out.lower() == "none":
        return []
    return list(dict.fromkeys(filter(None, map(str.strip, spelt_out.split(",")))))


def _model(entry: str, values: Mapping[str, str]) -> ModelSetting:
    provider, _, model = entry.partition(":")
    provider, model = provider.strip().lower(), model.strip()
    if provider not in PROVIDERS or not model:
        raise UserError(
            f"HRDESK_MODELS holds “{entry}”. Write PROVIDER:MODEL, where the provider is "
            f"{listed(PROVIDERS, 'or')}; or write none."
        )
    base_url = values.get(f"{provider.upper()}_BASE_URL")
    if base_url and not _host(base_url):
        raise UserError(f"{provider.upper()}_BASE_URL must be an address that starts with http:// or https://.")
    key = values.get(f"{provider.upper()}_API_KEY", "")
    if not key and provider == "openai" and base_url:
        key = "none"  # Ollama and vLLM need none, but the SDK insists
    usual = LOCAL_REQUEST_SECONDS if _is_local(provider, base_url) else REQUEST_SECONDS
    return ModelSetting(provider, model, key, base_url, _seconds(values, "HRDESK_MODEL_TIMEOUT", usual))


def _host(url: str) -> str | None:
    try:
        parts = urlsplit(url)
    except ValueError:
        return None
    return parts.hostname if parts.scheme in ("http", "https") else None


def _is_local(provider: str, base_url: str | None) -> bool:
    return provider == "openai" and _host(base_url or "") in _LOOPBACK


def _seconds(values: Mapping[str, str], name: str, usual: float) -> float:
    try:
        seconds = float(values.get(name, usual))
    except ValueError:
        seconds = math.nan
    if not 0 < seconds < math.inf:
        raise UserError(f"{name} must be a number of seconds above 0, not “{values[name]}”.")
    return seconds
