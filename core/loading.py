"""Importing large libraries without the garbage collector's cost."""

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
