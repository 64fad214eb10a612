"""What a question says about figures: which metrics, for whom, broken down how, and what it leaves unexplained."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from core.datafile import load_yaml
from core.links import Link, Span
from core.markdown import escape
from core.text.dates.periods import Period
from core.text.dates.reporting import MONTHS_IN
from core.text.grammar import holds
from core.text.words import STOP_WORDS, Stretch, within
from mcp_server.understanding.figures.positions import A_VERB, follows, marks, precedes, touch, touches
from mcp_server.understanding.mentions.terms import OF_REPORTS
from mcp_server.understanding.message import Message, Token
from mcp_server.understanding.roles import Roles

COMBINATIONS = load_yaml(Path(__file__).with_name("combinations.yaml"))
ORDERS = frozenset({"ranking", "highest", "lowest", "best", "worst"})
TRENDS = {"by_month": "month", "by_quarter": "quarter", "by_year": "year"}
_LIST_JOINT = re.compile(r",? (?:and|or|then|&) (?:by )?|, ?| ?/ ?")
_AS_A_SHARE_OF = re.compile(r"\bas an? (?:%|share|percent|percentage|proportion) of (?:total |all |the |our )?$")
ASIDE = 0.85  # an answer states its group and period, so one that is wrongly used shows
_NARROWS = 0.5
_MAY_NARROW = 0.15  # enough for an unusual word beside the figure: a wrong one costs more than a needless "I can't"
_DATES = ("<day>", "<dates>", "<past>", "<feast>", "<month>")
_SEASONS = {"fiscal", "summer", "winter", "spring", "autumn", "season"}
NAMED = ("metric", "group", "dimension", "person")


@dataclass(frozen=True)
class FigureQuestion:
    question: Message  # without its asides
    periods: list[Period]
    roles: Roles
    remarks: list[Span]
    replaced: list[Stretch]  # what was taken back, and the words that did so

    def quoted(self, words: Sequence[Stretch]) -> str:
        return escape(self.question.text[words[0].start : words[-1].end][:80])

    @cached_property
    def cues(self) -> frozenset[str]:
        """Cues and markers, but not those inside a name ("Total Rewards") or a date ("May")."""
        names: list[Stretch] = [*self.question.of("group"), *self.periods]
        names += [link for link in self.question.of("dimension") if link.detail["attribute"]]
        said = {
            link.value
            for link in self.question.of("metric_cue", "marker")
            if not within(link, names) and not self._is_silent(link)
        }
        if {"step_on", "first_year"} <= said:  # "a year later" moves the last figure, or follows a cohort
            said.discard("first_year" if not self.question.of("metric") else "step_on")
        said |= {"by_year", "cohort"} if "by_cohort" in said else set()
        if any(self._is_yearly_pay(link) for link in marks(self.question, "by_year")):
            said.discard("by_year")
        if "by" in said:  # "by office and year"
            said |= {
                f"by_{m.text.lower().split()[-1]}" for m in marks(self.question, "and_step") if not touches(m, names)
            }
        return frozenset(said)

    def _changes_the_metric(self, marker: Link) -> bool:
        forms = COMBINATIONS["modifiers"].get(marker.value, {})
        return any(link.value in (*forms, *forms.values()) for link in self.question.of("metric"))

    def _is_silent(self, cue: Link) -> bool:
        if cue.text.lower() == "drop" and any(group.start == cue.end + 1 for group in self.question.of("group")):
            return True
        if cue.value not in COMBINATIONS["silent_in_a_name"]:
            return False
        metrics = [link for link in self.question.of("metric") if not self._only_counts(link)]
        modifiers = [marker for marker in self.question.of("marker") if self._changes_the_metric(marker)]
        if cue.value == "unsupported_statistic" and within(cue, modifiers):
            return True
        return any(within(cue, [link]) and touch(cue, link) and cue.text != link.text for link in metrics)

    @cached_property
    def asks_why(self) -> bool:
        whys = [why for why in marks(self.question, "asks_why") if not touches(why, self.breakdown)]
        its_own = [link for link in self.metrics if link.value in ("exit_reasons", "application_mix")]
        return any(not touches(why, its_own) for why in whys) and not self.correlates

    @cached_property
    def heads(self) -> list[Link]:
        """The levels or job titles whose holders head the groups, such as "VP" in "by VP". They filter nothing."""
        ranks = [link for link in self._links("group") if link.detail["options"].keys() & {"level", "job_title"}]
        ranks = [link for link in ranks if not touches(link, self.question.of("dimension", "metric"))]
        ways = [*marks(self.question, *TRENDS), *self.breakdown]
        listed = [r for r in ranks if any(self.question.plain[w.end : r.start] in (" and ", " then ") for w in ways)]
        is_compared = len(ranks) > 1 or self.question.people  # "compare directors and managers"
        return [
            r
            for r in ranks
            if (follows(self.question, r, "each_of") and not is_compared) or (r in listed and r.text[-1] != "s")
        ]

    @cached_property
    def metrics(self) -> list[Link]:
        found = [link for link in self._links("metric") if not self._is_something_else(link)]
        found = [link for link in found if link.value != "exits" or not within(link, marks(self.question, "change"))]
        found = [link for link in found if not touches(link, marks(self.question, "in_terms"))]
        found = [link for link in found if not self._is_the_base(link)] or found
        counting = [link for link in found if self._only_counts(link)]
        telling = [link for link in found if link not in counting]
        if named := [link for link in telling if link.score > A_VERB]:
            telling = [link for link in telling if link in named or self._adds_a_metric(link, named)]
        chosen = telling or counting
        covered = {name for link in chosen for name in COMBINATIONS["covers"].get(link.value, [])}
        return list({link.value: link for link in chosen if link.value not in covered}.values())

    @cached_property
    def groups(self) -> list[Link]:
        named = [link for link in self._links("group") if self._is_a_group(link)]
        taken = [link for link in self.metrics if not self._only_counts(link)] + self.breakdown + self.heads
        if any(link.value in COMBINATIONS["of_recruiting"] for link in self.metrics):  # "slow at recruiting"
            taken += [
                g for g in named if g.text.lower().startswith("recruit") and not precedes(self.question, g, "unit")
            ]
        return [link for link in named if not touches(link, taken)]

    @cached_property
    def breakdown(self) -> list[Link]:
        """Dimensions that the question groups by: "by office", "which team", "gender split"."""
        found: list[Link] = []
        for link in self._links("dimension"):
            earlier = [*found, *marks(self.question, *TRENDS)]
            listed = any(_LIST_JOINT.fullmatch(self.question.plain[other.end : link.start]) for other in earlier)
            asked = follows(self.question, link, "grouped_by") or precedes(self.question, link, "split_after")
            if not self._names_a_group(link) and (asked or listed or self._is_ranked(link) or self._is_a_trait(link)):
                found.append(link)
        return found

    @cached_property
    def unexplained(self) -> list[Token]:
        """Words that are no part of a metric, a group, a period or an option, and are not ordinary ones."""
        return [token for token in self._loose if token.word not in OF_REPORTS and not self._is_aside(token)]

    def _is_an_unread_period(self, token: Token) -> bool:
        is_a_unit = token.word in MONTHS_IN and not self.periods and "points_back" not in self.cues
        return (is_a_unit or token.word in _SEASONS) and not self._is_aside(token)

    def _stands_for_a_group(self, token: Token) -> bool:
        """Whether a word's position shows that it names a group.

        For example "by age band", "the Legal department" and "left-handed".
        """
        is_placed = follows(self.question, token, "each_of") or precedes(self.question, token, "unit")
        is_placed |= any(link.score == A_VERB and link.end + 1 == token.start for link in self.metrics)
        return is_placed and token.word.isalpha() and token.word not in OF_REPORTS and not self._is_aside(token)

    def _is_aside(self, token: Token) -> bool:
        rival = ASIDE if token.word[0] in "<#" else max(2 * self.roles.chance(token, "unknown"), _MAY_NARROW)
        return self.roles.chance(token, "aside") > rival or touches(token, self.remarks)

    @cached_property
    def _loose(self) -> list[Token]:
        placed: list[Stretch] = [*self.roles.message.of(*NAMED, "metric_cue"), *self.periods, *self.replaced]
        placed += marks(self.question, "asks_why", "so", "moved") * self.asks_why
        placed += marks(self.question, "that_period", "in_terms")
        placed += marks(self.question, "and_step") * ("by" in self.cues)
        placed += marks(self.question, "further") * bool(self.breakdown or self.heads)
        placed += [mark for mark in self.question.of("marker") if self._changes_the_metric(mark)]
        idle = " ".join(COMBINATIONS["idle_beside"].get(link.value, "") for link in self.metrics).split()
        words = [token for token in self.roles.message.tokens if token.word not in (".", "?", ",", *idle)]
        return [token for token in words if token.word not in STOP_WORDS and not touches(token, placed)]

    @cached_property
    def qualifiers(self) -> list[Stretch]:
        """What narrows the figure, and is not in the data. A number or a place always does."""
        # In "how many people got the chop", the word that nothing explains is what is counted.
        only_counts = all(map(self._only_counts, self.metrics)) and bool(self.cues & {"counted", "rate"})
        only_counts |= "unheld_measure" in self.cues
        least = {
            t: _NARROWS if t not in self.unexplained else 0.01 if only_counts else _MAY_NARROW for t in self._loose
        }
        least |= {token: 0 for token in self._loose if self._is_an_unread_period(token)}
        least |= {token: 0 for token in self._loose if self._stands_for_a_group(token)}
        unknown = [token for token in self._loose if self.roles.chance(token, "unknown") >= least[token]]
        amounts = [token for token in self.unexplained if token.word[0] in "<#" and token.word not in _DATES]
        unheld = [mark for mark in marks(self.question, "not_held") if not self._is_silent(mark)]
        found: list[Stretch] = [*unheld, *unknown, *amounts]
        return sorted(found, key=lambda stretch: stretch.start)

    @cached_property
    def correlates(self) -> bool:
        """Whether the question asks how two metrics are related.

        For example "is pay linked to ratings", or "are longer-serving people more engaged".
        """
        if len(self.metrics) != 2:
            return False
        personal = all(link.detail["per_person"] for link in self.metrics)
        return "correlation" in self.cues or (
            personal and "comparative" in self.cues and not self.are_listed(*self.metrics)
        )

    @cached_property
    def counts_the_same(self) -> bool:
        """Whether a follow-up keeps the last measure: "how many of those" and "largest first" ask for no headcount."""
        counts = all(map(self._only_counts, self.metrics))
        return counts and bool(self.cues & ORDERS or self.is_of_those)

    @property
    def is_of_those(self) -> bool:
        return bool(re.search(r"\bof (?:them|those|these)\b", self.question.plain))

    @cached_property
    def leaves_out_what_is_counted(self) -> bool:
        return all(map(self._only_counts, self.metrics)) and holds("leaves_out_what_is_counted", self.question.plain)

    @cached_property
    def names_the_base(self) -> bool:
        """Whether the only metric named is the base of a share, as in the follow-up "as a share of hires?"."""
        return len(self.metrics) == 1 and self._is_the_base(self.metrics[0])

    def _is_the_base(self, metric: Link) -> bool:
        return bool(_AS_A_SHARE_OF.search(self.question.plain, 0, metric.start))

    def is_excluded(self, group: Link) -> bool:
        earlier = [other for other in self.groups if other.end <= group.start]
        if earlier and _LIST_JOINT.fullmatch(self.question.plain[earlier[-1].end : group.start]):
            return self.is_excluded(earlier[-1])
        return follows(self.question, group, "excluding", "negation")

    def are_listed(self, first: Link, second: Link) -> bool:
        """Whether two metrics are listed side by side, as in "hires and exits" but not "attrition of new hires"."""
        between = self.question.plain[first.end : second.start]
        if second.value == "pay_quartiles":
            return True
        joints = [mark for mark in marks(self.question, "listing") if first.end <= mark.start < second.start]
        return bool(re.search(r"[,&/+?;.]", between)) or any(m.text.lower() not in ("to", "with") for m in joints)

    def _links(self, kind: str) -> list[Link]:
        return [link for link in self.question.of(kind) if not touches(link, self.periods)]

    def _is_yearly_pay(self, by_year: Link) -> bool:
        pay = [link for link in self.question.of("metric") if link.value.endswith("_pay")]
        beside = any(abs(link.start - by_year.end) <= 1 or abs(by_year.start - link.end) <= 1 for link in pay)
        return beside and by_year.text.lower() in ("yearly", "annually", "per year")

    def _only_counts(self, metric: Link) -> bool:
        """ "How many people" means headcount only when nothing says what else is counted."""
        return metric.value == "headcount" and any(m.start == metric.start for m in marks(self.question, "only_counts"))

    def _adds_a_metric(self, verb: Link, named: list[Link]) -> bool:
        """Whether a loose word beside a named metric asks for a metric too, as in "the pay of people who left".

        Mostly such a word is filler.
        """
        covers = any(other.value in COMBINATIONS["covers"].get(verb.value, []) for other in named)
        return (
            covers
            or verb.value in COMBINATIONS["events"]
            or (verb.value == "retention" and named[0].value == "hires")
            or follows(self.question, verb, "listing", "relative", "comparative")
            or "correlation" in self.cues
        )

    def _is_something_else(self, metric: Link) -> bool:
        """Whether a word that can name a metric is a group or a breakdown here.

        The last word is not measured in "attrition by manager", "pay of managers" and "headcount in Growth".
        """
        twins = [link for link in self.question.of("group", "dimension") if within(metric, [link])]
        twins = [link for link in twins if link.value != "exit_reason" and self._is_a_group(link)]
        if not twins:
            return False
        others = [link for link in self._links("metric") if not touch(link, metric)]
        placed = follows(self.question, metric, "inside", "cause") or precedes(self.question, metric, "unit")
        if follows(self.question, metric, "grouped_by") and any(twin.kind == "dimension" for twin in twins):
            return True
        if placed and not follows(self.question, metric, "counted") and any(twin.kind == "group" for twin in twins):
            return bool(others) or "counted" in self.cues
        return any(not self._only_counts(link) for link in others)

    def _is_a_group(self, link: Link) -> bool:
        """Whether the link counts as a group.

        An exit reason that is also a metric's name does so only after words such as "left for" or "due to".
        """
        is_a_reason = set(link.detail.get("options", {})) == {"exit_reason"}
        if not is_a_reason or not touches(link, self.question.of("metric")):
            return True
        return follows(self.question, link, "cause")

    def _names_a_group(self, dimension: Link) -> bool:
        """Whether a dimension's word is only part of a group's name, like "team" in "my team" or "the Sales team"."""
        groups = self._links("group")
        beside = any(self.question.plain[group.end : dimension.start] == " " for group in groups)
        owned = within(dimension, marks(self.question, "my_group", "their_group"))
        owned &= not (dimension.text.endswith("s") and self.cues & ORDERS)  # "which of my teams is largest"
        return owned or (beside and not precedes(self.question, dimension, "split_after") and dimension.text[-1] != "s")

    def _is_ranked(self, dimension: Link) -> bool:
        """Whether the question ranks or compares by this dimension: "lowest paid department", "compare the offices"."""
        values = [group for group in self._links("group") if dimension.value in group.detail["options"]]
        others = [*self._links("metric"), *marks(self.question, *ORDERS)]
        if values or dimension.value == "leader" or touches(dimension, others):
            return False
        plural = dimension.text.lower().endswith("s") and not dimension.text.lower().startswith(
            ("role", "position", "job")
        )
        return bool(self.cues & ORDERS) or (plural and "compare" in self.cues)

    def _is_a_trait(self, dimension: Link) -> bool:
        """Whether the dimension is an extra column of an export, and none of its values is named.

        Such a column is never mentioned in passing, as "team" and "role" are.
        """
        values = [group for group in self._links("group") if dimension.value in group.detail["options"]]
        return bool(dimension.detail.get("attribute")) and not values
