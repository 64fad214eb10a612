"""What each release stored opens whole and answers as it did, and what it offered is still there. See record.py."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import httpx
import pytest

from state.accounts.tokens import verify_token
from tests.support.company import from_warehouse, hrdesk, state_of
from tests.support.served import serving
from tests.upgrade.record import COMPANY, PASSWORD, ask, interface, substance
from web.history import read_conversation

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/interface.txt"))


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def release(request, database_url):
    if database_url:
        pytest.skip("the recorded state is a SQLite file")
    return request.param


def rows_of_state(root, like=None):
    """Every row, in the tables and columns of `like` if it is given."""
    with closing(sqlite3.connect(root / "state.sqlite")) as state:
        tables = [name for (name,) in state.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
        shape = like or [(t, ", ".join(f'"{c[1]}"' for c in state.execute(f"PRAGMA table_info({t})"))) for t in tables]
        return {
            (table, columns): state.execute(f"SELECT {columns} FROM {table}").fetchall()
            for table, columns in shape
            if table != "alembic_version"
        }


def in_the_singular(answer):
    """The first release wrote "1 days"."""
    return json.dumps(answer).replace(" days", " day")


def test_its_workspace_answers_as_it_did_through_the_same_interface(release, tmp_path):
    shutil.unpack_archive(release / "workspace.zip", tmp_path)
    record = json.loads((release / "answers.json").read_text())
    tokens, asked = record["tokens"], record["asked"]
    with (
        serving(tmp_path, HRDESK_MODELS="none", TZ="UTC") as served,
        httpx.Client(base_url=served.url, timeout=120, trust_env=False) as http,
    ):
        answers = [ask(http, tokens[each["who"]], each["question"]) for each in asked]
        offered = interface(http, tokens["hr"], answers)
        followed_up = ask(http, tokens["ben"], "And 9 to 13 November?", asked[2]["conversation"])
        assert http.post("/signin", data={"name": "ben", "password": PASSWORD}).status_code == 303
    for then, now in zip(asked, answers, strict=True):
        assert in_the_singular(substance(now)) == in_the_singular(then["substance"]), then["question"]
    assert followed_up["verdict"] == "allowed" and "9 to 13 November" in followed_up["text"]

    released = set((release / "interface.txt").read_text().splitlines())
    assert sorted(line for line in released - offered if not line.endswith(" is required")) == []
    # Something new may be required only inside something that is new itself.
    required = [line.removesuffix(" is required") for line in offered - released if line.endswith(" is required")]
    owners = {name: name.rpartition(" " if name.startswith("command") else ".")[0] for name in required}
    assert [name for name, owner in owners.items() if {owner, f"{owner}: object"} & released] == []


def test_its_backup_is_restored_whole_and_takes_new_imports(release, tmp_path):
    shutil.unpack_archive(release / "workspace.zip", old := tmp_path / "old")
    record, root = json.loads((release / "answers.json").read_text()), tmp_path / "restored"
    assert hrdesk("restore", release / "backup.zip", root).code == 0
    with state_of(root) as state:  # which migrates it
        for each in record["asked"]:
            owner = verify_token(state, record["tokens"][each["who"]]).account.identity()
            (entry,) = read_conversation(state, owner, each["conversation"], 10)
            assert (entry.question, entry.answer.text) == (each["question"], each["text"])
    stored = rows_of_state(old)
    assert rows_of_state(root, like=stored) == stored
    assert hrdesk("rules", "check", "--workspace", root).code == 0

    for path in [*old.glob("imports/*"), *old.glob("policies/*"), old / "rules.yaml", *root.glob("warehouse/*.duckdb")]:
        within = path.relative_to(old if old in path.parents else root)
        assert (root / within).read_bytes() == (old / within).read_bytes()

    (sick := tmp_path / "more.csv").write_text("Employee,Sick\nS2,4\n")
    for kind, file in (("people", COMPANY / "people.csv"), ("time-off", sick)):  # by the saved mapping and unit
        assert hrdesk("import", kind, file, "--workspace", root).code == 0
    assert from_warehouse(root, "SELECT department FROM assignments WHERE person_id = 'S3'") == "Print"
    assert from_warehouse(root, "SELECT count(*) FROM attributes WHERE name = 'desk'") == 0
    assert from_warehouse(root, "SELECT kind || balance || unit FROM leave_balances") == "sick4.0days"
    assert from_warehouse(root, "SELECT sum(balance) FROM time_off_balances") == 29.5
