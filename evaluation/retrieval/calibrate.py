"""Fit search's weights to labelled questions, and show how they do on a handbook that was left out of the fit."""

import argparse
import json
from dataclasses import asdict
from itertools import product

from core.markdown import table
from evaluation.retrieval.cases import add_case_options, load_cases, prepared
from evaluation.retrieval.fitting import HYBRID, WORDS, cross_validate, fit, prepare
from evaluation.retrieval.scores import COLUMNS, measures
from rag.weights import FORMAT, WEIGHTS_FILE


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_case_options(parser)
    parser.add_argument("--write", action="store_true", help="replace rag/data/weights.json")
    options = parser.parse_args()
    cases = load_cases(options.cases, options.handbooks)
    names = sorted({case.folder.name for case in cases})
    stored: dict[str, object] = {"format": FORMAT, "fitted_to": {"cases": len(cases), "handbooks": names}}
    cases += prepared(cases, options.prepared)
    rows = []
    for mode, embedder, shape in (("hybrid", None, HYBRID), ("words", "none", WORDS)):
        trials = [prepare(case, embedder) for case in cases]
        findings = cross_validate(trials, shape)
        for is_prepared, name in product((False, True), [*names, "all"]):
            chosen = [
                place
                for place, case in enumerate(cases)
                if name in (case.folder.name, "all") and bool(case.questions) == is_prepared
            ]
            if chosen:
                scores = measures([cases[place] for place in chosen], [findings[place] for place in chosen])
                rows.append([mode + ", prepared" * is_prepared, name, len(chosen), *scores])
        stored[mode] = asdict(fit(trials, shape))
    print(table(["Search", "Left out", "Cases", *COLUMNS], rows))
    if options.write:
        WEIGHTS_FILE.write_text(json.dumps(stored, indent=2) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
