"""Putting what a question says into a request: an empty one, or the one that it follows up."""

import re
from itertools import pairwise

from core.links import Link
from core.markdown import escape
from core.text.grammar import comes_before, holds
from core.text.numbers import NUMBERS
from core.text.words import split_words
from mcp_server.analytics.dimensions import LEADER, TENURE
from mcp_server.early_exits import NotCovered, Unclear
from mcp_server.understanding.figures.asked import COMBINATIONS, ORDERS, TRENDS, FigureQuestion
from mcp_server.understanding.figures.positions import A_VERB, follows, marks
from mcp_server.understanding.figures.request import AskedMeasure, MetricRequest
from mcp_server.understanding.figures.timing import set_periods
from mcp_server.understanding.figures.why import set_why

_OF_SOMEONE = re.compile(r"\b(?:his|her) (?:team|department|dept|org|group|office)\b")
_EXIT_TYPES = frozenset({"voluntary", "involuntary"})
_UNITS = ("department", "team")  # naming one in a follow-up replaces the other, and a leader
_PLACES = (*_UNITS, "office")


def amend(request: MetricRequest, asked: FigureQuestion) -> None:
    _set_measures(request, asked)
    _modify_measures(request, asked)
    set_why(request, asked)
    _set_groups(request, asked)
    _set_leaders(request, asked)
    _set_breakdown(request, asked)
    _set_share(request, asked)
    _set_gender_gap(request, asked)
    _set_order(request, asked)
    set_periods(request, asked)


def _set_measures(request: MetricRequest, asked: FigureQuestion) -> None:
    if not asked.metrics or (
        request.measures and ("in_numbers" in asked.cues or asked.counts_the_same or asked.names_the_base)
    ):
        return
    if request.measures and request.measures[0].additive and asked.leaves_out_what_is_counted:
        return
    of_a_cohort = request.measures and request.measures[0].name in COMBINATIONS["of_hires"].values()
    if of_a_cohort and [link.value for link in asked.metrics] == ["hires"] and "counted" not in asked.cues:
        return  # "and the 2023 hires?" names another cohort
    is_allowed = request.group_by in (LEADER, TENURE, *asked.metrics[0].detail["breakdowns"])
    if request.group_by == "exit_type" or not is_allowed or ("counted" in asked.cues and asked.groups):
        request.group_by = None
    was_a_rate = [measure.name in COMBINATIONS["modifiers"]["rate"].values() for measure in request.measures] == [True]
    request.measures = [AskedMeasure.of(link, _is_current(asked, link)) for link in asked.metrics]
    if was_a_rate and holds("narrows", asked.question.plain) and "counted" not in asked.cues:  # "resignations only"
        _modify(request.measures[0], "rate")
    request.share_of = []
    if cohort := _of_hires(asked):
        request.measures = [
            request.measures[0].model_copy(update={"name": cohort, "timing": "period", "additive": False})
        ]
        return
    for first, second in pairwise(asked.metrics):
        if not asked.correlates and not asked.are_listed(first, second):
            one, other = escape(first.label.lower()), escape(second.label.lower())
            raise NotCovered(f"I can give {one} or {other}, but not one of them within the other.")


def _of_hires(asked: FigureQuestion) -> str | None:
    """The metric that follows a cohort of hires, if the question asks for one.

    For example "attrition among new hires", or "of those hired in 2024, how many have left".
    """
    names, text = [link.value for link in asked.metrics], asked.question.plain
    if len(names) != 2 or "hires" not in names:
        return None
    hires, other = asked.metrics[:: 1 if names[0] == "hires" else -1]
    counted = [mark.start for mark in marks(asked.question, "counted")] or [other.start]
    then_asks = hires.end < counted[0] <= other.start and " and " not in text[hires.end : other.start]
    if (asked.are_listed(*asked.metrics) and not then_asks) or (names[0] == "exits" and other.score > A_VERB):
        return None
    if len(asked.periods) > 1 and "compare" not in asked.cues:
        raise NotCovered("I can follow the hires of one period up to the data date, but not up to another day.")
    cohort: str | None = COMBINATIONS["of_hires"].get(other.value)
    is_new = text[: hires.end].endswith(("new hires", "new starters", "new joiners", "recent hires", "new hire"))
    return COMBINATIONS["modifiers"]["first_year"].get(cohort, cohort) if is_new and not asked.periods else cohort


def _is_current(asked: FigureQuestion, metric: Link) -> bool:
    return follows(asked.question, metric, "current") or (len(asked.metrics) == 1 and "at_present" in asked.cues)


