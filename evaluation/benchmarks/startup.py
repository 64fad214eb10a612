"""Time to a first answer, beside the time of `import gradio`; and the first build of the demo.

    python -m evaluation.benchmarks.startup [--rounds 3]

Everything runs in an empty cache folder, but for the embedding model: a download would time the network.
"""

import argparse
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Mapping
from functools import partial

import httpx2

from core.cache import models_folder
from core.markdown import table

HRDESK = ("-m", "cli")
QUESTIONS = {
    "policy": "How many days of bereavement leave are there?",
    "rule": "Can Maya Rodriguez take 9 to 13 November off?",
    "metric": "What was attrition in Sales in 2025?",
}
BUILD_TARGET_SECONDS = 60
Environment = Mapping[str, str]


def seconds_to_run(environment: Environment, *arguments: str) -> float:
    started = time.perf_counter()
    subprocess.run([sys.executable, *arguments], env=environment, check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - started


def seconds_to_serve(environment: Environment, question: str) -> float:
    command = [sys.executable, *HRDESK, "serve", "--port", "0"]
    with httpx2.Client(trust_env=False, timeout=120) as client:
        started = time.perf_counter()
        with subprocess.Popen(command, env=environment, stderr=subprocess.PIPE, encoding="utf-8") as server:
            try:
                addresses = (found[1] for line in server.stderr or () if (found := re.search(r"ready at (\S+)", line)))
                if (address := next(addresses, None)) is None:
                    sys.exit("`hrdesk serve` did not start.")
                answer = client.post(f"{address.rstrip('/')}/chat", json={"message": question}).raise_for_status()
                if answer.json()["status"] != "answered":
                    sys.exit(f"The first question was not answered: {answer.json()['text']}")
                return time.perf_counter() - started
            finally:
                server.terminate()


def measure(environment: Environment, rounds: int) -> list[list[str]]:
    build = seconds_to_run(environment, "-c", "from corpus.demo import ensure_demo; ensure_demo()")
    work: dict[tuple[str, str], Callable[[], float]] = {
        ("import gradio", ""): partial(seconds_to_run, environment, "-c", "import gradio"),
        ("hrdesk serve, to the first answer", "at most 2"): partial(seconds_to_serve, environment, QUESTIONS["policy"]),
    }
    for kind, question in QUESTIONS.items():
        work[f"hrdesk ask, a {kind} question", "at most 0.75"] = partial(
            seconds_to_run, environment, *HRDESK, "ask", question
        )
    # In turns, so that a busy spell on the machine falls on all of them.
    times = [[timed() for timed in work.values()] for _ in range(rounds)]
    medians = [statistics.median(column) for column in zip(*times, strict=True)]
    rows = [
        [name, f"{seconds:.2f}", f"{seconds / medians[0]:.2f}", target]
        for (name, target), seconds in zip(work, medians, strict=True)
    ]
    return [*rows, ["First build of the demo and its index", f"{build:.1f}", "", f"under {BUILD_TARGET_SECONDS} s"]]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--rounds", type=int, choices=range(1, 21), default=3, metavar="N", help="for each median")
    rounds = parser.parse_args().rounds
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("HRDESK_")}
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as cache:
        ours = {"HRDESK_CACHE": cache, "HRDESK_MODEL_CACHE": str(models_folder()), "HRDESK_MODELS": "none"}
        print(table(["Work", "Seconds", "Times the import", "Target"], measure(inherited | ours, rounds)))


if __name__ == "__main__":
    main()
