"""Loopback servers that speak each provider's wire format, play a script, and reject what the real one would."""

import base64
import json
import threading
from collections.abc import Callable
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

KEY = "test-key"
MODEL = "test-model"
REASONING = "private musings about 987654"
SIGNATURE = base64.b64encode(b"signed thoughts").decode()


@dataclass
class Say:
    text: str


class Use:
    """`Use("get_profile", person="PERSON_1")`; `a + b` makes both calls in one step."""

    def __init__(self, name, /, **arguments):
        self.calls = [(name, arguments)]

    def __add__(self, other):
        both = Use("")
        both.calls = self.calls + other.calls
        return both


@dataclass
class Fail:
    how: str
    retry_after: int = 7


@dataclass
class Wire:
    status: int
    body: object
    headers: dict = field(default_factory=dict)


class ChatFormat:
    def __init__(self, is_groq):
        self.is_groq = is_groq
        self.prefix = "" if is_groq else "/v1"
        self.path = "/openai/v1/chat/completions" if is_groq else "/v1/chat/completions"

    def key(self, headers):
        return headers.get("authorization", "").removeprefix("Bearer ")

    def fault_in(self, request):
        asked = [call["id"] for message in request["messages"] for call in message.get("tool_calls", [])]
        answered = [message["tool_call_id"] for message in request["messages"] if message["role"] == "tool"]
        return asked != answered or len(set(asked)) < len(asked)

    def models(self, path):
        return Wire(200, {"object": "list", "data": [{"id": MODEL, "object": "model", "created": 1, "owned_by": "x"}]})

    def reply(self, message, ending="stop"):
        choice = {"index": 0, "finish_reason": ending, "message": {"role": "assistant", **message}}
        usage = {"prompt_tokens": 11, "completion_tokens": 5, "total_tokens": 16}
        return Wire(200, {"id": "c", "object": "chat.completion", "model": MODEL, "choices": [choice], "usage": usage})

    def say(self, text):
        if self.is_groq:
            return self.reply({"content": text, "reasoning": REASONING})
        return self.reply({"content": f"<think>{REASONING}</think>\n{text}"})

    def use(self, calls, encode=json.dumps):
        written = [
            {"id": f"call_{n}", "type": "function", "function": {"name": name, "arguments": encode(arguments)}}
            for n, (name, arguments) in enumerate(calls)
        ]
        return self.reply({"content": None, "reasoning": REASONING, "tool_calls": written}, "tool_calls")

    def error(self, status, code, headers=None):
        error = {"message": f"{KEY} {REASONING}", "type": "invalid_request_error", "code": code}
        return Wire(status, {"error": error}, headers or {})

    def fail(self, failure):
        return {
            "rate_limit": self.error(429, "rate_limit_exceeded", {"retry-after": str(failure.retry_after)}),
            "too_large": self.error(
                *(413, "rate_limit_exceeded") if self.is_groq else (400, "context_length_exceeded")
            ),
            "retired_model": self.error(*(400, "model_decommissioned") if self.is_groq else (404, "model_not_found")),
            "bad_key": self.error(401, "invalid_api_key"),
            "server_error": self.error(503, "service_unavailable"),
            "bad_tool_call": self.error(400, "tool_use_failed")
            if self.is_groq
            else self.use([("search_policies", '{"query": "unclosed')], encode=str),
            "blocked": self.reply({"content": None}, "content_filter"),
            "empty": self.reply({"content": ""}),
            "cut_short": self.reply({"content": "You have"}, "length"),
        }[failure.how]


class GeminiFormat:
    prefix, path = "", f"/v1/models/{MODEL}:generateContent"

    def key(self, headers):
        return headers.get("x-goog-api-key")

    def fault_in(self, request):
        """The first call of each step has to carry the signature that it came with, or the documented stand-in."""
        contents = request["contents"]
        for content, after in zip(contents, [*contents[1:], {"parts": []}], strict=True):
            calls = [part for part in content["parts"] if "functionCall" in part]
            if calls and calls[0].get("thoughtSignature") not in (SIGNATURE, "skip_thought_signature_validator"):
                return True
            if len(calls) != sum("functionResponse" in part for part in after["parts"]):
                return True
        return False

    def models(self, path):
        return Wire(200, {"name": f"models/{MODEL}"}) if path.endswith(f"/{MODEL}") else self.error(404, "NOT_FOUND")

    def reply(self, parts, ending="STOP"):
        candidate = {"finishReason": ending} | ({"content": {"role": "model", "parts": parts}} if parts else {})
        usage = {"promptTokenCount": 11, "candidatesTokenCount": 5}
        return Wire(200, {"candidates": [candidate], "usageMetadata": usage})

    def say(self, text):
        return self.reply([{"text": REASONING, "thought": True}, {"text": text}])

    def use(self, calls):
        parts = [{"functionCall": {"name": name, "args": arguments}} for name, arguments in calls]
        return self.reply([parts[0] | {"thoughtSignature": SIGNATURE}, *parts[1:]])

    def error(self, status, name, message=f"{KEY} {REASONING}", details=()):
        return Wire(status, {"error": {"code": status, "status": name, "message": message, "details": list(details)}})

    def fail(self, failure):
        delay = {"@type": "type.googleapis.com/google.rpc.RetryInfo", "retryDelay": f"{failure.retry_after}s"}
        too_long = "The input token count (9) exceeds the maximum number of tokens allowed (8)."
        return {
            "rate_limit": self.error(429, "RESOURCE_EXHAUSTED", details=[delay]),
            "too_large": self.error(400, "INVALID_ARGUMENT", too_long),
            "retired_model": self.error(404, "NOT_FOUND"),
            "bad_key": self.error(400, "INVALID_ARGUMENT", details=[{"reason": "API_KEY_INVALID"}]),
            "server_error": self.error(503, "UNAVAILABLE"),
            "bad_tool_call": self.reply(None, "MALFORMED_FUNCTION_CALL"),
            "blocked": Wire(200, {"promptFeedback": {"blockReason": "SAFETY"}}),
            "empty": self.reply(None),
            "cut_short": self.reply([{"text": "You have"}], "MAX_TOKENS"),
        }[failure.how]