def _modify_measures(request: MetricRequest, asked: FigureQuestion) -> None:
    cues = set(asked.cues)
    said = {kind for kind in _EXIT_TYPES if kind in cues}
    if request.measures and (said == _EXIT_TYPES or (said and _is_a_share_of_the_metric(asked))):
        whole = request.measures[0].name.removeprefix("in").removeprefix("voluntary_")
        request.measures, request.group_by = [request.measures[0].model_copy(update={"name": whole})], "exit_type"
        cues -= _EXIT_TYPES
    if _is_a_share_of_the_metric(asked):
        cues -= {"rate"}
        _as_a_ratio(request, asked)
    if {"median", "average"} <= cues and [m.name for m in request.measures[1:]] in ([], ["pay_quartiles"]):
        request.measures.insert(0, request.measures[0].model_copy())
        _modify(request.measures[0], "average")
        _modify(request.measures[1], "median")
        return
    if len(request.measures) > 1:  # "median pay and average tenure": each has its own word
        cues -= {"average", "median"} if "average" in cues else set()
    for cue in (cue for cue in COMBINATIONS["modifiers"] if cue in cues):
        changed = [_modify(measure, cue) for measure in request.measures]
        if changed and not any(changed) and cue in COMBINATIONS["binding"]:
            raise NotCovered(f"I have no {cue} figure for {escape(request.measures[0].label.lower())}.")
        if changed and not any(changed) and cue in COMBINATIONS["early"]:
            request.filters[TENURE] = [COMBINATIONS["early"][cue]]
        if (
            cue in _EXIT_TYPES
            and request.measures
            and request.measures[0].name in COMBINATIONS["filtered_by_exit_type"]
        ):
            request.filters["exit_type"] = [cue]
    if "no_leave_data" in cues and "leave" not in asked.question.plain:  # "active" then means "not a leaver"
        for measure in request.measures:
            measure.name = measure.name.replace("active_headcount", "headcount")


def _as_a_ratio(request: MetricRequest, asked: FigureQuestion) -> None:
    wholes = [link.value for link in asked.question.of("metric") if follows(asked.question, link, "share_of")]
    for part, ratio in COMBINATIONS["shares"].get(wholes[0], {}).items():
        if part in asked.cues or request.measures[0].name.startswith(part):
            request.measures = [request.measures[0].model_copy(update={"name": ratio, "additive": False})]


def _modify(measure: AskedMeasure, cue: str) -> bool:
    """Switch the measure to the variant that the cue names, and return whether it now expresses the cue."""
    measure.name = COMBINATIONS["modifiers"][cue].get(measure.name, measure.name)
    return cue in measure.name or (cue in _EXIT_TYPES and measure.name in COMBINATIONS["filtered_by_exit_type"])


def _is_a_share_of_the_metric(asked: FigureQuestion) -> bool:
    """ "What share of leavers were women" divides by leavers; "what share of women left" is a rate."""
    counts = [link for link in asked.metrics if link.detail["additive"] and link.text.lower().endswith("s")]
    return any(follows(asked.question, link, "share_of") for link in counts)


def _set_groups(request: MetricRequest, asked: FigureQuestion) -> None:
    said = _filters(request, asked)
    wanted = [group for group in asked.groups if not asked.is_excluded(group)]
    dimensions = [_meaning(request, asked, group)[0] for group in wanted]
    compared = [dimension for dimension in said if dimensions.count(dimension) > 1]
    _refuse_false_pairs(request, asked, wanted)
    request.rival = {} if asked.groups else request.rival
    if len(set(dimensions)) == len(wanted) == 2 and follows(asked.question, wanted[1], "either_or"):
        request.rival = {dimensions[1]: said.pop(dimensions[1])}  # "Dublin against Sales"
    joins = "compare" in asked.cues and not asked.metrics and len(wanted) == 1 and dimensions[0] in request.filters
    if joins:  # "how does that compare with Sales?"
        said[dimensions[0]] = list(dict.fromkeys(request.filters[dimensions[0]] + said[dimensions[0]]))
        compared = dimensions
    if any(unit in said for unit in _UNITS):
        request.filters = {name: values for name, values in request.filters.items() if name not in _UNITS}
        request.leaders = []
    if request.group_by in said:
        request.group_by, request.then_by, request.order, request.limit = request.then_by, None, None, None
    if request.then_by in said:
        request.then_by = None
    request.filters |= said
    request.whole_company = request.whole_company and not said
    for measure in request.measures if "exit_reason" in said else []:
        measure.name = COMBINATIONS["with_a_reason"].get(measure.name, measure.name)
        measure.timing = "period" if measure.name == "exits" else measure.timing
    for measure in request.measures if "source" in said and not compared else []:
        measure.name = COMBINATIONS["with_one_source"].get(measure.name, measure.name)
    if compared and "combined" not in asked.cues:
        request.group_by = compared[0]
        if compared[1:] and not asked.breakdown:
            request.then_by = compared[1]


