"""Loading libraries, data files and many rows cheaply: once, and without the garbage collector's cost."""

import gc
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")


def one_at_a_time(load: Callable[P, T]) -> Callable[P, T]:
    """Put it above `@cache` on a costly loader. Without it, each call that finds the cache empty loads its own copy."""
    lock = threading.RLock()

    @wraps(load)
    def locked(*arguments: P.args, **named: P.kwargs) -> T:
        with lock:
            return load(*arguments, **named)

    return locked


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
