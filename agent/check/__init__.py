"""The answer check: a model's sentence is shown only if its figures, dates and names match the tools' results."""

from agent.check.checking import ABSTAINS, CheckedAnswer, check_answer
from agent.check.evidence import Evidence

__all__ = ["ABSTAINS", "CheckedAnswer", "Evidence", "check_answer"]
