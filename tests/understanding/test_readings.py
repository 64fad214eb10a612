"""The calls that each message of the *readings.txt files is read as."""

import csv
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest

from core.datafile import load_yaml
from core.identity import Identity
from core.links import Links
from core.workspace import Workspace
from mcp_server.company import Company
from mcp_server.door import Door
from tests.support.company import hrdesk

HERE = Path(__file__).parent
EXPORTS = load_yaml(HERE / "exports.yaml")


def conversations(paths):
    found = []
    for line in (line for path in paths for line in path.read_text(encoding="utf-8").splitlines()):
        if line and not line.startswith("#"):
            who, question, expected = line.split(" | ")
            if who != "+":
                found.append((who, []))
            found[-1][1].append((question, expected))
    return [pytest.param(who, turns, id=turns[0][0][:60]) for who, turns in found]


def described(calls, expected):
    """The calls, written as the expectation is: only the arguments that it names."""
    wanted = [part.split()[1:] for part in expected.split(" ; ")]
    parts = []
    for call, pairs in zip(calls, wanted + [[]] * len(calls), strict=False):
        names = [pair.split("=")[0] for pair in pairs]
        parts.append(" ".join([call.name, *(f"{n}={call.arguments.get(n)}".replace(" ", "_") for n in names)]))
    return " ; ".join(parts)


def check(turns, link):
    earlier = None
    for question, expected in turns:
        linked = link(question=question, earlier=earlier)
        if linked.status != "answered":
            assert linked.status == expected, question
            continue
        reading = Links.model_validate(linked.data).reading
        status = next((part.reply.status for part in reading.parts if part.reply), "answered")
        assert (described(reading.calls, expected) or status) == expected, question
        earlier = {"question": question, "status": status, "thread": reading.thread}


ON_EXPORTS = HERE / "export_readings.txt"
ON_THE_DEMO = sorted(set(HERE.glob("*readings.txt")) - {ON_EXPORTS})


@pytest.mark.parametrize(("who", "turns"), conversations(ON_THE_DEMO))
def test_question_becomes_the_expected_call(shared_call, who, turns):
    check(turns, lambda **asked: shared_call("link_question", who=who, **asked))


HARMLESS = {
    "capitals": str.upper,
    "no apostrophes": lambda text: text.replace("'", ""),
    "courtesies": lambda text: f"Hi there, quick question - {text} Thanks!",
}


@pytest.mark.parametrize("retyped", HARMLESS.values(), ids=HARMLESS)
@pytest.mark.parametrize(
    "messages",
    [
        ["What's the average tenure in Dublin?", "And Denver?"],
        ["Who's away in Priya Raman's team on 19 October?", "The week after?"],
        ["What's Yusuf McKenzie's balance?"],
        ["If I went down to 24 hours, how many days off would I get a year?"],
    ],
)
def test_the_way_of_typing_changes_no_call(shared_call, messages, retyped):
    def calls(texts):
        earlier = None
        for text in texts:
            reading = Links.model_validate(
                shared_call("link_question", who="hr", question=text, earlier=earlier).data
            ).reading
            assert reading.calls, text
            yield reading.calls
            earlier = {"question": text, "status": "answered", "thread": reading.thread}

    assert list(calls(map(retyped, messages))) == list(calls(messages))


def imported(name, folder):
    columns = EXPORTS[name]
    with (folder / "people.csv").open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(["Employee ID", "Hire Date", "Termination Date", "Annual Salary", *columns])
        for n in range(120):
            left = "2025-06-10" if n % 11 == 0 else ""
            writer.writerow(
                [
                    f"A{1000 + n}",
                    f"{2015 + n % 10}-03-15",
                    left,
                    50_000 + 100 * n,
                    *(v[n % len(v)] for v in columns.values()),
                ]
            )
    ran = hrdesk("init", folder / name, "--people", folder / "people.csv")
    assert ran.code == 0, ran.err
    return Workspace.open(folder / name)


@pytest.fixture(scope="module")
def link_in_export(tmp_path_factory):
    doors = {}

    def link(name, **asked):
        if name not in doors:
            doors[name] = Door(Company(imported(name, tmp_path_factory.mktemp(name))))
        caller = Identity(who="admin", today=date(2025, 6, 30))
        return doors[name].call("link_question", asked, caller, from_app=True)

    yield link
    for door in doors.values():
        door.company.state.close()


@pytest.mark.parametrize(("export", "turns"), conversations([ON_EXPORTS]))
def test_question_on_an_export_becomes_the_expected_call(link_in_export, export, turns):
    check(turns, lambda **asked: link_in_export(export, **asked))


def test_broken_metrics_file_does_not_stop_questions_being_read(demo_copy):
    (demo_copy.root / "metrics.yaml").write_text("metrics: [", encoding="utf-8")
    door = Door(Company(demo_copy))
    with closing(door.company.state):
        linked = door.call("link_question", {"question": "attrition in Sales"}, Identity(who="hr"), from_app=True)
    assert [link.value for link in Links.model_validate(linked.data).of("metric", "group")] == ["attrition", "Sales"]
