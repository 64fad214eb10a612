"""One real tool server for the whole folder, and a chain of real SDKs that talk to loopback servers."""

import uuid
from dataclasses import replace

import certifi
import pytest
from anyio.from_thread import start_blocking_portal

from agent.assistant import Assistant, open_assistant
from agent.planner import Planner
from agent.providers.chain import Chain
from agent.providers.model import Model
from agent.providers.settings import read_settings
from core.identity import Identity
from core.workspace import Workspace
from tests.support.model_servers import ModelServer


class Desk:
    """`desk.using(server, ...)` sets the chain; `desk.ask(...)` goes through the whole loop."""

    def __init__(self, portal, assistant):
        self.portal, self.models, self.now = portal, [], 0.0
        self.assistant = Assistant(assistant.tools, Planner(), assistant.state)
        self.visitor = uuid.uuid4().hex

    def using(self, *servers, **settings):
        environment = {name: value for server in servers for name, value in server.environment.items()}
        environment["HRDESK_MODEL_USE"] = "always"  # so that a script starts with its own calls
        chain = read_settings(environment | {"HRDESK_MODELS": ",".join(s.name for s in servers) or "none"} | settings)
        models = [Model(setting, clock=lambda: self.now) for setting in chain.models]
        for model in models:
            model.load()
        self.models += models
        self.assistant.provider = Chain(models, chain.deadline, chain.roles, chain.always) if models else Planner()
        return self

    def ask(self, question, who="employee", conversation=None):
        return self.portal.call(self.assistant.ask, question, Identity(who=who, visitor=self.visitor), conversation)

    def call(self, tool, /, who="employee", **arguments):
        return self.portal.call(self.assistant.tools.call, tool, arguments, Identity(who=who, visitor=self.visitor))


@pytest.fixture(scope="package")
def running(demo_root, tmp_path_factory):
    workspace = replace(Workspace.open(demo_root), throwaway_state=tmp_path_factory.mktemp("state") / "state.sqlite")
    with start_blocking_portal() as portal, portal.wrap_async_context_manager(open_assistant(workspace)) as assistant:
        yield portal, assistant


@pytest.fixture
def desk(running):
    desk = Desk(*running)
    yield desk
    for model in desk.models:
        desk.portal.call(model.close)


@pytest.fixture(scope="package")
def one_certificate(tmp_path_factory):
    """Every SDK client loads the trusted certificates, which takes longer than most tests here. They use no TLS."""
    first, end, _ = certifi.contents().partition("-----END CERTIFICATE-----")
    (bundle := tmp_path_factory.mktemp("trusted") / "one.pem").write_text(first + end, encoding="utf-8")
    return bundle


@pytest.fixture
def serve(running, one_certificate, monkeypatch):
    """`serve("groq", step, ...)`: a loopback provider that plays these steps."""
    monkeypatch.setenv("SSL_CERT_FILE", str(one_certificate))
    servers = []

    def start(provider, *script):
        servers.append(ModelServer(provider).play(*script))
        return servers[-1]

    yield start
    for server in servers:
        server.close()
