"""Turning a text file's bytes into text, however it was saved."""

import codecs
import re

from core.errors import UserError

# UTF-32 comes first: its little-endian mark begins with UTF-16's.
_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_WESTERN = ("cp1252", "mac_roman", "cp850")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f]")
_COLOUR_CODE = re.compile(r"\x1b\[[\d;]*m")
_NOT_ASCII = re.compile(r"[^\x00-\x7f]")
# What a wrong code page leaves behind and Western text does not hold.
_GARBLED = re.compile(
    r"[^\x00-\x7f\xa0]{3}|[a-z][À-Þ]|[ÐÞðþƒ¤¦¨¯¸ˆ˜‰‹›‡¬˝˛ˇ˘˙˚∂∑∏∫√≈∆◊\u2500-\u259f\ufffd]"
    r"|[^\W\d][‚„†•¡-¬®-³µ-¿×÷™“][^\W\d]|\b[ŽŠŸ][a-z]*[žšŽŸ]|(?<!\S)[ÐÑÒÓÔÕ](?=\s|\w)|\s[¹³¿]\s|[a-z]¹"
)
_SAMPLE = 200_000


def decode_text(data: bytes, declared: str | None = None) -> str:
    """The text, without a byte order mark and with "\\n" for every line end.

    `declared` is the encoding that the file names for itself. Valid UTF-8 overrules it, as editors do not update it.
    """
    text = _decode(data, declared).lstrip("\ufeff").rstrip("\x00\x1a")
    text = _COLOUR_CODE.sub("", text)
    sample = text[:_SAMPLE].replace("\x00" * 2, "")  # padding
    if len(_CONTROL.findall(sample)) > 2 + len(sample) / 50:
        raise UserError("The file holds binary data, not text. Save it again as plain text (UTF-8).")
    return re.sub(r"\r+\n|\r", "\n", text.replace("\x00", ""))


def _decode(data: bytes, declared: str | None) -> str:
    for mark, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return data.decode(encoding, errors="replace")
    if wide := _unmarked_utf16(data):
        return data.decode(wide, errors="replace")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        pass
    mended = data.decode("utf-8", errors="hrdesk-stray-bytes")
    stray = data.decode("utf-8", errors="replace").count("\ufffd")
    if len(_NOT_ASCII.findall(mended)) >= 2 * stray:  # UTF-8 with a line pasted from elsewhere
        return mended
    return data.decode(_known(declared) or _guess_legacy(data), errors="replace")


def _unmarked_utf16(data: bytes) -> str | None:
    sample = data[:4096]
    even, odd = sample[0::2].count(0), sample[1::2].count(0)
    if max(even, odd) > len(sample) / 4 and min(even, odd) < len(sample) / 40:
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def _known(declared: str | None) -> str | None:
    try:
        b"a".decode(declared or "utf-8", errors="replace")  # refuses codecs that are not for text
        name = codecs.lookup(declared or "utf-8").name
    except (LookupError, ValueError):
        return None
    if name.startswith("utf"):
        return None
    return "cp1252" if name in ("iso8859-1", "ascii") else name  # as browsers read these labels


def _guess_legacy(data: bytes) -> str:
    """Detectors misjudge text with only a few accents, so Western code pages that read cleanly come first."""
    sample = b"\n".join(line for line in data.splitlines() if not line.isascii())[:_SAMPLE]
    faults = {name: len(_GARBLED.findall(sample.decode(name, errors="replace"))) for name in _WESTERN}
    tolerated = sum(byte > 127 for byte in sample) / 20
    if faults["cp1252"] <= tolerated:
        return "cp1252"

    from charset_normalizer import from_bytes

    western = min(_WESTERN, key=faults.__getitem__)
    match = from_bytes(sample).best()
    if match is None or (faults[western] <= tolerated and not match.multi_byte_usage > 0.2):
        return western
    return match.encoding


def _stray_bytes(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", errors="replace"), error.end


codecs.register_error("hrdesk-stray-bytes", _stray_bytes)
