"""The connection to Slack: Bolt in Socket Mode, and the delivery of notices."""

import asyncio
import logging
import re
import signal
import threading
from collections.abc import AsyncIterator, Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from functools import partial
from typing import Any

from slack_bolt import Ack, App
from slack_bolt.adapter.socket_mode.builtin import SocketModeHandler
from slack_bolt.authorization import AuthorizeResult
from slack_sdk import WebClient
from slack_sdk.errors import SlackApiError, SlackClientError
from slack_sdk.http_retry.builtin_handlers import ConnectionErrorRetryHandler, RateLimitErrorRetryHandler

from agent.assistant import open_assistant
from core.errors import UserError
from core.workspace import Workspace
from state import outbox
from web.desk import Desk
from web.history import delete_expired, keep_days
from web.slack.bot import Bot
from web.slack.members import SlackMembers
from web.slack.posting import cause_of, send_notice
from web.slack.rich_text import Json
from web.slack.settings import SlackSettings

CHANNEL = "slack"
LOOK_SECONDS = 5
RETENTION_SECONDS = 3600
GRACE_SECONDS = 10
RETRIES_AFTER_429 = 5
THREADS = 16

log = logging.getLogger(__name__)


async def serve(workspace: Workspace, settings: SlackSettings, say: Callable[[str], None]) -> None:
    stopped = asyncio.Event()
    with suppress(NotImplementedError):  # Windows
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, stopped.set)
    desk, days = Desk(workspace), keep_days(workspace)
    async with open_assistant(workspace) as desk.assistant, connected(desk, settings) as team:
        if CHANNEL not in outbox.channels_of(workspace):
            say("Notices are off: [slack] with `notices = true` in workspace.toml turns them on.")
        say(f"HR Desk is ready in the Slack workspace {team} (Ctrl+C stops it)")
        while not stopped.is_set():
            with suppress(UserError):  # the next round deletes what this one could not
                if days:
                    await asyncio.to_thread(delete_expired, desk.state, days)
            with suppress(TimeoutError):
                await asyncio.wait_for(stopped.wait(), RETENTION_SECONDS)


@asynccontextmanager
async def connected(desk: Desk, settings: SlackSettings) -> AsyncIterator[str]:
    """Answers and sends notices for as long as the block lasts. It yields the name of the Slack workspace."""
    retries = [ConnectionErrorRetryHandler(), RateLimitErrorRetryHandler(RETRIES_AFTER_429)]
    client = WebClient(settings.bot_token, settings.api, retry_handlers=retries)
    own = await _tried("HRDESK_SLACK_BOT_TOKEN", client.auth_test)
    members, loop = SlackMembers(client, own["team_id"]), asyncio.get_running_loop()
    running: set[asyncio.Task[None]] = set()

    def start(work: Coroutine[Any, Any, None]) -> None:
        running.add(task := loop.create_task(work))
        task.add_done_callback(running.discard)

    async def finish() -> None:
        """Wait briefly for running handlers at shutdown, so that a confirmed write still gets its reply."""
        if running:
            await asyncio.wait(running, timeout=GRACE_SECONDS)

    async with AsyncExitStack() as stack:
        threads = ThreadPoolExecutor(THREADS, "slack")
        stack.callback(threads.shutdown, wait=False, cancel_futures=True)
        stack.push_async_callback(finish)
        bot = Bot(desk, members, own["user_id"], threads)
        authorized = AuthorizeResult.from_auth_test_response(bot_token=settings.bot_token, auth_test_response=own)
        app = _bolt_app(bot, authorized, lambda work: loop.call_soon_threadsafe(start, work))
        socket = SocketModeHandler(app, settings.app_token, web_client=client, ping_interval=settings.ping_seconds)
        stack.push_async_callback(asyncio.to_thread, socket.close)
        await _tried("HRDESK_SLACK_APP_TOKEN", socket.connect)
        stopped = threading.Event()
        sender = threading.Thread(target=_keep_sending, args=(desk, members, stopped), name="notices", daemon=True)
        sender.start()
        stack.push_async_callback(asyncio.to_thread, sender.join, GRACE_SECONDS)
        stack.callback(stopped.set)
        yield str(own["team"])


def _bolt_app(bot: Bot, authorized: AuthorizeResult, hand_over: Callable[[Coroutine[Any, Any, None]], Any]) -> App:
    """A Bolt app that acknowledges events at once and hands them to the event loop. Slack waits only three seconds."""
    app = App(authorize=lambda: authorized, request_verification_enabled=False, process_before_response=True)

    @app.event("message")
    @app.event("app_mention")
    def on_message(event: Json) -> None:
        hand_over(bot.on_message(event))

    @app.action(re.compile(r"^\w+:\d+$"))
    def on_button(ack: Ack, body: Json) -> None:
        hand_over(bot.on_button(body))
        ack()

    return app


async def _tried(token: str, call: Callable[[], Any]) -> Any:
    try:
        return await asyncio.to_thread(call)
    except SlackApiError as error:
        raise UserError(f"Slack refused {token}: {cause_of(error)}.") from error
    except (OSError, SlackClientError) as error:
        raise UserError(f"Slack cannot be reached: {error}") from error


def _keep_sending(desk: Desk, members: SlackMembers, stopped: threading.Event) -> None:
    while not stopped.is_set():
        try:
            if CHANNEL in outbox.channels_of(desk.workspace):
                outbox.deliver(desk.state, CHANNEL, partial(send_notice, members), lambda: not stopped.is_set())
        except UserError as error:
            log.warning("No notice is being sent to Slack: %s", error)
        except Exception:
            log.exception("Sending notices to Slack failed")
        stopped.wait(LOOK_SECONDS)
