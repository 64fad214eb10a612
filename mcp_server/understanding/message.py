"""A message, or one question of it, with everything that was recognised in it."""

import re
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise

from dateutil.relativedelta import relativedelta

from core.links import CallerInfo, Link, Span
from core.text.calendar_words import NAMED_DAYS
from core.text.dates.periods import NoSuchDateError, Period, find_periods, plain_text
from core.text.grammar import any_of, holds
from core.text.quantities import Length, Money, find_lengths, find_money
from core.text.words import STOP, STOP_WORDS, Stretch, Word, blanked, meets, split_words, within
from mcp_server.understanding.mentions.phrases import is_placed

SURE_OF_A_NAME = 0.7
PAIRS = ("and", "or", "&", "vs", "versus", "'s and")
_FAR_AHEAD = 180  # days
_FEAST = re.compile("|".join(NAMED_DAYS))
# "Have a few starters next week. ..." and "... and could use a hand. ..." leave out their subject, and ask nothing.
_TELLS = rf"{any_of('auxiliaries')} (?!{any_of('subjects')}|~)[^.?!]*[.!] +\S"
OPENS_A_REQUEST = re.compile(
    rf"(?!what if|when (?:i|we|s?he|you|my|they|someone|people)\b(?! (?:must|should)\b)|{_TELLS})"
    rf"(?:{any_of('opens_a_question')}|{any_of('opens_an_order')})"
)
_SENTENCE = re.compile(r".+?(?:[.?!]+(?: |$)|: (?=(?:" + any_of("opens_a_question") + "))|$)")
_A_REQUEST_TO_CHANGE = re.compile(rf"{any_of('alters')} request #?\d+\b")  # "request 1 to 9 May" is then no range
_PAUSE = re.compile(r"[,:(]| -+ |[—–]")


@dataclass(frozen=True, slots=True)
class Token:
    """A word, a pause, or a mask such as <person> that stands for a whole mention."""

    word: str
    start: int
    end: int
    kinds: tuple[str, ...] = ()  # of the unmasked mentions that it is part of


