"""The agent loop and its providers. All that it knows of the company comes over MCP."""
