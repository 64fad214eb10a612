"""Checks that a statement of policy cites a clause, and that the clause supports it.

Word overlap cannot prove that a paraphrase is right, so the clause is shown beside the answer. A statement is a fault
only if it shares nothing with its clause or plainly reverses it.
"""

import re
from collections.abc import Iterator, Sequence

from agent.check.draft import Claim
from agent.check.evidence import Evidence
from agent.check.faults import Fault
from agent.check.statement import Statement
from agent.check.words import ENGLISH, NEGATION, clauses, denials, is_verbatim, keywords, terms

SAYS_NOTHING_IS_SAID = re.compile(
    r"(?:\bnot|n't|\bcannot|\bnothing|\bnone|\bneither|\bno)\b.*\b(?:say|says|mention|specif|address|spell"
    r"|state[sd]?\b|list|find"
    r"|found|see\b|tell|describ|defin|know|information|show)|\bsilent\b|(?:polic|clause|passage|handbook"
    r"|section)\w*.*(?:not|n't)|(?:\bnot|n't) \w+ (?:anywhere )?in the (?:\w+ )?(?:polic|passage|handbook|document)"
)
_LAYS_DOWN_A_RULE = re.compile(
    r"\b(?:must|required?|requires|entitled|eligible|guarantee[ds]?|allowed|permitted|covered|covers|reimburse[ds]?"
    r"|paid"
    r"|pays|(?:you|everyone|employees|staff)(?:'ll| will| also)? (?:gets?|receives?|earns?)|offers|provides)\b"
)
_CONDITION = re.compile(r"\b(?:if|unless|as long as|until|when|whether)\b[^,;]*")
_WHAT_YOU_DO_NOT = re.compile(r"\b(?:any\w*|what\w*|days|hours) you (?:don't|do not|haven't) \w+")
_DENIES_A_VERB = re.compile(r"(?:\bnot|n't|\bnever|\bcannot|\b(?:is|are) no) (?!your|the|an? )")
_ALLOWED = re.compile(r"\b(?:allowed|permitted|fine|okay|acceptable)\b")
_FORBIDDEN = re.compile(r"\b(?:is|are) (?:\w+ly )?(?:prohibited|forbidden|banned)\b")
_EXCLUDED_OPTION = re.compile(r"(?:, not|, never|,? rather than|,? instead of) ([^,;.]+)")
_IN_ORDER = re.compile(r"\b(first|second|third|fourth|fifth|(?<=every )other) (\w+)")
_OPPOSITES = {"before": "after", "above": "below", "more": "less", "earlier": "later", "with": "without"}
_OPPOSITES |= {"keep": "stop", "continues": "stops", "includes": "excludes", "paid": "unpaid", "first": "last"}
_OPPOSITES |= {second: first for first, second in _OPPOSITES.items()}


def closeness(said: Statement, source: Statement) -> int:
    figures = sum(any(map(figure.follows_from, source.figures)) for figure in said.figures)
    return len(said.terms & terms(source.plain)) + 2 * figures


def cite_what_is_closest(claim: Claim, evidence: Evidence) -> None:
    """Give a policy claim with no citation, or a wrong one, the citation of the clause that plainly holds it."""
    said = claim.statement
    if claim.is_suggestion or claim.faults or not evidence.quotes or SAYS_NOTHING_IS_SAID.search(said.plain):
        return
    if not claim.cited and evidence.facts and said.figures:
        return  # its figures are from a tool's result, not from a clause
    sources = [*evidence.quotes, *evidence.facts]
    marked = [each for each in sources if each.clause_ids and (each.quoted or claim.cited)]
    best = max(marked, key=lambda each: (closeness(said, each), bool(each.clause_ids & set(claim.rests_on))))
    own = [each for each in sources if each.clause_ids & set(claim.cited) or not (each.quoted or claim.cited)]
    rival, size = max((closeness(said, each) for each in own), default=0), len(said.terms) + 2 * len(said.figures)
    if claim.cited and best.quoted and len(keywords(said.plain) & keywords(f"{best.heading.lower()} {best.plain}")) < 2:
        return  # a shared figure alone may be a coincidence, so keep the citation
    if closeness(said, best) >= max(3 if claim.cited else 2, 2 * rival + 1, 0.4 * size) and len(claim.cited) < 2:
        claim.cited = claim.rests_on = (
            [min(best.clause_ids)] if best.clause_ids <= evidence.clauses.keys() else claim.cited
        )