def _set_share(request: MetricRequest, asked: FigureQuestion) -> None:
    ways = (request.group_by, request.then_by)
    if "in_numbers" in asked.cues or not _counts_heads(request):
        request.share_of = []
    elif "rate" in asked.cues and _is_a_part_of_staff(request, asked):
        request.share_of = ["headcount"]
    elif "rate" in asked.cues:
        traits = [name for name in ways if name in request.filters and name not in _PLACES]
        request.share_of = [] if traits else _part(request, asked)
        if not request.share_of and asked.groups and request.group_by:
            request.filters.pop(request.group_by, None)  # "the share of men and women" is read off the breakdown
    request.share_of = [name for name in request.share_of if name in (*request.filters, "headcount")]
    request.share_of = [name for name in request.share_of if name not in ways]


def drops_the_share(request: MetricRequest, asked: FigureQuestion) -> bool:
    """Whether a percentage is asked for, and the request would give a plain count."""
    is_one_count = _counts_heads(request) and not (request.measures[1:] or request.share_of or request.group_by)
    return "rate" in asked.cues and is_one_count and not asked.cues & {"compare", "change", "in_numbers"}


def _part(request: MetricRequest, asked: FigureQuestion) -> list[str]:
    """The filter that names the part in a share, as a list of at most one.

    It is gender in "what share of Sales is female" and in "female representation in Sales".
    """
    named = [name for name in request.filters if name not in (request.group_by, request.then_by)]
    wholes = [g for g in asked.groups if follows(asked.question, g, "share_of") and not _is_the_part(asked, g)]
    parts = [name for name in named if not any(name in group.detail["options"] for group in wholes)] or named
    said = [name for name in parts if any(name in group.detail["options"] for group in asked.groups)] or parts
    return ([name for name in said if name not in _PLACES] or said)[-1:]


def _is_the_part(asked: FigureQuestion, group: Link) -> bool:
    """Whether the group is the part of a share, and not the whole.

    Women are the part in "the share of women in Sales", and the whole in "what share of women are in Sales".
    """
    return not re.search(r"\b(?:are|is|was|were|work|works|have|has|sit)\b", asked.question.plain[group.end :])


def _is_a_part_of_staff(request: MetricRequest, asked: FigureQuestion) -> bool:
    """Whether the measure counts a part of the staff whose share is asked for.

    True for "what share of Sales are managers", and false for "what share of managers are women".
    """
    metric = next((link for link in asked.metrics if link.value == request.measures[0].name), None)
    is_the_whole = metric and follows(asked.question, metric, "share_of") and not _is_the_part(asked, metric)
    return request.measures[0].name in COMBINATIONS["parts_of_staff"] and not is_the_whole


def _set_gender_gap(request: MetricRequest, asked: FigureQuestion) -> None:
    gaps = [measure for measure in request.measures if measure.name in COMBINATIONS["of_gender"]]
    if not gaps:
        return
    named = [link for link in asked.question.of("metric") if link.value in COMBINATIONS["of_gender"]]
    says_gender = "gender" in request.filters or re.search(r"\bgender\b", asked.question.plain)
    of_others = request.group_by in request.filters or any(d.end + 1 == n.start for d in asked.breakdown for n in named)
    if named and of_others and not says_gender:
        for measure in gaps:
            measure.name = COMBINATIONS["of_gender"][measure.name] or measure.name
        return
    request.filters.pop("gender", None)
    ways = [way for way in (request.group_by, request.then_by) if way != "gender"]
    request.group_by, request.then_by, *_ = *ways, None, None
    says_which = asked.cues & {"average", "median", "change", *TRENDS} or request.group_by or asked.periods[1:]
    if named and gaps[0].name == "pay_gap" and not (says_which or request.why):
        request.measures.insert(1, gaps[0].model_copy(update={"name": "median_pay_gap"}))


def _counts_heads(request: MetricRequest) -> bool:
    first = request.measures[0] if request.measures else None
    return first is not None and first.additive and first.name not in COMBINATIONS["modifiers"]["in_numbers"]


def _filters(request: MetricRequest, asked: FigureQuestion) -> dict[str, list[str]]:
    said: dict[str, list[str]] = {}
    for group in asked.groups:
        dimension, values = _meaning(request, asked, group)
        is_dropped = comes_before("drops", asked.question.plain, group.start) and not asked.is_excluded(group)
        if is_dropped and request.filters.get(dimension) == values:
            del request.filters[dimension]  # "forget Dublin"
        elif not asked.is_excluded(group):
            said[dimension] = list(dict.fromkeys([*said.get(dimension, []), *values]))
        elif dimension in group.detail["all_values"]:
            remaining = said.get(dimension, group.detail["all_values"][dimension])
            said[dimension] = [value for value in remaining if value not in values]
        else:
            raise NotCovered(f"I can't leave “{escape(group.text)}” out of a figure. Ask for a breakdown.")
    return said


