import ast
import asyncio
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

from core.loading import one_at_a_time
from mcp_server.server import in_its_turn


def test_calls_that_find_a_cache_empty_share_one_load():
    @one_at_a_time
    @cache
    def load():
        time.sleep(0.05)  # lets the other threads run
        return object()

    with ThreadPoolExecutor(8) as pool:
        assert len(set(pool.map(lambda _: load(), range(8)))) == 1


def imported_by(path):
    """The modules that a file imports when it is loaded."""
    found = [node for node in ast.parse(path.read_text(encoding="utf-8")).body if isinstance(node, ast.ImportFrom)]
    return {name for node in found for name in (node.module, *(f"{node.module}.{each.name}" for each in node.names))}


def test_no_package_of_the_tool_server_can_deadlock_threads_that_import_it():
    """Python locks a module before its package, so two first calls could wait for each other, and one fail."""
    root = Path(__file__).parents[2]
    imports = {path: imported_by(path) for top in ("mcp_server", "rag") for path in (root / top).rglob("*.py")}
    packages = {path.parent: names for path, names in imports.items() if path.name == "__init__.py"}
    assert len(packages) > 20
    for folder, names in packages.items():
        own = {name for name in names if name.startswith(".".join(folder.relative_to(root).parts) + ".")}
        from_outside = set().union(*(each for path, each in imports.items() if folder not in path.parents))
        assert not own & from_outside, folder


def test_a_slow_call_gives_up_its_turn():
    quick_has_run = threading.Event()

    async def both():
        turns = asyncio.Semaphore(1)
        return await asyncio.gather(
            in_its_turn(turns, lambda: quick_has_run.wait(30)), in_its_turn(turns, quick_has_run.set)
        )

    assert asyncio.run(both()) == [True, None]
