"""A second look at a message that turned out to be about figures: everyday words for a measure, and tenure."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from core.datafile import load_yaml
from core.links import Link
from core.text.numbers import NUMBER, number_of
from core.text.words import blanked, split_words, within
from mcp_server.analytics.dimensions import BENEFIT, TENURE, Dimensions, service_words
from mcp_server.call import Call
from mcp_server.understanding.figures.positions import A_VERB, follows, marks, touch, touches
from mcp_server.understanding.mentions.phrases import Phrases, link_of
from mcp_server.understanding.mentions.workforce import link_workforce, metric_link
from mcp_server.understanding.message import Message

_DATA = load_yaml(Path(__file__).with_name("wording.yaml"))
_SETS = {"people": ["people|employees|staff|folks"], "service": _DATA["service"], "bands": _DATA["bands"]}
_PHRASES = Phrases(_DATA["parts"] | _DATA["metrics"] | _DATA["cues"] | _DATA["markers"] | _SETS)
_RANGE = re.compile(
    r"(?:(?P<under>\b(?:less than|fewer than|under|below|within|up to|at most|no more than) |< ?)"
    r"|(?P<over>\b(?:more than|longer than|over|above|at least) |>=? ?)"
    rf"|\b(?:between )?(?P<least>{NUMBER})(?: to | and | ?- ?))?"
    rf"\b(?P<number>{NUMBER})(?P<plus> ?\+| plus| or more)?[ -]?(?P<unit>year|yr|month|mo)s?\b'?"
    r"(?:(?P<more> or (?:more|longer|over)|\+| plus)|(?P<less> or (?:less|fewer|under)))?"
)
_BESIDE = re.compile(r"[ ',]*(?:(?:of|for|is|in|their|a) )*")
_HOLDS = re.compile(r"\b(?:have|has|on|in|take|takes)\b")
_NAMED = ("metric", "group", "dimension")


def with_figure_words(call: Call, message: Message) -> Message:
    if not message.caller.has_people:
        return message
    words = message.words
    found = [link_of("metric_cue", name, message.text, matched) for name, matched in _PHRASES.find(words)]
    message = _replaced(message, [cue for cue in found if cue.value in _DATA["cues"]], ())
    markers = [link.model_copy(update={"kind": "marker"}) for link in found if link.value in _DATA["markers"]]
    message = _replaced(message, markers, ())
    message = _with_what_changed(call, message)
    for link in sorted(found, key=lambda link: link.start - link.end):
        named = [other for other in message.of("metric") if other.score > A_VERB and other.value != "average_pay"]
        if link.value == "pay_quartiles" and any(other.value.endswith("pay_gap") for other in named):
            link = link_of(link.kind, link.value, message.text, [w for w in words if w.end == link.end])
        if link.value in _DATA["metrics"] and not within(link, named) and not _is_taken(link, message):
            spelt = {"text": link.text, "start": link.start, "end": link.end}
            metric = metric_link(call, link.value).model_copy(update=spelt)
            metric.detail |= link.detail | {"everyday": True}
            metric.score = A_VERB if link.value in ("retention", "exits", "absence_rate") else 1
            message = _replaced(message, [metric])
    message = _replaced(message, list(_benefits(call, message)))
    message = _replaced(message, list(_service(message, [link for link in found if link.value == "service"])))
    return _replaced(message, list(_tenure_bands(message, [link for link in found if link.value == "bands"])))


def _is_taken(link: Link, message: Message) -> bool:
    return any(touch(link, m) and (m.detail.get("everyday") or m.value == "on_leave") for m in message.of("metric"))


def _replaced(message: Message, links: Sequence[Link], kinds: Sequence[str] = _NAMED) -> Message:
    kept = [link for link in message.links if link.kind not in kinds or not touches(link, links)]
    return replace(message, links=sorted([*kept, *links], key=lambda link: link.start))


def _with_what_changed(call: Call, message: Message) -> Message:
    """The message with exit reasons replaced by the underlying metric, if it asks about a change.

    "Why are people leaving?" asks for their reasons, and "why are more people leaving?" about a change.
    """
    whys = marks(message, "asks_why")
    reasons = [m for m in message.of("metric") if m.value == "exit_reasons" and touches(m, whys)]
    if not (reasons and marks(message, "change", "moved", "compare")) or "for leaving" in message.plain:
        return message
    text = blanked(message.text, whys).replace("~", " ")
    beneath = [link for link in link_workforce(call, text, split_words(text)) if link.kind == "metric"]
    return replace(message, links=[*beneath, *(link for link in message.links if link.kind != "metric")])


def _group(dimension: str, value: str, message: Message, start: int, end: int) -> Link:
    detail = {"options": {dimension: [value]}, "all_values": {}}
    return Link(kind="group", text=message.text[start:end], start=start, end=end, value=value, detail=detail)


def _dimension(name: str, message: Message, start: int, end: int) -> Link:
    text, detail = message.text[start:end], {"attribute": True}
    return Link(kind="dimension", text=text, start=start, end=end, value=name, label=name, detail=detail)


def _benefits(call: Call, message: Message) -> Iterator[Link]:
    """Yield links that treat a benefit as a group, beside an enrolment metric or in "how many have dental"."""
    metrics = {link.value for link in message.of("metric")}
    only_follows_up = not (metrics or message.unplaced) and message.of("benefit")  # "and dental?"
    if not (only_follows_up or any(name.startswith("benefit") for name in metrics)):
        if not (message.of("benefit") and metrics <= {"headcount"} and _HOLDS.search(message.plain)):
            return
        yield metric_link(call, "benefit_enrolment")
    held = {_squeezed(value): value for value in call.company.warehouse().derived(Dimensions).benefit.values}
    named = {(link.start, link.end): held.get(_squeezed(link.value), link.text) for link in message.of("benefit")}
    for letters, value in held.items() if not named else ():
        spelling = r"\W*".join(letters)
        named |= {found.span(): value for found in re.finditer(rf"\b{spelling}\b", message.plain) if letters}
    yield from (_group(BENEFIT, value, message, *span) for span, value in named.items())
    if by := re.search(r"\b(?:by|per|each|which) (benefits?)\b", message.plain):
        yield _dimension(BENEFIT, message, *by.span(1))


def _squeezed(name: str) -> str:
    return "".join(filter(str.isalnum, name.lower()))


def _service(message: Message, service: list[Link]) -> Iterator[Link]:
    text, cohorts = message.plain, marks(message, "first_year", "ninety_day")
    for found in _RANGE.finditer(text):
        start, end = found.span()
        beside = [s for s in service if _BESIDE.fullmatch(text[s.end : start] or text[end : s.start])]
        beside = [s for s in beside if s.end <= start or s.start >= end]
        has_it = re.search(r"\b(?:with|having|have|has) $", text[:start]) and not re.match(
            r" (?:of|old|exp)", text[end:]
        )
        months = [round(_number(n) * (12 if found["unit"][0] == "y" else 1)) for n in found.group("least", "number")]
        if found["over"] or found["plus"] or found["more"]:
            words = service_words(months[1], None)
        elif found["under"] or found["less"] or (0 <= months[0] < months[1] and found["least"]):
            words = service_words(*months)
        else:
            continue
        is_a_cohort = any(start < cue.end and cue.start < end for cue in cohorts)
        if (beside or has_it or (service and found["under"])) and months[1] and not is_a_cohort:
            edges = [start, end, *(edge for each in beside for edge in (each.start, each.end))]
            yield _group(TENURE, words, message, min(edges), max(edges))


def _number(written: str | None) -> float:
    return number_of(written) if written else 0


def _of_groups(metrics: list[Link]) -> bool:
    """Whether any of the metrics exists only for groups, as a rate does.

    Such a metric can vary with tenure only from band to band.
    """
    return any(not link.detail["per_person"] for link in metrics)


def _tenure_bands(message: Message, bands: list[Link]) -> Iterator[Link]:
    """Yield a dimension link wherever tenure is a breakdown, as in "attrition by tenure".

    In "rank the teams by tenure" and "tenure by team" it is the measure.
    """
    metrics, text = message.of("metric"), message.plain
    for link in (link for link in metrics if link.value == "tenure" and link.score > A_VERB):
        banded = next((band for band in bands if band.start == link.end + 1 and band.text != "by"), None)
        earlier = [d for d in message.of("dimension") if text[d.end : link.start] in (" and ", ", ", " then ")]
        is_a_way = follows(message, link, "grouped_by") or any(follows(message, d, "grouped_by") for d in earlier)
        if related := marks(message, "correlation"):  # "the link between tenure and pay" is no breakdown
            is_a_way = (is_a_way or related[0].text.lower().startswith("var")) and _of_groups(metrics)
        is_alone = metrics == [link] and message.of("dimension")
        if (banded and not text[banded.end :].startswith(" by")) or (is_a_way and not is_alone):
            yield _dimension(TENURE, message, link.start, (banded or link).end)