def support_faults(claim: Claim, evidence: Evidence) -> Iterator[Fault]:
    said = claim.statement
    if said.language is not ENGLISH or said.text.endswith("?"):
        return
    quotes = [quote for quote in evidence.quotes if quote.clause_ids & set(claim.rests_on)]
    known = frozenset().union(*(source.terms for source in [*quotes, *evidence.facts]))
    is_unrelated = not said.terms & known and not said.figures and not _is_a_paraphrase(claim, quotes, evidence)
    if (claim.cited and is_unrelated and len(said.terms) > 2 and not SAYS_NOTHING_IS_SAID.search(said.plain)) or (
        claim.cited and _only_repeats_the_question(said, evidence)
    ):
        yield Fault("unsupported", said.text)
    elif not claim.cited and (is_unrelated or not (quotes or evidence.facts)) and _states_policy(claim, evidence):
        yield Fault("uncited" if evidence.results else "no_tool", said.text)
    elif (
        quotes
        and not claim.is_suggestion
        and (claim.cited or not evidence.findings)
        and (_reverses(said, quotes, evidence.facts) or any(reverses(said, quotes) for reverses in _REVERSAL_TESTS))
    ):
        yield Fault("reversed", said.text)


def _is_a_paraphrase(claim: Claim, quotes: Sequence[Statement], evidence: Evidence) -> bool:
    """Whether a claim may be a fair paraphrase of its clause.

    It must quote the clause verbatim, or use the question's words and cite a clause that a tool answered with.
    """
    clause = " ".join(quote.text for quote in quotes)
    if any(len(terms(words)) > 1 and is_verbatim(words, clause) for _, words in claim.quoted):
        return not evidence.finds_no_policy
    answers = {each.id for result in evidence.results if result.status == "answered" for each in result.citations}
    return len(claim.statement.terms & evidence.asked.terms) > 1 and bool(answers & set(claim.cited))


def _only_repeats_the_question(said: Statement, evidence: Evidence) -> bool:
    """Whether the sentence just asserts the question's words although the search found no policy on them.

    For example "Pet insurance is covered", citing a clause on something else, where no policy speaks of pets.
    """
    unheard_of = (said.terms & evidence.asked.terms).difference(*(quote.terms for quote in evidence.quotes))
    adds_little = len(said.terms - evidence.asked.terms) <= 2 and not said.figures
    return evidence.finds_no_policy and bool(unheard_of) and adds_little and not SAYS_NOTHING_IS_SAID.search(said.plain)


def _states_policy(claim: Claim, evidence: Evidence) -> bool:
    said = claim.statement
    lays_down = bool(_LAYS_DOWN_A_RULE.search(said.plain) or said.figures)
    lays_down &= len(said.terms) > 1 or not evidence.findings  # "this isn't allowed" is left to the verdict
    return lays_down and not claim.is_suggestion and not SAYS_NOTHING_IS_SAID.search(said.plain)


