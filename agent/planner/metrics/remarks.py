"""Taking out of a question the remarks around it: who wants the figure, what for, and the pleasantries."""

import re
from dataclasses import dataclass
from itertools import pairwise

from agent.planner.metrics.wording import PLAINLY_A_METRIC, follows, marks, precedes, report_periods, touches, within
from agent.planner.question import Question
from core.links import Link
from core.text.words import Stretch, blanked

_PUNCTUATION = re.compile(r"[.?!;:,]+(?=\s|$)| - |[()]")
_LONGEST_PURPOSE = 5  # words between "for the" and "meeting"


@dataclass(frozen=True)
class _Clause:
    start: int
    end: int


def without_remarks(question: Question) -> Question:
    """A remark still lends the question what it lacks: "I'm worried about Sales. What is attrition there?"."""
    question = _without_false_people(question)
    purposes = _purposes(question)
    question = _without(question, purposes, _lent_groups(question, purposes))
    remarks = _remarks(question)
    lent = [*_lent_groups(question, remarks), *_lent_metrics(question, remarks), *_lent_periods(question, remarks)]
    if _points_back(question, remarks) and not lent and _outside(question, remarks, "metric"):
        # "We have many dog owners. What is their attrition?"
        return question if _inside(question, remarks, "qualifier") else _without(question, remarks, [])
    return _without(question, remarks, lent)


def _without_false_people(question: Question) -> Question:
    """In "how many did Facilities take on", a name that nobody has is the department's."""
    groups = question.links.of("group")
    false = [link for link in question.links.of("person") if not link.detail.get("ids") and within(link, groups)]
    links = [link for link in question.links.links if link not in false]
    return Question(question.text, question.links.model_copy(update={"links": links}))


def _without(question: Question, remarks: list[_Clause], lent: list[Stretch]) -> Question:
    letters = list(blanked(question.text, remarks))
    for kept in lent:
        letters[kept.start : kept.end] = question.text[kept.start : kept.end]
    links = [link for link in question.links.links if not touches(link, remarks) or within(link, lent)]
    return Question("".join(letters), question.links.model_copy(update={"links": links}))


def _purposes(question: Question) -> list[_Clause]:
    """As in "for the Q3 board deck next week"."""
    found = [_Clause(mark.start, mark.end) for mark in marks(question, "deadline")]
    for occasion in marks(question, "occasion"):
        leads = [lead for lead in marks(question, "for") if lead.end <= occasion.start]
        if not leads or touches(occasion, question.links.of("group", "metric")) or precedes(question, occasion, "unit"):
            continue
        between = question.plain[leads[-1].end : occasion.start]
        others = [
            mark for mark in marks(question, "narrowing", "opener") if leads[-1].end <= mark.start < occasion.start
        ]
        if len(between.split()) <= _LONGEST_PURPOSE and not others and not _PUNCTUATION.search(between):
            found.append(_Clause(leads[-1].start, _end_of_purpose(question, occasion)))
    return found if _outside(question, found, "metric", "metric_cue") else []


def _end_of_purpose(question: Question, occasion: Link) -> int:
    """It runs on through "meeting with my boss on Monday", up to the next thing that bears on a figure."""
    narrowing = [mark for mark in marks(question, "narrowing") if mark.text.lower() not in ("on", "with", "this")]
    groups = [group for group in question.links.of("group") if not follows(question, group, "mine")]
    dated = [period for period in report_periods(question) if period.shape not in ("day", "week")]
    past = [period for period in dated if period.first <= question.caller.today]
    things: list[Stretch] = [
        *question.links.of("metric"),
        *groups,
        *narrowing,
        *past,
        *marks(question, "opener", "counted"),
    ]
    starts = [thing.start for thing in things] + [found.start() for found in _PUNCTUATION.finditer(question.plain)]
    return min((start for start in starts if start >= occasion.end), default=len(question.text))


def _clauses(question: Question) -> list[_Clause]:
    names: list[Stretch] = [*question.links.of("group", "person"), *report_periods(question)]
    ends = {found.end() for found in _PUNCTUATION.finditer(blanked(question.plain, names))}
    ends |= {found.end() for found in re.finditer("\n", question.text)}
    ends |= {mark.start for mark in marks(question, "reason") if not touches(mark, marks(question, "cause"))}
    whole = [_Clause(start, end) for start, end in pairwise(sorted({0, len(question.text), *ends}))]
    ends |= {_start_of_the_asking(question, clause) for clause in whole}
    return [_Clause(start, end) for start, end in pairwise(sorted({0, len(question.text), *ends}))]


def _start_of_the_asking(question: Question, clause: _Clause) -> int:
    """After "my director wants", or at the "what" of "I'm new here what is our headcount"."""
    subjects = [
        link.start for link in [*question.links.of("metric"), *marks(question, "counted")] if within(link, [clause])
    ]
    if not subjects:
        return clause.start
    openers = [
        mark.start for mark in marks(question, "opener", "polite") if clause.start <= mark.start <= min(subjects)
    ]
    wants = [mark.end for mark in marks(question, "wants") if clause.start <= mark.start and mark.end <= min(subjects)]
    questioning = [mark.start for mark in marks(question, "opener") if mark.start in openers]
    if wants and min(questioning, default=clause.end) >= max(wants):
        return max(wants)
    return min(openers, default=clause.start)


