"""The ways in which lists count."""

_ROMAN = (
    (1000, "m"), (900, "cm"), (500, "d"), (400, "cd"), (100, "c"), (90, "xc"), (50, "l"), (40, "xl"),
    (10, "x"), (9, "ix"), (5, "v"), (4, "iv"), (1, "i"),
)  # fmt: skip


def numeral(value: int, style: str) -> str:
    """`style` is how the count starts: "1", "01", "a", "A", "i" or "I"."""
    if style.lower() not in ("a", "i") or not 0 < value < 4000:
        return str(value).zfill(2 if style == "01" else 1)
    text = _roman(value) if style.lower() == "i" else chr(ord("a") + (value - 1) % 26) * ((value + 25) // 26)
    return text.upper() if style.isupper() else text


def _roman(value: int) -> str:
    text = ""
    for amount, letters in _ROMAN:
        times, value = divmod(value, amount)
        text += letters * times
    return text
