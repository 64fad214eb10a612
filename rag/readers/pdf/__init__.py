"""PDF files with a text layer. A PDF holds only placed letters, so its structure is inferred from the layout."""

import io
import logging
import unicodedata
from collections.abc import Sequence

from pypdf import PasswordType, PdfReader
from pypdf.errors import DependencyError, LimitReachedError

from core.errors import UserError
from rag.readers.blocks import Content, plain
from rag.readers.metadata import fields_in_margins
from rag.readers.pdf.drawing import Drawing, Fonts, draw
from rag.readers.pdf.furniture import split_margins, without_contents
from rag.readers.pdf.lines import Line, lines_of
from rag.readers.pdf.paragraphs import blocks_of

MAX_PAGES = 1_000
_FEW_WORDS = 12  # a scanner's stamp or a page number
_SCANNED = "scanned, with no text layer. Run OCR on the file, or use the document that it was made from."
_GARBLED = "set in a font that does not say which letters it draws. Export the PDF again, or run OCR on it."
_DAMAGED = "damaged or too complex. Export the PDF again."

logging.getLogger("pypdf").setLevel(logging.ERROR)  # it warns of each flaw that it repairs


def read(data: bytes) -> Content:
    reader = _open(data)
    drawings = _drawings(reader)
    pages = [lines_of(drawing, number) if drawing else [] for number, drawing in enumerate(drawings, start=1)]
    pages, margins = split_margins(pages)
    unread: dict[str, list[int]] = {}
    for index, drawing in enumerate(drawings):
        if cause := _fault(drawing, pages[index]):
            unread.setdefault(cause, []).append(index + 1)
            pages[index] = pages[index] if cause == _SCANNED else []
    if unread and sum(map(len, unread.values())) >= sum(map(_has_ink, drawings)):
        raise UserError(f"The file is {next(iter(unread))}")
    warnings = [f"{_page_list(numbers)} not read: {cause}" for cause, numbers in unread.items()]
    blocks = blocks_of(without_contents([line for page in pages for line in page]))
    title = reader.metadata.title if reader.metadata else None
    return Content(blocks, fields_in_margins(margins), plain(title) if isinstance(title, str) else "", warnings)


def _open(data: bytes) -> PdfReader:
    try:
        reader = PdfReader(io.BytesIO(data))
        # A password that only restricts editing or printing is not needed for reading.
        if reader.is_encrypted and reader.decrypt("") == PasswordType.NOT_DECRYPTED:
            raise UserError("The file is encrypted. Save a copy without the password.")
        count = len(reader.pages)
    except (DependencyError, NotImplementedError) as error:
        raise UserError("The file is encrypted in a way that cannot be read. Save an unprotected copy.") from error
    if count > MAX_PAGES:
        raise UserError(f"The file has {count:,} pages, and the limit is {MAX_PAGES:,}. Split it.")
    return reader


def _drawings(reader: PdfReader) -> list[Drawing | None]:
    fonts: Fonts = {}
    drawings: list[Drawing | None] = []
    for page in reader.pages:
        try:
            drawings.append(draw(page, fonts))
        except LimitReachedError as error:
            raise UserError("The file is too large: a page unpacks to far more than any text needs.") from error
        except Exception:  # one bad page must not cost the others
            drawings.append(None)
    return drawings


def _has_ink(drawing: Drawing | None) -> bool:
    return drawing is None or bool(drawing.spans) or drawing.is_pictured


def _fault(drawing: Drawing | None, lines: Sequence[Line]) -> str | None:
    if drawing is None:
        return _DAMAGED
    text = "".join(span.text for span in drawing.spans)
    if sum(unicodedata.category(char) in ("Cc", "Co", "Cn") or char == "\ufffd" for char in text) > len(text) / 4:
        return _GARBLED
    is_cover = bool(lines) and lines[0].page == 1 and any(line.size >= 18 for line in lines)
    if drawing.is_pictured and not is_cover and sum(len(line.text.split()) for line in lines) < _FEW_WORDS:
        return _SCANNED
    return None


def _page_list(numbers: Sequence[int]) -> str:
    present = set(numbers)
    starts = [number for number in numbers if number - 1 not in present]
    ends = [number for number in numbers if number + 1 not in present]
    ranges = ", ".join(
        str(start) if start == end else f"{start}-{end}" for start, end in zip(starts, ends, strict=True)
    )
    return f"Page {ranges} was" if len(numbers) == 1 else f"Pages {ranges} were"
