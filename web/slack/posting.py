"""Posts replies, and the outbox's notices, so that only the recipient sees them."""

import time
from collections.abc import Sequence
from dataclasses import dataclass

from slack_sdk import WebClient
from slack_sdk.errors import SlackApiError, SlackClientError

from state.outbox import ChannelDownError, NotNowError, OutboxNotice, UndeliverableError
from web.slack.members import SlackMembers
from web.slack.messages import SlackMessage, notice_messages

BETWEEN_MESSAGES_SECONDS = 1  # Slack's rate for one channel
_NO_READER = ("users_not_found", "user_not_found", "channel_not_found", "cannot_dm_bot", "user_disabled")
_NO_SERVICE = ("invalid_auth", "token_revoked", "token_expired", "account_inactive", "missing_scope", "ratelimited")


@dataclass(frozen=True)
class SlackPlace:
    """Where someone wrote or pressed a button."""

    user: str
    channel: str
    thread: str | None
    is_direct: bool  # a direct message with the app

    @property
    def conversation(self) -> str:
        return "-".join(filter(None, ["slack", self.channel, self.thread]))


def post(client: WebClient, place: SlackPlace, messages: Sequence[SlackMessage]) -> None:
    for position, message in enumerate(messages):
        if position:
            time.sleep(BETWEEN_MESSAGES_SECONDS)
        if place.is_direct:
            client.chat_postMessage(
                channel=place.channel,
                thread_ts=place.thread,
                text=message.text,
                blocks=message.blocks,
                parse="none",
                mrkdwn=False,
                unfurl_links=False,
                unfurl_media=False,
            )
        else:
            client.chat_postEphemeral(
                channel=place.channel,
                user=place.user,
                thread_ts=place.thread,
                text=message.text,
                blocks=message.blocks,
                parse="none",
            )


def send_notice(members: SlackMembers, notice: OutboxNotice) -> None:
    try:
        reader = members.by_address(notice.address)
        if reader.email != notice.address.lower():
            raise UndeliverableError(f"{notice.address}: not a full member of the workspace with a confirmed address")
        # Posting to a user's id sends them a direct message.
        post(members.client, SlackPlace(reader.id, reader.id, None, is_direct=True), notice_messages(notice))
    except SlackApiError as error:
        cause = cause_of(error)
        if cause in _NO_READER:
            raise UndeliverableError(f"{notice.address}: {cause}") from error
        raise (ChannelDownError if cause in _NO_SERVICE else NotNowError)(f"Slack: {cause}") from error
    except (OSError, SlackClientError) as error:
        raise ChannelDownError(f"Slack: {error}") from error


def cause_of(error: SlackApiError) -> str:
    return str(error.response.get("error") or "an unreadable reply")
