"""What is no part of a question about figures: who wants it, what for, and what was taken back."""

import re
from collections.abc import Sequence
from dataclasses import replace

from core.links import Span
from core.text.dates.periods import Period
from core.text.dates.reporting import MONTHS_IN, find_report_periods
from core.text.grammar import comes_after, comes_before, holds, spans_of
from core.text.words import Stretch, blanked, within
from mcp_server.understanding.features import clauses
from mcp_server.understanding.figures.asked import ASIDE, COMBINATIONS, NAMED, FigureQuestion
from mcp_server.understanding.figures.positions import A_VERB, follows, marks, touches
from mcp_server.understanding.message import OPENS_A_REQUEST, Message
from mcp_server.understanding.roles import Roles

THERE = re.compile(  # as a place
    r"(?<!is )(?<!are )(?<!was )(?<!were )\bthere\b(?! ?(?:'s|is|are|was|were|be|been|has|have|had|will|would)\b)"
)
_WORTH_NAMING = 0.05

_A_CLAUSE_ASIDE, _ASIDE_IN_A_STORY = 0.75, 0.65


def without_asides(roles: Roles) -> tuple[FigureQuestion, list[str]]:
    """The question, and the facts and doubtful words that it leaves out. Raises NoSuchDateError."""
    message, caller = roles.message, roles.message.caller
    plain = blanked(message.plain, [*message.of("group"), *marks(message, *COMBINATIONS["early"])])
    found = find_report_periods(plain, caller.today, caller.day_first)
    replaced, remarks = _replaced(roles, found), _remarks(message, found)
    periods = [period for period in found if period not in replaced]
    asides = _asides(roles, periods, remarks)
    kept = replace(message, links=[link for link in message.links if link not in (*asides, *replaced)])
    replaced += [word for name in ("takes_back", "gives_way") for word in spans_of(name, message.plain) if replaced]
    asked = FigureQuestion(kept, [period for period in periods if period not in asides], roles, remarks, replaced)
    facts = [aside for aside in asides if aside in periods or aside in message.of("group", "person")]
    doubtful = [token for token in asked.unexplained if roles.chance(token, "unknown") >= _WORTH_NAMING]
    return asked, [message.typed(stretch) for stretch in (*facts, *doubtful)]


def _replaced(roles: Roles, periods: Sequence[Period]) -> list[Stretch]:
    message = roles.message
    taken_back: list[Stretch] = [*roles.taken_back(message.of("group")), *roles.taken_back(periods)]
    taken_back += [cue for cue in message.of("metric_cue") if comes_before("gives_way", message.plain, cue.start)]
    statistics = marks(message, "average", "median", "rate", "in_numbers")
    return [*taken_back, *ruled_out(message), *_instead_of(message, periods), *_instead_of(message, statistics)]


def _asides(roles: Roles, periods: list[Period], remarks: list[Span]) -> list[Stretch]:
    message, focus = roles.message, roles.message.focus
    asides = _with_groups_settled(_tagged(roles, periods), message)
    if focus.of("metric"):
        asides += [link for link in message.of("metric") if link not in focus.links]
    if focus.of("metric") and focus.of("group"):  # "What is it in Sales? It's for my own team."
        asides += [mark for mark in marks(message, "my_group") if mark not in focus.links]
    asides += [cue for cue in message.of("metric_cue", "marker") if touches(cue, remarks)]
    # "2024 was rough. What was the attrition?"
    is_the_period = len(periods) == 1 and periods[0].shape in MONTHS_IN and not message.terms("occasion")
    if is_the_period or any(cue.value == "compare" and cue not in asides for cue in message.of("metric_cue")):
        asides = [aside for aside in asides if aside not in periods]
    if all(link in asides for link in message.of("metric")):  # "I'm worried about attrition. What is it in Sales?"
        asides = [aside for aside in asides if not touches(aside, message.of("metric"))]
    whys = [why for why in marks(focus, "asks_why") if _opens_its_clause(why, message)]
    if whys and not focus.of("metric"):  # "Attrition jumped in 2024. What was behind that?"
        asides = [aside for aside in asides if aside in message.of("person")]
    passed_over = [why for why in marks(message, "asks_why") if _is_passed_over(why, message)]
    return [*(aside for aside in asides if aside not in whys), *passed_over]


