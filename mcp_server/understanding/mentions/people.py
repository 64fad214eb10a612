"""The people whom a question names. Real rosters hold a Will, a May and an Austin."""

import calendar
import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from core.datafile import load_yaml
from core.links import Link
from core.text.words import STOP, STOP_WORDS, Word, meets
from mcp_server.call import Call
from mcp_server.records.names import NameMatch, Names, current_first
from mcp_server.understanding.mentions.phrases import is_placed, link_of
from mcp_server.understanding.mentions.terms import OF_REQUESTS

_EMAIL = re.compile(r"[\w.+'-]+@[\w-]+(?:\.[\w-]+)+")
_ID = re.compile(
    r"\b(?:employee|emp|id|person)\b\s*(?:id|number|no\.?)?\s*#?\s*(\w*\d[\w-]*)"
    r"|\b([a-z]{1,4}-?\d{3,}|\d+-\d{5,})\b",
    re.I,
)
_CALENDAR = {n.lower() for n in [*calendar.month_name, *calendar.month_abbr, *calendar.day_name, *calendar.day_abbr]}
_CALENDAR |= {"sept", "tues", "thur", "thurs", "christmas", "thanksgiving", "easter"}
_WORDS = {name: frozenset(words.split()) for name, words in load_yaml(Path(__file__).with_name("people.yaml")).items()}
_ASKS_ABOUT, _LEADS_TO, _DOES = _WORDS["asks_about"], _WORDS["leads_to"], _WORDS["does"]
EVERYDAY_NAMES = _WORDS["everyday_names"]
_LONGEST_NAME = 4


@dataclass(frozen=True)
class _Wording:
    question: str
    words: Sequence[Word]

    def plain(self, position: int) -> str:
        return self.words[position].plain if 0 <= position < len(self.words) else STOP

    def capitalised(self, position: int) -> bool:
        word = self.words[position]
        return self.question[word.start].isupper() and not self.question[word.start : word.end].isupper()

    def is_everyday(self, position: int) -> bool:
        word = self.plain(position)
        return len(word) < 2 or any(word in known for known in (OF_REQUESTS, EVERYDAY_NAMES, _CALENDAR))

    def is_subject(self, first: int, end: int) -> bool:
        """Whether these words stand where a person would as the subject, as in "can X take" or "X's"."""
        return self.plain(end) == "s" or (self.plain(first - 1) in _ASKS_ABOUT and self.plain(end) in _DOES)

    def is_marked(self, position: int) -> bool:
        """Whether the word has a capital that the start of a sentence does not explain."""
        return self.capitalised(position) and self.plain(position - 1) != STOP

    def stranger_at(self, first: int) -> int | None:
        """The end position of the words from `first` if they are plainly a name, even an unknown one; else None."""
        if not self.plain(first).isalpha() or not self.capitalised(first) or self.is_everyday(first):
            return None
        if self.plain(first - 1) in _WORDS["relatives"]:
            return None
        end = first + 1
        if self.plain(end).isalpha() and self.capitalised(end) and not self.is_everyday(end):
            end += 1
        pair = end - first == 2 and (self.plain(first - 1) in _LEADS_TO | _ASKS_ABOUT or self.plain(end) in _DOES)
        return end if self.is_subject(first, end) or pair else None


