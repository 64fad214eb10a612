import shutil
from contextlib import closing

import pytest

from core.identity import Identity
from core.workspace import Workspace
from mcp_server.company import Company
from mcp_server.door import Door
from tests.support.two_countries import two_countries


@pytest.fixture(scope="session")
def untouched(tmp_path_factory):
    return two_countries(tmp_path_factory.mktemp("proposals") / "acme")


@pytest.fixture
def root(untouched, tmp_path, database_url):
    return two_countries(tmp_path / "acme") if database_url else shutil.copytree(untouched, tmp_path / "acme")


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


@pytest.fixture
def desk(root):
    desk = Desk(root)
    with closing(desk.door.company.state):
        yield desk
