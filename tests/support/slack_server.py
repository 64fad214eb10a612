"""Slack's Web API and Socket Mode on loopback, with the limits that Slack documents."""

import json
import queue
import socket
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count
from urllib.parse import parse_qsl

from slack_sdk.models.blocks import Block
from websockets.exceptions import ConnectionClosed
from websockets.sync.server import serve

from web.slack.settings import SlackSettings

TEAM, BOT = "T1", "UBOT"
BOT_TOKEN, APP_TOKEN = "xoxb-test", "xapp-test"
PATIENCE = 120


def check_limits(blocks):
    assert 0 < len(blocks) <= 50 and len(json.dumps(blocks, ensure_ascii=False)) < 13_000
    for block in blocks:
        assert Block.parse(block).to_dict()  # the SDK's own checks of lengths and counts
        if block["type"] == "rich_text":
            runs = [run for part in block["elements"] for run in part["elements"]]
            assert runs and all(run["type"] == "text" and run["text"] for run in runs)
        elif block["type"] == "actions":
            assert len({button["action_id"] for button in block["elements"]}) == len(block["elements"])
        else:
            assert block["type"] == "divider"


class SlackServer:
    def __init__(self):
        self.users, self.refusals, self.updates = {}, [], []
        self.posted = queue.Queue()
        self.connections = 0
        self._numbers, self._unacknowledged, self._socket = count(1), {}, None
        self._changed = threading.Condition()
        self._sockets = serve(self._hold, "127.0.0.1", 0, compression=None, ping_interval=None, close_timeout=0.1)
        self._http = ThreadingHTTPServer(("127.0.0.1", 0), _handler(self))
        for server in (self._sockets, self._http):
            threading.Thread(target=server.serve_forever, daemon=True).start()
        self.url = f"http://127.0.0.1:{self._http.server_port}/api/"
        self.settings = SlackSettings(BOT_TOKEN, APP_TOKEN, self.url, ping_seconds=1)

    def close(self):
        self._sockets.shutdown()
        self._http.shutdown()
        self._http.server_close()

    def add_user(self, user, email, **fields):
        self.users[user] = {"id": user, "team_id": TEAM, "is_email_confirmed": True, "profile": {"email": email}}
        self.users[user] |= fields

    def write(self, user, text, channel=None, **fields):
        """A direct message, or a mention in a channel."""
        kind = {"type": "app_mention"} if channel else {"type": "message", "channel_type": "im"}
        event = kind | {"user": user, "text": text, "channel": channel or f"D{user}", "ts": self._moment()} | fields
        return self.send("events_api", {"type": "event_callback", "team_id": TEAM, "event": event})

    def press(self, user, message, label):
        block, button = next(
            (block, button)
            for block in message["blocks"]
            if block["type"] == "actions"
            for button in block["elements"]
            if button["text"]["text"].startswith(label)
        )
        is_ephemeral = "user" in message
        payload = {
            "type": "block_actions",
            "team": {"id": TEAM},
            "user": {"id": user, "team_id": TEAM},
            "channel": {"id": message["channel"]},
            "container": {"type": "message", "is_ephemeral": is_ephemeral},
            "actions": [button | {"block_id": block["block_id"], "action_ts": self._moment()}],
        }
        return self.send("interactive", payload | ({} if is_ephemeral else {"message": message}))

    def send(self, kind, payload):
        """Returns when it has been acknowledged. Like Slack, it sends again on a new socket until then."""
        key = f"envelope-{next(self._numbers)}"
        with self._changed:
            self._unacknowledged[key] = json.dumps({"envelope_id": key, "type": kind, "payload": payload})
            with suppress(ConnectionClosed, AttributeError):
                self._socket.send(self._unacknowledged[key])
            assert self._changed.wait_for(lambda: key not in self._unacknowledged, PATIENCE)
        return kind, payload

    def drop(self):
        """Drop the connection, with no closing handshake."""
        self._socket.socket.shutdown(socket.SHUT_RDWR)

    def next_message(self):
        message = self.posted.get(timeout=PATIENCE)
        check_limits(message["blocks"])
        return message

    def answer(self, method, token, sent):
        if self.refusals and self.refusals[0][0] == method:
            return self.refusals.pop(0)[1:]
        if token != (APP_TOKEN if method == "apps.connections.open" else BOT_TOKEN):
            return 200, {"ok": False, "error": "invalid_auth"}
        if method.startswith("users."):
            wanted = (each for each in self.users.values() if sent.get("email", sent.get("user")) in _keys(each))
            user = next(wanted, None)
            return 200, {"ok": True, "user": user} if user else {"ok": False, "error": "users_not_found"}
        if method == "chat.update":
            self.updates.append(sent)
        elif method.startswith("chat.post"):
            channel = f"D{sent['channel']}" if sent["channel"] in self.users else sent["channel"]
            self.posted.put(sent | {"channel": channel, "ts": self._moment()})
        link = f"ws://127.0.0.1:{self._sockets.socket.getsockname()[1]}/link?ticket=1"
        return 200, {"ok": True, "team": "Acme", "team_id": TEAM, "user_id": BOT, "bot_id": "B1", "url": link}

    def _moment(self):
        return f"1800000000.{next(self._numbers):06}"

    def _hold(self, connection):
        with suppress(ConnectionClosed):
            with self._changed:
                self._socket, self.connections = connection, self.connections + 1
                for text in ['{"type": "hello"}', *self._unacknowledged.values()]:
                    connection.send(text)
            for text in connection:
                with self._changed:
                    self._unacknowledged.pop(json.loads(text)["envelope_id"], None)
                    self._changed.notify_all()


def _keys(user):
    return user["id"], user["profile"]["email"]


def _handler(slack):
    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = self.rfile.read(int(self.headers.get("Content-Length", 0))).decode()
            path, _, query = self.path.partition("?")
            sent = json.loads(body) if body.startswith("{") else dict(parse_qsl(body or query))
            token = self.headers.get("Authorization", "").removeprefix("Bearer ")
            status, reply = slack.answer(path.rpartition("/")[2], token, sent)
            self.send_response(status)
            self.send_header("Content-Type", "application/json")
            self.send_header("Retry-After", "0")
            self.end_headers()
            self.wfile.write(json.dumps(reply).encode())

        def log_message(self, *_):
            pass

    return Handler
