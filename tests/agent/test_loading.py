import time
from concurrent.futures import ThreadPoolExecutor
from functools import cache

from core.loading import one_at_a_time


def test_calls_that_find_a_cache_empty_share_one_load():
    @one_at_a_time
    @cache
    def load():
        time.sleep(0.05)  # lets the other threads run
        return object()

    with ThreadPoolExecutor(8) as pool:
        assert len(set(pool.map(lambda _: load(), range(8)))) == 1
