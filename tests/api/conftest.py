import httpx2
import pytest


@pytest.fixture
def visitor(served_demo):
    """`visitor()`: a new client of the demo, which keeps its cookie."""
    opened = []

    def new():
        opened.append(httpx2.Client(base_url=served_demo.url, timeout=60, trust_env=False))
        return opened[-1]

    yield new
    for each in opened:
        each.close()
