"""Questions about workforce figures. No qualifier is dropped: that would answer another question."""

from core.markdown import escape
from core.reading import PlannedCall, planned
from core.wording import listed
from mcp_server.early_exits import NotCovered, Unclear
from mcp_server.understanding.figures.amending import amend, drops_the_share
from mcp_server.understanding.figures.asides import without_asides
from mcp_server.understanding.figures.asked import ORDERS, FigureQuestion
from mcp_server.understanding.figures.people_report import report_calls
from mcp_server.understanding.figures.positions import A_VERB, follows, marks, touches
from mcp_server.understanding.figures.request import AskedMeasure, MetricRequest
from mcp_server.understanding.roles import Roles

_LIST = "What metrics are there?"
_USUAL = ["Headcount", "Attrition", "Hires"]
_HEADCOUNT = AskedMeasure(name="headcount", label="Headcount", timing="point", additive=True)
_COUNTS = {"counted", "rate", "by", "by_office", "my_group", "their_group"}


def figure_calls(
    tool: str, roles: Roles, earlier: MetricRequest | None, follows_a_failure: bool
) -> tuple[list[PlannedCall], MetricRequest | None, list[str]]:
    """The calls, the request for a follow-up to change, and the words that were set aside."""
    request = earlier.model_copy(deep=True) if earlier else MetricRequest()
    asked, aside = without_asides(roles)
    if tool == "get_metric_definition":
        named = [AskedMeasure.of(link) for link in asked.metrics]  # for "what was ours last year?"
        return _definitions(asked, request), earlier or MetricRequest(measures=named[:1]), []
    try:
        if follows_a_failure and tool == "get_metric" and (asked.is_of_those or not asked.metrics):
            raise NotCovered("I couldn't give the last figure, so I can't change it. Please ask again in full.")
        if tool == "describe_group":
            _refuse_to_drop_words(asked, request := MetricRequest())
            amend(request, asked)
            return [planned(tool, **request.scope)], request, aside
        if tool == "get_people_report":
            _refuse_to_drop_words(asked, request)
            return report_calls(asked, request), request, [*aside, *(link.text for link in asked.breakdown)]
        return _figures(asked, request), request, aside
    except NotCovered as cannot:
        if "aggregate" not in asked.question.caller.data_classes:  # the door's refusal says more
            return [planned(tool, **{"metric": "headcount"} if tool == "get_metric" else {})], None, []
        cannot.envelope.suggestions = [_LIST]
        raise


def _definitions(asked: FigureQuestion, earlier: MetricRequest) -> list[PlannedCall]:
    named = [link.value for link in asked.question.of("metric") if link.score > A_VERB]
    names = named or [link.value for link in asked.metrics] or [measure.name for measure in earlier.measures]
    if not names or (asked.qualifiers and not named):
        raise NotCovered("I have no metric of that name.", suggestions=[_LIST])
    return [planned("get_metric_definition", metric=name) for name in list(dict.fromkeys(names))[:2]]


def _figures(asked: FigureQuestion, request: MetricRequest) -> list[PlannedCall]:
    caller = asked.question.caller
    if "unsure_measure" in asked.cues and not request.measures and not asked.qualifiers:
        raise Unclear("Which figure do you mean?", choices=_USUAL, suggestions=[_LIST])
    if not (request.measures or asked.metrics):
        names_people = asked.groups or asked.breakdown or asked.heads or asked.cues & _COUNTS - {"rate"}
        if asked.unexplained and (asked.qualifiers or not asked.cues & _COUNTS):
            words = asked.qualifiers or asked.unexplained
            raise NotCovered(f"I have no figure for “{asked.quoted(words)}”: the workforce data does not hold it.")
        ranks_nothing = asked.cues & ORDERS and not (asked.groups or "counted" in asked.cues)
        if not names_people or ranks_nothing or asked.cues & {"average", "median"}:
            raise Unclear("Which figure do you mean?", choices=_USUAL, suggestions=[_LIST])
        request.measures = [_HEADCOUNT.model_copy()]
    _refuse_to_drop_words(asked, request)
    amend(request, asked)
    if drops_the_share(request, asked):
        raise NotCovered("I can't tell what that is to be a share of. Ask for a rate by its name.")
    if asked.correlates:
        first, second = (measure.name for measure in request.measures)
        end = request.periods[-1].last if request.periods else None
        return [planned("correlate_metrics", first=first, second=second, end=end, **request.scope)]
    return request.calls(caller)


def _refuse_to_drop_words(asked: FigureQuestion, request: MetricRequest) -> None:
    question = asked.question
    if "unsupported_statistic" in asked.cues:
        statistic = asked.quoted(marks(question, "unsupported_statistic")[:1])
        raise NotCovered(
            f"I don't work out “{statistic}”. I give counts, rates, averages and medians of what has happened."
        )
    if "pay_period" in asked.cues and "change" not in asked.cues:
        raise NotCovered("I give pay as a yearly figure only. Ask for “average pay”, or “average pay by month”.")
    if asked.qualifiers:
        measures = request.measures[:1] if not asked.metrics else [AskedMeasure.of(asked.metrics[0])]
        known = listed([escape(label.lower()) for each in measures for label in each.breakdowns.values()], "or")
        raise NotCovered(
            f"I can't give that figure: the data has no group or measure for “{asked.quoted(asked.qualifiers)}”, and a "
            "number without it would answer another question." + f" I can narrow it by {known}." * bool(known)
        )
    counted = [link for link in question.of("dimension") if follows(question, link, "counted")]
    if counted and not touches(counted[0], [*asked.metrics, *asked.groups]) and not asked.metrics:
        column = escape(counted[0].label.lower())
        raise NotCovered(f"I count people, not groups. “Headcount by {column}” lists each {column}.")
    if "correlation" in asked.cues and len(asked.metrics) == 1 and asked.unexplained and not asked.breakdown:
        raise NotCovered(f"I can't tell what “{asked.quoted(asked.unexplained)}” measures, so I can't relate the two.")
    negations = [m for m in marks(question, "negation", "excluding") if not touches(m, question.of("metric", "group"))]
    leaves_out_leave = [link.value for link in asked.metrics] == ["active_headcount"]
    if negations and not any(map(asked.is_excluded, asked.groups)) and not leaves_out_leave:
        raise NotCovered("I can count what happened, or leave out a named group, but not count what did not happen.")
