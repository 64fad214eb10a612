"""Countries by ISO 3166 code and by name."""

import re
from functools import cache
from importlib import resources
from pathlib import Path

from core.datafile import load_yaml
from core.loading import one_at_a_time
from core.text.words import folded

_TAKES_ARTICLE = re.compile(r"^United |Republic|Islands$|Netherlands$|^(Philippines|Bahamas|Maldives|Gambia)$")


@one_at_a_time
@cache
def country_names() -> dict[str, list[str]]:
    """Code -> the usual name, then other names."""
    table = resources.files("tzdata").joinpath("zoneinfo/iso3166.tab").read_text(encoding="utf-8")
    rows = (line.split("\t") for line in table.splitlines() if not line.startswith("#"))
    names = {code: [name.replace("&", "and")] for code, name in rows}
    return names | dict(load_yaml(Path(__file__).with_name("countries.yaml")))


def country_code(code_or_name: str) -> str | None:
    return _codes().get(_key(code_or_name))


def country_name(code: str) -> str:
    """As it stands in a sentence: "Spain", "the Netherlands"."""
    name = country_names().get(code, [code])[0]
    return f"the {name}" if _TAKES_ARTICLE.search(name) else name


@cache
def _codes() -> dict[str, str]:
    return {_key(name): code for code, names in country_names().items() for name in (code, *names)}


def _key(name: str) -> str:
    plain = folded(name).replace("&", "and").strip().removeprefix("the ")
    return re.sub(r"[^a-z]", "", plain)
