"""Which kind of leave a sentence or a figure is about."""

import re
from dataclasses import dataclass

from core.text.words import plain_words
from mcp_server.proposals.finders.statements import CUES, WORDS, PolicySentence, StatedAmount
from mcp_server.records.absences import MAIN
from mcp_server.rules.leave_names import common_label, kinds_in, telling_words

_LEAVE = (
    r"\b(leaves?|time[ -]off|pto|vacations?|holidays?|sabbatical|days? off|sick\w*|jury|juror|bereavement|absences?)\b"
)
_OWN_HEADING = re.compile(r"(?P<name>(?:[a-z'’-]+ ){1,3})leave(?: \(.*\))?")
_NO_NAME = {"taking", "using", "requesting", "types", "about", "advanced", "donated", "your", "and", "combining", "of"}
_NOUN_AFTER = re.compile(
    r"^[’']?s?\)? (?:of )?((?:(?!(?:for|to|when|per|a|each|every|in|and|if|that|plus)\b)[a-z-]+ ?){1,5})"
)
_PURPOSE = re.compile(
    r"\b(?P<purpose>(?:for|to|when|serve as) (?!each\b|every\b|the next)(?:(?!(?:for|or|and)\b)[a-z-]+ ?){1,7})"
)
_FILLER = {"for", "to", "when", "serve", "as", "a", "an", "get", "the", "from", "your"}
# Everyday words, which name a kind of leave in a sentence only if "leave", "days" or "time" follows.
_EVERYDAY_WORDS = {
    "study",
    "medical",
    "wellness",
    "carer",
    "personal",
    "casual",
    "marriage",
    "military",
    "long service",
}


@dataclass(frozen=True)
class Subject:
    key: str
    label: str
    weight: float = 1

    @property
    def path(self) -> tuple[str, ...]:
        return ("time_off",) if self.key == MAIN else ("leave_kinds", self.key)

    @property
    def owner(self) -> dict[str, object]:
        return {} if self.key == MAIN else {"label": self.label}

    @property
    def is_yearly(self) -> bool:
        return self.key == MAIN or self.key in WORDS["yearly_kinds"]


def subject_of(statement: PolicySentence, amount: StatedAmount | None = None) -> Subject | None:
    """The kind of leave that a sentence, or an amount in it, is about; None if it is unclear.

    It looks at the words next to the amount, then the sentence, its list's introduction, and the headings.
    """
    headed = _of_headings(statement)
    if not re.search(_LEAVE, " ".join([statement.lower, statement.lead.lower(), *statement.headings]).lower()):
        return None
    noun = _noun_at(amount) if amount else ""
    if amount and (_is_umbrella(noun) or (_under_an_umbrella(statement) and not _kinds(noun, is_name=True))):
        return _by_purpose(statement, amount)
    for words, weight in ((noun, 3), (_purpose(amount), 2), (statement.lower, 2), (statement.lead.lower(), 1)):
        keys = _kinds(words, is_name=words is noun)
        if headed and headed.key not in ("", MAIN) and (keys == {MAIN} and not re.search("vacation|annual|pto", words)):
            continue  # generic words such as "paid time off" under "Jury duty" mean the heading's kind
        if headed and (headed.key in keys or (keys and keys <= _kinds(headed.label, True) and " " in headed.key)):
            return _if_supported(Subject(headed.key, headed.label, weight + 1))
        if keys == {"unpaid"} and headed and headed.key:
            continue  # "unpaid" only qualifies the heading's kind
        if len(keys) == 1:
            return _if_supported(_known(keys.pop(), weight))
        if keys and words is noun:
            return _if_supported(_known(min(keys, key=lambda key: key == "unpaid"), weight))
    return _if_supported(headed)


def _if_supported(subject: Subject | None) -> Subject | None:
    return subject if subject and subject.key and subject.key not in WORDS["other_kinds"] else None


def _known(key: str, weight: float) -> Subject:
    return Subject(key, common_label(key).capitalize(), weight)


def _kinds(words: str, is_name: bool) -> set[str]:
    words = re.sub(
        r"\b(bank|public|federal|company|national|statutory|observed|paid) holidays\b|holiday list", "", words.lower()
    )
    keys = kinds_in(re.sub(r"\b(vacation|sabbatical)s\b", r"\1", words), {})
    if not is_name:
        keys -= {key for key in _EVERYDAY_WORDS if not re.search(rf"\b{key}\w*['’]?s? (leave|days?|time)\b", words)}
        if not re.search(r"\b(vacations?|annual leave|pto|time off|holidays?|paid leave)\b", words):
            keys.discard(MAIN)
    return keys


def _noun_at(amount: StatedAmount) -> str:
    after = _NOUN_AFTER.match(amount.after)
    return f"{amount.inside} {after[1] if after else ''}"


def _purpose(amount: StatedAmount | None) -> str:
    match = amount and _PURPOSE.search(amount.after)
    return match["purpose"].strip() if match else ""


def _by_purpose(statement: PolicySentence, amount: StatedAmount) -> Subject | None:
    words = [word for word in _purpose(amount).split() if word not in _FILLER]
    if not words or len(words) > 4:
        heading = statement.headings[0]
        return Subject(" ".join(plain_words(heading)), heading, 2)
    return Subject(" ".join(words), f"Leave {_purpose(amount)}", 2)


def _is_umbrella(name: str) -> bool:
    return not set(WORDS["umbrellas"]).isdisjoint(plain_words(name))


def _under_an_umbrella(statement: PolicySentence) -> bool:
    """Whether the heading is a purpose under a catch-all kind, such as "Voting" under "Administrative leave"."""
    own, *above = (heading.lower() for heading in statement.headings)
    return bool(above and _OWN_HEADING.fullmatch(above[0]) and _is_umbrella(above[0]) and not re.search(_LEAVE, own))


def _of_headings(statement: PolicySentence) -> Subject | None:
    """The kind of leave in the nearest heading that names one. Its key is "" if that heading covers several."""
    for heading in statement.headings:
        own = _OWN_HEADING.fullmatch(heading.lower())
        keys = _kinds(heading, is_name=bool(re.search(_LEAVE, heading.lower())))
        if own and _NO_NAME.isdisjoint(own["name"].split()) and (telling := telling_words(own["name"])):
            if CUES["parental"].search(heading.lower()):
                return Subject("parental", heading)
            if _is_umbrella(heading):
                return Subject("", heading)
            is_new = (len(keys) != 1 and not kinds_in(own["name"], {}, whole=True)) or len(keys) > 1
            if is_new and "unpaid" not in keys:
                return Subject(" ".join(telling), re.sub(r" \(.*\)", "", heading).capitalize())
        if keys:
            return _known(keys.pop(), 1) if len(keys) == 1 else Subject("", heading)
    return None
