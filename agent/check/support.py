"""A sentence's names and subject matter have to be in its sources, and the right way round."""

import re
from collections.abc import Iterator, Sequence

from agent.check.draft import Claim
from agent.check.evidence import Evidence
from agent.check.faults import Fault
from agent.check.statement import Statement
from agent.check.words import SMALL_TALK, WEIGHTY, clauses, denied_term, terms

_CAPITALISED = re.compile(r"(?<![\w@./-])[^\W\d_a-z][^\W\d_]*(?![\w@]|-\d)")
_OPENS = re.compile(r"(?:^|[:;.!?—–\"“(]) *$")
_ACTS_LIKE_A_NAME = re.compile(r"'s\b| (?:[A-Z]|(?:is|has|can|will|would|said|says|from|approves|manages|handles)\b)")
_CLAIMS_A_WRITE = re.compile(
    r"\b(?:I|we(?='ve| have|'ll| \w+ed\b))(?:'ve| have|'ll| will)?(?: (?:just|now|already|also|gone ahead and))*"
    r" (?:book|submit|confirm|approv"
    r"|sen[td]|open|fil|cancel|declin|creat|log|rais|updat|delet|schedul|record|e-?mail|notif|chang|grant|add|put)"
    r"|\b(?:ha(?:s|ve)(?: now| already)? been|(?:is|are|was|were)(?: now| already| all))"
    r" (?:book|submitt|confirm|approv|sent|open|fil|cancel|declin|creat|logg|rais|updat|delet|schedul|grant|notif)"
    r"|\b(?:your|the|her|his)(?: [\w-]+){1,3} (?:is|are|was|were) (?:booked|submitted|confirmed|sent|filed"
    r"|opened)[.!]"
    r"|^(?:all )?(?:done|booked|confirmed|submitted|sent|approved)\b ?[.!,:—–-]"
    r"|\b(?:you're|you are) (?:all set|booked)",
    re.I,
)
_LAYS_DOWN_A_RULE = re.compile(r"\b(?:must|required?|requires|entitled|policy|guarantee[ds]?|are allowed)\b", re.I)
_OF_ANY_VERDICT = terms("request meet fail allowed approval requirement")
_YES = re.compile(r"yes\b", re.I)


def name_faults(claim: Claim, sources: Sequence[Statement], evidence: Evidence) -> Iterator[Fault]:
    said = claim.statement
    codes = {code for source in sources for code in source.codes}
    codes |= {code for code in evidence.asked.codes if not re.search(r"[@./:]|^\W*\d", code)}
    yield from (Fault("name", code) for code in said.codes - codes)

    # A place or a thing may be repeated from the question; a person only if a tool has reported on them.
    people = terms(" ".join(link.text for link in evidence.links.of("person")))
    places = terms(" ".join(link.label for link in evidence.links.of("country", "group")))
    known = _terms_of(sources) | evidence.known_names | (evidence.asked.terms - people) | places | SMALL_TALK
    known |= terms("human, resources") if "hr" in known else set()
    dated = terms(said.text) - terms(said.undated)
    for match in _CAPITALISED.finditer(said.text):
        is_first = _OPENS.search(said.text[: match.start()])
        could_be_a_name = not is_first or _ACTS_LIKE_A_NAME.match(said.text, match.end()) or terms(match[0]) <= people
        if could_be_a_name and terms(match[0]) - known - dated:
            yield Fault("name", match[0])


def write_faults(claim: Claim, evidence: Evidence) -> Iterator[Fault]:
    """A tool only ever previews a write. It may report an earlier one, and then its word for that is in the results."""
    if match := _CLAIMS_A_WRITE.search(claim.statement.text):
        verb = re.split(r"\W+", match[0].strip(".!,:—–- "))[-1].lower()
        reported = any(result.table and verb in str(result.table.rows).lower() for result in evidence.findings)
        if not reported or re.match(r"(?:I|we)\b", match[0], re.I):
            yield Fault("write", claim.statement.text)


def support_faults(claim: Claim, sources: Sequence[Statement], evidence: Evidence) -> Iterator[Fault]:
    said = claim.statement
    known = _terms_of(sources) | evidence.known_names
    known |= _OF_ANY_VERDICT if any(result.verdict for result in evidence.findings) else set()
    strange = terms(said.undated) - known - evidence.asked.terms
    if claim.is_suggestion:
        if _LAYS_DOWN_A_RULE.search(said.text) or strange & WEIGHTY - terms("manager HR"):
            yield Fault("unsupported", said.text)
        return
    anchors = len(said.terms & known) + len(said.figures) + bool(said.dates)
    adrift = [clause for clause in clauses(said.undated) if len(terms(clause) & strange) > max(1, _hold(clause, known))]
    if strange & WEIGHTY or adrift or len(strange) > max(anchors, 1) or (said.terms and not anchors):
        yield Fault("unsupported" if claim.rests_on or evidence.findings else "uncited", said.text)
    elif not _is_left_to_the_verdict(said, evidence) and _is_reversed(said, sources, evidence.known_names):
        yield Fault("reversed", said.text)


def _is_left_to_the_verdict(said: Statement, evidence: Evidence) -> bool:
    """Whether approval is needed differs between a request and its alternatives, which verdicts.py tells apart."""
    return "approve" in said.terms and any(result.verdict for result in evidence.findings)


def _terms_of(sources: Sequence[Statement]) -> frozenset[str]:
    return frozenset().union(*(source.terms for source in sources))


def _hold(clause: str, known: frozenset[str]) -> int:
    return len(terms(clause) & known) + bool(re.search(r"\d", clause))


def _is_reversed(said: Statement, sources: Sequence[Statement], names: frozenset[str]) -> bool:
    """Whether the source's clauses that are closest to one of ours all point the other way."""
    assertions = [assertion for source in sources for assertion in source.assertions]
    known = frozenset().union(*(about for about, _ in assertions))
    affirmed = frozenset().union(*(about for about, negated in assertions if not negated))
    quotes = [clause for source in sources if source.quoted for clause in clauses(source.text)]
    only_denied = set(map(denied_term, quotes)) - affirmed
    for about, negated in ((about - names, negated) for about, negated in said.assertions):
        if about & only_denied:
            if negated:
                continue
            return True
        closest = max((len(about & theirs) for theirs, _ in assertions), default=0)
        agreeing = [denied == negated for theirs, denied in assertions if len(about & theirs) == closest]
        if closest >= 2 and closest > 0.6 * len(about & known) and not any(agreeing):
            return True
        if len(about) == closest == 1 and not any(agreeing) and all(source.quoted for source in sources):
            return True
    return bool(_YES.match(said.text)) and said.assertions[0][1]
