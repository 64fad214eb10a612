"""Putting what a question says into a request: an empty one, or the one that it follows up."""

from itertools import pairwise

from core.links import Link
from core.markdown import escape
from core.text.numbers import NUMBERS
from mcp_server.stops import NotCovered
from mcp_server.understanding.figures.asked import COMBINATIONS, ORDERS, TRENDS, Asked
from mcp_server.understanding.figures.positions import follows, marks
from mcp_server.understanding.figures.request import Measure, MetricRequest
from mcp_server.understanding.figures.timing import set_periods

_EXIT_TYPES = frozenset({"voluntary", "involuntary"})
_UNITS = ("department", "team")  # naming one in a follow-up replaces the other, and a leader


def amend(request: MetricRequest, asked: Asked) -> None:
    _set_measures(request, asked)
    _modify_measures(request, asked)
    _set_groups(request, asked)
    _set_leaders(request, asked)
    _set_breakdown(request, asked)
    _set_order(request, asked)
    set_periods(request, asked)


def _set_measures(request: MetricRequest, asked: Asked) -> None:
    if asked.cues & {"why_it_changed", "asks_why"} and asked.cues & {"change", "compare"}:
        raise NotCovered("The data shows what changed, and not why. A breakdown by department may show where.")
    if "why" in asked.cues and request.measures:
        cause = COMBINATIONS["why"].get(request.measures[0].name)
        if cause is None:
            raise NotCovered("The data shows what happened, and not why. A breakdown may show where.")
        request.measures = [Measure(name=cause, label=cause.replace("_", " "), timing="period")]
        request.group_by = request.trend = request.order = request.limit = None
    if not asked.metrics or (request.measures and ("in_numbers" in asked.cues or asked.counts_the_same)):
        return
    if request.group_by == "exit_type":
        request.group_by = None
    request.measures = [Measure.of(link, _is_current(asked, link)) for link in asked.metrics]
    for first, second in pairwise(asked.metrics):
        if not asked.correlates and not asked.are_listed(first, second):
            one, other = escape(first.label.lower()), escape(second.label.lower())
            raise NotCovered(f"I can give {one} or {other}, but not one of them within the other.")


def _is_current(asked: Asked, metric: Link) -> bool:
    return follows(asked.question, metric, "current") or (len(asked.metrics) == 1 and "at_present" in asked.cues)


def _modify_measures(request: MetricRequest, asked: Asked) -> None:
    cues = set(asked.cues)
    said = {kind for kind in _EXIT_TYPES if kind in cues}
    if request.measures and (said == _EXIT_TYPES or (said and _is_a_share_of_the_metric(asked))):
        whole = request.measures[0].name.removeprefix("in").removeprefix("voluntary_")
        request.measures, request.group_by = [request.measures[0].model_copy(update={"name": whole})], "exit_type"
        cues -= _EXIT_TYPES
    if _is_a_share_of_the_metric(asked):
        cues -= {"rate"}
    if {"median", "average"} <= cues and len(request.measures) == 1:
        request.measures.append(request.measures[0].model_copy())
        _modify(request.measures[0], "average")
        _modify(request.measures[1], "median")
        return
    if len(request.measures) > 1:  # "median pay and average tenure": each has its own word
        cues -= {"average", "median"} if "average" in cues else set()
    for cue in (cue for cue in COMBINATIONS["modifiers"] if cue in cues):
        changed = [_modify(measure, cue) for measure in request.measures]
        if changed and not any(changed) and cue in COMBINATIONS["binding"]:
            raise NotCovered(f"I have no {cue} figure for {escape(request.measures[0].label.lower())}.")
        if cue in _EXIT_TYPES and request.measures[0].name in COMBINATIONS["filtered_by_exit_type"]:
            request.filters["exit_type"] = [cue]
    if "no_leave_data" in cues and "leave" not in asked.question.plain:  # "active" then means "not a leaver"
        for measure in request.measures:
            measure.name = measure.name.replace("active_headcount", "headcount")


def _modify(measure: Measure, cue: str) -> bool:
    """Whether the measure now is what the cue says."""
    measure.name = COMBINATIONS["modifiers"][cue].get(measure.name, measure.name)
    return cue in measure.name or (cue in _EXIT_TYPES and measure.name in COMBINATIONS["filtered_by_exit_type"])


def _is_a_share_of_the_metric(asked: Asked) -> bool:
    """ "What share of leavers were women" divides by leavers; "what share of women left" is a rate."""
    counts = [link for link in asked.metrics if link.detail["additive"] and link.text.lower().endswith("s")]
    return any(follows(asked.question, link, "share_of") for link in counts)


def _set_groups(request: MetricRequest, asked: Asked) -> None:
    said = _filters(request, asked)
    wanted = [group for group in asked.groups if not asked.is_excluded(group)]
    dimensions = [_meaning(request, asked, group)[0] for group in wanted]
    compared = [dimension for dimension in said if dimensions.count(dimension) > 1]
    _refuse_false_pairs(request, asked, wanted)
    joins = "compare" in asked.cues and not asked.metrics and len(wanted) == 1 and dimensions[0] in request.filters
    if joins:  # "how does that compare with Sales?"
        said[dimensions[0]] = list(dict.fromkeys(request.filters[dimensions[0]] + said[dimensions[0]]))
        compared = dimensions
    if any(unit in said for unit in _UNITS):
        request.filters = {name: values for name, values in request.filters.items() if name not in _UNITS}
        request.leaders = []
    if request.group_by in said:
        request.group_by = request.order = request.limit = None
    request.filters |= said
    request.whole_company = request.whole_company and not said
    for measure in request.measures if "exit_reason" in said else []:
        measure.name = COMBINATIONS["with_a_reason"].get(measure.name, measure.name)
        measure.timing = "period" if measure.name == "exits" else measure.timing
    if compared and "combined" not in asked.cues:
        request.group_by = compared[0]
    elif wanted and "rate" in asked.cues and _counts_heads(request):
        request.group_by = _share_dimension(asked, wanted, dimensions)  # a share is read off the breakdown
        del request.filters[request.group_by]


