"""What each stretch of a message does in a request: it is asked about, an aside, a supposed fact, or unknown."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise
from typing import TypeVar

from core.links import Span
from core.text.grammar import comes_before, holds
from core.text.words import STOP_WORDS, Stretch
from mcp_server.understanding.features import clauses
from mcp_server.understanding.message import Message, Token
from mcp_server.understanding.models import Chances, shipped_models

T = TypeVar("T", bound=Stretch)
ASKED = "asked"
_MAY_BE_TEXT = 0.35
TELLS = {"is", "was", "were", "has", "had", "have", "will", "wants", "said", "not", "s", "im", "ive", "did"}
_PLAINLY_ASKED, _IN_DOUBT = 0.04, 0.15
_LONGEST_RETRACTION = 32  # characters between what is taken back and what replaces it


@dataclass(frozen=True)
class Roles:
    message: Message
    chances: list[Chances]  # one for each token

    @classmethod
    def of_message(cls, message: Message, intent: str) -> "Roles":
        chances = shipped_models().token_roles(message, intent)
        asides = [0.0, *(each["aside"] for each in chances), 0.0]
        for clause in clauses(message.tokens):
            tokens = [message.tokens[n] for n in clause]
            # "For Sales in 2024, ..." says nothing of its own, and so is no aside.
            is_bare = all(t.word[0] in "<#?.," or (t.word in STOP_WORDS and t.word not in TELLS) for t in tokens)
            is_bare &= not any(token.kinds[:1] == ("occasion=occasion",) for token in tokens)  # "before our 1:1"
            for n in clause:
                aside = 0 if is_bare else max(asides[n + 1], min(asides[n], asides[n + 2]))
                chances[n] |= {"aside": aside, ASKED: chances[n][ASKED] + asides[n + 1] - aside}
        return cls(message, chances)

    def chance(self, stretch: Stretch, role: str) -> float:
        inside = [
            chances[role]
            for token, chances in zip(self.message.tokens, self.chances, strict=True)
            if token.start < stretch.end and stretch.start < token.end
        ]
        return sum(inside) / (len(inside) or 1)

    def of(self, stretch: Stretch) -> str:
        return max(self.chances[0], key=lambda role: self.chance(stretch, role))

    def having(self, mentions: Sequence[T], *roles: str) -> list[T]:
        return [mention for mention in self.standing(mentions) if self.of(mention) in roles]

    def asked(self, mentions: Sequence[T]) -> list[T]:
        """The mentions that are asked about, and are no asides.

        If one is plainly asked about, a little doubt is enough to drop one in another clause.
        """
        found = self.having(mentions, ASKED, "half", "text")
        plain = [mention for mention in found if self.chance(mention, "aside") < _PLAINLY_ASKED]
        tokens = self.message.tokens
        beside = [range(tokens[c[0]].start, tokens[c[-1]].end) for c in clauses(tokens)]
        beside = [clause for clause in beside if not plain or any(mention.start in clause for mention in plain)]
        return [m for m in found if any(m.start in clause for clause in beside) or self.chance(m, "aside") < _IN_DOUBT]

    def standing(self, mentions: Sequence[T]) -> list[T]:
        """The mentions that are neither ruled out nor taken back, in their order."""
        text, ordered = self.message.plain, sorted(mentions, key=lambda mention: mention.start)
        out = [mention for mention in ordered if comes_before("rules_out", text, mention.start)]
        out += [last for first, last in pairwise(ordered) if first in out and text[first.end : last.start] == "-"]
        kept = [mention for mention in ordered if mention not in out]
        return [mention for mention in kept if mention not in self.taken_back(kept)]

    def taken_back(self, ordered: Sequence[T]) -> list[T]:
        """Those that another replaces: the first of "2024, no wait 2025", and the second of "Sales instead of IT"."""
        text = self.message.plain
        corrected = [old for old, new in pairwise(ordered) if _takes_back(text[old.end : new.start])]
        return corrected + [each for each in ordered if ordered[1:] and comes_before("gives_way", text, each.start)]

    def stretches(self, role: str, least: float = 0.5) -> list[Span]:
        """Each run of tokens that have this role."""
        pairs = zip(self.message.tokens, self.chances, strict=True)
        runs = [[token for token, _ in run] for has, run in groupby(pairs, lambda pair: pair[1][role] >= least) if has]
        return [self._span(run) for run in runs]

    def free_text(self) -> str:
        """The words to pass on, in whole clauses but for the order to do so: too much is better than a part lost."""
        tokens = self.message.tokens
        marked = [n for n, chances in enumerate(self.chances) if chances["text"] >= _MAY_BE_TEXT]
        if all(tokens[n].word in STOP_WORDS for n in marked):  # "about it" only points back
            return ""
        opening, closing = (next(c for c in clauses(tokens) if n in c) for n in (marked[0], marked[-1]))
        orders = [n for n, token in enumerate(tokens) if any(kind.startswith("asked_by") for kind in token.kinds)]
        first = marked[0] if any(n in opening for n in orders) or not orders else opening[0]
        last = marked[-1] if any(n > marked[-1] and n in closing for n in orders) else closing[-1]
        end = tokens[last + 1].start if tokens[last + 1 :] else None  # a closing bracket is no token
        return self.message.text[tokens[first].start : end].strip(" ,:-.")

    def _span(self, run: list[Token]) -> Span:
        return Span(text=self.message.text[run[0].start : run[-1].end], start=run[0].start, end=run[-1].end)


def _takes_back(between: str) -> bool:
    return len(between) <= _LONGEST_RETRACTION and holds("takes_back", between)
