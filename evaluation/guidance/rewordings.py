"""`python -m evaluation.guidance.rewordings`: how many rewordings get an approved answer, and how many near misses."""

import argparse
from collections import Counter
from pathlib import Path

from core.datafile import load_yaml
from evaluation.retrieval.cases import DEMO, open_handbook
from mcp_server.guidance.rewording import matcher_for
from rag.index import Index

SETS = load_yaml(Path(__file__).with_name("rewordings.yaml"))


def outcomes(index: Index, name: str) -> list[tuple[str, str, str, str]]:
    """(kind, outcome, question, approved question) for each question. The outcome is given, offered or neither."""
    found = []
    for line in SETS[name].splitlines():
        approved, *groups = line.split(" | ")
        for kind, group in zip(("rewordings", "near misses"), groups, strict=True):
            for question in group.split("; "):
                like = matcher_for(index).likeness(question, approved)
                outcome = "given" if like.is_same else "offered" if like.is_similar else "neither"
                found.append((kind, outcome, question, approved))
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sets", nargs="*", default=list(SETS), help=", ".join(SETS))
    parser.add_argument("--embedder", help="none: by words alone")
    parser.add_argument("-v", "--verbose", action="store_true", help="list the mistakes")
    options = parser.parse_args()
    index = open_handbook(DEMO, options.embedder).index
    assert index
    for name in options.sets:
        found = outcomes(index, name)
        for kind in ("rewordings", "near misses"):
            counts = Counter(outcome for each, outcome, *_ in found if each == kind)
            print(f"{name}, {counts.total()} {kind}: {counts['given']} given, {counts['offered']} offered")
        for kind, outcome, question, approved in found if options.verbose else []:
            if (outcome == "given") != (kind == "rewordings"):
                print(f"  {kind}, {outcome}: {question} <- {approved}")


if __name__ == "__main__":
    main()
