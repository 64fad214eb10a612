"""One adapter for each SDK. An SDK is imported only when a model in the chain needs it."""

from agent.providers.failures import Cause, ModelError
from agent.providers.messages import Adapter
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
    from agent.providers.adapters import chat

    return chat.for_groq(setting) if setting.provider == "groq" else chat.for_openai(setting)
