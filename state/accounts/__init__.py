"""Who may sign in, and the secrets by which they prove it. Shared by the web app, the MCP server and the CLI."""
