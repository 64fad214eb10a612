"""What a question says about figures: which metrics, for whom, broken down how, and what it leaves unexplained."""

import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from agent.planner.dates import Period
from agent.planner.metrics.periods import report_periods
from agent.planner.question import Question
from core.datafile import load_yaml
from core.links import Link

COMBINATIONS = load_yaml(Path(__file__).with_name("combinations.yaml"))
PLAINLY_A_METRIC = 1.0
_A_VERB = 0.4
_CLAUSE_END = re.compile(
    r"[.?!;:,](?=\s|$)| [-–—] |\n|\b(?:because|so that|so i|since i|as i)\b"
    r"| (?=(?:tell|give|show) (?:me|us)\b|(?:to know|asking|asked|wondering) )"
)
_ONLY_COUNTS = re.compile(
    r"(?:how (?:many|big|large)|number of|total|most|fewest)\b|workforce|population|employ|size", re.I
)


def _touch(one: Link | Period, other: Link | Period) -> bool:
    return one.start < other.end and other.start < one.end


@dataclass(frozen=True)
class Reading:
    question: Question

    @cached_property
    def periods(self) -> list[Period]:
        """Not a day in another sentence: "I present on Monday. What was attrition?"."""
        text, metrics = self.question.plain, self.question.links.of("metric")

        def is_aside(period: Period) -> bool:
            gaps = [text[min(period.end, link.end) : max(period.start, link.start)] for link in metrics]
            is_dated = any(character.isdigit() for character in text[period.start : period.end])
            return (
                period.shape in ("day", "week") and not is_dated and bool(gaps) and all(map(_CLAUSE_END.search, gaps))
            )

        return [period for period in report_periods(self.question) if not is_aside(period)]

    @cached_property
    def cues(self) -> frozenset[str]:
        """Not those inside a name ("Total Rewards") or a date ("May")."""
        names: list[Link | Period] = [*self.question.links.of("group"), *self.periods]
        cues = self.question.links.of("metric_cue")
        return frozenset(cue.value for cue in cues if not any(n.start <= cue.start and cue.end <= n.end for n in names))

    @cached_property
    def metrics(self) -> list[Link]:
        found = [link for link in self._links("metric") if not self._is_something_else(link)]
        counting = [link for link in found if link.value == "headcount" and _ONLY_COUNTS.match(link.text)]
        telling = [link for link in found if link not in counting]
        named = [link for link in telling if link.score > _A_VERB]
        if named:  # a verb adds a metric only in a list: "how many joined and left"
            telling = [link for link in telling if link in named or self._is_listed(link) or self._covers(link, named)]
        chosen = telling or counting
        covered = {name for link in chosen for name in COMBINATIONS["covers"].get(link.value, [])}
        return list({link.value: link for link in chosen if link.value not in covered}.values())

    @cached_property
    def groups(self) -> list[Link]:
        metrics, dimensions = self.metrics, self.breakdown
        own = [link for link in self._links("group") if not self._is_about_the_asker(link)]
        return [link for link in own if not any(_touch(link, other) for other in [*metrics, *dimensions])]

    @cached_property
    def breakdown(self) -> list[Link]:
        """Dimensions that the question groups by: "by office", "which team", "gender split"."""
        text, groups = self.question.plain, self._links("group")
        found: list[Link] = []
        for link in self._links("dimension"):
            before, after = text[: link.start], text[link.end :]
            asked = re.search(
                r"\b(?:by|per|each|every|across|which|what|between|top \w+|bottom \w+)(?: the| our| all)? $", before
            )
            asked = asked or re.match(
                r" ?(?:breakdown|split|distribution|mix|wise|gap|pay gap|ranked|comparison)\b", after
            )
            listed = found and re.fullmatch(r",? (?:and|then) (?:by )?|, ", text[found[-1].end : link.start])
            ranked = link.text.endswith("s") and self.cues & {"ranking", "compare", "highest", "lowest"} and not groups
            if asked or listed or ranked or (not groups and "excluding" not in self.cues and _is_a_trait(link)):
                found.append(link)
        return found

    @cached_property
    def qualifiers(self) -> list[Link]:
        """Unexplained words that may narrow the count. Those in a clause of their own are chatter."""
        links, text = self.question.links, self.question.plain
        ends = [
            m.start() for m in _CLAUSE_END.finditer(text) if not any(p.start <= m.start() < p.end for p in self.periods)
        ]

        def clause(link: Link | Period) -> int:
            return sum(end < link.start for end in ends)

        narrowing = [link for link in links.of("metric_cue") if link.value == "narrowing"]
        anchors: list[Link | Period] = [*self.metrics, *self.groups, *self.breakdown, *self.periods, *narrowing]
        about_figures = {clause(anchor) for anchor in anchors} or set(range(len(ends) + 1))
        about_figures |= {
            n + 1
            for n, end in enumerate(ends)
            if n in about_figures and re.match(r", (?:for|in|who|with) ", text[end:])
        }
        return [link for link in self._links("qualifier") if clause(link) in about_figures]

    def is_excluded(self, group: Link) -> bool:
        earlier = [other for other in self.groups if other.end <= group.start]
        listed = earlier and re.fullmatch(r",? (?:and |or )?", self.question.plain[earlier[-1].end : group.start])
        return self.is_excluded(earlier[-1]) if listed else self._follows(group, "excluding")

    def _is_about_the_asker(self, link: Link) -> bool:
        """As in "I'm the head of Sales, what is company attrition?"."""
        asides = [cue for cue in self.question.links.of("metric_cue") if cue.value == "purpose"]
        return any(_touch(link, aside) for aside in asides) or self._follows(link, "purpose")

    def _links(self, kind: str) -> list[Link]:
        return [link for link in self.question.links.of(kind) if not any(_touch(link, p) for p in self.periods)]

    def _follows(self, link: Link, cue: str) -> bool:
        cues = [each for each in self.question.links.of("metric_cue") if each.value == cue and each.end <= link.start]
        return any(
            re.fullmatch(
                r"[ -](?:(?:in|of|the|including|counting|for|from) )*", self.question.plain[c.end : link.start]
            )
            for c in cues
        )

    def _is_something_else(self, metric: Link) -> bool:
        """In "attrition by manager" and "pay of managers", the managers are not what is measured."""
        same_words = [link for link in self.question.links.of("group", "dimension") if _touch(link, metric)]
        others = [link for link in self._links("metric") if not _touch(link, metric) and link.value != "headcount"]
        if not same_words:
            return False
        is_a_reason = all("exit_reason" in link.detail.get("options", {link.value: 0}) for link in same_words)
        grouped_by = re.search(r"\b(?:by|per|each|which) $", self.question.plain[: metric.start])
        return bool(grouped_by and not is_a_reason) or (bool(others) and not is_a_reason)

    def _is_listed(self, link: Link) -> bool:
        return bool(re.search(r"\b(?:and|or|vs|versus)(?: how many)? $", self.question.plain[: link.start]))

    def _covers(self, link: Link, others: list[Link]) -> bool:
        return any(other.value in COMBINATIONS["covers"].get(link.value, []) for other in others)


def _is_a_trait(dimension: Link) -> bool:
    """A column that an export brought is never mentioned in passing, as "team" and "role" are."""
    return bool(dimension.detail.get("attribute"))
