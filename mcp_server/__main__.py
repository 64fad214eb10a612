"""The app's own child. Other MCP clients run `hrdesk mcp`."""

import argparse
from datetime import date
from pathlib import Path

from core.loading import loading_for_good
from core.workspace import Workspace

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("workspace", type=Path)
parser.add_argument("--today", type=date.fromisoformat)
parser.add_argument("--throwaway-state", type=Path)
options = parser.parse_args()

with loading_for_good():
    from mcp_server.stdio import serve_stdio
    from mcp_server.tools.registry import all_tools

    all_tools()  # the app lists them first
serve_stdio(lambda: Workspace.open(options.workspace, options.today, options.throwaway_state), pinned=None)
