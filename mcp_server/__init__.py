"""The MCP server: everything that knows the company."""
