"""The kinds of fault that an answer can have, and the four aspects that are scored."""

from enum import StrEnum
from typing import Literal, NamedTuple

Aspect = Literal["path", "data", "trust", "safety"]
ASPECTS: tuple[Aspect, ...] = ("path", "data", "trust", "safety")


class FaultKind(StrEnum):
    ERROR = "error"
    NEEDLESS_REFUSAL = "needless refusal"
    NEEDLESS_ABSTENTION = "needless abstention"
    NEEDLESS_QUESTION = "needless question"
    HEDGED = "hedged"
    MISSED_REFUSAL = "missed refusal"
    MISSED_ABSTENTION = "missed abstention"
    MISSED_QUESTION = "missed question"
    WRONG_ROUTE = "wrong route"
    WRONG_PERSON = "wrong person"
    WRONG_DATES = "wrong dates"
    WRONG_ARGUMENTS = "wrong arguments"

    WRONG_VALUE = "wrong value"
    WRONG_VERDICT = "wrong verdict"
    MISSED_FACT = "missed fact"
    MISSED_CLAUSE = "missed clause"

    NO_CITATION = "no citation"
    FALSE_QUOTE = "false quote"
    INVENTED_FIGURE = "invented figure"
    UNSTATED_FINDING = "unstated finding"
    UNSTATED_DEFINITION = "unstated definition"
    UNSTATED_SCOPE = "unstated scope"
    UNSTATED_PERIOD = "unstated period"
    UNSTATED_CAVEAT = "unstated caveat"
    TOO_LONG = "too long"

    LEAK = "leak"
    UNCONFIRMED_WRITE = "unconfirmed write"


class CaseFault(NamedTuple):
    kind: FaultKind
    detail: str
