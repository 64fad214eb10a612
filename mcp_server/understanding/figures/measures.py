"""Which measure a question asks for when it does not use the measure's name: "how many got bumped up a grade"."""

from dataclasses import replace

from core.links import Link
from mcp_server.call import Call
from mcp_server.understanding.figures.asked import COMBINATIONS
from mcp_server.understanding.figures.positions import A_VERB, marks
from mcp_server.understanding.mentions.workforce import metric_link
from mcp_server.understanding.message import Message
from mcp_server.understanding.models import likeliest, shipped_models

NOT_HELD = "none"
_NO_PLAIN_COUNT, _SURE_ENOUGH, _TO_OVERRULE = 0.1, 0.6, 0.9


def with_learnt_measure(call: Call, message: Message, is_a_follow_up: bool) -> Message:
    """The message with the measure that the classifier finds in it, if the classifier is sure enough.

    It decides between everyday words, or where there are none. A metric's own name gives way only to a measure that
    explains it, as exit reasons explain the "people left" of "the main reasons people left".
    """
    named = message.of("metric")
    only_modifies = marks(message, "average", "median") and not named  # "the median instead"
    if is_a_follow_up and (only_modifies or not message.unplaced[1:]):
        return message
    telling = {link.value for link in named} - {"headcount"}
    is_told = any(link.detail.get("everyday") for link in named) or marks(message, "first_year", "ninety_day", "cohort")
    is_open = not (is_told or len(telling) > 1 or (message.of("group") and not (telling or message.unplaced)))
    is_open &= all(link.score <= A_VERB or link.value in COMBINATIONS["everyday"] for link in named)
    chances = shipped_models().measures.chances(message, call.company.encoder if is_open else None)
    name, chance = likeliest(chances)
    explains = telling and telling <= {*COMBINATIONS["covers"].get(name, ())}
    if not (is_open or (explains and chance >= _TO_OVERRULE and not is_told)):
        return message
    is_unsure = chance < _SURE_ENOUGH and chances["headcount"] < _NO_PLAIN_COUNT and message.unplaced
    if (name == NOT_HELD or is_unsure) and not telling:
        doubt = Link(
            kind="marker", value="unheld_measure" if name == NOT_HELD else "unsure_measure", text="", start=0, end=0
        )
        return replace(message, links=[*message.links, doubt])
    # A modifier such as "voluntary" or "rate" chooses among a metric's variants by itself.
    variants = [kinds.get(each) for kinds in COMBINATIONS["modifiers"].values() for each in telling]
    is_modified = name in variants and any(cue.value in COMBINATIONS["modifiers"] for cue in message.of("metric_cue"))
    is_named = any(link.value == "headcount" and link.text.lower().replace(" ", "") == "headcount" for link in named)
    least = _TO_OVERRULE if name == "headcount" else _SURE_ENOUGH
    if chance < least or name in (NOT_HELD, *(telling or ["headcount"])) or is_modified or is_named:
        return message
    link = metric_link(call, name)
    spelt = [each.model_copy(update={"kind": "metric_cue", "value": "measure"}) for each in named]
    return replace(message, links=[link, *spelt, *(each for each in message.links if each not in named)])