@dataclass(frozen=True)
class _Sentence(_Wording):
    names: Names
    in_talk: Collection[str]

    def has_a_persons_place(self, position: int) -> bool:
        """Whether a word that someone bears as a name is used as one here."""
        before, after = self.plain(position - 1), self.plain(position + 1)
        if self.capitalised(position) or self.is_subject(position, position + 1):
            return True
        if self.names.is_given_name(self.plain(position)):
            return before in _LEADS_TO | _ASKS_ABOUT | {STOP} or self.is_everyday(position - 1)
        known_after = after == STOP or after.isdigit() or self.is_everyday(position + 1)
        return before in _LEADS_TO | _ASKS_ABOUT | {STOP} and known_after

    def is_a_person_after_all(self, position: int) -> bool:
        """Whether the name of a place or group is a person here: "can Austin take", or "back to Sofia, can she"."""
        if self.plain(position - 1) in _ASKS_ABOUT and self.plain(position + 1) in {
            "take",
            "work",
            "claim",
            "eligible",
        }:
            return True
        is_spoken_of = self.in_talk and any(word.plain in ("he", "she", "his", "her") for word in self.words)
        bearers = self.names.search([self.plain(position)], loosely=False) if is_spoken_of else []
        return self.plain(position - 1) not in ("in", "from") and any(m.person_id in self.in_talk for m in bearers)

    def full_name_at(self, first: int, end: int) -> list[NameMatch]:
        span = range(first, end)
        spelt = [self.plain(position) for position in span]
        if not all(word.isalpha() for word in spelt) or "s" in (spelt[0], spelt[-1]):
            return []
        everyday = [position for position in span if self.is_everyday(position)]
        if len(everyday) == len(spelt) and not (all(map(self.capitalised, span)) or self.is_subject(first, end)):
            return []
        unknown = [position for position in span if not self.names.knows(self.plain(position))]
        if not unknown:
            return self.names.search(spelt, loosely=False)
        if len(unknown) == 1 and len(spelt) == 2 and not everyday:
            # "rodrigez" is forgiven beside a name that is right.
            return self.names.search(spelt)
        return []

    def single_name_at(self, position: int) -> list[NameMatch]:
        word, subject = self.plain(position), self.is_subject(position, position + 1)
        if not word.isalpha() or self._is_a_thing(position):
            return []
        if self.is_everyday(position):
            return self.names.search([word], loosely=False) if self._is_meant_as_a_name(position) else []
        if self.names.knows(word):
            return self.names.search([word], loosely=False)
        return self.names.search([word]) if subject and len(word) > 4 else []

    def _is_a_thing(self, position: int) -> bool:
        """Whether the word before shows that this is not a colleague's name.

        True for "my car", "my son Leo" and "the Austin office", but not for "is there a Jonas?".
        """
        before = self.plain(position - 1)
        if before in _WORDS["relatives"]:
            return True
        return before in _WORDS["leads_to_a_thing"] and not (before in ("a", "an") and self.is_marked(position))

    def _is_meant_as_a_name(self, position: int) -> bool:
        """Whether an everyday word, such as Will or Park, is used as a name here."""
        word, before, after = self.plain(position), self.plain(position - 1), self.plain(position + 1)
        if word not in EVERYDAY_NAMES:
            return False
        if self.is_subject(position, position + 1):
            return self.is_marked(position) or after != "s"
        if word in _CALENDAR or word in STOP_WORDS:
            return False
        if self.is_marked(position):
            return before in _LEADS_TO | _ASKS_ABOUT
        return self.capitalised(position) and after in _WORDS["only_a_person_does"]

    def lacks_its_apostrophe(self, position: int) -> bool:
        """Whether the word is a name's possessive, as in "mayas balance" and "Claire Trans team"."""
        word = self.plain(position)
        name = word.removesuffix("s")
        if not self.names.knows(name) or self.names.knows(word) or self._is_a_thing(position):
            return False
        if self.names.knows(before := self.plain(position - 1)) and self.names.search([before, name], loosely=False):
            return True
        is_plain = len(name) > 2 and not self.is_everyday(position) and name not in EVERYDAY_NAMES
        return is_plain and (self.names.is_given_name(name) or self.plain(position + 1) in _WORDS["owned"])


def possessives(call: Call, text: str, words: Sequence[Word]) -> list[int]:
    """The place of each "s" that follows a colleague's name with no apostrophe."""
    warehouse = call.company.warehouse_if_any()
    if warehouse is None or not call.rights.scope("directory"):
        return []
    sentence = _Sentence(text, words, warehouse.derived(Names), ())
    return [word.end - 1 for position, word in enumerate(words) if sentence.lacks_its_apostrophe(position)]


def link_people(
    call: Call, question: str, words: Sequence[Word], taken: Sequence[Link], in_talk: Collection[str] = ()
) -> list[Link]:
    """`taken` are places, groups and metrics: a lone word inside one is not a person."""
    warehouse = call.company.warehouse_if_any()
    if warehouse is None or not call.rights.scope("directory"):
        return _strangers(_Wording(question, words), taken)
    links = _by_id(call, question)
    sentence, position = _Sentence(question, words, warehouse.derived(Names), in_talk), 0
    while position < len(words):
        link = None
        if not meets(words[position], links):
            link = _by_name(call, sentence, position, taken)
        if link:
            links.append(link)
        position = (
            next((n for n, word in enumerate(words) if word.start >= link.end), len(words)) if link else position + 1
        )
    return _without_names_before_ids(sorted(links, key=lambda link: link.start), question)


