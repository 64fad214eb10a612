"""A model may explain a verdict, and never give another."""

import re
from collections.abc import Iterator

from agent.check.draft import Claim
from agent.check.evidence import Evidence
from agent.check.faults import Fault
from agent.check.statement import Statement
from agent.check.words import clauses, is_negated, terms
from core.envelope import Envelope

_OPENS_WITH_YES = re.compile(r"(?:yes|yep|sure|absolutely|certainly|of course|(?:good|great) news|no problem)\b", re.I)
_OPENS_WITH_NO = re.compile(r"(?:no|nope)\b ?(?:[,.!:—–-]|$)|(?:unfortunately|sadly|bad news|I'm afraid)\b", re.I)
_GRANTS = re.compile(
    r"\b(?:can(?:not|'t)?|(?-i:may)|could(?:n't)?|(?:un)?able|free to|welcome to|allow(?:s|ed)?|permit(?:s|ted)?|fine"
    r"|ok(?:ay)?|(?:im)?possible|(?:in)?eligible|qualif(?:y|ies)|entitled|(?<!of )approved|accept(?:ed|able)"
    r"|cleared|granted|go ahead|good to go|green light|works"
    r"|reimburs(?:ed|able)|denied|rejected|refused|prohibited|forbidden|enjoy)\b",
    re.I,
)
_PASSES = re.compile(
    r"\b(?:meets?|met|satisf(?:y|ies|ied)|pass(?:es|ed)?|fits?|compl(?:y|ies|iant)|enough|(?:in)?sufficient|covers"
    r"|in (?:line|order)|(?:within|under|inside|below) (?:the|your|her|his|all|policy))\b",
    re.I,
)
_FAILS = re.compile(
    r"\b(?:exceed(?:s|ed)?|breaks?|breach(?:es)?|violat(?:es?|ion)|fail(?:s|ed)?|too (?:long|many|much|short|late|soon)"
    r"|against (?:the|company|policy)|(?:over|above|beyond) (?:the|your|her|his)"
    r"|problem|obstacle|stop(?:s|ping)|prevents?|blocks?|in the way)\b",
    re.I,
)
_APPROVAL = re.compile(
    r"\b(?:approv(?:al|es?)|approved by|waive[ds]?|waiver|exception|signs?[ -]off|permission|assessment)\b", re.I
)
_OTHERWISE = re.compile(r"\b(?:instead|shorte[nr]|alternative|would|could|if|option|only|but|however)\b", re.I)
_A_LIMIT = re.compile(r"\b(?:up to|at most|only|maximum|more|another|remaining|left)\b", re.I)
_ALL_RULES = re.compile(r"\b(?:all|every|everything|nothing|policy|rules|requirements)\b", re.I)
_HELP = re.compile(r"\b(?:I|we) (?:can|could)\b|\b(?:can|could|may) (?:ask|contact|talk|speak|write|check)\b", re.I)


def verdict_faults(claim: Claim, evidence: Evidence) -> Iterator[Fault]:
    said = claim.statement
    if any(_contradicts(said, result) for result in _rulings_meant(said, evidence)):
        yield Fault("verdict", said.text)


def _rulings_meant(said: Statement, evidence: Evidence) -> list[Envelope]:
    """Of several verdicts, those whose person, place and dates the sentence shares most."""
    rulings = [result for result in evidence.findings if result.verdict]

    def shared(result: Envelope) -> int:
        request = Statement(result.headline.partition(":")[0].partition(" ** ")[0].replace("*", ""))
        names = terms(" ".join(re.findall(r"\b[A-Z]\w+", request.text)))
        return len(said.terms & names) + _shared_amounts(said, request)

    return [result for result in rulings if shared(result) == max(map(shared, rulings))]


def _shared_amounts(said: Statement, other: Statement) -> int:
    dates = [when for when in said.dates if when.day and any(map(when.follows_from, other.dates))]
    return len(dates) + sum(any(map(figure.follows_from, other.figures)) for figure in said.figures)


def _contradicts(said: Statement, result: Envelope) -> bool:
    verdict, mentions_approval = result.verdict, bool(_APPROVAL.search(said.text))
    if _OPENS_WITH_YES.match(said.text) and verdict != "allowed":
        return verdict == "not_allowed" or not mentions_approval or _waves_approval_away(said)
    if _OPENS_WITH_NO.match(said.text) and verdict == "allowed":
        return True
    if _is_about_an_alternative(said, result):
        return False
    if mentions_approval and _misstates_approval(said, result):
        return True
    return any(_takes_the_wrong_side(clause, said, result) for clause in clauses(said.text))


def _is_about_an_alternative(said: Statement, result: Envelope) -> bool:
    """It has to name a date or an amount that an alternative has, and the request does not."""
    request = Statement(result.headline.partition(":")[0])
    for offered in (Statement(alternative.description) for alternative in result.alternatives):
        shared = _shared_amounts(said, offered)
        if shared > _shared_amounts(said, request):
            return True
        if _OTHERWISE.search(said.text) and (said.terms & offered.terms) - request.terms and not said.dates:
            return _shared_amounts(said, request) == 0 and len(said.figures) <= shared
    return False


def _waves_approval_away(said: Statement) -> bool:
    return any(_APPROVAL.search(clause) and is_negated(clause) for clause in clauses(said.text))


def _misstates_approval(said: Statement, result: Envelope) -> bool:
    if _waves_approval_away(said):
        return result.verdict == "needs_approval"
    if result.verdict == "allowed":
        return not _APPROVAL.search(result.summary)
    return result.verdict == "not_allowed" and not any(check.outcome == "waivable" for check in result.checks)


def _takes_the_wrong_side(clause: str, said: Statement, result: Envelope) -> bool:
    grants, passes, fails = _GRANTS.search(clause), _PASSES.search(clause), _FAILS.search(clause)
    if not (grants or passes or fails) or _HELP.search(clause) or re.search(r"\bwaive", clause, re.I):
        return False
    says_yes = is_negated(clause) == bool(fails and not grants)
    if grants and _A_LIMIT.search(clause) and Statement(clause).figures:
        return False  # "you can stay at most 30 days" states a limit, whatever the verdict
    if not grants and (outcomes := _outcomes_meant(clause, result)):
        return says_yes not in {outcome == "met" for outcome in outcomes}
    if result.verdict == "needs_approval" and grants:
        return not _APPROVAL.search(said.text)
    return says_yes != (result.verdict == "allowed")


def _outcomes_meant(clause: str, result: Envelope) -> list[str]:
    """Of the single rule that a clause speaks of; nothing if it speaks of the request as a whole."""
    if re.search(r"\bother\b", clause, re.I):
        return ["met"]
    about, said = terms(_PASSES.sub("", _FAILS.sub("", clause))), Statement(clause)
    scores = [
        2 * len(about & terms(check.rule))
        + len(about & terms(check.detail))
        + _shared_amounts(said, Statement(check.detail))
        for check in result.checks
    ]
    if max(scores, default=0) < (3 if _ALL_RULES.search(clause) else 1):
        return []
    return [check.outcome for check, score in zip(result.checks, scores, strict=True) if score == max(scores)]
