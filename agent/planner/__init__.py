"""The built-in planner: the last provider in every chain, and the only one when there is no key."""

from agent.planner.planner import Planner

__all__ = ["Planner"]
