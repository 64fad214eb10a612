"""What every part agrees on: the workspace, the result of a tool, and errors. Imports no other part."""

__version__ = "0.1.0"
