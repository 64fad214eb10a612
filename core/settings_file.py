"""Changing workspace.toml for a page. The rest of the file stays as it was written, comments included."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from filelock import FileLock

from core.durable import write_whole
from core.encoding import decode_text
from core.errors import UserError
from core.workspace import SETTINGS_FILE, Workspace, read_settings


@contextmanager
def editing_settings(workspace: Workspace) -> Iterator[Any]:
    """Yield the settings as a tomlkit document, and write them if the block ends well and they can still be read."""
    import tomlkit

    path = workspace.root / SETTINGS_FILE
    try:
        with FileLock(workspace.root / ".settings.lock"):
            written = path.read_bytes()
            read_settings(written, path)
            settings = tomlkit.parse(decode_text(written))
            yield settings
            text = tomlkit.dumps(settings)
            read_settings(text.encode(), path)
            write_whole(path, text)
    except OSError as error:
        raise UserError(f"{SETTINGS_FILE} cannot be written: {error.strerror}.") from error