def _strangers(wording: _Wording, taken: Sequence[Link]) -> list[Link]:
    """Links for words that are plainly names, so that a question about somebody is recognised with no directory."""
    links: list[Link] = []
    for first, word in enumerate(wording.words):
        if not meets(word, [*links, *taken]) and (end := wording.stranger_at(first)):
            link = link_of("person", "", wording.question, wording.words[first:end])
            links.append(link.model_copy(update={"value": link.text, "label": link.text, "score": 0.5, "detail": {}}))
    return links


def _by_id(call: Call, question: str) -> list[Link]:
    people = call.company.people()
    links: list[Link] = []
    for match in [*_EMAIL.finditer(question), *_ID.finditer(question)]:
        written = match[match.lastindex or 0]
        with_dash = re.sub(r"^([a-z]+)(\d)", r"\1-\2", written, flags=re.I)
        person_id = people.id_for(written) or people.id_for(with_dash)
        person = people.get(person_id, call.today) if person_id else None
        link = Link(kind="person", text=match[0], start=match.start(), end=match.end(), value=written, label=written)
        if meets(link, links) or not (person or re.fullmatch(r"[A-Za-z]-\d{4,}|.*@.*", written)):
            continue
        found = {"value": person.id, "label": person.name, "detail": {"ids": [person.id]}} if person else {"score": 0.5}
        links.append(link.model_copy(update=found))
    return links


def _by_name(call: Call, sentence: _Sentence, first: int, taken: Sequence[Link]) -> Link | None:
    words = sentence.words
    for end in range(min(first + _LONGEST_NAME, len(words)), first + 1, -1):
        if matches := sentence.full_name_at(first, end):
            return _link(call, sentence, words[first:end], matches, matches[0].score)
    if is_placed(words[first], taken) and not sentence.is_a_person_after_all(first):
        return None
    stranger_end = sentence.stranger_at(first)
    matches = sentence.single_name_at(first)
    if stranger_end and (not matches or stranger_end == first + 2):  # "Maya Smith" is not Maya Rodriguez
        return _link(call, sentence, words[first:stranger_end], [], 0.5)
    if not matches:
        return None
    placed = sentence.has_a_persons_place(first)
    return _link(call, sentence, words[first : first + 1], matches, 0.9 if placed else 0.6)


def _link(call: Call, sentence: _Sentence, named: Sequence[Word], matches: list[NameMatch], score: float) -> Link:
    link = link_of("person", "", sentence.question, named)
    matches = current_first(matches, call.today)
    if len(matches) > 1:
        near = ([match for match in matches if match.person_id in ids] for ids in _circles(call, sentence.in_talk))
        matches = next(filter(None, near), matches)
    value, label = (matches[0].person_id, matches[0].name) if len(matches) == 1 else (link.text, link.text)
    detail = {"ids": [match.person_id for match in matches[:6]]} if matches else {}
    return link.model_copy(update={"value": value, "label": label, "score": score, "detail": detail})


def _circles(call: Call, in_talk: Collection[str]) -> Iterator[Collection[str]]:
    """Whom a shared name may mean, nearest first: those spoken of, the caller's reports, manager and own team."""
    yield in_talk
    if own := call.caller.person:
        yield call.company.people().report_ids(own.id, call.today)
        if own.manager_id and "hr" not in call.caller.roles:  # HR asks about anyone
            yield [own.manager_id]
            yield call.company.people().report_ids(own.manager_id, call.today)


def _without_names_before_ids(links: list[Link], question: str) -> list[Link]:
    """ "Will Adams (E-2210)" is one person, and the id says which."""
    kept: list[Link] = []
    for link in links:
        if (
            kept
            and question[kept[-1].end : link.start].strip() in ("(", ",", "")
            and link.value in kept[-1].detail.get("ids", [link.value])
        ):
            first = kept.pop()
            link = link.model_copy(update={"start": first.start, "text": question[first.start : link.end]})
        kept.append(link)
    return kept
