"""From the letters in a file to the words that a person sees: not those struck out or covered, and with tick boxes."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import cast

from PIL.Image import Image

from rag.readers.marks import CROSSED_BOX, EMPTY_BOX, TICKED_BOX
from rag.readers.pdf.geometry import Box, Drawing, Mark, TextSpan

# Heights above the baseline, in ems.
_STRIKE = (0.14, 0.55)
_UNDERLINE = (-0.25, 0.02)
_FAINT = 12  # of 255: less contrast than this is a blank
_ALWAYS_DRAWN = "\u024f"  # past Latin, a letter may be blank only because this machine lacks its font


def keep_what_is_seen(drawing: Drawing, picture: Image) -> None:
    """Remove the drawing's invisible words and add its tick boxes. `picture` is the page in grey."""
    words = _words(_with_lines_applied(drawing) if drawing.rules else drawing.spans)
    drawing.spans = [word for word in words if not _is_hidden(word, drawing, picture)]
    drawing.rules = [rule for rule in drawing.rules if rule.right - rule.left > 8]
    for square in dict.fromkeys(drawing.squares):
        _add_tick_box(drawing, square, picture)


def _with_lines_applied(drawing: Drawing) -> list[TextSpan]:
    letters = list(drawing.spans)
    baselines: dict[int, list[int]] = defaultdict(list)
    for index, letter in enumerate(letters):
        baselines[round(letter.y)].append(index)
    strikes = set()
    for rule in drawing.rules:
        near = [index for y in range(round(rule.y) - 8, round(rule.y) + 20) for index in baselines.get(y, ())]
        for index in _along(rule, letters, near, _UNDERLINE):
            letters[index] = letters[index]._replace(stressed=True)
        for index in _along(rule, letters, near, _STRIKE):
            drawing.has_struck_text |= letters[index].text.isalnum()
            letters[index] = letters[index]._replace(text=" " if letters[index].text.isspace() else "")
            strikes.add(rule)
    drawing.rules = [rule for rule in drawing.rules if rule not in strikes]
    return letters


def _along(rule: Mark, letters: list[TextSpan], near: Iterable[int], heights: tuple[float, float]) -> list[int]:
    """The letters that the rule underlines or strikes at this height. None if it runs past them, as a border does."""
    found = [
        index
        for index in near
        if heights[0] < ((letter := letters[index]).y - rule.y) / letter.size < heights[1]
        and rule.left < (letter.left + letter.right) / 2 < rule.right
    ]
    if not found:
        return []
    left, right = min(letters[index].left for index in found), max(letters[index].right for index in found)
    return found if max(left - rule.left, rule.right - right) < letters[found[0]].size else []


def _words(letters: Iterable[TextSpan]) -> Iterator[TextSpan]:
    first, right, text = None, 0.0, ""  # of the word so far
    for letter in letters:
        if (
            first
            and text.isspace() == letter.text.isspace()
            and bool(text) == bool(letter.text)
            and first.left <= letter.left < right + letter.size * 0.08
            and abs(letter.y - first.y) < 0.5
            and (letter.size, letter.bold, letter.stressed) == (first.size, first.bold, first.stressed)
        ):
            right, text = max(right, letter.right), text + letter.text
        else:
            if first:
                yield _word(first, right, text)
            first, right, text = letter, letter.right, letter.text
    if first:
        yield _word(first, right, text)


def _word(first: TextSpan, right: float, text: str) -> TextSpan:
    return TextSpan(first.left, right, first.y, first.size, first.bold, text, first.stressed, first.scanned)


def _is_hidden(word: TextSpan, drawing: Drawing, picture: Image) -> bool:
    """Whether the word is off the page, in the colour of its background, or under something else."""
    if not Box(0, 0, drawing.width, drawing.height).holds(word):
        return True
    if word.scanned and not any(box.holds(word) for box in drawing.pictures):
        return True  # invisible, and not the text layer of a scan
    if word.scanned or not any(map(str.isalnum, word.text)) or max(word.text) > _ALWAYS_DRAWN:
        return False
    inset = min((word.right - word.left) / 8, 1)
    return _is_blank(Box(word.left + inset, word.y - word.size * 0.6, word.right - inset, word.y), drawing, picture)


def _is_blank(box: Box, drawing: Drawing, picture: Image) -> bool:
    width = picture.width
    left, top, right, bottom = [round(edge * width / drawing.width) for edge in box]
    if right - left < 2 or bottom - top < 2:
        return False
    darkest, lightest = cast("tuple[int, int]", picture.crop((left, top, right, bottom)).getextrema())
    return lightest - darkest < _FAINT


def _add_tick_box(drawing: Drawing, square: Box, picture: Image) -> None:
    """A drawn square beside text becomes the sign for an empty or a marked box."""
    inside = "".join(span.text for span in drawing.spans if square.holds(span)).strip()
    others = [span for span in drawing.spans if not square.holds(span)]
    beside = [index for index, span in enumerate(others) if square.top < span.y - span.size / 3 < square.bottom]
    if not beside or inside not in ("", "x", "X", "✓", "✔", "✗", "✘", "✕", "✖", "■", "●"):
        return
    inset = (square.right - square.left) / 4
    middle = Box(square.left + inset, square.top + inset, square.right - inset, square.bottom - inset)
    sign = TICKED_BOX if inside in ("✓", "✔") else EMPTY_BOX if _is_blank(middle, drawing, picture) else CROSSED_BOX
    place = next((index for index in beside if others[index].left > square.left), beside[-1] + 1)
    neighbour = others[min(place, beside[-1])]
    others.insert(place, TextSpan(square.left, square.right, neighbour.y, neighbour.size, False, f" {sign} "))
    drawing.spans = others
