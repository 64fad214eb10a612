"""The Slack app's two tokens and the API's URL, from the environment."""

import os
from dataclasses import dataclass, field
from urllib.parse import urlsplit

from core.errors import UserError
from core.network import is_loopback

SLACK_API = "https://slack.com/api/"


@dataclass(frozen=True)
class SlackSettings:
    bot_token: str = field(repr=False)
    app_token: str = field(repr=False)
    api: str = SLACK_API
    ping_seconds: float = 10  # also how soon a dropped socket is noticed

    @classmethod
    def from_environment(cls) -> "SlackSettings":
        api = (os.environ.get("HRDESK_SLACK_URL", "").strip() or SLACK_API).rstrip("/") + "/"
        parts = urlsplit(api)
        if parts.scheme != "https" and not (parts.scheme == "http" and is_loopback(parts.hostname or "")):
            raise UserError("HRDESK_SLACK_URL must start with https://, since the tokens are sent to it.")
        return cls(
            _token("HRDESK_SLACK_BOT_TOKEN", "xoxb-", "the Bot User OAuth Token, under OAuth & Permissions"),
            _token(
                "HRDESK_SLACK_APP_TOKEN", "xapp-", "an App-Level Token with connections:write, under Basic Information"
            ),
            api,
        )


def _token(name: str, start: str, where: str) -> str:
    token = os.environ.get(name, "").strip()
    if not token.startswith(start):
        raise UserError(f"Set {name} to {where} of the Slack app. It starts with {start}.")
    return token
