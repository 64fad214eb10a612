"""The metrics, groups and breakdowns that a question mentions."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from core.datafile import load_yaml
from core.links import Link
from mcp_server.analytics.catalog import Catalog, Metric, load_catalog
from mcp_server.analytics.dimensions import BY_LEADER, Dimension, Dimensions
from mcp_server.call import Call
from mcp_server.linking.cues import CHATTER, CUES, link_of
from mcp_server.linking.words import STOP, Phrases, Word, is_placed, overlaps, respell, split_words
from mcp_server.warehouse.store import Warehouse

_DATA = load_yaml(Path(__file__).with_name("workforce.yaml"))
_VERBS = Phrases(_DATA["parts"] | _DATA["metrics"])
_CUES = Phrases(_DATA["parts"] | _DATA["cues"])
_EVERYDAY = frozenset(word.removesuffix("s") for word in _DATA["everyday"].split())
_NEUTRAL = frozenset(_DATA["neutral"].split()) | CHATTER
_PLURALS_OF_THEIR_OWN = {"terms", "sales", "accounts"}
_LONGEST_TERM = 7  # words
_MOST_VALUES_TO_EXCLUDE_FROM = 100

Key = tuple[str, ...]


def _key(text: str) -> Key:
    return tuple(_singular(word.plain) for word in split_words(text) if word.plain not in (STOP, "and"))


def _singular(word: str) -> str:
    return word[:-1] if len(word) > 3 and word.endswith("s") and word not in _PLURALS_OF_THEIR_OWN else word


@dataclass
class _Terms:
    """The names of one kind of thing."""

    meanings: dict[Key, list[Any]] = field(default_factory=lambda: defaultdict(list))

    def add(self, name: str, meaning: object) -> None:
        if (key := _key(name)) and meaning not in self.meanings[key]:
            self.meanings[key].append(meaning)

    def find(self, words: Sequence[Word]) -> Iterator[tuple[list[Any], Sequence[Word]]]:
        """Every match, overlapping ones too."""
        plain = [_singular(word.plain) for word in words]
        for first in range(len(words)):
            for end in range(first + 1, min(first + _LONGEST_TERM, len(words)) + 1):
                key = tuple(word for word in plain[first:end] if word != "and")
                if "and" not in (plain[first], plain[end - 1]) and key in self.meanings:
                    yield self.meanings[key], words[first:end]


class _Vocabulary:
    def __init__(self, warehouse: Warehouse) -> None:
        self.dimensions = warehouse.derived(Dimensions)
        self.groups, self.breakdowns = _Terms(), _Terms()
        for dimension in [*self.dimensions.all.values(), BY_LEADER, *self.dimensions.empty.values()]:
            for name in (dimension.name.replace("_", " "), dimension.label, *dimension.synonyms):
                self.breakdowns.add(name, dimension)
            if dimension.name != "exit_type":  # "voluntary" changes the metric instead
                self._add_values(dimension)
        self._metrics: tuple[Catalog, _Terms, list[str]] | None = None

    def _add_values(self, dimension: Dimension) -> None:
        aliases = {_key(name): others for names, others in _DATA["group_aliases"].items() for name in names.split("|")}
        for value in dimension.values:
            key = _key(value)
            stands_alone = len("".join(key)) > 1 and not "".join(key).isdigit() and key not in (("yes",), ("no",))
            names = [value] * stands_alone + [f"{dimension.label} {value}", *aliases.get(key, [])]
            for name in names:
                self.groups.add(name, (dimension, value))

    def metrics(self, catalog: Catalog) -> tuple[_Terms, list[str]]:
        """The metrics' names, and every word that a misspelling could be."""
        if self._metrics is None or self._metrics[0] is not catalog:
            terms, written = _Terms(), []
            for metric in catalog.metrics.values():
                for name in (metric.name.replace("_", " "), metric.label, *metric.synonyms):
                    terms.add(name, metric)
                    written.append(name)
            written += [name for d in self.dimensions.all.values() for name in (d.label, *d.values[:500])]
            words = {word.plain for name in written for word in split_words(name)}
            self._metrics = catalog, terms, sorted(words | _CUES.vocabulary | _NEUTRAL)
        return self._metrics[1:]


def link_workforce(call: Call, question: str, words: Sequence[Word]) -> list[Link]:
    """Metrics, groups and dimensions; the cues around them; and as `qualifier`, each word that is none of these."""
    warehouse = call.company.warehouse_if_any()
    if warehouse is None:
        return []
    vocabulary, catalog = warehouse.derived(_Vocabulary), load_catalog(call.company.workspace)
    terms, spellings = vocabulary.metrics(catalog)
    words = [w if w.plain in CUES.vocabulary else replace(w, plain=respell(w.plain, spellings)) for w in words]

    found = [_metric_link(question, meant[0], matched, vocabulary) for meant, matched in terms.find(words)]
    found += [
        _metric_link(question, catalog.metrics[name], matched, vocabulary, verb=True)
        for name, matched in _VERBS.find(words, _DATA["metrics"])
    ]
    found += [_dimension_link(question, meant[0], matched) for meant, matched in vocabulary.breakdowns.find(words)]
    found += [
        link for meant, matched in vocabulary.groups.find(words) if (link := _group_link(question, meant, matched))
    ]
    links = _longest(found)
    links += [link_of("metric_cue", name, question, matched) for name, matched in _CUES.find(words, _DATA["cues"])]
    accounted = [link for link in links if link.value not in ("about_rules", "narrowing")]
    others = [w for w in words if w.plain not in _NEUTRAL and w.plain != STOP and not is_placed(w, accounted)]
    return links + [link_of("qualifier", word.plain, question, [word]) for word in others]


def _metric_link(
    question: str, metric: Metric, matched: Sequence[Word], known: _Vocabulary, verb: bool = False
) -> Link:
    link = link_of("metric", metric.name, question, matched, metric.label)
    usable = [dimension for dimension in known.dimensions.all.values() if dimension.applies_to(metric)]
    link.score = 0.4 if verb else 0.6 if all(word.plain.removesuffix("s") in _EVERYDAY for word in matched) else 1.0
    link.detail |= {"timing": metric.timing, "breakdowns": {dimension.name: dimension.label for dimension in usable}}
    return link


def _dimension_link(question: str, dimension: Dimension, matched: Sequence[Word]) -> Link:
    link = link_of("dimension", dimension.name, question, matched, dimension.label)
    link.detail["attribute"] = dimension.attribute
    return link


def _group_link(question: str, meant: list[tuple[Dimension, str]], matched: Sequence[Word]) -> Link | None:
    link = link_of("group", meant[0][1], question, matched, meant[0][1])
    if all(word.plain in _NEUTRAL for word in matched) and not link.text.isupper() and link.text != link.value:
        return None  # "it" is not IT, nor "people" the People department
    options: dict[str, list[str]] = defaultdict(list)
    for dimension, value in meant:
        options[dimension.name].append(value)
    everything = {
        d.name: d.values for d, _ in meant if len(d.values) <= _MOST_VALUES_TO_EXCLUDE_FROM and not d.sensitive
    }
    link.detail |= {"options": dict(options), "all_values": everything}
    return link


def _longest(found: list[Link]) -> list[Link]:
    """Where mentions overlap, the longest stands. The same words may be two kinds of thing; the planner chooses."""
    kept: list[Link] = []
    for link in sorted(found, key=lambda link: (-len(link.detail.get("words", [0])), -link.score)):
        rivals = [k for k in kept if k.kind == link.kind or (k.start, k.end) != (link.start, link.end)]
        starts = link.detail.get("words", [link.start])
        shared = [
            k
            for k in rivals
            if overlaps(link.start, link.end, [k]) and set(starts) & set(k.detail.get("words", [k.start]))
        ]
        # "How many people" and "people left" share a word, and the second says what is counted.
        if not shared or all(
            k.kind == link.kind == "metric" and k.value == "headcount" != link.value and link.end > k.end
            for k in shared
        ):
            kept.append(link)
    return sorted(kept, key=lambda link: link.start)
