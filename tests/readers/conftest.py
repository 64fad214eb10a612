import os

import pytest

from rag.readers import read_document


@pytest.fixture
def read_with_problems(tmp_path):
    def read(name, content):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_document(path, name)

    return read


@pytest.fixture
def read(read_with_problems):
    def read(name, content):
        document, problems = read_with_problems(name, content)
        assert problems == []
        return document

    return read


@pytest.fixture
def texts(read):
    """A file's passages, by the part of their clause's id that follows the document's."""

    def texts(name, content):
        clauses = read(name, content).clauses
        return {clause.id.split("#")[1]: [passage.text for passage in clause.passages] for clause in clauses}

    return texts


@pytest.fixture
def without_ocr(tmp_path, monkeypatch):
    """The processes that read PDFs find no OCR engine."""
    (tmp_path / "sitecustomize.py").write_text("import sys; sys.modules['rapidocr'] = None")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
