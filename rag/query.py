"""A question, read as the ideas that an answer should hold."""

import re
from dataclasses import dataclass, replace

from rag.encoder import Meaning
from rag.index import Index
from rag.thesaurus import Mention, as_term
from rag.words import ENGLISH, phrase, terms

MOST_IDEAS = 40
_FORMAL, _EVERYDAY, _BROADER = 0.8, 0.5, 0.4  # what another wording is worth, beside the asker's own
_EARLIER = 0.4  # what the previous question's ideas are worth in a follow-up
_TOPIC, _BACKGROUND, _GENERAL, _UNKNOWN = 2.0, 0.8, 0.35, 0.7
_WEAK = frozenset(terms(ENGLISH["weak"]))
_PAUSE = re.compile(r"[,.;?!]\s+")
_ASKS = re.compile(r"(?:(?:so|and|but) )?(?:wh\w+|how|can|could|do|does|is|are|am|will|would|should|any)\b", re.I)
_OUTSIDE = re.compile("|".join(ENGLISH["outside"].values()), re.I)
_WANTS = [(re.compile(want["asked"], re.I), re.compile(want["given"], re.I)) for want in ENGLISH["wants"].values()]


@dataclass(frozen=True, slots=True)
class Idea:
    term: str  # as the asker put it
    wordings: dict[str, float]  # each term that expresses it, and how surely
    weight: float
    is_topic: bool = False
    is_asked: bool = True  # and not only told, as the wedding is in "I'm at a wedding, how do I book leave?"

    @property
    def sure_wordings(self) -> list[str]:
        return [term for term, worth in self.wordings.items() if worth > _BROADER]


@dataclass(frozen=True, slots=True)
class Query:
    text: str  # with its spelling mended
    ideas: tuple[Idea, ...]
    wants: tuple[re.Pattern[str], ...]  # what an answer would look like: an amount, a date, a person
    meaning: Meaning | None
    widened: Meaning | None  # of the question with policy wording added
    is_outside: bool = False  # it asks for what no handbook holds, such as a forecast


def read_question(index: Index, question: str, previous: str | None = None) -> Query:
    text = index.speller.correct(question)
    mentions = index.thesaurus.mentions(text)
    ideas = _ideas(index, text, mentions)
    if previous:
        earlier = index.speller.correct(previous)
        earlier_mentions = index.thesaurus.mentions(earlier)
        ideas += [_as_background(idea, _EARLIER) for idea in _ideas(index, earlier, earlier_mentions)]
        text, mentions = f"{text} {earlier}", mentions + earlier_mentions
    meaning = widened = None
    if index.encoder:
        meaning = widened = index.encoder.read(text)
        if added := _policy_wording(index, mentions):
            widened = index.encoder.read(f"{', '.join(added)}: {text}")
    wants = tuple(given for asked, given in _WANTS if asked.search(text))
    return Query(text, tuple(ideas[:MOST_IDEAS]), wants, meaning, widened, bool(_OUTSIDE.search(question)))


def _ideas(index: Index, text: str, mentions: list[Mention]) -> list[Idea]:
    ideas = {mention.term: _mentioned(index, mention) for mention in mentions}
    inside_wordings = {stem for term in ideas for stem in term.split()}
    ideas |= {
        term: Idea(term, {term: 1.0}, _weight(index, [term])) for term in terms(text) if term not in inside_wordings
    }
    asking = set(phrase(" ".join(part for part in _PAUSE.split(text) if _ASKS.match(part) and terms(part)) or text))
    return [
        idea if asking.issuperset(term.split()) else _as_background(idea, _BACKGROUND) for term, idea in ideas.items()
    ]


def _as_background(idea: Idea, share: float) -> Idea:
    return replace(idea, weight=idea.weight * share, is_asked=False)


def _mentioned(index: Index, mention: Mention) -> Idea:
    wordings = {
        **dict.fromkeys([part for part in mention.term.split() if part not in _WEAK], _BROADER),
        **dict.fromkeys(map(as_term, mention.everyday), _EVERYDAY),
        **dict.fromkeys(map(as_term, mention.broader), _BROADER),
        **dict.fromkeys(map(as_term, mention.formal), _FORMAL),
        mention.term: 1.0,
    }
    present = {term: worth for term, worth in wordings.items() if term in index.postings}
    weight = _weight(index, [term for term, worth in present.items() if worth >= _FORMAL])
    if mention.term in _WEAK:
        weight = min(weight, _weight(index, [mention.term]))
    return Idea(mention.term, present, weight * (_TOPIC if mention.is_topic else 1.0), mention.is_topic)


def _weight(index: Index, wordings: list[str]) -> float:
    """The rarer, the more it tells; but a word that no document holds may as well be chatter."""
    if len(wordings) == 1 and (wordings[0] in _WEAK or wordings[0].isdigit()):
        return _GENERAL * index.postings.rarity(wordings[0])
    rarities = [index.postings.rarity(term) for term in wordings if term in index.postings]
    return sum(rarities) / len(rarities) if rarities else _UNKNOWN


def _policy_wording(index: Index, mentions: list[Mention]) -> list[str]:
    """For each mention, the first wordings that these documents use."""
    added: list[str] = []
    for mention in mentions:
        used = [
            wording.strip("()") for wording in mention.formal + mention.broader if as_term(wording) in index.postings
        ]
        added += [wording for wording in used[: 2 if mention.is_topic else 1] if as_term(wording) != mention.term]
    return list(dict.fromkeys(added))
