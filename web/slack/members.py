"""Looks up Slack users. Only a full member of the app's workspace with a confirmed e-mail address is trusted."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from slack_sdk import WebClient

_NOT_STAFF = ("deleted", "is_restricted", "is_ultra_restricted", "is_invited_user", "is_bot", "is_app_user")


@dataclass(frozen=True)
class Member:
    id: str
    is_outsider: bool  # of another workspace, in a shared channel
    email: str | None  # None unless they are a full member with a confirmed address


@dataclass(frozen=True)
class SlackMembers:
    """Nothing is cached, so that someone who is deactivated or made a guest is out at once."""

    client: WebClient
    team: str

    def by_id(self, user_id: str) -> Member:
        return self._member(self.client.users_info(user=user_id)["user"])

    def by_address(self, address: str) -> Member:
        return self._member(self.client.users_lookupByEmail(email=address)["user"])

    def _member(self, user: Mapping[str, Any]) -> Member:
        teams = [user.get("team_id"), *((user.get("enterprise_user") or {}).get("teams") or ())]
        is_outsider = bool(user.get("is_stranger")) or self.team not in teams
        is_vouched_for = user.get("is_email_confirmed") is True and not any(map(user.get, _NOT_STAFF))
        email = ((user.get("profile") or {}).get("email") or "").strip().lower()
        return Member(user["id"], is_outsider, email if is_vouched_for and not is_outsider and "@" in email else None)
