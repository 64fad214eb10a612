"""Record what a release stores, answers and offers. test_upgrade.py holds today's product to each record.

In a checkout of the release, with its own Python:

    PYTHONPATH=. python PATH/TO/tests/upgrade/record.py PATH/TO/tests/upgrade/COMMIT

It uses only what every release has. The company, its password and its tokens are made up.
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import httpx

from cli.main import build_parser
from core.envelope import Envelope
from mcp_server.tools.registry import all_tools
from tests.support.served import serving

COMPANY = Path(__file__).with_name("company")
PASSWORD = "a made-up password"
ACCOUNTS = {"ada": ["--employee", "S1"], "ben": ["--employee", "S2"], "hr": ["--role", "hr", "--role", "admin"]}
WRITES = [
    ("ben", "Book 12 to 14 October off"),
    ("ada", "Approve request 1"),
    ("ben", "Book 16 November off"),
    ("ben", "Open a ticket: my badge is broken"),
]
QUESTIONS = [
    ("ben", "What is my time-off balance?"),
    ("ben", "What will my balance be on 31 December?"),
    ("ben", "Can I take 2 to 6 November off?"),
    ("ben", "Can I take 13 October off?"),
    ("ben", "Can I take 21 September off?"),
    ("ben", "Can I take 23 November to 23 December off?"),
    ("ben", "Show my time-off requests"),
    ("ben", "Show my tickets"),
    ("ben", "What benefits am I enrolled in?"),
    ("ben", "How many days have I worked abroad?"),
    ("ben", "Can I work from Spain from 2 to 27 November?"),
    ("ben", "How much notice do I give to resign?"),
    ("ben", "What is Ada Quill's balance?"),
    ("ada", "Which requests are waiting for my approval?"),
    ("hr", "What is the headcount by department?"),
    ("hr", "What is Cleo Marsh's time-off balance?"),
]
REPORTS = ("/tools", "/documents", "/audit-log", "/performance", "/stats", "/health", "/healthz")
PAGES = ("/", "/docs", "/signin", "/account", "/downloads/audit-log")
_NAMED_BY_THEIR_DATA = ("arguments", "parameters", "input_schema", "tools", "stages", "by_status", "intermediate")


def ask(http, token, message, conversation=None):
    body = {"message": message, "conversation": conversation}
    return http.post("/chat", json=body, headers=_bearer(token)).raise_for_status().json()


def substance(answer):
    """What must not change. The wording may."""
    return {
        **{name: answer[name] for name in ("status", "verdict", "value")},
        "rows": answer["table"] and answer["table"]["rows"],
        "clauses": sorted({citation["id"] for citation in answer["citations"]}),
    }


def interface(http, token, answers):
    """One line for each thing that a script or a client can rely on."""
    lines = {*_commands(build_parser(), "hrdesk"), *_fields("envelope", Envelope.model_json_schema())}
    for tool in all_tools().values():
        lines |= {f"tool {tool.name} for {tool.audience}"}
        lines |= set(_fields(f"tool {tool.name}", tool.arguments.model_json_schema(), is_input=True))
    api = http.get("/openapi.json", headers=_bearer(token)).raise_for_status().json()
    for path, methods in api["paths"].items():
        for method, route in methods.items():
            name = f"route {method.upper()} {path}"
            lines |= {name, *(f"{name} ?{each['name']}" for each in route.get("parameters", []))}
            for part, body in (("takes", route.get("requestBody")), ("gives", route["responses"].get("200"))):
                if schema := (body or {}).get("content", {}).get("application/json", {}).get("schema"):
                    lines |= set(_fields(f"{name} {part}", schema, api["components"]["schemas"], part == "takes"))
    lines |= {f"page {path}" for path in PAGES if http.get(path, headers=_bearer(token)).status_code != 404}
    for path in REPORTS:
        lines |= set(_keys(f"json {path}", http.get(path, headers=_bearer(token)).json()))
    return lines | set(_keys("json /chat", answers))


def _commands(parser, name):
    yield f"command {name}"
    for action in parser._actions:
        if isinstance(action, argparse._SubParsersAction):
            for word, below in action.choices.items():
                yield from _commands(below, f"{name} {word}")
        else:
            for flag in action.option_strings or [(action.metavar or action.dest).upper()]:
                yield from (f"command {name} {flag}{value}" for value in ["", *(f"={c}" for c in action.choices or ())])
                yield from [f"command {name} {flag} is required"] * action.required


def _fields(name, schema, definitions=None, is_input=False):
    definitions = definitions or schema.get("$defs", {})
    if "$ref" in schema:
        schema = definitions[schema["$ref"].rpartition("/")[2]]
    if "type" in schema:
        yield f"{name}: {schema['type']}"
    yield from (f"{name} = {value}" for value in schema.get("enum", ()))
    yield from (f"{name}.{field} is required" for field in schema.get("required", ()) if is_input)
    below = [(f"{name}.{field}", each) for field, each in schema.get("properties", {}).items()]
    below += [(name, each) for each in schema.get("anyOf", ())]
    for place, each in below + [(f"{name}[]", each) for each in filter(None, [schema.get("items")])]:
        yield from _fields(place, each, definitions, is_input)


def _keys(name, value):
    for each in value if isinstance(value, list) else ():
        yield from _keys(name, each)
    for key, each in value.items() if isinstance(value, dict) else ():
        yield f"{name}.{key}"
        if key not in _NAMED_BY_THEIR_DATA or isinstance(each, list):
            yield from _keys(f"{name}.{key}", each)


def _bearer(token):
    return {"Authorization": f"Bearer {token}"}


def _hrdesk(*arguments):
    command = [sys.executable, "-m", "cli", *map(str, arguments)]
    return subprocess.run(command, input=PASSWORD, stdout=subprocess.PIPE, text=True, check=True).stdout.strip()


def _set_up(root):
    shutil.copytree(COMPANY / "policies", root / "policies")
    for name in ("workspace.toml", "rules.yaml"):
        shutil.copy(COMPANY / name, root)
    where = ("--workspace", root)
    _hrdesk("import", "people", COMPANY / "people.csv", "--map", "department=Guild", "--map", "ignore=Desk", *where)
    _hrdesk("import", "time-off", COMPANY / "time-off.csv", "--unit", "days", "--as-of", "2026-08-31", *where)
    for kind in ("travel", "benefits"):
        _hrdesk("import", kind, COMPANY / f"{kind}.csv", *where)
    for name, options in ACCOUNTS.items():
        _hrdesk("user", "add", name, *options, "--password-stdin", *where)
    return {name: _hrdesk("user", "token", name, "--days", "0", *where) for name in ACCOUNTS}


def main(folder):
    os.environ["HRDESK_MODELS"] = "none"
    folder.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        tokens = _set_up(root := Path(scratch, "workspace"))
        with serving(root) as served, httpx.Client(base_url=served.url, timeout=120, trust_env=False) as http:
            for who, message in WRITES:
                action = {"action_id": ask(http, tokens[who], message)["action"]["id"]}
                http.post("/confirm", json=action, headers=_bearer(tokens[who])).raise_for_status()
            answers = [ask(http, tokens[who], message) for who, message in QUESTIONS]
            rating = {"answer_id": answers[0]["answer_id"], "rating": "up"}
            http.post("/feedback", json=rating, headers=_bearer(tokens["ben"])).raise_for_status()
            lines = interface(http, tokens["hr"], answers)
        (folder / "backup.zip").unlink(missing_ok=True)
        _hrdesk("backup", folder / "backup.zip", "--workspace", root)
        shutil.make_archive(str(folder / "workspace"), "zip", root)
    asked = [
        {"who": who, "question": question, "conversation": each["conversation"], "text": each["text"]}
        | {"substance": substance(each)}
        for (who, question), each in zip(QUESTIONS, answers, strict=True)
    ]
    (folder / "answers.json").write_text(json.dumps({"tokens": tokens, "asked": asked}, indent=1) + "\n")
    (folder / "interface.txt").write_text("".join(f"{line}\n" for line in sorted(lines)))


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
