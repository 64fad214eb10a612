"""Checks that a draft does not contradict a rule engine's verdict."""

import re
from collections.abc import Iterator

from agent.check.draft import Claim
from agent.check.evidence import Evidence, plain
from agent.check.faults import Fault
from agent.check.statement import Statement
from agent.check.support import closeness
from agent.check.words import is_negated, terms
from core.envelope import Envelope

_OPENS_WITH_YES = re.compile(r"(?:yes|yep|sure|absolutely|certainly|of course|(?:good|great) news|no problem)\b", re.I)
_OPENS_WITH_NO = re.compile(r"(?:no|nope)\b ?(?:[,.!:—–-]|$)|(?:unfortunately|sadly|bad news|I'm afraid)\b", re.I)
_GRANTS = re.compile(
    r"\b(?:can(?:not|'t)?|may(?! \d)(?<!\d may)|could(?:n't)?|(?:un)?able|free to|welcome to|allow(?:s|ed)?"
    r"|permit(?:s|ted)?|fine"
    r"|ok(?:ay)?|(?:im)?possible|(?:in)?eligible|qualif(?:y|ies)|entitled|(?<!of )approved|accept(?:ed|able)"
    r"|cleared|granted|go ahead|good to go|green light|works"
    r"|go(?:es)? through|be paid|reimburs(?:ed|able)|denied|rejected|refused|prohibited|forbidden|enjoy)\b",
    re.I,
)
_PASSES = re.compile(
    r"\b(?:meets?|met|satisf(?:y|ies|ied)|pass(?:es|ed)?|fits?|compl(?:y|ies|iant)|enough|(?:in)?sufficient|covers"
    r"|in (?:line|order)|(?:within|under|inside|below) (?:the|your|her|his|all|policy))\b(?![^,]*blackout)",
    re.I,
)
_FAILS = re.compile(
    r"\b(?:exceed(?:s|ed)?|breaks?|breach(?:es)?|violat(?:es?|ion)|fail(?:s|ed)?|too (?:long|many|much|short|late|soon)"
    r"|against (?:the |company )?(?:policy|rules)|(?:over|above|beyond) (?:the|your|her|his)"
    r"|problem|obstacle|stop(?:s|ping)|prevents?|blocks?|in the way)\b",
    re.I,
)
_APPROVAL = re.compile(
    r"\b(?:approv(?:al|es?)|approved by|agrees?|(?:to|the|an|'s) ok(?:ay)?|ok(?:ay)?s|says yes|waive[ds]?|waiver"
    r"|exception|signs?[ -]off|permission|assessment)\b",
    re.I,
)
_NO_APPROVAL = re.compile(
    r"(?:\bno|\bneither|without|(?:not|n't) (?:need|require)\w*)\b.{0,30}(?:approv|sign|waiver|permission)"
    r"|approval.*(?:needed|required|necessary)"
)
_SPECIAL_APPROVAL = re.compile(r"\b(?:needs?|requires?|only|waiver|exception|must|ha(?:s|ve) to)\b")
_THE_REQUEST = terms(
    "request trip plan dates days week time claim full whole book flights expense leave"
    " away take problem news good nothing unfortunately sadly sorry"
)
_OTHERWISE = re.compile(r"\b(?:instead|shorte[nr]|alternative|would|could|if|option|only|but|however)\b", re.I)
_A_LIMIT = re.compile(r"\b(?:up to|at most|only|maximum|more|another|remaining|left)\b", re.I)
_ALL_RULES = re.compile(r"\b(?:all|every|everything|nothing|policy|rules|requirements)\b", re.I)
_HELP = re.compile(r"\b(?:I|we) (?:can|could)\b|\b(?:can|could|may) (?:ask|contact|talk|speak|write|check)\b", re.I)


def verdict_faults(claim: Claim, evidence: Evidence) -> Iterator[Fault]:
    said = claim.statement
    meant = rulings_meant(said, evidence)
    against = [_contradicts(claim, result, evidence) for result in meant]
    names_none = not (
        said.figures or said.dates or said.labels & frozenset().union(*(_request(r).labels for r in meant))
    )
    if any(against) and (all(against) or names_none):
        yield Fault("verdict", said.text)


def rulings_meant(said: Statement, evidence: Evidence) -> list[Envelope]:
    """The results with a verdict that best match the sentence's names, dates and figures."""
    rulings = [result for result in evidence.findings if result.verdict]

    def shared(result: Envelope) -> int:
        request = _request(result)
        names = terms(" ".join(re.findall(r"\b[A-Z]\w+", request.text)))
        return len(said.terms & names) + _shared_amounts(said, request)

    return [result for result in rulings if shared(result) == max(map(shared, rulings))]


def _request(result: Envelope) -> Statement:
    return Statement(plain(result.headline).partition(":")[0])


def _shared_amounts(said: Statement, other: Statement) -> int:
    dates = [when for when in said.dates if when.day and any(map(when.follows_from, other.dates))]
    return len(dates) + sum(any(map(figure.follows_from, other.figures)) for figure in said.figures)


