"""Language models, behind the loop's one protocol."""

from agent.planner import Planner
from agent.turn import Provider


def provider_from_environment() -> Provider:
    return Planner()
