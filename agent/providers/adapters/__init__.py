"""One adapter for each SDK. An SDK is imported only when a model in the chain needs it."""

from urllib.parse import urlsplit

from agent.providers.failures import Cause, ModelError
from agent.providers.messages import Adapter
from agent.providers.services import ModelService
from agent.providers.settings import ModelSetting


def open_adapter(setting: ModelSetting) -> Adapter:
    if not setting.key:
        raise ModelError(Cause.NOT_SET_UP, f"{setting.provider.upper()}_API_KEY is not set")
    if not (setting.key.isascii() and setting.key.isprintable()):
        raise ModelError(Cause.NOT_SET_UP, f"{setting.provider.upper()}_API_KEY holds a character that no key has")
    try:
        return _adapter_for(setting)
    except ImportError as error:
        fix = "install hrdesk[anthropic]" if setting.provider == "anthropic" else "install hrdesk again"
        raise ModelError(Cause.NOT_SET_UP, f"the package {error.name} is missing: {fix}") from error


def _adapter_for(setting: ModelSetting) -> Adapter:
    if setting.provider == "gemini":
        from agent.providers.adapters.gemini import Gemini

        return Gemini(setting)
    if setting.provider == "anthropic":
        from agent.providers.adapters.claude import Claude

        return Claude(setting)
    if setting.provider == "groq":
        from agent.providers.adapters.chat import for_groq

        return for_groq(setting)
    return _with_openai_sdk(setting)


def _with_openai_sdk(setting: ModelSetting) -> Adapter:
    from openai import AsyncOpenAI

    from agent.providers.adapters.chat import Chat
    from agent.providers.adapters.local import Local
    from agent.providers.adapters.responses import Responses

    base_url = setting.base_url or "https://api.openai.com/v1"
    if setting.service is ModelService.AZURE:  # its portal shows the bare host, or an address of the older, dated API
        base_url = urlsplit(base_url)._replace(path="/openai/v1", query="").geturl()
    client = AsyncOpenAI(api_key=setting.key, base_url=base_url, timeout=setting.timeout, max_retries=0)
    if setting.uses_responses:
        return Responses(client, setting)
    if setting.service is ModelService.LOCAL:
        return Local(client, setting)
    cap = setting.budget().output_tokens
    if setting.service in (ModelService.OPENAI, ModelService.AZURE):
        # Reasoning models take neither max_tokens nor a temperature.
        return Chat(client, setting.model, {"max_completion_tokens": cap})
    return Chat(client, setting.model, {"max_tokens": cap, "temperature": 0})
