"""Word's automatic numbers, which the file does not hold: they are counted as Word counts them."""

import re
from dataclasses import dataclass

from rag.readers.blocks import plain
from rag.readers.marks import TICKS, signs, symbol_font, without_private_codes
from rag.readers.numerals import numeral
from rag.readers.word.package import Element, W, child, is_on, number, value
from rag.readers.word.styles import Styles, font_of, left_indent

_STYLES = {"lowerLetter": "a", "upperLetter": "A", "lowerRoman": "i", "upperRoman": "I", "decimalZero": "01"}


@dataclass(frozen=True, slots=True)
class Label:
    text: str  # empty for a bullet
    indent: int
    tick: str = ""  # a bullet that is a tick, a cross or a box


@dataclass(slots=True)
class _List:
    levels: dict[int, Element]
    counts: dict[int, int]  # shared by all lists with one definition: they continue each other
    restarts: dict[int, int]  # by level: the number that this list's first item takes instead


class Numbering:
    def __init__(self, parts: list[Element], styles: Styles) -> None:
        self._styles = styles
        definitions = {item.get(W + "abstractNumId"): item for part in parts for item in part.iter(W + "abstractNum")}
        by_style = {value(item, "styleLink"): item for item in definitions.values() if value(item, "styleLink")}
        counts: dict[Element, dict[int, int]] = {}
        self._lists: dict[int, _List] = {}
        for instance in (instance for part in parts for instance in part.iter(W + "num")):
            definition = definitions.get(value(instance, "abstractNumId"))
            if definition is None:
                continue
            definition = by_style.get(value(definition, "numStyleLink"), definition)
            levels = {
                number(level, "ilvl"): level for level in [*definition.iter(W + "lvl"), *instance.iter(W + "lvl")]
            }
            restarts = {
                number(override, "ilvl"): number(start)
                for override in instance.iter(W + "lvlOverride")
                if (start := child(override, "startOverride")) is not None
            }
            self._lists[number(instance, "numId")] = _List(levels, counts.setdefault(definition, {}), restarts)

    def next_label(self, paragraph: Element) -> Label | None:
        """Count this paragraph, and say what stands before it. Call it for every paragraph, in order."""
        numbered = self._lists.get(number(self._styles.of_paragraph(paragraph, "numPr/numId"), "val") or -1)
        if numbered is None:
            return None
        depth = self._depth(paragraph, numbered)
        level = numbered.levels.get(depth)
        if level is None:
            return None
        _count(numbered, depth)
        indent = left_indent(child(level, "pPr/ind")) or 720 * (depth + 1)
        if value(level, "numFmt") == "bullet":
            font = symbol_font(font_of(child(level, "rPr/rFonts")))
            sign = value(level, "lvlText") or ""
            sign = signs(sign, font) if font else without_private_codes(sign)
            return Label("", indent, tick=sign if sign in TICKS else "")
        is_legal = is_on(child(level, "isLgl"))
        pattern = value(level, "lvlText") or ""
        text = plain(re.sub(r"%(\d)", lambda match: _shown(numbered, int(match[1]) - 1, is_legal), pattern))
        return Label(text, indent) if text else None

    def _depth(self, paragraph: Element, numbered: _List) -> int:
        if (own := child(paragraph, "pPr/numPr/ilvl")) is not None:
            return number(own)
        linked = {value(level, "pStyle"): depth for depth, level in numbered.levels.items()}
        for style in self._styles.of(paragraph):
            if style.get(W + "styleId") in linked:
                return linked[style.get(W + "styleId")]
            if (stated := child(style, "pPr/numPr/ilvl")) is not None:
                return number(stated)
        return 0


def _count(numbered: _List, depth: int) -> None:
    counts = numbered.counts
    for outer in range(depth):
        counts.setdefault(outer, numbered.restarts.pop(outer, _start(numbered, outer)))
    following = counts[depth] + 1 if depth in counts else _start(numbered, depth)
    counts[depth] = numbered.restarts.pop(depth, following)
    for inner, level in numbered.levels.items():
        restart = child(level, "lvlRestart")
        if inner > depth and (restart is None or depth < number(restart)):
            counts.pop(inner, None)


def _start(numbered: _List, depth: int) -> int:
    return number(child(numbered.levels[depth], "start")) if depth in numbered.levels else 1


def _shown(numbered: _List, depth: int, is_legal: bool) -> str:
    form = value(numbered.levels[depth], "numFmt") if depth in numbered.levels else None
    if form == "none":
        return ""
    style = "1" if is_legal and form != "decimalZero" else _STYLES.get(form or "", "1")
    return numeral(numbered.counts.get(depth, _start(numbered, depth)), style)
