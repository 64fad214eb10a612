"""Reading one policy file. Each format's library is imported only when a file needs it."""

import hashlib
import importlib
from pathlib import Path, PurePosixPath

from core.errors import UserError
from core.upload_limits import MAX_TEXT_BYTES
from rag.clauses import build_clauses, slug
from rag.documents import Document, FileProblem
from rag.readers.blocks import Content
from rag.readers.metadata import take_metadata
from rag.readers.outline import outline, with_faint_headings

MAX_FILE_BYTES = 50_000_000
READERS = {
    ".md": "markdown",
    ".markdown": "markdown",
    ".html": "html",
    ".htm": "html",
    ".xhtml": "html",
    ".txt": "text",
    ".text": "text",
    ".pdf": "pdf",
    ".docx": "word",
    ".docm": "word",
}
_FORMAT_NAMES = {"markdown": "Markdown", "html": "HTML", "text": "text", "pdf": "PDF", "word": "Word"}


def read_document(path: Path, source: str) -> tuple[Document, list[FileProblem]]:
    """Read the file that the policies folder knows as `source`. The problems are parts that were not read."""
    data = read_bytes(path)
    reader = "pdf" if data.startswith(b"%PDF-") else READERS[path.suffix.lower()]
    if data.startswith(b"{\\rtf"):
        raise UserError("The file is rich text (RTF) under another name. Save it as Word (.docx) or plain text.")
    module = importlib.import_module(f"rag.readers.{reader}")
    try:
        return _document(module.read(data), source, fingerprint(data))
    except UserError:
        raise
    except RecursionError:
        raise UserError(
            "The file is nested too deeply. Keep to 40 lists, tables or quotations inside each other."
        ) from None
    except Exception as error:  # parsers fail on damaged files in ways that none of them lists
        raise UserError(
            f"The file is damaged, or is not a {_FORMAT_NAMES[reader]} file ({type(error).__name__}). Save it again."
        ) from error


def _document(content: Content, source: str, file_fingerprint: str) -> tuple[Document, list[FileProblem]]:
    metadata, blocks = take_metadata(content, PurePosixPath(source))
    document_id = metadata.id or path_id(source)
    blocks = outline(blocks)
    clauses = build_clauses(document_id, with_faint_headings(blocks))
    if not clauses:
        raise UserError("The file holds no policy text: it is empty, or has only a title or pictures.")
    undivided = set(clauses)
    document = Document(
        id=document_id,
        title=metadata.title,
        source=source,
        fingerprint=file_fingerprint,
        version=metadata.version,
        effective=metadata.effective,
        clauses=clauses,
        keywords=metadata.keywords,
        sections=tuple(section for section in build_clauses(document_id, blocks) if section not in undivided),
    )
    return document, [FileProblem(source, cause) for cause in [*content.warnings, *metadata.warnings]]


def read_bytes(path: Path) -> bytes:
    """The bytes of a file whose type and size are within the limits."""
    reader = READERS.get(path.suffix.lower())
    if reader is None:
        kind = f"{path.suffix} files" if path.suffix else "Files without an extension"
        raise UserError(f"{kind} cannot be read. Save it as Word (.docx), PDF, HTML, Markdown or plain text.")
    limit = MAX_FILE_BYTES if reader in ("pdf", "word") else MAX_TEXT_BYTES
    try:
        if (size := path.stat().st_size) > limit:
            raise UserError(f"The file is too large: {size / 1e6:.1f} MB, and the limit is {limit // 10**6} MB.")
        data = path.read_bytes()
    except OSError as error:
        raise UserError(f"The file cannot be opened: {error.strerror or error}.") from error
    if not data.strip():
        raise UserError("The file is empty.")
    return data


def fingerprint(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def path_id(source: str) -> str:
    """The id of a document that states none."""
    return "/".join(slug(part, limit=200) or "document" for part in PurePosixPath(source).with_suffix("").parts)