def _share_dimension(asked: Asked, groups: list[Link], dimensions: list[str]) -> str:
    """Gender in "what share of Sales is female" and in "female representation in Sales"."""
    pairs = zip(groups, dimensions, strict=True)
    parts = [dimension for group, dimension in pairs if not follows(asked.question, group, "share_of")] or dimensions
    return ([dimension for dimension in parts if dimension not in (*_UNITS, "office")] or parts)[-1]


def _counts_heads(request: MetricRequest) -> bool:
    first = request.measures[0] if request.measures else None
    return first is not None and first.additive and first.name not in COMBINATIONS["modifiers"]["in_numbers"]


def _filters(request: MetricRequest, asked: Asked) -> dict[str, list[str]]:
    said: dict[str, list[str]] = {}
    for group in asked.groups:
        dimension, values = _meaning(request, asked, group)
        if not asked.is_excluded(group):
            said[dimension] = list(dict.fromkeys([*said.get(dimension, []), *values]))
        elif dimension in group.detail["all_values"]:
            remaining = said.get(dimension, group.detail["all_values"][dimension])
            said[dimension] = [value for value in remaining if value not in values]
        else:
            raise NotCovered(f"I can't leave “{escape(group.text)}” out of a figure. Ask for a breakdown.")
    return said


def _refuse_false_pairs(request: MetricRequest, asked: Asked, groups: list[Link]) -> None:
    text = asked.question.text
    for first, second in pairwise(groups):
        alike = _meaning(request, asked, first)[0] == _meaning(request, asked, second)[0]
        if alike and len(groups) == 2 and text[first.end : second.start] == " ":  # "Product Marketing"
            raise NotCovered(f"The data has no group called “{escape(text[first.start : second.end])}”.")
        if not alike and len(groups) == 2 and follows(asked.question, second, "either_or"):
            raise NotCovered("I can compare groups of one kind, such as two departments. Ask for each in turn.")


def _meaning(request: MetricRequest, asked: Asked, group: Link) -> tuple[str, list[str]]:
    """Of the columns with this value, one that the metric allows and the other groups share: "remote vs hybrid"."""
    options: dict[str, list[str]] = group.detail["options"]
    usable = [name for name in options if not request.measures or name in request.measures[0].breakdowns]
    shared = [name for name in usable if sum(name in other.detail["options"] for other in asked.groups) > 1]
    name = (shared or usable or list(options))[0]
    return name, options[name]


def _set_leaders(request: MetricRequest, asked: Asked) -> None:
    cues, caller = asked.cues, asked.question.caller
    # To an analyst who leads nobody, "my org" is all that they may see.
    leads = "manager" in caller.roles or "aggregate" not in caller.data_classes or "my_company" not in cues
    named = ["me"] * ("my_group" in cues and leads) + [person.value for person in asked.question.people]
    if named:
        request.leaders, request.whole_company = named, False
        if not asked.groups:
            request.filters = {name: values for name, values in request.filters.items() if name not in _UNITS}
    request.beside_company = "whole_company" in cues and "compare" in cues and bool(request.filters or request.leaders)
    if "whole_company" in cues and not (request.beside_company or asked.groups or named):
        request.filters, request.leaders, request.whole_company = {}, [], True


def _set_breakdown(request: MetricRequest, asked: Asked) -> None:
    named = list(dict.fromkeys(link.value for link in asked.breakdown)) or ["office"] * ("by_office" in asked.cues)
    if not named:
        return
    compares_others = request.group_by not in (None, named[0]) and (asked.groups or asked.cues >= _EXIT_TYPES)
    if len(named) > 1 or (compares_others and asked.metrics and "rate" not in asked.cues):
        raise NotCovered("I can break a figure down by one thing at a time. Which one first?")
    if len(request.filters.get(named[0], [])) == 1 and not asked.groups:
        del request.filters[named[0]]
    if request.group_by and "rate" in asked.cues and asked.groups and request.group_by not in request.filters:
        raise NotCovered("I can give that share for one group at a time, or the count for each. Which one?")
    request.group_by, request.order, request.limit = named[0], None, None


def _set_order(request: MetricRequest, asked: Asked) -> None:
    cues = asked.cues
    if not request.measures or not cues & ORDERS:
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
        number = next(word for word in few.text.lower().replace("-", " ").split() if word.isdigit() or word in NUMBERS)
        request.limit = min(max(NUMBERS.get(number) or int(number), 1), 1000)
    if request.group_by or cues & {*TRENDS, "when"} or name in COMBINATIONS["already_split"]:
        return
    if name == "headcount_vs_plan" and "where" not in cues:  # "are we ahead?"
        request.order = None
        return
    if "where" not in cues and not asked.question.plain.lstrip("~ ").startswith(("who has", "who is losing")):
        raise NotCovered("I don't give anyone's highest or lowest value. I can rank groups: ask “which department…”.")
    request.group_by = "department"
