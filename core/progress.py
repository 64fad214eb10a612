"""Telling the person at the terminal how the work is going, apart from the command's output."""

import sys


def progress(message: str) -> None:
    print(message, file=sys.stderr, flush=True)
