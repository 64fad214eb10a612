"""The tool server's process. This imports no large library, so that a command can start the server before its own."""

import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from core.network import url_setting
from core.processes import PACKAGE_ROOT
from core.workspace import Workspace

GRACE_SECONDS = 2  # as the MCP SDK gives a server that it has started
_PASSED_PREFIXES = ("HRDESK_", "HF_", "SSL_CERT_", "LC_", "PG")
_PASSED_NAMES = {
    *("HTTP_PROXY", "HTTPS_PROXY", "ALL_PROXY", "NO_PROXY", "REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE"),
    *("XDG_CACHE_HOME", "TMPDIR", "TMP", "TZ", "LANG", "LD_LIBRARY_PATH"),
    # What the MCP SDK passes to every server, on POSIX and on Windows.
    *("HOME", "LOGNAME", "PATH", "SHELL", "TERM", "USER"),
    *("APPDATA", "COMSPEC", "HOMEDRIVE", "HOMEPATH", "LOCALAPPDATA", "PATHEXT", "PROCESSOR_ARCHITECTURE", "TEMP"),
    *("PROGRAMDATA", "PROGRAMFILES", "PROGRAMFILES(X86)", "PROGRAMW6432", "SYSTEMDRIVE", "SYSTEMROOT", "WINDIR"),
    *("USERNAME", "USERPROFILE"),
}

Child = subprocess.Popen[str]


def child_environment() -> dict[str, str]:
    """Our own settings and what a download needs; never a provider's key or the app's secrets."""
    passed = {
        name: value
        for name, value in os.environ.items()
        if (name.startswith(_PASSED_PREFIXES) or name.upper() in _PASSED_NAMES)
        and not (name.startswith("HRDESK_") and name.endswith(("_SECRET", "_TOKEN")))
    }
    # glibc gives each thread a heap of its own, which costs a small host tens of megabytes. NumPy starts a spinning
    # thread for each core of the machine, however small our share of it is.
    frugal = {"MALLOC_ARENA_MAX": "1", "OPENBLAS_NUM_THREADS": "1"}
    return passed | frugal | {"PYTHONPATH": str(PACKAGE_ROOT)}


def child_arguments(workspace: Workspace) -> list[str]:
    arguments = ["-P", "-m", "mcp_server", str(workspace.root)]
    if workspace.pinned_today:
        arguments += ["--today", workspace.pinned_today.isoformat()]
    if workspace.throwaway_state:
        arguments += ["--throwaway-state", str(workspace.throwaway_state)]
    return arguments


@contextmanager
def started_early(workspace: Workspace) -> Iterator[Child | None]:
    """Start the tool server now, unless it runs elsewhere. The SDK could only do so after its own second of imports."""
    if url_setting("HRDESK_MCP_URL"):
        yield None
        return
    child = subprocess.Popen(
        [sys.executable, *child_arguments(workspace)],
        env=child_environment(),
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        encoding="utf-8",
        errors="replace",
        start_new_session=True,  # Ctrl+C is for this process, which then stops the server
    )
    try:
        yield child
    finally:
        stop(child)
        assert child.stdout
        child.stdout.close()


def stop(child: Child) -> None:
    """Close its input, which asks it to end. If it does not, kill it and the jobs that it has started."""
    assert child.stdin
    with suppress(OSError):
        child.stdin.close()
    try:
        child.wait(GRACE_SECONDS)
    except subprocess.TimeoutExpired:
        import psutil

        with suppress(psutil.Error):
            for job in psutil.Process(child.pid).children(recursive=True):
                with suppress(psutil.Error):
                    job.kill()
        child.kill()
        child.wait()
