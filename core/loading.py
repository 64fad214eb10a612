"""Importing large libraries, and building many rows, without the garbage collector's cost."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def loading_for_good() -> Iterator[None]:
    """For a process's large imports. What they make lives until it ends, so the collector need never look at it.

    The collector is paused for the block, and afterwards leaves out all that exists, in its passes at exit too.
    """
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


@contextmanager
def collector_paused() -> Iterator[None]:
    """Pause the garbage collector while building rows: they have no cycles, and scanning them is slow."""
    if not gc.isenabled():  # whoever paused it will start it again
        yield
        return
    gc.disable()
    try:
        yield
    finally:
        gc.enable()
