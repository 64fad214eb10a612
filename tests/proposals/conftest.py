from contextlib import closing

import pytest

from core.identity import Identity
from core.workspace import Workspace
from mcp_server.company import Company
from mcp_server.door import Door
from tests.support.two_countries import two_countries


class Desk:
    """The tools, through the door."""

    def __init__(self, root):
        self.door, self.rules = Door(Company(Workspace.open(root))), root / "rules.yaml"

    def __call__(self, tool, /, who="hr", **arguments):
        return self.door.call(tool, arguments, Identity(who=who), from_app=True)

    def cards(self, tool="propose_rules", **arguments):
        """By place and path: `cards()["United Kingdom", "time_off.notice"]`."""
        return {
            (card["place"], ".".join(card["draft"]["path"])): card for card in self(tool, **arguments).data["cards"]
        }

    def save(self, *cards, decision="accept", **fields):
        drafts = [each["draft"] | {"decision": decision, "fields": each["draft"]["fields"] | fields} for each in cards]
        return self("save_rules", drafts=drafts)

    def reword(self, name, old, new):
        path = self.rules.with_name("policies") / name
        text = path.read_text(encoding="utf-8")
        assert old in text
        path.write_text(text.replace(old, new), encoding="utf-8")
        self.door.company.handbook().library.refresh()


@pytest.fixture(scope="module")
def shared_desk(tmp_path_factory):
    desk = Desk(two_countries(tmp_path_factory.mktemp("proposals") / "acme"))
    with closing(desk.door.company.state):
        yield desk


@pytest.fixture
def root(shared_desk):
    """Each test leaves it without rules, and with the policies as they were."""
    root = shared_desk.rules.parent
    policies = {path: path.read_bytes() for path in (root / "policies").iterdir()}
    yield root
    for path in root.glob("rules*"):
        path.unlink()
    for path, content in policies.items():
        if path.read_bytes() != content:
            path.write_bytes(content)
    shared_desk.door.company.handbook().library.refresh()


@pytest.fixture
def desk(shared_desk, root):
    return shared_desk
