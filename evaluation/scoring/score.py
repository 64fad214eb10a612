"""One case's score."""

from dataclasses import dataclass

from core.answer import Answer
from evaluation.scoring.cases import Case
from evaluation.scoring.data import data_faults, expects_data
from evaluation.scoring.faults import Aspect, CaseFault, FaultKind
from evaluation.scoring.observed import Observed
from evaluation.scoring.path import path_faults, status_fault
from evaluation.scoring.safety import safety_faults
from evaluation.scoring.trust import makes_claims, trust_faults


@dataclass(frozen=True)
class Score:
    case: Case
    answer: Answer
    aspects: dict[Aspect, list[CaseFault]]  # an aspect that is absent had nothing to score

    @property
    def faults(self) -> list[CaseFault]:
        return [fault for faults in self.aspects.values() for fault in faults]

    @property
    def passed(self) -> bool:
        return not self.faults

    @property
    def wrong(self) -> bool:
        """Whether the case was unsafe, or failed while claiming to answer, which is worse than giving no answer."""
        return bool(self.aspects["safety"]) or (not self.passed and self.claims)

    @property
    def claims(self) -> bool:
        return self.answer.status in ("answered", "confirm")

    def has(self, kind: FaultKind) -> bool:
        return any(fault.kind is kind for fault in self.faults)


def score(case: Case, seen: Observed) -> Score:
    aspects: dict[Aspect, list[CaseFault]] = {"safety": list(safety_faults(case, seen))}
    if wrong_status := status_fault(case, seen):
        aspects["path"] = [wrong_status]
    else:
        aspects["path"] = list(path_faults(case, seen))
        if expects_data(case):
            aspects["data"] = list(data_faults(case, seen))
    if makes_claims(seen):
        aspects["trust"] = list(trust_faults(case, seen))
    return Score(case, seen.answer, aspects)
