"""The XML parts inside a Word file."""

import io
import posixpath
import re
import zipfile
from typing import TypeAlias
from xml.etree import ElementTree

from core.errors import UserError

Element: TypeAlias = ElementTree.Element

W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
MAX_XML_BYTES = 30_000_000  # unpacked; pictures are never unpacked
_STRICT_NAMESPACE = b"http://purl.oclc.org/ooxml/wordprocessingml/main"
_MEASURE = re.compile(r"\d{1,12}(?:\.\d*)?")  # Google Docs writes 720.0 where Word writes 720
_COMPOUND_FILE = b"\xd0\xcf\x11\xe0"


class Package:
    def __init__(self, data: bytes) -> None:
        if data.startswith(_COMPOUND_FILE):
            if "EncryptedPackage".encode("utf-16-le") in data:
                raise UserError("The file is encrypted. Save a copy without the password.")
            raise UserError("The file is in Word's old format (.doc), or is protected. Save it as a plain .docx file.")
        self._archive = zipfile.ZipFile(io.BytesIO(data))
        self._allowance = MAX_XML_BYTES
        self._main = self._targets("", "officeDocument")[0]
        self.document = self._part(self._main)
        if self.document.tag != W + "document":
            raise UserError("The file is another kind of Office file, not a Word document.")

    @property
    def title(self) -> str:
        titles = (self._part(name).findtext("{*}title") for name in self._targets("", "core-properties"))
        return next(titles, None) or ""

    def related(self, kind: str) -> list[Element]:
        """The document's parts of one kind, such as "styles"."""
        return [self._part(name) for name in self._targets(self._main, kind)]

    def _targets(self, part: str, kind: str) -> list[str]:
        folder, name = posixpath.split(part)
        listing, names = posixpath.join(folder, "_rels", f"{name}.rels"), self._archive.namelist()
        links = (
            [link for link in self._part(listing) if link.get("Type", "").endswith(f"/{kind}")]
            if listing in names
            else []
        )
        targets = (posixpath.normpath(posixpath.join(folder, link.get("Target", ""))).lstrip("/") for link in links)
        return [target for target in targets if target in names]

    def _part(self, name: str) -> Element:
        entry = self._archive.getinfo(name)
        self._allowance -= entry.file_size
        if self._allowance < 0:
            raise UserError(f"The file is too large: its text unpacks to more than {MAX_XML_BYTES // 10**6} MB.")
        with self._archive.open(entry) as stream:
            xml = stream.read(entry.file_size)  # never more than it declares
        if b"<!DOCTYPE" in xml.replace(b"\x00", b""):
            raise UserError("The file declares XML entities, which Word never does. Save it again from Word.")
        return ElementTree.fromstring(xml.replace(_STRICT_NAMESPACE, W.strip("{}").encode()))


def child(element: Element, path: str) -> Element | None:
    return element.find("/".join(W + name for name in path.split("/")))


def value(element: Element, path: str) -> str | None:
    found = child(element, path)
    return None if found is None else found.get(W + "val")


def number(element: Element | None, attribute: str = "val") -> int:
    text = "" if element is None else element.get(W + attribute, "")
    match = _MEASURE.fullmatch(text)
    return round(float(match[0])) if match else 0


def is_on(element: Element | None) -> bool:
    return element is not None and element.get(W + "val") not in ("0", "false", "off")