def _tagged(roles: Roles, periods: list[Period]) -> list[Stretch]:
    """The mentions that the role tagger takes for asides."""
    message = roles.message
    mentions: list[Stretch] = [*message.of(*NAMED, "metric_cue", "marker"), *periods]
    told = [link for link in message.of("group") if link not in message.focus.links and message.focus.of("metric")]
    asides = [m for m in mentions if roles.chance(m, "aside") > (_ASIDE_IN_A_STORY if m in told else ASIDE)]
    for clause in clauses(message.tokens):  # a negation goes with its clause: "I don't know why they want it"
        whole = Span(text="", start=message.tokens[clause[0]].start, end=message.tokens[clause[-1]].end)
        if roles.chance(whole, "aside") > _A_CLAUSE_ASIDE:
            asides += [mark for mark in marks(message, "negation") if within(mark, [whole])]
    return [aside for aside in asides if not _ends_the_request(aside, message)]


def _with_groups_settled(asides: list[Stretch], message: Message) -> list[Stretch]:
    """A group in the story is asked about if "they" or "there" stands for it, and not if it only wants the figure."""
    groups, text = message.of("group"), message.plain
    there = THERE.search(text)
    pointers = [*spans_of("stands_for_a_group", text), *spans_of("that_group", text)]
    pointer = max([*(each.start for each in pointers), there.start() if there else 0])
    told = [link for link in groups if link.end < pointer and (link in asides or link not in message.focus.links)]
    told = [link for link in told if there and "office" in link.detail["options"]] or told
    if told and not message.focus.of("person") and (there or len(told) == len(groups)):
        others = [link for link in groups if link not in message.focus.links and link not in asides]
        asides = [aside for aside in [*asides, *others] if aside != told[-1]]
    askers = [link for link in message.of("group") if comes_after("asks_for", message.plain, link.end)]
    return asides + [link for link in askers if link not in asides]


def ruled_out(message: Message) -> list[Stretch]:
    counting = marks(message, "only_counts")
    return _instead_of(message, [m for m in message.of("metric") if m.score > A_VERB and not touches(m, counting)])


def _instead_of(message: Message, named: Sequence[Stretch]) -> list[Stretch]:
    """Those that are ruled out beside one that stands, with their negations: "not Q2" in "Q1, not Q2"."""
    out = [each for each in named if comes_before("rules_out", message.plain, each.start)]
    nots = [m for m in marks(message, "negation", "excluding") if any(follows(message, each, m.value) for each in out)]
    return [*out, *nots] if len(out) < len(named) else []


def _ends_the_request(mention: Stretch, message: Message) -> bool:
    """Whether the mention ends a clause that names a metric.

    "For 2025" does in "the turnover for 2025", and does not in "the turnover for the 2025 report".
    """
    tokens = message.tokens
    clause = next(c for c in clauses(tokens) if tokens[c[-1]].end > mention.start)
    after = [tokens[n] for n in clause if tokens[n].start >= mention.end and tokens[n].word.isalpha()]
    return not after and any("metric" in tokens[n].kinds for n in clause) and mention not in message.of("metric")


def _opens_its_clause(mention: Stretch, message: Message) -> bool:
    tokens = message.tokens
    return any(tokens[n].start == mention.start for clause in clauses(tokens) for n in clause[:4])


def _is_passed_over(why: Stretch, message: Message) -> bool:
    """Whether a "why" is only an aside, as in "I don't know why they want it, but what is the headcount?"."""
    tokens = message.tokens
    own, *later = (clause for clause in clauses(tokens) if tokens[clause[-1]].end > why.start)
    asking = [clause for clause in later if OPENS_A_REQUEST.match(message.plain, tokens[clause[0]].start)]
    own_metric, *others = (any("metric" in tokens[n].kinds for n in clause) for clause in (own, *asking))
    return not own_metric and any(others)


def _remarks(message: Message, periods: Sequence[Period]) -> list[Span]:
    """Whole sentences that name nothing, beside one that names the figure."""
    named: list[Stretch] = [*message.of(*NAMED), *periods]
    names_a_figure = any(link.text for link in message.of("metric"))  # one that was learnt has no place in the text
    found = re.finditer(r"[^.?!]+", blanked(message.plain, named)) if names_a_figure else []
    remarks = [s for s in found if "~" not in s[0] and (len(s[0].split()) > 3 or holds("signs_off", s[0]))]
    return [Span(text=s[0], start=s.start(), end=s.end()) for s in remarks]
