"""Policy search on a large handbook, beside plain rank-bm25 with the same embedder.

The handbook is made of the demo's clauses, repeated under other titles, each copy with a word of its own. The copies
share their vectors, since embedding them is not what is timed.
"""

import argparse
import statistics
import time
import tracemalloc
from collections.abc import Callable, Sequence
from copy import deepcopy
from dataclasses import replace
from itertools import cycle

import numpy as np
from rank_bm25 import BM25Okapi

from core.markdown import table
from core.text.words import stem
from evaluation.retrieval.cases import DEMO, OWN, TODAY, load_cases, open_handbook
from rag.answers import answer_question
from rag.documents import Document
from rag.embedding import Embedding
from rag.index import Index
from rag.segments import chunks_of, texts_to_embed
from rag.words import words

QUESTIONS = 60


def grown(clauses: int) -> tuple[list[Document], Index, float]:
    """That many clauses, their index, and the megabytes that it keeps."""
    handbook = open_handbook(DEMO)
    assert handbook.index and handbook.index.encoder
    encoder = handbook.index.encoder
    originals = handbook.library.documents
    vectors = {
        one.source: Embedding.of(*(map(encoder.read, texts) for texts in texts_to_embed(chunks_of(one))))
        for one in originals
    }
    documents, matrices, left = [], [], clauses
    tracemalloc.start()
    for number, one in enumerate(cycle(originals)):
        if left <= 0:
            break
        documents.append(replace(one, id=f"P-{number}", title=f"{one.title} unit{number}", source=f"{number}.md"))
        matrices.append(deepcopy(vectors[one.source]))
        left -= len(one.clauses)
    index = Index([chunks_of(one) for one in documents], handbook.index.thesaurus, encoder, matrices)
    kept = tracemalloc.get_traced_memory()[0] / 1e6
    tracemalloc.stop()
    return documents, index, kept


def plain_search(index: Index) -> Callable[[str], object]:
    """The usual recipe: both scores for every chunk, fused by reciprocal rank."""
    model = BM25Okapi([[stem(word) for word in words(f"{one.heading} {one.text}")] for one in index.chunks])

    def search(question: str) -> object:
        assert index.encoder
        fused = np.zeros(len(index.chunks))
        by_words = model.get_scores([stem(word) for word in words(question)])
        for scores in (by_words, np.vecdot(index.chunk_vectors, index.encoder.embed(question))):
            fused[np.argsort(-scores)] += 1 / (61 + np.arange(len(fused)))
        return np.argsort(-fused)[:5]

    return search


def median_ms(search: Callable[[str], object], questions: Sequence[str]) -> float:
    times = []
    for question in questions:
        start = time.perf_counter()
        search(question)
        times.append(1000 * (time.perf_counter() - start))
    return statistics.median(times)


def measure(clauses: int, questions: Sequence[str]) -> list[str]:
    documents, index, megabytes = grown(clauses)
    shipped = median_ms(lambda question: answer_question(index, documents, question, None), questions)
    plain = median_ms(plain_search(index), questions)
    return [f"{clauses:,}", f"{shipped:.1f}", f"{plain:.1f}", f"{plain / shipped:.1f}", f"{megabytes:.0f}"]


def cost_of_preparing(questions: Sequence[str]) -> str:
    """A line that compares search's CPU time with and without prepared questions.

    The two take turns, so that a busy machine slows both alike.
    """
    handbooks = [open_handbook(DEMO), open_handbook(DEMO, questions=DEMO.parent / "questions.jsonl")]
    times: list[list[float]] = [[], []]
    for question in list(questions) * 3:
        for handbook, own in zip(handbooks, times, strict=True):
            start = time.process_time()
            handbook.answer(question, TODAY)
            own.append(1000 * (time.process_time() - start))
    plain, prepared = map(statistics.median, times)
    return f"The demo: {plain:.1f} ms a question, and {prepared:.1f} ms prepared ({prepared / plain - 1:+.0%})."


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--clauses", type=int, default=20_000)
    clauses = parser.parse_args().clauses
    questions = [case.question for case in load_cases([OWN / "demo-cases.jsonl"], [DEMO.parent])][:QUESTIONS]
    columns = ["Clauses", "Shipped, median ms", "Plain, median ms", "Times as fast", "Index, MB"]
    print(table(columns, [measure(size, questions) for size in (clauses // 10, clauses)]))
    print(cost_of_preparing(questions))


if __name__ == "__main__":
    main()