def _reverses(said: Statement, quotes: Sequence[Statement], facts: Sequence[Statement]) -> bool:
    """Whether the sentence affirms what its clause denies, or denies in nearly the same words what it affirms."""
    affirming = [terms(NEGATION.split(clause)[0]) for source in [*quotes, *facts] for clause in source.clauses]
    denies = NEGATION.search(_WHAT_YOU_DO_NOT.sub("", re.sub(r"^no, ", "", said.plain)))
    for clause in _CONDITION.sub("", re.sub(r"^no, ", "", said.plain)).split(";"):
        for part in (each for each in clauses(clause) if not SAYS_NOTHING_IS_SAID.search(each)):
            about, plainly = terms(part), terms(NEGATION.split(_WHAT_YOU_DO_NOT.sub("", part))[0])
            for other, whole in ((other, source.plain) for source in quotes for other in source.clauses):
                is_short = len(terms(other)) < 3  # "and are not paid out" has its subject further back
                denied, shared = _denied(other) & plainly, len(about & terms(whole if is_short else other))
                rival = max((len(about & each) for each in affirming if denied & each), default=0)
                if denied and shared > rival and shared >= min(2, len(terms(other))):
                    return not denies
            alike = [other for other in _nearly_the_same(about, quotes) if _denied(part) & terms(other)]
            if alike and not any(map(NEGATION.search, alike)):
                return not re.search(r"\bha(?:s|ve)(?:n't| not)", part) and not any(
                    about <= fact.terms for fact in facts
                )
    return False


def _nearly_the_same(about: frozenset[str], quotes: Sequence[Statement]) -> Iterator[str]:
    """Yield the quotes' clauses that have most of the words in `about`.

    Three shared words will do, if the rest are in the same sentence.
    """
    for source in quotes:
        needed = min(0.75 * len(about), 3) if about <= terms(source.plain) else 0.75 * len(about)
        yield from (clause for clause in source.clauses if len(about & terms(clause)) >= max(2, needed))


def _denied(clause: str) -> frozenset[str]:
    """What a negated clause denies: "reimbursed", in "these costs are not reimbursed"."""
    after = _DENIES_A_VERB.split(clause)[1:] if denials(clause) and "without" not in clause else []
    return frozenset().union(*(next(filter(None, map(terms, words.split())), frozenset()) for words in after))


def _picks_excluded_option(said: Statement, quotes: Sequence[Statement]) -> bool:
    """Whether the sentence picks the option that its clause rules out.

    For example, the clause has "the stairs, not the elevators", and the sentence says "the elevators".
    """
    stated = _EXCLUDED_OPTION.sub("", said.plain)
    for source in quotes:
        for option in _EXCLUDED_OPTION.finditer(source.plain):
            rest = terms(_EXCLUDED_OPTION.sub("", source.plain))
            excluded = terms(option[1]) - rest
            is_alike = terms(stated) <= rest | excluded
            if excluded and excluded <= terms(stated) and is_alike and not NEGATION.search(stated):
                return True
    return False


def _allows_what_is_forbidden(said: Statement, quotes: Sequence[Statement]) -> bool:
    """Whether the sentence allows something in the words of the very sentence that forbids it."""
    about = terms(_ALLOWED.sub("", said.plain))
    if not _ALLOWED.search(said.plain) or NEGATION.search(said.plain) or len(about) < 2:
        return False
    alike = [quote.plain for quote in quotes if about <= terms(quote.plain)]
    return bool(alike) and all(_FORBIDDEN.search(each) and len(clauses(each)) == 1 for each in alike)


def _swaps(said: Statement, quotes: Sequence[Statement]) -> bool:
    """Whether the sentence repeats its clause with one word turned into its opposite or another ordinal.

    For example "after" for "before", or "third Monday" for "second Monday".
    """
    source = " ".join(quote.plain for quote in quotes)
    theirs = _IN_ORDER.findall(source)
    for place, thing in _IN_ORDER.findall(said.plain):
        places = {each for each, its in theirs if its == thing}
        if places and place not in places and {place, *places} != {"other", "second"} and place != "first":
            return True
    words = said.plain.rstrip(".!").split()
    for position in (position for position, word in enumerate(words) if word in _OPPOSITES):
        turned = [*words[:position], _OPPOSITES[words[position]], *words[position + 1 :]]
        runs = [slice(start, start + 3) for start in range(max(position - 2, 0), min(position + 1, len(words) - 2))]
        if any(
            " ".join(turned[run]) in source for run in runs if terms(" ".join(words[run])) - terms(words[position])
        ) and not re.search(rf"\b{words[position]}\b", source):
            return not NEGATION.search(said.plain)
    return False


_REVERSAL_TESTS = (_swaps, _picks_excluded_option, _allows_what_is_forbidden)
