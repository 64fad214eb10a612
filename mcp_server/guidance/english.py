"""The word lists of english.yaml."""

from pathlib import Path

from core.datafile import load_yaml
from core.text.words import stem
from rag.words import words

ENGLISH = load_yaml(Path(__file__).with_name("english.yaml"))


def stems_of(name: str) -> frozenset[str]:
    return frozenset(stem(word) for word in words(ENGLISH[name]))