def _contradicts(claim: Claim, result: Envelope, evidence: Evidence) -> bool:
    said, verdict = claim.statement, result.verdict
    applied = {citation.id for citation in result.citations}
    alike = {id(each) for each in evidence.findings if each.verdict == verdict}
    others = [each for each in evidence.facts if each.group not in alike]
    others += [each for each in evidence.quotes if each.clause_ids & set(claim.rests_on) - applied]

    def is_about_something_else(part: Statement) -> bool:
        return any(closeness(part, other) > closeness(part, _request(result)) for other in others)

    if not is_about_something_else(said):
        if _OPENS_WITH_YES.match(said.plain) and verdict != "allowed":
            return verdict == "not_allowed" or not _APPROVAL.search(said.plain) or _says_no_approval_needed(said)
        if _OPENS_WITH_NO.match(said.plain) and verdict == "allowed":
            return True
    mains = (re.sub(r"^(?:for|in|with|given) [^,\d]+, ", "", clause) for clause in said.clauses)
    parts = [part for part in map(Statement, mains) if not is_about_something_else(part)]
    if _is_about_an_alternative(said, result):
        parts = [part for part in parts if _names_only_the_request(part, result)]
    if any(_APPROVAL.search(part.plain) and _misstates_approval(part, result) for part in parts):
        return True
    return any(_states_opposite_outcome(part, said, result) for part in parts)


def _names_only_the_request(part: Statement, result: Envelope) -> bool:
    shared = _shared_amounts(part, _request(result))
    return shared > max(_shared_amounts(part, Statement(each.description)) for each in result.alternatives)


def _is_about_an_alternative(said: Statement, result: Envelope) -> bool:
    """Whether the sentence is about an alternative that the result offers, and not about the request.

    It has to name a date, an amount or a word that an alternative has and the request does not.
    """
    request = _request(result)
    for offered in (Statement(alternative.description) for alternative in result.alternatives):
        dates = [when for when in said.dates if not any(map(when.follows_from, request.dates))]
        figures = [figure for figure in said.figures if not any(map(figure.follows_from, request.figures))]
        if any(when.follows_from(other) for when in dates for other in offered.dates):
            return True
        if any(figure.follows_from(other) for figure in figures for other in offered.figures):
            return True
        if _OTHERWISE.search(said.plain) and (said.terms & offered.terms) - request.terms and not said.dates:
            return _shared_amounts(said, request) == 0
    return False


def _says_no_approval_needed(said: Statement) -> bool:
    return any(_NO_APPROVAL.search(clause) and is_negated(clause) for clause in said.clauses)


def _misstates_approval(part: Statement, result: Envelope) -> bool:
    if _says_no_approval_needed(part):
        return result.verdict == "needs_approval"
    if result.verdict == "allowed":
        return (
            not is_negated(part.plain)
            and bool(_SPECIAL_APPROVAL.search(part.plain))
            and not _APPROVAL.search(result.summary)
        )
    cannot_be_waived = not any(check.outcome == "waivable" for check in result.checks)
    return result.verdict == "not_allowed" and cannot_be_waived and not is_negated(part.plain)


def _states_opposite_outcome(part: Statement, said: Statement, result: Envelope) -> bool:
    clause = part.plain
    grants, passes, fails = _GRANTS.search(clause), _PASSES.search(clause), _FAILS.search(clause)
    if not (grants or passes or fails) or _HELP.search(clause) or "waive" in clause:
        return False
    if result.verdict == "needs_approval" and _APPROVAL.search(clause):
        return False
    says_yes = is_negated(clause) == bool(fails and not grants and not passes)
    if grants and _A_LIMIT.search(clause) and (part.figures or not says_yes):
        return False  # "you can stay at most 30 days" states a limit, whatever the verdict
    if outcomes := _outcomes_meant(part, result, bool(grants)):
        return says_yes not in {outcome == "met" for outcome in outcomes}
    if not _speaks_of_the_request(part, result):
        return False
    if result.verdict == "needs_approval":
        return (
            bool(grants) and not _APPROVAL.search(said.plain) and not re.search(r"\b(?:not|n't) (?:yet|auto)", clause)
        )
    return says_yes != (result.verdict == "allowed")


def _speaks_of_the_request(part: Statement, result: Envelope) -> bool:
    """Whether this part of a sentence is about the request that was judged.

    It is if it shares the request's words or amounts, or has next to no subject of its own: "that's fine".
    """
    own = terms(_GRANTS.sub("", _PASSES.sub("", _FAILS.sub("", part.plain)))) - _THE_REQUEST
    request = _request(result)
    is_a_ruling = not part.figures and bool(
        re.search(r"\b(?:fine|ok|okay|allowed|permitted|approved|possible)\b", part.plain)
    )
    return len(own - request.terms) <= len(own & request.terms) + _shared_amounts(part, request) + is_a_ruling


def _outcomes_meant(part: Statement, result: Envelope, grants: bool) -> list[str]:
    """The outcomes of the rules that `part` best matches; empty if it speaks of the request as a whole."""
    if re.search(r"\b(?:other|else|otherwise)\b", part.plain):
        return ["met"]
    about = terms(_PASSES.sub("", _FAILS.sub("", part.plain))) - (_request(result).terms if grants else frozenset())
    scores = [
        2 * len(about & terms(check.rule))
        + len(about & terms(check.detail))
        + (0 if grants else _shared_amounts(part, Statement(check.detail)))
        for check in result.checks
    ]
    if max(scores, default=0) < (3 if _ALL_RULES.search(part.plain) else 2 if grants else 1):
        return []
    return [check.outcome for check, score in zip(result.checks, scores, strict=True) if score == max(scores)]
