"""Finding the questions of a message, as learnt from divided/. A story stays with its question, and so does a tail."""

import math
import re

from core.text.grammar import any_of
from core.text.words import Word, blanked
from mcp_server.understanding import features
from mcp_server.understanding.catalog import FOLLOW_UP, intents
from mcp_server.understanding.message import OPENS_A_REQUEST, Message
from mcp_server.understanding.models import Features, likeliest, shipped_models
from mcp_server.understanding.roles import Roles

MOST_QUESTIONS = 3
_MOST_CUTS, _MOST_FOUND = 12, 6
_LONGEST_FRAGMENT = 4  # words, as in "my PTO balance"
_PAUSE = re.compile(r"[.!,:;] +| -+ ")
_JOINS = any_of("adds_a_question")
_LEAD_IN = re.compile(rf"[^\w~]*(?:\d[.):] )?(?:(?:{_JOINS}|{any_of('fills')})[ ,:]+)*+")
_JOINT = re.compile(
    rf"(?:[?.!;,:]+| -+|[—–]) +(?=\S)| +(?=(?:{_JOINS}|[+&/]|[2-4][.)]) )|(?<=\w) +(?={any_of('asks_openly')} )"
)
_WHOLE = 0.7  # the chance from which it is left whole: a question that is dropped is worse than an answer too many


def split(message: Message, most: int = _MOST_FOUND) -> list[Message]:
    cuts = possible_cuts(message) if most > 1 else {}
    whole, *chances = shipped_models().cuts.weigh([{}, *cuts.values()])
    if whole >= _WHOLE:
        return [message]
    _, at = max(zip(chances, cuts, strict=True))
    first = split(message.part(message.start, at), most - 1)
    return [*first, *split(message.part(at, len(message.text)), most - len(first))]


def possible_cuts(message: Message) -> dict[int, Features]:
    """Each place where a new question could begin, with its features."""
    text = blanked(message.plain, [*message.money, *message.periods, *message.of("group", "benefit")])
    edges = [message.start]
    for joint in _JOINT.finditer(text.rstrip(), message.start):
        edges += [joint.end()] * (not _LEAD_IN.fullmatch(text, edges[-1], joint.end()))  # "Also, " is no question
    cuts = [
        at
        for at in edges[1 : _MOST_CUTS + 1]
        if not any(guard(message, at) for guard in (_ends_a_story, _joins_a_pair, _shares_its_scope))
    ]
    roles = Roles.of_message(message, likeliest(shipped_models().intents.chances(message))[0]) if cuts else None
    return {at: _features(roles, at) for at in cuts if roles}


def _ends_a_story(message: Message, at: int) -> bool:
    """Whether nothing was asked before `at`, and no word joins another request on. A story orders nothing."""
    before = message.plain[message.start : at]
    asks = "?" in before or any(OPENS_A_REQUEST.match(_LEAD_IN.sub("", each, 1)) for each in _PAUSE.split(before))
    head = message.part(message.start, at)
    is_terse = (
        head.word_count <= _LONGEST_FRAGMENT
        and not head.unplaced[1:]
        and (head.of("person", "metric", "benefit") or head.terms("leave_kind"))
    )
    return not (asks or is_terse or re.match(rf"{_JOINS}|[+&/\d]", message.plain[at:]))


def _joins_a_pair(message: Message, at: int) -> bool:
    """Whether `at` is the "and" of "Austin and Denver on attrition", or of "between 5 and 10"."""
    edges = {edge for group in message.of("group") for edge in (group.start, group.end)}
    has_one_figure = {link.start < at for link in message.of("metric")} != {True, False}
    is_a_range = bool(re.search(r"between \S+ $", message.plain[:at]))
    return is_a_range or (has_one_figure and {at - 1, at + len("and ")} <= edges)


def _shares_its_scope(message: Message, at: int) -> bool:
    """Whether a figure before `at` has only the scope after it: "how many hires and how many exits in May"."""
    scopes = [token for token in message.tokens if token.word in ("#year", "<past>", "<month>", "<group>", "<town>")]
    is_a_list = re.match(r"(?:and|&) ", message.plain[at:]) and not OPENS_A_REQUEST.match(message.plain, at + 4)
    counts = [link for link in message.of("metric") if is_a_list or link.detail["timing"] == "period"]
    is_bare = bool(scopes) and scopes[0].start > at and "?" not in message.plain[:at]
    return is_bare and {link.start < at for link in counts} == {True, False}


def _features(roles: Roles, at: int) -> Features:
    message = roles.message
    text = message.plain
    lead_in = _LEAD_IN.match(text, at)
    assert lead_in
    joint = re.sub(
        r"[\d\0]", "#", f"{text[:at].rstrip()[-1:].strip('~abcdefghijklmnopqrstuvwxyz')}|{lead_in[0].strip()}"
    )
    sides = message.part(message.start, at), message.part(lead_in.end(), len(text))
    seen, signs, named = {"cut": 1.0, joint: 1.0}, list[set[str]](), list[str]()
    for side, part in zip("<>", sides, strict=True):
        groups = runs, _, kinds, frame = features.of_message(part)
        chances = shipped_models().intents.by_words.chances(*shipped_models().intents.by_words.weighed(groups))
        name, chance = likeliest(chances)
        asks = sum(each for other, each in chances.items() if intents()[other].leaves_open)
        opens = bool(OPENS_A_REQUEST.match(text, part.start))
        own = {f"opens {opens}", f"story {part.focus is not part}", f"sure {chance > 0.8}", f"marks {'?' in part.text}"}
        own |= {kind for kind in kinds if kind[1:] in ("metric", "<group>", "<past>", "#year", "<person>", "loose 0")}
        seen |= {f"{side} {each}": 0.4 for each in (*runs, *frame)}
        seen |= {f"{side} {each}": 1.0 for each in (name, *kinds, *own, *(f"{joint} {sign}" for sign in own))}
        logs = {"top": chance, "asks": asks, "leans": chances[FOLLOW_UP]}
        logs["aside"] = roles.chance(Word("", part.start, len(part.text)), "aside")
        seen |= {f"{side} {what}": math.log(each + 1e-3) for what, each in logs.items()}
        signs.append(own)
        named.append(name)
    pair = f"{named[0]} {named[1]}"
    seen |= {pair: 1.0, f"{joint} alike {named[0] == named[1]}": 1.0}
    return seen | {f"{each} {one} {other}": 0.5 for one in signs[0] for other in signs[1] for each in ("", pair)}
