"""Handles Slack messages and button presses."""

import asyncio
import html
import logging
import re
from collections import Counter, OrderedDict
from collections.abc import Awaitable, Callable
from concurrent.futures import Executor
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

from slack_sdk.errors import SlackApiError, SlackClientError

from core.errors import UNEXPECTED_FAILURE, UserError
from core.identity import ACCOUNT_PREFIX, Identity
from state.accounts.users import list_accounts
from web.desk import Desk, NotAllowedError
from web.slack import messages
from web.slack.members import SlackMembers
from web.slack.messages import SlackMessage
from web.slack.posting import SlackPlace, post
from web.slack.rich_text import Json
from web.views.prose import prose

REMEMBERED_EVENTS = 10_000
MOST_WAITING = 10  # messages of one person
MOST_MENTIONS = 4
NOT_FOR_YOU = (
    "HR Desk answers only current employees who are full members of this Slack workspace, with a confirmed e-mail "
    "address that HR has on record. If you are one, please tell HR."
)
_TYPED_BY_A_PERSON = (None, "file_share", "thread_broadcast")
_MARKUP = re.compile(r"<([^<>|]*)(?:\|([^<>]*))?>")

T = TypeVar("T")
Responder = Callable[[Identity], Awaitable[list[SlackMessage]]]
log = logging.getLogger(__name__)


class Bot:
    """Use it from the event loop only. Slack's client blocks, even to wait out a 429, so calls run in `threads`."""

    def __init__(self, desk: Desk, members: SlackMembers, own_user: str, threads: Executor) -> None:
        self._desk, self._members, self._own_user, self._threads = desk, members, own_user, threads
        self._seen: OrderedDict[tuple[str, ...], None] = OrderedDict()
        self._waiting: Counter[str] = Counter()
        self._turns: dict[str, asyncio.Lock] = {}

    async def on_message(self, event: Json) -> None:
        is_direct = event.get("channel_type") == "im"
        is_for_us = is_direct or event["type"] == "app_mention"
        if not is_for_us or event.get("bot_id") or event.get("subtype") not in _TYPED_BY_A_PERSON:
            return
        place = SlackPlace(event["user"], event["channel"], event.get("thread_ts"), is_direct)

        async def respond(identity: Identity) -> list[SlackMessage]:
            question = await self._plain_text(event.get("text") or "")
            return messages.answer_messages(await self._desk.ask(question, identity, place.conversation), place.thread)

        await self._handle_once(place, event["ts"], respond)

    async def on_button(self, body: Json) -> None:
        action, channel = body["actions"][0], body["channel"]["id"]
        is_direct = channel.startswith("D") and not body["container"].get("is_ephemeral")
        place = SlackPlace(body["user"]["id"], channel, messages.thread_of(action), is_direct)
        await self._handle_once(place, action["action_ts"], partial(self._pressed, place, action, body.get("message")))

    async def _pressed(
        self, place: SlackPlace, action: Json, message: Json | None, identity: Identity
    ) -> list[SlackMessage]:
        """Handle a button press. Its value is untrusted: the tools check it against the rights of whoever pressed."""
        does, value, desk = action["action_id"].partition(":")[0], action["value"], self._desk
        if does == messages.ASK:
            return messages.answer_messages(await desk.ask(value, identity, place.conversation), place.thread, value)
        desk.rate_limit.admit(identity)
        if does in (messages.CONFIRM, messages.CANCEL):
            answer = await desk.assistant.settle(value, does == messages.CONFIRM, identity, place.conversation)
            if message and place.is_direct and answer.status == "answered":
                await self._take_away_buttons(place, message, action["block_id"])
            return messages.answer_messages(answer, place.thread)
        if does in (messages.APPROVE, messages.DECLINE):
            result = await desk.call("decide_time_off", identity, request_id=value, approve=does == messages.APPROVE)
        else:
            result = await desk.call("get_clause", identity, clause_id=value)
            result.citations = []  # or the clause would get a button that opens itself
        return messages.result_messages(result, place.thread)

    async def _handle_once(self, place: SlackPlace, moment: str, respond: Responder) -> None:
        """Handle an event once, although Slack may resend it. Each user's events are handled in order."""
        key, user = (place.channel, place.user, moment), place.user
        if key in self._seen:
            return
        if self._waiting[user] >= MOST_WAITING:
            log.warning("A Slack message was dropped: its sender has %s waiting", MOST_WAITING)
            return
        self._seen[key] = None
        if len(self._seen) > REMEMBERED_EVENTS:
            self._seen.popitem(last=False)
        self._waiting[user] += 1
        try:
            async with self._turns.setdefault(user, asyncio.Lock()):
                await self._slack(post, self._members.client, place, await self._reply(place, respond))
        except (OSError, SlackClientError) as error:
            log.warning("Slack did not take an answer: %s", error)
        finally:
            self._waiting[user] -= 1
            if not self._waiting[user]:
                del self._waiting[user], self._turns[user]

    async def _reply(self, place: SlackPlace, respond: Responder) -> list[SlackMessage]:
        try:
            member = await self._slack(self._members.by_id, place.user)
            if member.is_outsider:
                return []
            if member.email is None:
                return messages.plain_messages(NOT_FOR_YOU)
            return await respond(await self._identity(member.email))
        except NotAllowedError:
            return messages.plain_messages(NOT_FOR_YOU)
        except UserError as error:
            return messages.plain_messages(prose(str(error)).striptags())
        except Exception:
            log.exception("A message from Slack failed")
            return messages.plain_messages(UNEXPECTED_FAILURE)

    async def _identity(self, email: str) -> Identity:
        """The identity for a Slack user's address.

        If they have exactly one HR Desk account, that is used, so its roles and history apply in Slack too.
        """
        identity = Identity(who=f"{ACCOUNT_PREFIX}{email}#slack", employee=email)  # no account has such a name
        caller = await self._desk.caller(identity)
        if caller.person_id is None:
            return identity
        accounts = await asyncio.to_thread(list_accounts, self._desk.state)
        theirs = [each for each in accounts if (each.employee or "").lower() in (email, caller.person_id.lower())]
        return theirs[0].identity() if len(theirs) == 1 else identity

    async def _plain_text(self, text: str) -> str:
        """Strip Slack's markup. An @mention becomes the colleague's e-mail address, which is unambiguous."""
        mentioned = dict.fromkeys(target for target, _ in _MARKUP.findall(text) if target.startswith("@"))
        known = {f"@{self._own_user}": ""}
        for target in [each for each in mentioned if each not in known][:MOST_MENTIONS]:
            with suppress(SlackApiError):
                known[target] = (await self._slack(self._members.by_id, target[1:])).email or "someone"

        def typed(found: re.Match[str]) -> str:
            target, label = found.groups()
            if target.startswith("@"):
                return known.get(target, "someone")
            if label and "://" in target and label not in target:
                return f"{label} ({target})"  # a ticket would otherwise lose the address
            return label or target.removeprefix("mailto:")

        return html.unescape(_MARKUP.sub(typed, text)).lstrip(" ,:")

    async def _take_away_buttons(self, place: SlackPlace, message: Json, block_id: str) -> None:
        left = SlackMessage([block for block in message["blocks"] if block.get("block_id") != block_id])
        with suppress(OSError, SlackClientError):  # a second press would only be told that it is done
            update = self._members.client.chat_update
            await self._slack(
                update, channel=place.channel, ts=message["ts"], blocks=left.blocks, text="Answered.", parse="none"
            )

    async def _slack(self, call: Callable[..., T], *arguments: Any, **named: Any) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._threads, partial(call, *arguments, **named))
