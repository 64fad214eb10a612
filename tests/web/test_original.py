"""A citation into a PDF opens that page of the file."""

import base64

import pytest
from bs4 import BeautifulSoup

from corpus.build import POLICIES
from tests.support.served import PageClient


@pytest.fixture
def client(served_demo):
    return PageClient(served_demo.url)


def test_a_citation_links_to_its_page_of_the_original(client):
    drawer = BeautifulSoup(client.call("open_clause", document="HR-BEN"), "lxml")
    last = drawer.select("a.page-number")[-1]
    address, _, page = last["href"].partition("#")
    assert page == f"page={last.text.split()[-1]}" != "page=1"
    reply = client.http.get(address)
    assert reply.content == (POLICIES / "benefits.pdf").read_bytes()
    assert (reply.headers["content-type"], reply.headers["x-content-type-options"]) == ("application/pdf", "nosniff")
    assert "default-src 'none'" in reply.headers["content-security-policy"]
    assert reply.headers["cache-control"] == "no-store"


def test_only_a_pdf_in_force_is_served(client):
    for name in ("HR-PTO", "holidays.html", "../workspace.toml", "nothing.pdf"):
        assert client.http.get("/downloads/policy", params={"document": name}).status_code == 404
    assert not BeautifulSoup(client.call("open_clause", document="HR-PTO"), "lxml").select("a")


def test_the_tool_gives_the_file_from_an_offset(shared_call):
    original = (POLICIES / "benefits.pdf").read_bytes()
    for offset in (100, 10**30):
        piece = shared_call("get_document_file", document_id="HR-BEN#1.1", offset=offset).data
        assert (base64.b64decode(piece["content"]), piece["size"]) == (original[offset:], len(original))