class AnthropicFormat:
    prefix, path = "", "/v1/messages"

    def __init__(self):
        self.uses = 0

    def key(self, headers):
        return headers.get("x-api-key") or headers.get("authorization", "").removeprefix("Bearer ")

    def fault_in(self, request):
        blocks = [block for m in request["messages"] if isinstance(m["content"], list) for block in m["content"]]
        asked = [block["id"] for block in blocks if block["type"] == "tool_use"]
        answered = [block["tool_use_id"] for block in blocks if block["type"] == "tool_result"]
        unsigned = any(block["type"] == "thinking" and block.get("signature") != SIGNATURE for block in blocks)
        return asked != answered or len(set(asked)) < len(asked) or unsigned

    def models(self, path):
        found = Wire(200, {"type": "model", "id": MODEL})
        return found if path.endswith(f"/{MODEL}") else self.error(404, "not_found_error")

    def reply(self, blocks, ending="end_turn"):
        content = [{"type": "thinking", "thinking": REASONING, "signature": SIGNATURE}, *blocks]
        message = {"id": "m", "type": "message", "role": "assistant", "model": MODEL, "content": content}
        return Wire(200, message | {"stop_reason": ending, "usage": {"input_tokens": 11, "output_tokens": 5}})

    def say(self, text):
        return self.reply([{"type": "text", "text": text}])

    def use(self, calls):
        self.uses += 1
        blocks = [
            {"type": "tool_use", "id": f"toolu_{self.uses}_{n}", "name": name, "input": arguments}
            for n, (name, arguments) in enumerate(calls)
        ]
        return self.reply(blocks, "tool_use")

    def error(self, status, kind, headers=None):
        return Wire(status, {"type": "error", "error": {"type": kind, "message": f"{KEY} {REASONING}"}}, headers or {})

    def fail(self, failure):
        return {
            "rate_limit": self.error(429, "rate_limit_error", {"retry-after": str(failure.retry_after)}),
            "too_large": self.error(413, "request_too_large"),
            "retired_model": self.error(404, "not_found_error"),
            "bad_key": self.error(401, "authentication_error"),
            "server_error": self.error(529, "overloaded_error"),
            "bad_tool_call": self.use([("search_policies", "not an object")]),
            "blocked": self.reply([], "refusal"),
            "empty": self.reply([]),
            "cut_short": self.reply([{"type": "text", "text": "You have"}], "max_tokens"),
        }[failure.how]


_FORMATS: dict[str, Callable] = {
    "groq": lambda: ChatFormat(is_groq=True),
    "openai": lambda: ChatFormat(is_groq=False),
    "gemini": GeminiFormat,
    "anthropic": AnthropicFormat,
}
_IN_ANY_FORMAT = {
    "html": Wire(200, "<html>Sign in to the network</html>", {"content-type": "text/html"}),
    "no_content": Wire(200, {}),
}


class ModelServer:
    """Plays its script a step for each request, and repeats the last step. A step may be a function of the request."""

    def __init__(self, provider):
        self.provider, self.format = provider, _FORMATS[provider]()
        self.name = f"{provider}:{MODEL}"
        self.script, self.requests = [], []
        self._closing = threading.Event()
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), type("Handler", (_Handler,), {"model": self}))
        self.url = f"http://127.0.0.1:{self._server.server_port}{self.format.prefix}"
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()

    @property
    def environment(self):
        return {f"{self.provider.upper()}_API_KEY": KEY, f"{self.provider.upper()}_BASE_URL": self.url}

    @property
    def everything_received(self):
        return json.dumps(self.requests, ensure_ascii=False)

    def play(self, *script):
        self.script, self.requests = list(script), []
        return self

    def close(self):
        self._closing.set()
        self._server.shutdown()
        self._server.server_close()

    def answer(self, path, request):
        self.requests.append(request)
        if path != self.format.path or self.format.fault_in(request):
            return Wire(422, {"error": {"code": 422, "message": "not this provider's format"}})
        step = self.script[min(len(self.requests), len(self.script)) - 1]
        step = step(request) if callable(step) else step
        if isinstance(step, Say):
            return self.format.say(step.text)
        if isinstance(step, Use):
            return self.format.use(step.calls)
        if step.how == "timeout":
            self._closing.wait(30)
        return None if step.how in ("timeout", "connection") else _IN_ANY_FORMAT.get(step.how) or self.format.fail(step)


class _Handler(BaseHTTPRequestHandler):
    model: ModelServer

    def do_GET(self):
        self._send(lambda: self.model.format.models(self.path))

    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["content-length"])))
        self._send(lambda: self.model.answer(self.path, request))

    def _send(self, answer):
        wire = answer() if self.model.format.key(self.headers) == KEY else self.model.format.fail(Fail("bad_key"))
        if wire is None:
            return
        body = (wire.body if isinstance(wire.body, str) else json.dumps(wire.body)).encode()
        self.send_response(wire.status)
        for name, value in ({"content-type": "application/json", "content-length": len(body)} | wire.headers).items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass
