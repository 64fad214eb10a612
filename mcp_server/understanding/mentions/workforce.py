"""The metrics, groups and breakdowns that a question mentions."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

from core.datafile import load_yaml
from core.errors import UserError
from core.links import Link
from core.text.spelling import Respeller
from core.text.words import Word, meets, split_words
from mcp_server.analytics.catalog import Catalog, Metric, built_in_catalog, load_catalog
from mcp_server.analytics.dataset import Dataset
from mcp_server.analytics.dimensions import BY_LEADER, Dimension, Dimensions
from mcp_server.call import Call
from mcp_server.understanding.mentions.phrases import Phrases, is_placed, link_of
from mcp_server.understanding.mentions.terms import OF_REPORTS, OF_REQUESTS
from mcp_server.understanding.mentions.workforce_names import (
    Closeness,
    GroupNames,
    key_of,
    names_of_column,
    names_of_group,
)
from mcp_server.warehouse.store import Warehouse

_DATA = load_yaml(Path(__file__).with_name("workforce.yaml"))
_PHRASES = Phrases(_DATA["parts"] | _DATA["cues"] | _DATA["markers"])
_VERBS = Phrases(_DATA["parts"] | _DATA["metrics"])
_MOST_VALUES = 100  # in one filter

_RANKS = {"level", "job_title"}
_MY = re.compile(r"\b(?:my|our) $", re.I)  # "my director wants to know"

_Group = tuple[Dimension, str]


class _Vocabulary:
    def __init__(self, warehouse: Warehouse) -> None:
        self.dimensions = warehouse.derived(Dimensions)
        self.has_leaves = warehouse.derived(Dataset).holds("leaves")
        self.groups, self.columns = GroupNames[_Group](), GroupNames[Dimension]()
        for dimension in [*self.dimensions.all.values(), BY_LEADER, *self.dimensions.empty.values()]:
            for key, closeness in names_of_column(dimension):
                self.columns.add(key, dimension, closeness)
            for value in dimension.values if dimension.name != "exit_type" else ():  # that changes the metric instead
                for key, closeness in names_of_group(dimension, value):
                    self.groups.add(key, (dimension, value), closeness)
        self._metrics: tuple[Catalog, GroupNames[str], Respeller] | None = None

    def metrics(self, catalog: Catalog) -> tuple[GroupNames[str], Respeller]:
        """The metrics' names, and a speller that knows every word of a question about figures."""
        if self._metrics is None or self._metrics[0] is not catalog:
            names, written = GroupNames[str](), []
            for metric in catalog.metrics.values():
                own = [metric.name.replace("_", " ")] * (metric.name not in _DATA["named_by_label_only"])
                for name in (*own, metric.label, *metric.synonyms):
                    names.add(key_of(name), metric.name)
                    written.append(name)
            written += [name for d in self.dimensions.all.values() for name in (d.label, *d.values[:500])]
            words = {word.plain for name in written for word in split_words(name)}
            types = self.dimensions.all.get("employment_type")
            words |= {f"{value.lower()}s" for value in (types.values if types else ())}
            words |= _PHRASES.vocabulary | _VERBS.vocabulary | OF_REPORTS
            stems = {word[:-1] for word in words if word.endswith("d")}  # "force" is no slip for "forced"
            self._metrics = catalog, names, Respeller(words, OF_REQUESTS | stems)
        return self._metrics[1:]


def link_workforce(call: Call, question: str, words: Sequence[Word]) -> list[Link]:
    """Metrics, groups and dimensions; and the words that choose among them."""
    warehouse = call.company.warehouse_if_any()
    if warehouse is None:
        return []
    known, catalog = warehouse.derived(_Vocabulary), _catalog(call)
    words = known.metrics(catalog)[1].words(words)

    cues = [link_of("metric_cue", name, question, matched) for name, matched in _PHRASES.find(words, _DATA["cues"])]
    marks = [link_of("marker", name, question, matched) for name, matched in _PHRASES.find(words, _DATA["markers"])]
    groups = _groups(question, words, known, cues, marks)
    things = _longest([*_metrics(question, words, known, catalog), *_columns(question, words, known), *groups])
    unknown = [word for word in words if word.plain not in OF_REPORTS and not is_placed(word, things + cues)]
    if not known.has_leaves:
        marks.append(Link(kind="marker", value="no_leave_data", text="", start=0, end=0))
    # A phrase around an unknown word is a poor guess, and would hide a name: "how long has Maya been".
    return [link for link in things if not any(_is_inside(word, link) for word in unknown)] + cues + marks


def _is_inside(word: Word, phrase: Link) -> bool:
    return phrase.start < word.start < phrase.end and word.plain.isalpha()


def _catalog(call: Call) -> Catalog:
    try:
        return load_catalog(call.company.workspace)
    except UserError:  # the metric tools name the fault; other questions must still work
        return built_in_catalog()


def metric_link(call: Call, name: str) -> Link:
    """A link with no text, for a metric that a message means but does not name."""
    metric, known = _catalog(call).metrics[name], call.company.warehouse().derived(_Vocabulary)
    return _described(Link(kind="metric", text="", start=0, end=0, value=name, label=metric.label), metric, known)


def _described(link: Link, metric: Metric, known: _Vocabulary) -> Link:
    usable = {d.name: d.label for d in known.dimensions.all.values() if d.applies_to(metric)}
    link.detail |= {"timing": metric.timing, "additive": metric.additive, "breakdowns": usable}
    link.detail["per_person"] = bool(metric.per_person)
    return link


def _metrics(question: str, words: Sequence[Word], known: _Vocabulary, catalog: Catalog) -> Iterator[Link]:
    def linked(metric: Metric, matched: Sequence[Word], score: float) -> Link:
        link = link_of("metric", metric.name, question, matched, metric.label)
        link.score = score
        return _described(link, metric, known)

    for meant, _, matched in known.metrics(catalog)[0].find(words):
        yield linked(catalog.metrics[meant[0]], matched, 1.0)
    for name, matched in _VERBS.find(words, _DATA["metrics"]):
        yield linked(catalog.metrics[name], matched, 0.4)


def _columns(question: str, words: Sequence[Word], known: _Vocabulary) -> Iterator[Link]:
    for (dimension, *_), _, matched in known.columns.find(words):
        link = link_of("dimension", dimension.name, question, matched, dimension.label)
        link.detail["attribute"] = dimension.attribute and not all(word.plain in OF_REPORTS for word in matched)
        yield link


def _groups(
    question: str, words: Sequence[Word], known: _Vocabulary, cues: list[Link], marks: list[Link]
) -> Iterator[Link]:
    for meant, closeness, matched in known.groups.find(words):
        link = link_of("group", meant[0][1], question, matched, meant[0][1])
        if not _is_meant(link, matched, closeness, question, cues, marks):
            continue
        options: dict[str, list[str]] = defaultdict(list)
        for dimension, value in meant:
            options[dimension.name].append(value)
        whole = {d.name: d.values for d, _ in meant if len(d.values) <= _MOST_VALUES and not d.sensitive}
        link.detail |= {"options": dict(options), "all_values": whole}
        is_one_person = options.keys() <= _RANKS and _MY.search(question, 0, link.start) and link.text[-1] != "s"
        if len(meant) <= _MOST_VALUES and not is_one_person:
            yield link


def _is_meant(
    link: Link, matched: Sequence[Word], closeness: Closeness, question: str, cues: list[Link], marks: list[Link]
) -> bool:
    ordinary = all(word.plain in OF_REPORTS for word in matched) or all(is_placed(word, cues) for word in matched)
    if closeness == Closeness.INITIALS:
        is_a_word = ordinary or matched[0].plain in OF_REQUESTS or matched[0].plain in _PHRASES.vocabulary
        return link.text.removesuffix("s").isupper() and not is_a_word and not question.isupper()
    if not ordinary or any(m.value == "trait" and (m.start, m.end) == (link.start, link.end) for m in marks):
        return True
    return closeness != Closeness.WORD and _is_used_as_a_name(link, question, marks)


def _is_used_as_a_name(link: Link, question: str, marks: list[Link]) -> bool:
    """Whether an everyday word is used as a group's name: most often "it" is not IT, nor "people" a department."""
    before = {mark.value for mark in marks if mark.end + 1 == link.start}
    after = {mark.value for mark in marks if mark.start == link.end + 1}
    opens_a_sentence = question[: link.start].rstrip()[-1:] in ".?!:"
    ends_a_phrase = "narrowing" in after or not question[link.end :].lstrip()[:1].isalpha()
    capitalised = not question.isupper() and (link.text.isupper() or (link.text[0].isupper() and not opens_a_sentence))
    several_words = link.text.casefold() == link.value.casefold() and "words" in link.detail
    return capitalised or several_words or "unit" in after or ("inside" in before and ends_a_phrase)


def _longest(found: list[Link]) -> list[Link]:
    """Where mentions overlap, the longest stands. The same words may be two kinds of thing; their place decides."""
    kept: list[Link] = []
    for link in sorted(found, key=lambda link: (-len(_starts(link)), -link.score)):
        rivals = [k for k in kept if k.kind == link.kind or (k.start, k.end) != (link.start, link.end)]
        shared = [k for k in rivals if meets(link, [k]) and _starts(link) & _starts(k)]
        if all(_only_counts(rival, link) for rival in shared):
            kept.append(link)
    return sorted(kept, key=lambda link: link.start)


def _starts(link: Link) -> set[int]:
    return set(link.detail.get("words", [link.start]))


def _only_counts(rival: Link, link: Link) -> bool:
    """Whether `rival` is a headcount phrase that should give way to the overlapping `link`.

    "How many people" and "people left" share a word, and the second says what is counted.
    """
    return rival.value == "headcount" != link.value and link.kind != "dimension" and link.end > rival.end
