"""Small marks that carry meaning: ticks and boxes from symbol fonts, and raised text."""

import re

EMPTY_BOX, TICKED_BOX, CROSSED_BOX = "☐", "☑", "☒"
TICKS = "☐☑☒□❑❒✓✔✗✘✅❌"
UNKNOWN = "\ufffd"

# These fonts draw their own signs at the codes of ordinary letters, or at those codes plus 0xF000.
_SIGNS = {
    "wingdings": {"☐": "opqr¨", "☑": "þ", "☒": "ýx", "✓": "ü", "✗": "û", "•": "lnsuvw\x9e\x9f\xa0¡§Ø", "→": "àèð"}
    | {"☎": "()", "✉": "*+", "☺": "J", "☹": "L", "👍": "C", "👎": "D"},
    "wingdings2": {"☐": "£¤¥¦*", "☑": "R", "☒": "QST", "✓": "P", "✗": "O", "•": "\x95\x96\x97\x98¡¢", "☎": "'"},
    "wingdings3": {},
    "webdings": {"☐": "c", "✓": "a", "✗": "r", "•": "=<4"},
    "symbol": {"•": "·¨", "≤": "£", "≥": "³", "×": "´", "÷": "¸", "≠": "¹", "≈": "»", "→": "®", "⇒": "Þ", "✓": "Ö"}
    | {"€": "\xa0", "®": "Òâ", "©": "Óã", "™": "Ôä", "…": "¼", "μ": "m", "–": "¾"}
    | {same: same for same in "!#%&()*+,-./0123456789:;<=>?[]_{|}°±"},
}
_BY_CODE = {
    font: {ord(code): sign for sign, codes in signs.items() for code in codes} | {0x20: " "}
    for font, signs in _SIGNS.items()
}
_USUAL = {code: sign for code, sign in _BY_CODE["wingdings"].items() if sign in TICKS + "• "} | {0xB7: "•"}
_PRIVATE = re.compile(r"[\ue000-\uf8ff]")
_SYMBOL_FONT = re.compile(r"(?:[a-z]{6}\+)?(wingdings[23]?|webdings|symbol)(?:mt|regular|bold)?")
_NOTE_MARK = re.compile(r"\[?\(?\d{1,3}(?: ?[,–-] ?\d{1,3})*\)?\]?")
_UNIT_OF_LENGTH = re.compile(r"(?<![a-z])(?:[ckm]?m|ft|yd)$")


def symbol_font(name: str) -> str | None:
    match = _SYMBOL_FONT.fullmatch(re.sub(r"[ ,-]", "", name.lower()))
    return match[1] if match else None


def signs(text: str, font: str) -> str:
    """What a symbol font shows for this text. A sign that is not known stays visible, as UNKNOWN."""
    codes = _BY_CODE[font]
    return "".join(
        codes.get(code & 0xFF, UNKNOWN) if (code := ord(char)) < 0x100 or code >> 8 == 0xF0 else char for char in text
    )


def without_private_codes(text: str) -> str:
    """For a symbol font whose name is lost: only the codes that Word uses for ticks, boxes and bullets are sure."""
    return _PRIVATE.sub(lambda code: _USUAL.get(ord(code[0]) - 0xF000, UNKNOWN), text)


def raised(text: str, before: str, after: str = "") -> str | None:
    """How raised text reads on the line, without joining the figure before it. None for the mark of a note."""
    mark = text.strip()
    if mark in ("2", "3") and _UNIT_OF_LENGTH.search(before):
        return text.replace("2", "²").replace("3", "³")
    if mark.isdecimal() and (before[-1:] in ("/", "⁄") or re.match(r"[/⁄]\s*(?:\d|$)", after)):
        return " " + text if before[-1:].isdecimal() else text  # part of a fraction
    if _NOTE_MARK.fullmatch(mark) or (len(mark) == 1 and mark.isalpha() and before[-1:].isdecimal()):
        return None
    return text


def with_raised(runs: list[tuple[str, bool]]) -> list[str]:
    """The texts of runs, each given with whether it is raised, without the marks of notes."""
    texts = [text for text, _ in runs]
    for index, (text, is_raised) in enumerate(runs):
        if is_raised:
            before, after = "".join(texts[max(index - 3, 0) : index]), "".join(texts[index + 1 : index + 3])
            texts[index] = raised(text, before, after) or (" " if text != text.strip() else "")
    return texts
