"""Loopback servers that speak each provider's wire format, play a script, and reject what the real one would."""

import base64
import hashlib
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


class Format:
    def serves(self, path):
        return path == self.path

    def page(self, path):
        if path.endswith("/models"):  # being listed does not make a model usable
            return Wire(200, {"object": "list", "data": [{"id": MODEL, "object": "model"}]})
        return Wire(404, "404 page not found", {"content-type": "text/plain"})

    def refusal(self, path, request):
        """The error that the real service gives this request, if any."""
        return self.fail(Fail("retired_model")) if request["model"] != MODEL else None

    def finish(self, wire, request):
        """The reply, as the real service would let it out."""
        return wire


class ChatFormat(Format):
    def __init__(self, is_groq):
        self.is_groq = is_groq
        self.prefix = "" if is_groq else "/v1"
        self.path = "/openai/v1/chat/completions" if is_groq else "/v1/chat/completions"

    def key(self, headers):
        return headers.get("authorization", "").removeprefix("Bearer ")

    def fault_in(self, request):
        asked = [call["id"] for message in request["messages"] for call in message.get("tool_calls", [])]
        answered = [message["tool_call_id"] for message in request["messages"] if message["role"] == "tool"]
        return asked != answered or len(set(asked)) < len(asked) or not all(asked) or request.get("tools") == []

    def finish(self, wire, request):
        if self.is_groq and not request.get("disable_tool_validation") and "choices" in wire.body:
            offered = {tool["function"]["name"] for tool in request.get("tools", [])}
            calls = wire.body["choices"][0]["message"].get("tool_calls", [])
            if any(call["function"]["name"] not in offered for call in calls):
                return self.error(400, "tool_use_failed", message="attempted to call tool not in request.tools")
        return wire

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

    def error(self, status, code, headers=None, message=f"{KEY} {REASONING}", param=None):
        error = {"message": message, "type": "invalid_request_error", "code": code, "param": param}
        return Wire(status, {"error": error}, headers or {})

    def fail(self, failure):
        hours, seconds = divmod(failure.retry_after, 3600)
        daily = f"on tokens per day (TPD): Limit 200000. Please try again in {hours}h{seconds // 60}m{seconds % 60}.0s."
        return {
            "daily_limit": self.error(429, "rate_limit_exceeded", message=daily),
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


class OllamaFormat(ChatFormat):
    """A model that thinks for 5,000 tokens unless told not to, and is loaded by its first request."""

    def __init__(self):
        super().__init__(is_groq=False)
        self.context, self.is_loaded = 4096, False

    def page(self, path):
        loaded = [{"name": f"{MODEL}:latest", "context_length": self.context}] * self.is_loaded
        return Wire(200, {"models": loaded}) if path == "/api/ps" else super().page(path)

    def finish(self, wire, request):
        self.is_loaded = True
        if request.get("reasoning_effort") != "none" and request.get("max_tokens", self.context) < 5000:
            return self.reply({"content": "", "reasoning": REASONING}, "length")
        return wire


class LlamaCppFormat(ChatFormat):
    def __init__(self):
        super().__init__(is_groq=False)
        self.context = 4096

    def page(self, path):
        properties = Wire(200, {"default_generation_settings": {"n_ctx": self.context}})
        return properties if path == "/props" else super().page(path)


class ResponsesFormat(ChatFormat):
    """OpenAI's own hosts, or Azure's. The model reasons unless `reasons` is turned off."""

    def __init__(self, prefix="/v1"):
        self.is_groq, self.prefix, self.reasons, self.uses = False, prefix, True, 0

    def serves(self, path):
        return path in (f"{self.prefix}/responses", f"{self.prefix}/chat/completions")

    def refusal(self, path, request):
        if path.endswith("/chat/completions"):
            refused = [name for name in ("max_tokens", "temperature") if name in request] or ["reasoning_effort"]
        elif self.reasons:
            refused = [name for name in ("max_tokens", "temperature") if name in request]
        else:
            refused = ["reasoning.effort"] * ("reasoning" in request) + ["include"] * ("include" in request)
        return self.error(400, "unsupported_parameter", param=refused[0]) if refused else super().refusal(path, request)

    def fault_in(self, request):
        """With nothing stored, a call that keeps its item's id needs the reasoning that it came after."""
        items = request["input"]
        asked = [item["call_id"] for item in items if item.get("type") == "function_call"]
        answered = [item["call_id"] for item in items if item.get("type") == "function_call_output"]
        thoughts = {item["id"]: item.get("encrypted_content") for item in items if item.get("type") == "reasoning"}
        own = [item["id"].split("_")[1] for item in items if item.get("type") == "function_call" and "id" in item]
        unsigned = self.reasons and any(thoughts.get(f"rs_{step}") != SIGNATURE for step in own)
        return asked != answered or len(set(asked)) < len(asked) or not all(asked) or unsigned

    def output(self, items, cut=None):
        thought = {"type": "reasoning", "id": f"rs_{self.uses}", "summary": [], "encrypted_content": SIGNATURE}
        ending = {"status": "incomplete", "incomplete_details": {"reason": cut}} if cut else {"status": "completed"}
        usage = {"input_tokens": 11, "output_tokens": 5}
        return Wire(200, {"object": "response", "output": [thought] * self.reasons + items, "usage": usage} | ending)

    def say(self, text, cut=None):
        content = [{"type": "output_text", "text": text, "annotations": []}]
        return self.output([{"type": "message", "id": "msg", "role": "assistant", "content": content}], cut)

    def use(self, calls, encode=json.dumps):
        self.uses += 1
        ids = [{"id": f"fc_{self.uses}_{n}", "call_id": f"call_{self.uses}_{n}"} for n in range(len(calls))]
        items = [{"type": "function_call", "name": name, "arguments": encode(arguments)} for name, arguments in calls]
        return self.output([item | both for item, both in zip(items, ids, strict=True)])

    def fail(self, failure):
        return {
            "blocked": self.output([], "content_filter"),
            "empty": self.output([]),
            "cut_short": self.say("You have", "max_output_tokens"),
        }.get(failure.how) or super().fail(failure)


class GeminiFormat(Format):
    prefix, path = "", f"/v1/models/{MODEL}:generateContent"

    def __init__(self):
        self.uses = 0

    def serves(self, path):
        return path.startswith("/v1/models/") and path.endswith(":generateContent")

    def refusal(self, path, request):
        return self.error(404, "NOT_FOUND") if path != self.path else None

    def key(self, headers):
        return headers.get("x-goog-api-key")

    def fault_in(self, request):
        """The first call of each step has to carry the signature that it came with, or the documented stand-in.

        Each result has to carry its call's id.
        """
        contents = request["contents"]
        for content, after in zip(contents, [*contents[1:], {"parts": []}], strict=True):
            calls = [part for part in content["parts"] if "functionCall" in part]
            if calls and calls[0].get("thoughtSignature") not in (SIGNATURE, "skip_thought_signature_validator"):
                return True
            asked = [part["functionCall"].get("id") for part in calls]
            answered = [part["functionResponse"].get("id") for part in after["parts"] if "functionResponse" in part]
            if asked != answered or not all(asked):
                return True
        return any(not tool.get("functionDeclarations") for tool in request.get("tools", []))

    def reply(self, parts, ending="STOP"):
        candidate = {"finishReason": ending} | ({"content": {"role": "model", "parts": parts}} if parts else {})
        usage = {"promptTokenCount": 11, "candidatesTokenCount": 5}
        return Wire(200, {"candidates": [candidate], "usageMetadata": usage})

    def say(self, text):
        return self.reply([{"text": REASONING, "thought": True}, {"text": text}])

    def use(self, calls):
        self.uses += 1
        parts = [
            {"functionCall": {"id": f"g{self.uses}_{n}", "name": name, "args": arguments}}
            for n, (name, arguments) in enumerate(calls)
        ]
        return self.reply([parts[0] | {"thoughtSignature": SIGNATURE}, *parts[1:]])

    def error(self, status, name, message=f"{KEY} {REASONING}", details=()):
        return Wire(status, {"error": {"code": status, "status": name, "message": message, "details": list(details)}})

    def fail(self, failure):
        delay = {"@type": "type.googleapis.com/google.rpc.RetryInfo", "retryDelay": f"{failure.retry_after}s"}
        too_long = "The input token count (9) exceeds the maximum number of tokens allowed (8)."
        quota = {"violations": [{"quotaId": "GenerateRequestsPerDayPerProjectPerModel-FreeTier", "quotaValue": "20"}]}
        return {
            "daily_limit": self.error(429, "RESOURCE_EXHAUSTED", details=[quota, delay]),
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


class AnthropicFormat(Format):
    prefix, path = "", "/v1/messages"

    def __init__(self):
        self.uses = 0

    def key(self, headers):
        return headers.get("x-api-key") or headers.get("authorization", "").removeprefix("Bearer ")

    def fault_in(self, request):
        blocks = [block for m in request["messages"] if isinstance(m["content"], list) for block in m["content"]]
        asked = [block["id"] for block in blocks if block["type"] == "tool_use"]
        answered = [block["tool_use_id"] for block in blocks if block["type"] == "tool_result"]
        return asked != answered or len(set(asked)) < len(asked) or not all(asked)

    def signature(self, request, messages):
        """Thinking is bound to the instructions, the tools and the messages before it."""
        before = json.dumps([request.get("system"), request.get("tools"), messages], sort_keys=True)
        return SIGNATURE + hashlib.sha256(before.encode()).hexdigest()

    def refusal(self, path, request):
        for position, message in enumerate(request["messages"]):
            blocks = message["content"] if isinstance(message["content"], list) else []
            signature = self.signature(request, request["messages"][:position])
            if any(block["type"] == "thinking" and block["signature"] != signature for block in blocks):
                return self.error(400, "invalid_request_error")
        return super().refusal(path, request)

    def finish(self, wire, request):
        if "content" in wire.body:
            wire.body["content"][0]["signature"] = self.signature(request, request["messages"])
        return wire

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
    "responses": ResponsesFormat,
    "azure": lambda: ResponsesFormat("/openai/v1"),
    "ollama": OllamaFormat,
    "llama.cpp": LlamaCppFormat,
}
_IN_ANY_FORMAT = {
    "html": Wire(200, "<html>Sign in to the network</html>", {"content-type": "text/html"}),
    "no_content": Wire(200, {}),
}


class ModelServer:
    """Plays its script a step for each request, and repeats the last step. A step may be a function of the request."""

    def __init__(self, kind):
        self.kind, self.format = kind, _FORMATS[kind]()
        self.provider = kind if kind in ("groq", "gemini", "anthropic") else "openai"
        self.name = f"{self.provider}:{MODEL}"
        self.script, self.requests = [], []
        self._closing = threading.Event()
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), type("Handler", (_Handler,), {"model": self}))
        self.url = f"http://127.0.0.1:{self._server.server_port}{self.format.prefix}"
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()

    @property
    def environment(self):
        as_gateway = {"HRDESK_OPENAI_API": "responses"} if self.kind == "responses" and "127.0" in self.url else {}
        return {f"{self.provider.upper()}_API_KEY": KEY, f"{self.provider.upper()}_BASE_URL": self.url} | as_gateway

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
        if self.format.serves(path) and (refusal := self.format.refusal(path, request)):
            return refusal
        if not self.format.serves(path) or self.format.fault_in(request):
            return Wire(422, {"error": {"code": 422, "message": "not this provider's format"}})
        step = self.script[min(len(self.requests), len(self.script)) - 1]
        step = step(request) if callable(step) else step
        if isinstance(step, Say):
            return self.format.finish(self.format.say(step.text), request)
        if isinstance(step, Use):
            return self.format.finish(self.format.use(step.calls), request)
        if step.how == "timeout":
            self._closing.wait(30)
        return None if step.how in ("timeout", "connection") else _IN_ANY_FORMAT.get(step.how) or self.format.fail(step)


class _Handler(BaseHTTPRequestHandler):
    model: ModelServer

    def do_GET(self):
        self._send(lambda: self.model.format.page(self.path))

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