def _remarks(question: Question) -> list[_Clause]:
    clauses = _clauses(question)
    chatty = [clause for clause in clauses if _is_chatty(question, clause)]
    asking = [clause for clause in clauses if _asks(question, clause)]
    about_figures = [clause for clause in clauses if _inside(question, [clause], "metric")]
    remarks = [
        clause
        for clause in chatty
        if clause not in about_figures or (clause not in asking and any(other != clause for other in asking))
    ]
    # A question of its own, with no metric in it, is the question: "I was promoted. When is my next review?"
    if not set(asking) & set(about_figures) or not about_figures:
        remarks = [clause for clause in remarks if clause not in asking]
    return remarks if _outside(question, remarks, "metric", "metric_cue", "group", "qualifier", "dimension") else []


def _is_chatty(question: Question, clause: _Clause) -> bool:
    """Bare words ("attrition, dog owners") are part of the question. A remark reads like a sentence."""
    has_a_metric = bool(_inside(question, [clause], "metric"))
    if _narrows(question, clause) and not has_a_metric:
        return False
    if not has_a_metric and _has(question, clause, "wants", "mine"):
        return _has(question, clause, "remark", "wants", "reason", "occasion")
    text = question.plain[clause.start : clause.end]
    periods = [period for period in report_periods(question) if within(period, [clause])]
    unexplained = [link for link in _inside(question, [clause], "qualifier") if not touches(link, periods)]
    passing_day = any(period.shape in ("day", "week") for period in periods) and not re.search(r"\d", text)
    bearing = _inside(question, [clause], "metric", "group", "dimension", "person", "metric_cue")
    is_empty = not periods and all(link.value in ("excluding", "past", "courtesy") for link in bearing)
    is_a_sentence = len(text.split()) > 3 and text.rstrip()[-1:] in ".!"
    signed_off = is_empty and any(0 < mark.start < clause.start for mark in marks(question, "sign_off"))
    speaks = is_a_sentence or signed_off or _has(question, clause, "remark", "wants", "reason", "occasion")
    return speaks and bool(unexplained or passing_day or is_empty)


def _narrows(question: Question, clause: _Clause) -> bool:
    """As in ", for those on visas" and "I only care about people with a car"."""
    text = question.plain[clause.start : clause.end]
    opening = clause.end - len(text.lstrip(" ~"))
    leads_in = any(m.start == opening and m.text.lower() not in ("this", "just") for m in marks(question, "narrowing"))
    return _has(question, clause, "restricts") or (leads_in and clause.start > 0)


def _has(question: Question, clause: _Clause, *markers: str) -> bool:
    return any(within(mark, [clause]) for mark in marks(question, *markers))


def _asks(question: Question, clause: _Clause) -> bool:
    if question.plain[clause.start : clause.end].rstrip().endswith("?"):
        return True
    wanted = any(mark.end == clause.start for mark in marks(question, "wants"))
    return wanted or _has(question, clause, "opener", "polite")


def _points_back(question: Question, remarks: list[_Clause]) -> bool:
    plural = [
        mark
        for mark in marks(question, "points_back")
        if mark.text.lower() not in ("it", "that", "same", "too", "as well")
    ]
    return bool(remarks) and any(mark.start >= remarks[0].end and not touches(mark, remarks) for mark in plural)


def _lent_groups(question: Question, remarks: list[_Clause]) -> list[Stretch]:
    if _outside(question, remarks, "group", "person") or marks(question, "whole_company", "my_group"):
        return []
    if _points_back(question, remarks):
        return [*_inside(question, remarks, "group", "person"), *marks(question, "their_group")]
    groups = [g for g in _inside(question, remarks, "group") if not {"job_title", "level"} >= set(g.detail["options"])]
    return [g for g in groups if not follows(question, g, "mine") and not _is_asking(question, g)]


def _is_asking(question: Question, group: Link) -> bool:
    """As in "Finance wants to know" and "the Finance team is asking"."""
    gaps = [question.plain[group.end : mark.start] for mark in marks(question, "wants") if mark.start > group.end]
    return any(len(gap.split()) <= 2 and not _PUNCTUATION.search(gap) for gap in gaps)


def _lent_metrics(question: Question, remarks: list[_Clause]) -> list[Stretch]:
    if _outside(question, remarks, "metric"):
        return []
    return [link for link in _inside(question, remarks, "metric") if link.score == PLAINLY_A_METRIC]


def _lent_periods(question: Question, remarks: list[_Clause]) -> list[Stretch]:
    periods = report_periods(question)
    if not all(touches(period, remarks) for period in periods):
        return []
    return [p for p in periods if p.shape not in ("day", "week") and p.first <= question.caller.today]


def _inside(question: Question, clauses: list[_Clause], *kinds: str) -> list[Link]:
    return [link for link in question.links.of(*kinds) if touches(link, clauses)]


def _outside(question: Question, clauses: list[_Clause], *kinds: str) -> list[Link]:
    return [link for link in question.links.of(*kinds) if not touches(link, clauses)]
