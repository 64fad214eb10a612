"""A question as weighted terms (its ideas) that an answer should contain, and as embeddings."""

import re
from dataclasses import dataclass, replace
from functools import cached_property

from core.text.words import stem
from rag.answer_kinds import Want, wants_of
from rag.encoder import Encoder, Meaning, Vectors
from rag.index import Index
from rag.thesaurus import WordingMention, as_term
from rag.words import ENGLISH, phrase, terms, words

MOST_IDEAS = 40
_FORMAL, _EVERYDAY, _BROADER = 0.8, 0.5, 0.4  # what another wording is worth, beside the asker's own
_EARLIER = 0.4  # what the previous question's ideas are worth in a follow-up
_TOPIC, _BACKGROUND, _GENERAL, _UNKNOWN = 2.0, 0.8, 0.35, 0.7
_ALREADY_WRITTEN = 0.7  # a written question with this cosine leads to the passage, so policy wording adds nothing
_WEAK = frozenset(terms(ENGLISH["weak"]))
_PAUSE = re.compile(r"[,.;:?!]\s+")
_ASKS = re.compile(r"(?:(?:so|and|but) )?(?:wh\w+|how|can|could|do|does|is|are|am|will|would|should|any)\b", re.I)
_OUTSIDE = re.compile("|".join(ENGLISH["outside"].values()), re.I)


@dataclass(frozen=True)
class Idea:
    term: str  # as the asker put it
    wordings: dict[str, float]  # each term that expresses it, and how surely
    weight: float
    is_topic: bool = False
    is_asked: bool = True  # False for background, like the wedding in "I'm at a wedding, how do I book leave?"
    is_general: bool = False  # too common to tell one question from another

    @cached_property
    def sure_wordings(self) -> list[str]:
        return [term for term, worth in self.wordings.items() if worth > _BROADER]


@dataclass(frozen=True)
class Query:
    text: str  # with its spelling mended
    ideas: tuple[Idea, ...]
    wants: tuple[Want, ...]
    meaning: Meaning | None = None
    widened: Meaning | None = None  # of the question with policy wording added, or else the same as `meaning`
    written_nearness: Vectors | None = None  # for each chunk, the cosine with the nearest of its written questions
    is_outside: bool = False  # it asks for what no handbook holds, such as a forecast
    follows: int | None = None  # the chunk that answered the question before
    points_back: bool = False  # a pronoun stands for that answer's subject, so the question brings in no other

    @cached_property
    def token_stems(self) -> list[tuple[str, ...]]:
        """For each token of `meaning`, the stems of the word that it is part of."""
        return [phrase(word) for word in self.meaning.words] if self.meaning else []

    @cached_property
    def has_several_parts(self) -> bool:
        return len(_asking_parts(self.text)) > 1

    @cached_property
    def is_story(self) -> bool:
        """Whether the text tells what happened and asks for nothing by name, so no answer need hold all its words."""
        return _asks_nothing(" ".join(_asking_parts(self.text)))

    def words_for(self, idea: Idea) -> str:
        """The words of the question that express this idea, unstemmed."""
        typed, stems = words(self.text), idea.term.split()
        places = [place for place, word in enumerate(typed) if stem(word) in stems]
        if len(places) == len(stems) and places[-1] - places[0] <= len(stems):  # with a little word between them
            return " ".join(typed[places[0] : places[-1] + 1])
        return " ".join(dict.fromkeys(typed[place] for place in places))


def read_question(index: Index, question: str, previous: str | None = None, subject: str | None = None) -> Query:
    """A follow-up is completed either by the whole `previous` question, or by its `subject` alone."""
    text = index.speller.correct(question)
    mentions = index.thesaurus.mentions(text)
    ideas = _ideas(index, text, mentions)
    wants = wants_of(text)
    if earlier := index.speller.correct(previous or subject or ""):
        wants = wants or wants_of(previous or "")
        earlier_mentions = index.thesaurus.mentions(earlier)
        ideas += [
            _as_background(idea, _EARLIER if previous else _BACKGROUND)
            for idea in _ideas(index, earlier, earlier_mentions)
        ]
        text, mentions = f"{text} {earlier}", mentions + earlier_mentions
    query = Query(text, tuple(ideas[:MOST_IDEAS]), wants, is_outside=bool(_OUTSIDE.search(question)))
    if index.encoder is None:
        return query
    return _embedded(query, index, index.encoder, _policy_wording(index, mentions), is_joined=bool(previous))


