from pathlib import Path

from mcp_server.reference import with_current_reference


def test_the_tool_reference_is_current():
    page = (Path(__file__).parents[2] / "docs" / "mcp.md").read_text(encoding="utf-8")
    assert page == with_current_reference(page), "run: python -m mcp_server.reference docs/mcp.md"
