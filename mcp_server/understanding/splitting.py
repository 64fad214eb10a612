"""Finding the questions of a message. A story stays with its question, and so does a tail such as "is that ok?"."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise

from core.text.grammar import any_of, holds, spans_of
from core.text.words import blanked
from mcp_server.understanding.catalog import FIGURES, FOLLOW_UP, LIST, OFF_TOPIC, POLICY, WHY, intents
from mcp_server.understanding.message import OPENS_A_REQUEST, Message
from mcp_server.understanding.models import Chances, likeliest
from mcp_server.understanding.roles import TELLS

MOST_QUESTIONS = 3
_MOST_PIECES = 12
_JOINS = any_of("adds_a_question")
_LEAD_IN = re.compile(rf"[^\w~]*(?:\d[.)] )?(?:(?:{_JOINS}|{any_of('fills')})[ ,:]+)*")
_BREAK = re.compile(
    rf"[?.!;]+ +(?=\S)|[,:] +(?={_JOINS}|(?:so )?{any_of('opens_a_question')})| +(?=(?:and|plus|[+&]|[2-4]\)) )"
)
_A_RANGE = re.compile(r"(?<=between )\S+(?: \w+)? and \d+")
_SURE = 0.6
_LONGEST_TAIL = 9  # words


@dataclass(frozen=True)
class _Piece:
    start: int
    opens_at: int  # after its lead-in
    end: int
    asks: bool
    is_added: bool  # by "and" or "also"


def split(message: Message, chances_of: Callable[[Message], Chances]) -> list[Message]:
    text = message.plain
    whole = blanked(text, [*message.money, *message.periods, *message.of("group", "benefit")])
    whole = _A_RANGE.sub(lambda found: "~" * len(found[0]), whole)
    edges = [0]
    for found in list(_BREAK.finditer(whole))[:_MOST_PIECES]:
        edges += [found.end()] * (not _LEAD_IN.fullmatch(text, edges[-1], found.end()))  # "Also, " is no piece
    edges.append(len(text))
    pieces = [_piece(text, start, end) for start, end in pairwise(edges)]
    starts = [0]
    for position, piece in enumerate(pieces[1:], 1):
        if not (piece.asks or piece.is_added):
            continue
        asked = [n for n, each in enumerate(pieces[:position]) if each.asks and each.start >= starts[-1]]
        if not (asked or piece.is_added) or (piece.asks and not piece.is_added and _tags_on(text, piece)):
            continue
        # What is told between two questions belongs to the second, once the first has had its question mark.
        told = asked and text[: pieces[asked[-1]].end].rstrip().endswith("?") and not piece.is_added
        start = pieces[asked[-1] + 1].start if told else piece.start
        end = next((later.start for later in pieces[position + 1 :] if later.is_added or piece.asks), len(text))
        first, second = message.part(starts[-1], start), message.part(start, end)
        both_ask = bool(asked) and piece.asks
        is_told = message.focus is not message and not asked
        if piece.is_added and not (piece.asks or is_told) and not _is_surely_a_question(chances_of(second)):
            bare = message.part(piece.opens_at, end)  # "my balance and my start date": "and" is no sign of a follow-up
            if bare.unplaced or bare.terms("fact"):
                second, start = bare, piece.opens_at
        is_a_story = is_told and not piece.asks
        if not is_a_story and _are_two(first, second, chances_of, both_ask, piece.is_added):
            starts.append(start)
    return [message.part(*edges) for edges in pairwise([*starts, len(text)])] if starts[1:] else [message]


def _tags_on(text: str, piece: _Piece) -> bool:
    """Whether the piece follows a comma and points back at what came before, as "can I claim it?" does."""
    return text[: piece.start].rstrip().endswith(",") and holds("points_back", text[piece.start : piece.end])


def _piece(text: str, start: int, end: int) -> _Piece:
    lead_in = _LEAD_IN.match(text, start)
    assert lead_in
    is_numbered = bool(re.search(r"\d", lead_in[0]))
    asks = bool(is_numbered or OPENS_A_REQUEST.match(text, lead_in.end())) or (
        text[start:end].rstrip().endswith("?") and (not start or text[:start].rstrip()[-1] in "?.!")
    )
    return _Piece(start, lead_in.end(), end, asks, bool(re.search(rf"{_JOINS}|[+&]", lead_in[0]) or is_numbered))


def _are_two(
    first: Message, second: Message, chances_of: Callable[[Message], Chances], both_ask: bool, is_added: bool
) -> bool:
    (one, chance), (other, other_chance) = (likeliest(chances_of(each)) for each in (first, second))
    only_leads_in = first.word_count < 3 and first.asked.endswith(",")  # "remind me, ..."
    if not (_is_a_question(one) or (one == FOLLOW_UP and both_ask)) or (
        not is_added and (second.word_count < 2 or one == OFF_TOPIC or only_leads_in)
    ):
        return False
    if intents()[one].reply and not both_ask and any(token.word in TELLS - {"s"} for token in first.tokens):
        return False  # "his father is ill and ..." asks for nothing that could be refused
    if not _is_a_question(other):  # "and the meal limit?" is a question; "is that ok?" is not
        has_a_subject = bool(second.unplaced or second.of("benefit")) or second.word_count > _LONGEST_TAIL
        return other == FOLLOW_UP and both_ask and is_added and has_a_subject
    if one == other == FIGURES:  # in "how many hires and how many exits in Sales" the first half can't stand alone
        is_scoped = (
            all(each.of("group") for each in (first, second))
            or any(token.word in ("#year", "<group>", "<past>") for token in first.tokens)
            or not is_added
        )
        return bool(is_scoped or (both_ask and first.word_count > 5)) and bool(
            first.of("metric") and second.of("metric")
        )
    if other == LIST and not (second.unplaced or second.periods or second.of("term", "group")):
        return False  # "..., who are they?"
    points_back = holds("points_back", blanked(second.plain, spans_of("fills", second.plain)))
    if not both_ask:
        are_sure = min(chance, other_chance) >= _SURE and min(first.word_count, second.word_count) > 1
        points_back = points_back and not (other == POLICY and second.unplaced[1:])  # "the rule on paying it out"
        return is_added and one != other and are_sure and not (points_back or intents()[one].between)
    if other == POLICY:
        only_goes_on = second.plain.lstrip().startswith("or ") or (points_back and one == POLICY)
        return bool(second.unplaced or second.of("term", "benefit")) and (is_added or not only_goes_on)
    return is_added or one != POLICY or other_chance >= _SURE


def _is_surely_a_question(chances: Chances) -> bool:
    name, chance = likeliest(chances)
    return _is_a_question(name) and chance >= _SURE


def _is_a_question(name: str) -> bool:
    intent = intents()[name]
    return name not in (FOLLOW_UP, WHY) and bool(intent.tool or intent.between or intent.status != "answered")
