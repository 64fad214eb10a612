"""The answer check: a model's words are shown only where the tools' results bear them out."""

from agent.check.checking import ABSTAINS, Checked, check_answer
from agent.check.evidence import Evidence
from agent.check.present import present

__all__ = ["ABSTAINS", "Checked", "Evidence", "check_answer", "present"]
