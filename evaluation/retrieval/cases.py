"""Labelled questions, each with the index of its handbook."""

import argparse
import json
from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date
from functools import cache
from hashlib import sha256
from pathlib import Path

import corpus
from core.cache import cache_folder
from core.errors import UserError
from rag.excerpts import Excerpt
from rag.handbook import Handbook
from rag.words import words

OWN = Path(__file__).parents[1] / "handbooks"
DEMO = Path(corpus.__file__).parent / "policies"
TODAY = date(2026, 9, 12)


@dataclass(frozen=True)
class SearchCase:
    id: str
    question: str
    folder: Path
    evidence: tuple[str, ...]  # none when the handbook has no answer
    questions: Path | None = None  # a file of model-written questions to index with the handbook

    def is_in(self, excerpts: Iterable[Excerpt]) -> bool:
        return any(phrase in plain(excerpt.quote) for excerpt in excerpts for phrase in self.evidence)


def plain(text: str) -> str:
    return f" {' '.join(words(text))} "


def add_case_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("cases", nargs="*", type=Path, help="files of cases; by default the project's own")
    parser.add_argument(
        "--handbooks", type=Path, action="append", default=[OWN, DEMO.parent], help="a folder of handbooks"
    )
    parser.add_argument(
        "--prepared", type=_folder, action="append", default=[], help="a folder of HANDBOOK.jsonl questions"
    )


def _folder(text: str) -> Path:
    if not Path(text).is_dir():
        raise argparse.ArgumentTypeError(f"{text!r} is not a folder")
    return Path(text)


def load_cases(files: list[Path], handbooks: list[Path]) -> list[SearchCase]:
    cases = []
    for file in files or sorted(OWN.glob("*.jsonl")):
        for line in map(json.loads, filter(str.strip, file.read_text(encoding="utf-8").splitlines())):
            evidence = tuple(plain(item["phrase"]) for item in line.get("evidence", []))
            if (evidence or line["expect"] == "abstained") and "conversation" not in line:
                cases.append(
                    SearchCase(line["id"], line["question"], _locate(line.get("handbook"), handbooks), evidence)
                )
    return cases


def prepared(cases: Iterable[SearchCase], folders: list[Path]) -> list[SearchCase]:
    """Copies of the cases that use their handbook's written questions, for the handbooks that have any.

    Questions are looked for in `folders`, and then among the project's own.
    """
    folders = [*folders, OWN / "prepared"]

    def questions_of(handbook: Path) -> Path | None:
        files = (
            [DEMO.parent / "questions.jsonl"] if handbook == DEMO else [f / f"{handbook.name}.jsonl" for f in folders]
        )
        return next(filter(Path.exists, files), None)

    return [replace(case, questions=file) for case in cases if (file := questions_of(case.folder))]


def _locate(name: str | None, handbooks: list[Path]) -> Path:
    found = next((folder / name for folder in handbooks if (folder / name).exists()), None) if name else DEMO
    if found is None:
        raise UserError(f"The handbook {name} is in none of the folders given with --handbooks.")
    return found


@cache
def open_handbook(folder: Path, embedder: str | None = None, questions: Path | None = None) -> Handbook:
    key = sha256(str(folder.resolve()).encode()).hexdigest()[:12] + ("-prepared" if questions else "")
    handbook = Handbook(folder, cache_folder() / "evaluation" / key, embedder, questions=questions)
    handbook.refresh()
    if handbook.notice:
        raise UserError(handbook.notice)
    return handbook
