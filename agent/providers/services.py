"""Which kind of service is at an address, and how many tokens a request to it may have."""

import ipaddress
import re
from dataclasses import dataclass
from enum import StrEnum
from urllib.parse import urlsplit

USUAL_LOCAL_CONTEXT = 4096  # Ollama's, on a machine with under 24 GiB of video memory
_OLLAMA_PORT = 11434
_OPENAI = re.compile(r"(.+[.-])?api\.openai\.com")
_AZURE = re.compile(r".+\.(openai|cognitiveservices|services\.ai)\.azure\.(com|us|cn)")
_PRIVATE_NAME = re.compile(r"[^.]+|.+\.(localhost|local|localdomain|internal|lan|home|corp|home\.arpa|svc|ts\.net)")


class ModelService(StrEnum):
    GROQ = "groq"
    GEMINI = "gemini"
    ANTHROPIC = "anthropic"
    OPENAI = "openai"
    AZURE = "azure"
    LOCAL = "local"  # on this machine or a private network
    COMPATIBLE = "compatible"  # any other host that speaks OpenAI's format


@dataclass(frozen=True)
class Budget:
    """Tokens for one request. A model's thinking counts as output."""

    input_tokens: int
    output_tokens: int


def service_at(provider: str, base_url: str | None) -> ModelService:
    address = urlsplit(base_url or "")
    host = (address.hostname or "").rstrip(".")
    if address.port == _OLLAMA_PORT:
        return ModelService.LOCAL
    if provider != "openai" or not host or _OPENAI.fullmatch(host):
        return ModelService(provider)
    if _AZURE.fullmatch(host):
        return ModelService.AZURE
    if host == "api.groq.com":
        return ModelService.GROQ
    return ModelService.LOCAL if _is_private(host) else ModelService.COMPATIBLE


def usual_budget(service: ModelService, context: int | None = None, output: int | None = None) -> Budget:
    """The default token budget for a service. A local model's input is what the output leaves of its context."""
    if service is ModelService.GROQ:  # the free tier allows 8,000 tokens a minute, output cap included
        return Budget(2200, 600)
    if service is ModelService.LOCAL:
        context = context or USUAL_LOCAL_CONTEXT
        output = output or min(context * 3 // 8, 4000)
        return Budget(min(max(context - output, context // 4), 8000), output)  # reading more would take a CPU minutes
    return Budget(6000, 2000) if service is ModelService.COMPATIBLE else Budget(16000, 4000)


def _is_private(host: str) -> bool:
    try:
        return not ipaddress.ip_address(host).is_global
    except ValueError:
        return bool(_PRIVATE_NAME.fullmatch(host))
