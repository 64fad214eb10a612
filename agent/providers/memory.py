"""Keeping a model's call with the conversation, so that a follow-up can be read if the model is down by then."""

from collections.abc import Sequence

from agent.providers.work import Made, Work


def remember(work: Work, shown: Sequence[Made]) -> None:
    if shown and not any(made.result in [each.result for each in work.planned()] for made in shown):
        work.turn.memory["made"] = {"name": shown[0].call.name, "arguments": shown[0].call.arguments}
