"""The pipes between the app and its tool server, read and written by the event loop itself.

The MCP SDK hands each read, write and flush to a worker thread, which costs more than the rest of its work on a call.
"""

import os
import stat
import sys
from typing import IO, Any

import anyio

_CHUNK_BYTES = 65_536


def can_be_polled(file: IO[Any]) -> bool:
    return sys.platform != "win32" and stat.S_ISFIFO(os.fstat(file.fileno()).st_mode)


def async_pipe(file: IO[str]) -> anyio.AsyncFile[str]:
    """For lines of UTF-8. Nothing else may read or write the file."""
    return _PolledPipe(file) if can_be_polled(file) else anyio.wrap_file(file)


class _PolledPipe(anyio.AsyncFile[str]):
    def __init__(self, file: IO[str]) -> None:
        super().__init__(file)
        os.set_blocking(file.fileno(), False)
        self._unread = bytearray()

    @property
    def _descriptor(self) -> int:
        if self.wrapped.closed:  # its number may be another file's by now
            raise anyio.ClosedResourceError
        return self.wrapped.fileno()

    async def readline(self) -> str:
        searched = 0
        while not (end := self._unread.find(b"\n", searched) + 1):
            searched = len(self._unread)
            await anyio.wait_readable(self._descriptor)
            if not (chunk := os.read(self._descriptor, _CHUNK_BYTES)):
                end = searched
                break
            self._unread += chunk
        line = self._unread[:end].decode(errors="replace")
        del self._unread[:end]
        return line

    async def write(self, text: Any) -> int:
        left = memoryview(text.encode())
        while left:
            try:
                left = left[os.write(self._descriptor, left) :]
            except BlockingIOError:
                await anyio.wait_writable(self._descriptor)
        return len(text)

    async def flush(self) -> None:
        """`write` holds nothing back."""

    async def aclose(self) -> None:
        if not self.wrapped.closed:
            anyio.notify_closing(self._descriptor)  # wakes a write that waits for a stuck reader
            self.wrapped.close()