@dataclass(frozen=True)
class Message:
    text: str
    caller: CallerInfo
    links: list[Link]

    @property
    def asked(self) -> str:
        return self.text.strip()

    @property
    def start(self) -> int:
        return len(self.text) - len(self.text.lstrip())

    def of(self, *kinds: str) -> list[Link]:
        return [link for link in self.links if link.kind in kinds]

    def terms(self, slot: str) -> list[Link]:
        return [link for link in self.links if link.kind == "term" and link.label == slot]

    def says(self, slot: str, value: str) -> bool:
        return any(link.value == value for link in self.terms(slot))

    @cached_property
    def people(self) -> list[Link]:
        """The links of the people whom the message names.

        A lone lower-case name in an odd place counts only if it is the only subject, or half of a pair.
        """
        named = self.of("person")
        sure = [link for link in named if link.score >= SURE_OF_A_NAME or not link.detail.get("ids")]
        paired = [pair for pair in pairwise(named) if self.text[pair[0].end : pair[1].start].strip().lower() in PAIRS]
        partners = [link for pair in paired if pair[0] in sure or pair[1] in sure for link in pair]
        sure = [link for link in named if link in sure or link in partners]
        return sure or ([] if self.says("whose", "own") or self.says("whose", "asker") else named)

    @cached_property
    def plain(self) -> str:
        return blanked(plain_text(self.text), self.people)  # a May or an April may be a person

    @cached_property
    def money(self) -> list[Money]:
        return find_money(self.plain)

    @cached_property
    def _dates(self) -> list[Period] | NoSuchDateError:
        text, caller = blanked(self.plain, self.money), self.caller
        text = _A_REQUEST_TO_CHANGE.sub(lambda found: " " * len(found[0]), text)
        try:
            return find_periods(text, caller.today, bool(self.money), caller.day_first)  # a cost lies in the past
        except NoSuchDateError as error:
            return error

    @cached_property
    def periods(self) -> list[Period]:
        return [self._in_its_tense(period) for period in self._dates] if isinstance(self._dates, list) else []

    def _in_its_tense(self, period: Period) -> Period:
        """The period, moved back a year if it is a far-off month in a sentence in the past tense.

        Said in September, "I worked there in July" is about the July that was, and "I want July" the next.
        """
        is_far = period.shape == "month" and (period.first - self.caller.today).days > _FAR_AHEAD
        if not is_far or re.search(r"\d|next", self.plain[period.start : period.end]):
            return period
        sentence = re.split(r"[.?!,]", self.plain[: period.start])[-1]
        year = relativedelta(years=holds("past_tense", sentence) and not holds("plans", sentence))
        return replace(period, first=period.first - year, last=period.last - year + relativedelta(day=31))

    @property
    def bad_date(self) -> NoSuchDateError | None:
        return None if isinstance(self._dates, list) else self._dates

    @cached_property
    def lengths(self) -> list[Length]:
        return find_lengths(blanked(self.plain, [*self.money, *self.periods]))

    @cached_property
    def words(self) -> list[Word]:
        return split_words(self.text, [link.end for link in self.of("person")])

    @cached_property
    def tokens(self) -> list[Token]:
        masks = self._masks()
        beside = self.of("metric", "dimension", "metric_cue", "term")
        words = [
            Token(_shape(word.plain, self.text[word.start]), word.start, word.end, kinds)
            for word in self.words
            if not within(word, masks)
            for kinds in [tuple(sorted({_kind(link) for link in beside if is_placed(word, [link])}))]
        ]
        pauses = [Token(",", *pause.span()) for pause in _PAUSE.finditer(blanked(self.text, masks))]
        return sorted(masks + words + pauses, key=lambda token: token.start)

    def _masks(self) -> list[Token]:
        home = self.caller.country
        found: list[tuple[str, Stretch]] = [("person", link) for link in self.people]
        found += [("money", money) for money in self.money]
        found += [(self._kind_of(period), period) for period in self.periods]
        found += [(f"{length.unit.split()[-1]}s", length) for length in self.lengths]
        found += [("benefit", link) for link in self.of("benefit")]
        found += [("town" if link.value == home else "country", link) for link in self.of("country")]
        found += [("group", link) for link in self.of("group") if not within(link, self.of("term", "metric"))]
        masks: list[Token] = []
        for name, stretch in found:
            if not meets(stretch, masks):
                masks.append(Token(f"<{name}>", stretch.start, stretch.end))
        return masks

    def is_a_feast(self, period: Period) -> bool:
        return bool(_FEAST.fullmatch(self.plain[period.start : period.end]))

    def _kind_of(self, period: Period) -> str:
        if self.is_a_feast(period):
            return "feast"
        if period.last < self.caller.today:
            return "past"
        return {"month": "month", "day": "day"}.get(period.shape, "dates")

    @cached_property
    def unplaced(self) -> list[Span]:
        """Words that carry meaning and are no part of a mention."""
        loose = [
            t
            for t in self.tokens
            if not t.kinds and t.word not in STOP_WORDS and (t.word.isalnum() or t.word[0] == "#")
        ]
        return [Span(text=self.text[token.start : token.end], start=token.start, end=token.end) for token in loose]

    @property
    def numbers(self) -> list[Token]:
        """The tokens that are whole numbers with no unit."""
        return [token for token in self.tokens if token.word == "#" and self.typed(token).isdecimal()]

    @cached_property
    def word_count(self) -> int:
        return sum(token.word not in (STOP, "?", ",") for token in self.tokens)

    @cached_property
    def focus(self) -> "Message":
        """The sentences that ask, without the story before and after them."""
        text = blanked(self.plain, [*self.money, *self.periods])
        asking = [
            each
            for each in _SENTENCE.finditer(text)
            if each[0].rstrip().endswith("?") or OPENS_A_REQUEST.match(text[each.start() :].lstrip())
        ]
        if not asking or not (text[: asking[0].start()] + text[asking[-1].end() :]).strip():
            return self
        focus = self.part(asking[0].start(), asking[-1].end())
        return focus if focus.word_count < self.word_count else self

    @cached_property
    def speaks_for_self(self) -> bool:
        """Whether the subject is the asker, and not "she" or "he"; the question decides, and else the story."""
        pause = _PAUSE.search(self.plain, self.focus.start, len(self.focus.text))
        opens = OPENS_A_REQUEST.match(self.plain, self.focus.start)  # "who's his boss, I must cc them"
        first = [self.part(self.focus.start, pause.start())] if pause and opens else []
        for message in (*first, self.focus, self):
            subjects = [link for link in message.terms("whose") if link.value in ("own", "asker", "same")]
            # "My" tells least: in "my manager says she can", nobody asks for themselves.
            telling = [link for link in subjects if link.value != "own" or link.text[0] in "iI"] or subjects
            if telling:
                asks = any(link.value == "asker" for link in telling)
                return asks or telling[-1].value == "own"
        return False

    def part(self, start: int, end: int) -> "Message":
        """The message cut down to `start:end`.

        Earlier text becomes spaces, so that every mention keeps its position.
        """
        text = " " * start + self.text[start:end]
        return replace(self, text=text, links=[link for link in self.links if start <= link.start < end])

    def typed(self, stretch: Stretch) -> str:
        return self.text[stretch.start : stretch.end].strip()


def _shape(word: str, first_letter: str) -> str:
    if word.isdigit():
        return "#year" if re.fullmatch(r"(?:19|20)\d\d", word) else "#"
    return "?" if first_letter == "?" else word


def _kind(link: Link) -> str:
    return f"{link.label}={link.value}" if link.kind == "term" else link.kind
