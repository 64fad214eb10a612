"""Starting one of the package's modules in a child process."""

import sys
from pathlib import Path

PACKAGE_ROOT = Path(__file__).parent.parent


def command_to_run(module: str, *arguments: str | Path) -> list[str]:
    """The command that calls a module's `main()`. It imports this copy of the package, never the working folder's."""
    start = f"import sys; sys.path.insert(0, {str(PACKAGE_ROOT)!r}); from {module} import main; main()"
    return [sys.executable, "-P", "-c", start, *map(str, arguments)]