def _refuse_false_pairs(request: MetricRequest, asked: FigureQuestion, groups: list[Link]) -> None:
    text = asked.question.text
    for first, second in pairwise(groups):
        alike = _meaning(request, asked, first)[0] == _meaning(request, asked, second)[0]
        if alike and len(groups) == 2 and text[first.end : second.start] == " ":  # "Product Marketing"
            raise NotCovered(f"The data has no group called “{escape(text[first.start : second.end])}”.")


def _meaning(request: MetricRequest, asked: FigureQuestion, group: Link) -> tuple[str, list[str]]:
    """The column and values that a group's name means, where several columns have that name as a value.

    It prefers a column that the metric allows and that the other groups share, as in "remote vs hybrid".
    """
    options: dict[str, list[str]] = group.detail["options"]
    usable = [name for name in options if request.measures and name in request.measures[0].breakdowns] or list(options)
    shared = [name for name in usable if sum(name in other.detail["options"] for other in asked.groups) > 1]
    name = (shared or usable)[0]
    return name, options[name]


def _set_leaders(request: MetricRequest, asked: FigureQuestion) -> None:
    cues, caller = asked.cues, asked.question.caller
    # To an analyst who leads nobody, "my org" is all that they may see.
    leads = "manager" in caller.roles or "aggregate" not in caller.data_classes or "my_company" not in cues
    mine = (
        any(asked.question.plain[: group.start].endswith("my ") for group in asked.groups) and "manager" in caller.roles
    )
    named = ["me"] * (("my_group" in cues and leads) or mine) + [person.value for person in asked.question.people]
    if not (named or asked.groups or request.scope["filters"] or request.leaders) and _OF_SOMEONE.search(
        asked.question.focus.plain
    ):
        raise Unclear("Which team or department do you mean? Give me its name, or its leader's.")
    if named:
        request.leaders, request.whole_company = named, False
        if not asked.groups:
            request.filters = {name: values for name, values in request.filters.items() if name not in _UNITS}
    request.beside_company = "whole_company" in cues and "compare" in cues and bool(request.filters or request.leaders)
    if "whole_company" in cues and not (request.beside_company or asked.groups or named):
        parts = {name: values for name, values in request.filters.items() if name in request.share_of}
        request.filters, request.leaders, request.whole_company = parts, [], True


def _set_breakdown(request: MetricRequest, asked: FigureQuestion) -> None:
    ways = sorted([*asked.breakdown, *asked.heads], key=lambda link: link.start)
    named = [LEADER if link in asked.heads else link.value for link in ways] or ["office"] * ("by_office" in asked.cues)
    if not named:
        return
    if LEADER in named:
        options = asked.heads[0].detail["options"] if asked.heads else {}
        request.leader_level = options.get("level") or options.get("job_title") or []
    is_compared = asked.cues >= _EXIT_TYPES or any(request.group_by in g.detail["options"] for g in asked.groups)
    if request.group_by and (is_compared or ("further" in asked.cues and not asked.metrics)):
        named = [*named, request.group_by] if is_compared else [request.group_by, *named]
    named = list(dict.fromkeys(named))
    if named[2:]:
        raise NotCovered("I can break a figure down in two ways at once. Which two?")
    for name in named:
        if len(request.filters.get(name, [])) == 1 and not asked.groups and name not in request.share_of:
            del request.filters[name]
    request.group_by, request.then_by, *_ = *named, None
    request.order = request.limit = None


def _set_order(request: MetricRequest, asked: FigureQuestion) -> None:
    cues = asked.cues
    if not request.measures or not cues & ORDERS or asked.asks_why:
        return
    name = request.measures[0].name
    best_is_lowest = name in COMBINATIONS["lower_is_better"]
    descending = {
        "best": not best_is_lowest,
        "worst": best_is_lowest,
        "ranking": True,
        "lowest": False,
        "highest": True,
    }
    request.order = "highest" if next(descending[cue] for cue in descending if cue in cues) else "lowest"
    for few in marks(asked.question, "top_few"):
        number = next(word.plain for word in split_words(few.text) if word.plain.isdecimal() or word.plain in NUMBERS)
        request.limit = min(max(NUMBERS.get(number) or int(number), 1), 1000)
    if request.group_by or cues & {*TRENDS, "when"} or name in COMBINATIONS["already_split"]:
        return
    if name in COMBINATIONS["asked_with_a_superlative"] and "where" not in cues:
        request.order = None
        return
    if "where" not in cues and not asked.question.plain.lstrip("~ ").startswith(("who has", "who is losing")):
        raise NotCovered("I don't give anyone's highest or lowest value. I can rank groups: ask “which department…”.")
    request.group_by = "department"
