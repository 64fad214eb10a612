"""The app's own child. Other MCP clients run `hrdesk mcp`."""

import argparse
from datetime import date
from pathlib import Path

from core.workspace import Workspace
from mcp_server.stdio import serve_stdio

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("workspace", type=Path)
parser.add_argument("--today", type=date.fromisoformat)
parser.add_argument("--throwaway-state", type=Path)
options = parser.parse_args()
serve_stdio(lambda: Workspace.open(options.workspace, options.today, options.throwaway_state), pinned=None)