def _embedded(query: Query, index: Index, encoder: Encoder, added: list[str], is_joined: bool) -> Query:
    """The query with its embeddings. Each takes as long as all the rest of a search."""
    widened = f"{', '.join(added)}: {query.text}" if added else query.text
    if index.written is None:
        wide, plain = encoder.read_both(widened, query.text)
        return replace(query, meaning=plain, widened=wide)
    plain = encoder.read(query.text)
    nearness = index.written.nearness(plain.vector)
    # Joined to the question before, a follow-up is near to that one's written questions whatever it asks itself.
    wide = plain if nearness.max() >= _ALREADY_WRITTEN and not is_joined else encoder.read(widened)
    return replace(query, meaning=plain, widened=wide, written_nearness=nearness)


def _ideas(index: Index, text: str, mentions: list[WordingMention]) -> list[Idea]:
    ideas = {mention.term: _mentioned(index, mention) for mention in mentions}
    inside_wordings = {stem for term in ideas for stem in term.split()}
    ideas |= {
        term: Idea(term, {term: 1.0}, _weight(index, [term]), is_general=_is_general(term))
        for term in terms(text)
        if term not in inside_wordings
    }
    asking = set(phrase(_asking_part(text)))
    return [
        idea if asking.issuperset(term.split()) else _as_background(idea, _BACKGROUND) for term, idea in ideas.items()
    ]


def _asking_parts(text: str) -> list[str]:
    return [part for part in _PAUSE.split(text) if _ASKS.match(part)]


def _asking_part(text: str) -> str:
    """The question without the story around it.

    If that leaves no subject, as in "..., what do I do?", the whole text is returned.
    """
    asking = " ".join(_asking_parts(text))
    return text if _asks_nothing(asking) else asking


def _asks_nothing(text: str) -> bool:
    return all(map(_is_general, terms(text)))


def _as_background(idea: Idea, share: float) -> Idea:
    return replace(idea, weight=idea.weight * share, is_asked=False)


def _mentioned(index: Index, mention: WordingMention) -> Idea:
    wordings = {
        **dict.fromkeys([part for part in mention.term.split() if part not in _WEAK], _BROADER),
        **dict.fromkeys(map(as_term, mention.everyday), _EVERYDAY),
        **dict.fromkeys(map(as_term, mention.broader), _BROADER),
        **dict.fromkeys(map(as_term, mention.formal), _FORMAL),
        mention.term: 1.0,
    }
    present = {term: worth for term, worth in wordings.items() if index.knows(term)}
    weight = _weight(index, [term for term, worth in present.items() if worth >= _FORMAL])
    if mention.term in _WEAK:
        weight = min(weight, _weight(index, [mention.term]))
    return Idea(
        mention.term,
        present,
        weight * (_TOPIC if mention.is_topic else 1.0),
        mention.is_topic,
        is_general=mention.term in _WEAK,
    )


def _is_general(term: str) -> bool:
    return term in _WEAK or term.isdigit()


def _weight(index: Index, wordings: list[str]) -> float:
    """The weight of an idea: higher for rarer words, though a word that no document holds may be mere chatter."""
    if len(wordings) == 1 and _is_general(wordings[0]):
        return _GENERAL * index.postings.rarity(wordings[0])
    rarities = [index.postings.rarity(term) for term in wordings if term in index.postings]
    return sum(rarities) / len(rarities) if rarities else _UNKNOWN


def _policy_wording(index: Index, mentions: list[WordingMention]) -> list[str]:
    """For each mention, the first wordings that these documents use."""
    added: list[str] = []
    for mention in mentions:
        used = [
            wording.strip("()") for wording in mention.formal + mention.broader if as_term(wording) in index.postings
        ]
        added += [wording for wording in used[: 2 if mention.is_topic else 1] if as_term(wording) != mention.term]
    return list(dict.fromkeys(added))
