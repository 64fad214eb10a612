"""Reading and indexing a long PDF from a cold cache: `python -m evaluation.benchmarks.reading [PDF]`."""

import argparse
import io
import os
import re
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path

import psutil
import pypdfium2 as pdfium

from core.markdown import table
from corpus.build import SOURCES, SourceBlock, read_blocks, render_pdf

_CHARACTERS_A_PAGE = 2600  # more than a page holds; the pages left over are cut off
# Only names that the first release has too. It runs in the checkout that is measured.
_INDEX = """
import sys
from pathlib import Path
from rag.handbook import Handbook
index = Handbook(Path(sys.argv[1], "policies"), Path(sys.argv[1], "index")).index
sys.exit(0 if index and index.encoder else "The file was not read, or the search model is missing.")
"""


def policies_for_site(site: int) -> Iterator[SourceBlock]:
    """The demo's policies, with the site's number in every block and in every figure, so that no page repeats."""

    def varied(text: str) -> str:
        return re.sub(r"\d+", lambda figure: str(int(figure[0]) + site), text)

    for source in sorted(SOURCES.glob("*.md")):
        for block in read_blocks(source.read_text(encoding="utf-8")):
            if block.kind == "table":
                yield SourceBlock("table", rows=tuple(tuple(map(varied, row)) for row in block.rows))
            elif block.kind in ("section", "clause"):
                yield SourceBlock(block.kind, f"{block.text.partition(' ')[2]} at site {site}")
            elif block.kind in ("paragraph", "bullet"):
                yield SourceBlock(block.kind, f"Site {site}: {varied(block.text)}")


def made_up_pdf(pages: int) -> bytes:
    blocks, sites = [SourceBlock("title", "Employee Handbook")], count(1)
    while sum(len(block.text) for block in blocks) < pages * _CHARACTERS_A_PAGE:
        blocks += policies_for_site(next(sites))
    document, output = pdfium.PdfDocument.new(), io.BytesIO()
    document.import_pages(pdfium.PdfDocument(render_pdf(blocks)), list(range(pages)))
    document.save(output)
    return output.getvalue()


def measure(pdf: bytes, checkout: Path) -> tuple[float, float, float]:
    """Seconds on the clock, seconds of processor time, and peak resident megabytes, all with child processes."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "policies").mkdir()
        Path(folder, "policies", "handbook.pdf").write_bytes(pdf)
        started, before, peak = time.perf_counter(), os.times(), 0
        child = psutil.Popen([sys.executable, "-c", _INDEX, folder], cwd=checkout)
        while child.poll() is None:
            with suppress(psutil.NoSuchProcess):
                peak = max(peak, sum(one.memory_info().rss for one in [child, *child.children(recursive=True)]))
            time.sleep(0.05)
        if child.returncode:
            raise SystemExit(f"Indexing failed in {checkout}.")
        after = os.times()
        busy = after.children_user + after.children_system - before.children_user - before.children_system
        return time.perf_counter() - started, busy, peak / 1e6


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pdf", nargs="?", type=Path, help="default: one made from the demo's policies")
    parser.add_argument("--pages", type=int, default=100, help="of the made-up PDF")
    parser.add_argument("--against", type=Path, metavar="CHECKOUT", help="another checkout to time on the same file")
    options = parser.parse_args()
    pdf = options.pdf.read_bytes() if options.pdf else made_up_pdf(options.pages)
    results = {"This checkout": measure(pdf, Path(__file__).parents[2])}
    if options.against:
        results[str(options.against)] = measure(pdf, options.against)
    rows = [[name, f"{clock:.1f}", f"{busy:.1f}", f"{peak:.0f}"] for name, (clock, busy, peak) in results.items()]
    if options.against:
        rows.append(["Ratio", *(f"{ours / theirs:.2f}" for ours, theirs in zip(*results.values(), strict=True))])
    print(table([f"{len(pdfium.PdfDocument(pdf))} pages", "Seconds", "Processor seconds", "Peak MB"], rows))


if __name__ == "__main__":
    main()
