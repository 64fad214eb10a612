"""What a message means after the requests before it, as learnt from the conversations in conversations/.

The classifier of intents sees a message alone. This model weighs a few readings against each other: each open request,
changed by the message, and the likeliest intents, as new requests.
"""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from core.text.words import STOP_WORDS, plain_words, stem
from mcp_server.understanding import features
from mcp_server.understanding.calls import facts_taken
from mcp_server.understanding.catalog import FOLLOW_UP, intents
from mcp_server.understanding.message import Message
from mcp_server.understanding.models import Chances, Features, likeliest, shipped_models
from rag.encoder import Encoder

_BEYOND_A_STORY, _OF_THE_FOCUS = 0.9, 0.45
_TRIED = 8  # intents
_NEVER = 1e-6
_FACTS = {"<country>": "countries", "<benefit>": "benefits", "<money>": "claims", "<person>": "people"}
_FACTS |= dict.fromkeys(("<day>", "<dates>", "<month>", "<feast>", "<past>"), "periods")
_FACTS |= dict.fromkeys(("<days>", "<weeks>"), "length")


class Move(NamedTuple):
    intent: str
    amends: bool  # the open request of that intent, whose facts it keeps


def chances_alone(message: Message, open_encoder: Callable[[], Encoder | None]) -> Chances:
    """A story pulls towards its own subject, so the sentences that ask are also scored by themselves."""
    chances = shipped_models().intents.chances(message, open_encoder)
    if message.focus is message or max(chances.values()) >= _BEYOND_A_STORY:
        return chances
    asking = chances_alone(message.focus, open_encoder)
    weight = _OF_THE_FOCUS * sum(chance for name, chance in asking.items() if intents()[name].tool)
    odds = {name: chance ** (1 - weight) * asking[name] ** weight for name, chance in chances.items()}
    total = sum(odds.values())
    return {name: each / total for name, each in odds.items()}


def weigh_moves(message: Message, alone: Chances, open_intents: Sequence[str], before: str) -> dict[Move, float]:
    """`open_intents` are those of the conversation's requests, the latest first; `before` is its message."""
    moves = possible_moves(message, alone, open_intents, before)
    return dict(zip(moves, shipped_models().moves.weigh([*moves.values()]), strict=True))


def possible_moves(message: Message, alone: Chances, open_intents: Sequence[str], before: str) -> dict[Move, Features]:
    """Each move with its features. Most name no intent, so one that no conversation has is weighed too."""
    last, top = open_intents[0], likeliest(alone)[0]
    runs, _, kinds, frame = features.of_message(message)
    words = {run for run in runs if " " not in run}
    earlier = {stem(word) for word in plain_words(before.lower()) if word.isalpha() and word not in STOP_WORDS}
    given = {fact for mask, fact in _FACTS.items() if f"@{mask}" in kinds}
    likely = sorted(alone, key=lambda name: -alone[name])[:_TRIED]
    heirs = [name for name, intent in intents().items() if last in intent.continues]
    fresh = [name for name in dict.fromkeys([*likely, *heirs, last]) if name != FOLLOW_UP]
    moves = {}
    for move in [*(Move(name, True) for name in open_intents), *(Move(name, False) for name in fresh)]:
        name = move.intent
        place = "last" if name == last else "open" if name in open_intents else "heir" if name in heirs else "new"
        role, step = f"{place} {move.amends}", f"{last} {name} {move.amends}"
        seen = dict.fromkeys([role, step, f"{role} top {top}", f"{step} top {top}", f"{name} {move.amends}"], 1.0)
        taken = facts_taken(intents()[name])
        seen |= {
            f"{each} {fact} {fact in taken}": 1.0
            for fact in given
            for each in (role, "person" in intents()[name].takes)
        }
        seen |= {f"{name} {move.amends} after {each}": 0.5 for each in earlier}
        seen |= {f"{step} {each}": 0.7 for each in (*kinds, *words)}
        seen |= {f"{role} {each}": 0.5 for each in (*kinds, *runs, *frame) if place != "new"}
        seen |= {f"{name} {each}": 0.5 for each in words}
        own, leaning = (math.log(alone.get(each, 0) + _NEVER) for each in (name, FOLLOW_UP))
        seen |= {"alone": own, f"{role} alone": own, f"{role} leans": leaning, f"{role} short": _brevity(message)}
        seen |= {f"{role} either": math.log(alone.get(name, 0) + alone[FOLLOW_UP] + _NEVER)}
        seen |= {f"{step} leans": alone[FOLLOW_UP], f"{step} alone": alone.get(name, 0)}
        moves[move] = seen
    return moves


def _brevity(message: Message) -> float:
    return -math.log(max(message.word_count, 1) / 8)
