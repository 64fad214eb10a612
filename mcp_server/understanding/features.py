"""What the linear models see: of a message, for its intent; and of each token, for its role."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from core.text.words import STOP, STOP_WORDS, stem
from mcp_server.understanding.mentions.terms import OF_REPORTS
from mcp_server.understanding.message import Message, Token

_RUNS_OF_LETTERS = (3, 4, 5)
_ENDS_A_CLAUSE = {STOP, "?", ","}
_ASKING = {"can", "could", "how", "what", "would", "who", "which", "when", "where", "am", "does", "will", "should"}
_OPENS_A_CLAUSE = {"but", "so", "because", "if", "since", "can", "could", "how", "what"}
_PREPOSITIONS = {"in", "for", "with", "on", "at", "by", "of", "from", "to", "who", "among", "per", "about", "under"}
_LONG = 12  # words
_FAR = 8  # tokens


def of_message(message: Message) -> tuple[set[str], ...]:
    """Four groups, each weighted by itself: runs of words, runs of letters, the kinds of mention, and the frame."""
    tokens = message.tokens
    words = [token.word for token in tokens if token.word not in _ENDS_A_CLAUSE]
    stems = ["^", *(word if word[0] == "<" else stem(word) for word in words), "$"]
    runs = {*stems[1:-1], *map(" ".join, pairwise(stems))}
    runs |= {f"{first} _ {third}" for first, third in zip(stems, stems[2:], strict=False)}
    # A benefit, a group or a named day is masked, but its name still tells the subject.
    named = [message.typed(token).lower() for token in tokens if token.word in ("<benefit>", "<group>", "<feast>")]
    padded = [f" {word} " for word in words + named if word[0] not in "<#"]
    letters = {f"~{w[n : n + size]}" for w in padded for size in _RUNS_OF_LETTERS for n in range(len(w) - size + 1)}
    kinds = {word for word in words if word[0] in "<#"} | {kind for token in tokens for kind in token.kinds}
    kinds |= {f"metric {each}" for link in message.of("metric") for each in (link.score, link.value)}
    kinds |= {cue.value for cue in message.of("metric_cue")}
    kinds |= {"not held" for marker in message.of("marker") if marker.value == "not_held"}
    kinds |= {f"words {min(len(words), _LONG) // 2}", f"loose {min(len(message.unplaced), 4)}"}
    # The small words that open a clause tell the act, and would be lost among those of a long story.
    frames = [
        [w if w in STOP_WORDS or w[0] == "<" else "_" for w in (tokens[n].word for n in c)] for c in clauses(tokens)
    ]
    frame = {f"[{' '.join(words[:size])}" for words in frames for size in (1, 2, 3, 4)}
    return runs, letters, {f"@{kind}" for kind in kinds}, frame


def to_embed(message: Message) -> str:
    """The message's text with every person renamed Alex, so that whom it is about does not move the vector."""
    text = message.text
    for person in sorted(message.people, key=lambda link: -link.start):
        text = f"{text[: person.start]}Alex{text[person.end :]}"
    return text.strip()


def of_tokens(message: Message, intent: str) -> Iterator[set[str]]:
    tokens = message.tokens
    words = ["^", "^", *(token.word for token in tokens), "$", "$"]
    classes = ["^", "^", *map(_class, tokens), "$", "$"]
    found = clauses(tokens)
    weights = [_weight([tokens[n] for n in clause]) for clause in found]
    for number, clause in enumerate(found):
        of_clause = {
            "",
            f"intent {intent}",
            f"opens {tokens[clause[0]].word}",
            f"closes {tokens[clause[-1]].word}",
            f"clause {min(number, 2)} {clause is found[-1]}",
            f"weight {weights[number]} {intent == 'figures'}",
            *(f"weight {weights[number]} beside {other}" for other in weights[:number] + weights[number + 1 :]),
        }
        for position in clause:
            token, n = tokens[position], position + 2
            own, before = classes[n], range(max(clause[0], position - 4), position)
            around = [tokens[other].word for other in clause if 0 < abs(other - position) <= _FAR]
            led = next((words[m + 2 : m + 4] for m in reversed(before) if words[m + 2] in _PREPOSITIONS), ["", ""])
            heads = [classes[m + 2] for m in clause if m > position and classes[m + 2] not in ("small", own)]
            context = of_clause | {
                *(f"{step} {words[n + step]}" for step in (-2, -1, 1, 2)),
                *(f"{step} class {classes[n + step]}" for step in (-2, -1, 1, 2)),
                f"before {words[n - 2]} {words[n - 1]}",
                f"after {words[n + 1]} {words[n + 2]}",
                f"classes before {classes[n - 2]} {classes[n - 1]}",
                f"between {classes[n - 1]} {classes[n + 1]}",
                f"led {led[0]}",
                f"led {led[0]} {led[1] if led[1] in STOP_WORDS else ''}",
                f"heads {heads[:1]}",
                f"again {own in classes[n + 1 :]} {own in classes[:n]}",
                f"capital {message.text[token.start].isupper() and words[n - 1] not in ('^', STOP, '?')}",
            }
            if own[0] == "<":
                context |= {f"with {word}" for word in around}
                context |= {f"then {word}" for word in words[n + 1 :] if word[0] == "<" or word in STOP_WORDS}
            itself = {
                f"is {token.word}",
                f"is {token.word} {intent}",
                f"stem {stem(token.word)}",
                f"ends {token.word[-3:]}",
            }
            yield context | itself | {f"{own}|{feature}" for feature in context} | {f"near {word}" for word in around}


def _class(token: Token) -> str:
    if token.word[0] in "<#" or token.word in _ENDS_A_CLAUSE:
        return token.word
    if token.kinds:
        return f"<{token.kinds[0].partition('=')[0]}>"
    return "small" if token.word in STOP_WORDS else "ordinary" if token.word in OF_REPORTS else "word"


def _weight(clause: Sequence[Token]) -> str:
    """The signs that a clause is the request, and not the story around it."""
    signs = {
        "a": clause[0].word in _ASKING or clause[-1].word == "?",
        "m": any("metric" in token.kinds for token in clause),
        "i": any("whose=asker" in token.kinds for token in clause),
        "s": len(clause) > 4,
    }
    return "".join(sign for sign, holds in signs.items() if holds)


def clauses(tokens: Sequence[Token]) -> list[range]:
    starts = {n + 1 for n, token in enumerate(tokens) if token.word in _ENDS_A_CLAUSE}
    starts |= {n for n, token in enumerate(tokens) if token.word in _OPENS_A_CLAUSE}
    return [range(*edges) for edges in pairwise(sorted({0, len(tokens), *starts}))]
