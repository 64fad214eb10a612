"""Checks that the names, addresses and quotations in a draft come from a source."""

import re
from collections.abc import Iterator
from difflib import get_close_matches

from agent.check.amounts import sources_of
from agent.check.draft import Claim
from agent.check.evidence import Evidence
from agent.check.faults import Fault
from agent.check.support import SAYS_NOTHING_IS_SAID
from agent.check.words import ENGLISH, VOCABULARY, is_verbatim, terms
from core.text.calendar_words import DAY_NAMES, MONTHS

_CAPITALISED = re.compile(r"(?<![\w@./-])[^\W\d_a-z][^\W\d_]*(?![\w@]|-\d)(?: [A-Z][^\W\d_]*(?![\w@]|-\d))*")
_A_LETTER = re.compile(r"(?<=[a-z] )[B-HJ-Z](?=[ ,;-]|\.$)")  # a grade, a band or a plan
_OPENS = re.compile(r"(?:^|[:;.!?¡¿—–\"“(]|\s-) *$")
_ACTS_LIKE_A_PERSON = re.compile(r" (?:is (?:your|her|his|their) |said|approve[sd]|manages|handles)")
_QUOTED = re.compile(r"[\"“]([^\"“”]+)[\"”]")
_ROLES = [re.compile(rf"\b(?:{line.replace(', ', '|')})s?\b") for line in VOCABULARY["roles"]]
_ANYONE_MAY_BE_ASKED = re.compile(
    r"\b(?:ask|check|confirm|contact|talk|speak|tell|reach|rais|discuss|let|flag|question)"
)
_EVERYDAY = terms(" ".join([*MONTHS, *DAY_NAMES, "PTO HR human resources US USD policy"]))


def name_faults(claim: Claim, evidence: Evidence) -> Iterator[Fault]:
    said, sources = claim.statement, [*evidence.facts, *evidence.quotes]
    codes = {code for source in sources for code in source.codes}
    codes |= {code for code in evidence.asked.codes if not re.search(r"[@/]|\.[a-z]", code)}
    says_not_covered = SAYS_NOTHING_IS_SAID.search(said.plain)
    for code in said.codes - codes:
        # Allows "COVID-19" where the user typed "covid".
        is_from_question = says_not_covered and terms(code) and terms(code) <= evidence.asked.terms
        yield from [Fault("name", code)] * (not is_from_question and not re.fullmatch(r"[qh][1-4]", code))

    # Names may be repeated from the question, but a person named beside a figure must be in a tool's result.
    people = terms(" ".join(link.text for link in evidence.links.of("person") if said.figures))
    cited = sources_of(claim, evidence) if claim.cited else sources
    known = frozenset().union(*(source.terms for source in cited), evidence.known_names, _EVERYDAY)
    known |= evidence.asked.terms - people
    known |= terms(" ".join(link.label for link in evidence.links.of("country", "group", "benefit")))
    known |= terms(" ".join([*evidence.clauses, *(source.heading for source in sources)]))
    for match in _CAPITALISED.finditer(said.text):
        words = match[0].split()
        if _OPENS.search(said.text[: match.start()]) and not _is_a_person(match, said.text, people):
            words = words[1:]
        unknown = [
            word for word in words if terms(said.language.glossed(word)) - known and not _is_short_for(word, evidence)
        ]
        if said.language is not ENGLISH:  # places and titles get translated, so only people's names can be checked
            unknown = [word for word in unknown if not get_close_matches(min(terms(word), default=""), known, 1, 0.7)]
            beside_a_name = terms(match[0]) & evidence.known_names
            unknown *= bool(beside_a_name) or (len(unknown) > 1 and not said.language.capitalises_nouns)
        yield from (Fault("name", word) for word in unknown)

    letters = set(_A_LETTER.findall(said.text)) if claim.cited and said.language is ENGLISH else set()
    letters -= {letter for source in [*cited, evidence.asked] for letter in re.findall(r"\b[A-Z]\b", source.text)}
    yield from (Fault("name", letter) for letter in sorted(letters))

    if claim.cited or evidence.findings:
        yield from _role_faults(claim, evidence)


def _is_a_person(match: re.Match[str], text: str, people: frozenset[str]) -> bool:
    return bool(terms(match[0]) & people or _ACTS_LIKE_A_PERSON.match(text, match.end()))


def _is_short_for(word: str, evidence: Evidence) -> bool:
    spelt_out = r"\b" + r"\w+[ -](?:of |and )?".join(map(re.escape, word.removesuffix("s").lower()))
    sources = [*evidence.facts, *evidence.quotes]
    is_an_acronym = len(word) > 1 and word.removesuffix("s").isupper()
    return is_an_acronym and any(re.search(spelt_out, f"{each.heading.lower()} {each.plain}") for each in sources)


def _role_faults(claim: Claim, evidence: Evidence) -> Iterator[Fault]:
    quotes = [quote for quote in evidence.quotes if not claim.cited or quote.clause_ids & set(claim.cited)]
    source = " ".join(f"{each.heading.lower()} {each.plain}" for each in [*evidence.facts, *quotes, evidence.asked])
    for clause in claim.statement.clauses if not claim.is_suggestion else []:
        decides = re.search(r"approv|sign|waive|permission|review|decid|authoris|authoriz", clause)
        if decides or (claim.cited and not _ANYONE_MAY_BE_ASKED.search(clause)):
            named = (role.search(clause) for role in _ROLES if not role.search(source))
            yield from (Fault("name", match[0]) for match in named if match)


def quote_faults(claim: Claim, evidence: Evidence) -> Iterator[Fault]:
    """Yield a fault for each quotation that no source holds word for word.

    Quotations of up to three words (terms) and those in a suggestion (proposed wording) are not checked.
    """
    source = " ".join(each.text for each in [*evidence.facts, *evidence.quotes, evidence.asked])
    for words in _QUOTED.findall(claim.statement.text) if claim.rests_on and not claim.is_suggestion else []:
        if len(words.split()) > 3 and not is_verbatim(words, source):
            yield Fault("quote", words)
