"""Writing a file's own [[documents]] entry, in the tomlkit document of `editing_settings`."""

from typing import Any

from core.audience import EVERYONE, LIMITS, Audience, DocumentSettings, is_path, read_documents
from core.workspace import SETTINGS_FILE


def set_audience(settings: Any, source: str, audience: Audience) -> None:
    """Write a file's audience into its own entry.

    Only values that differ from the matching patterns are written, so later changes to a pattern still apply.
    """
    set_keys(settings, source, **dict.fromkeys((*LIMITS, "readers")))
    inherited = as_read(settings).audience_of(source)
    wanted: dict[str, Any] = {
        name: list(getattr(audience, name)) for name in LIMITS if getattr(audience, name) != getattr(inherited, name)
    }
    if audience.readers != inherited.readers:
        wanted["readers"] = list(audience.readers or [EVERYONE])
    set_keys(settings, source, **wanted)


def set_keys(settings: Any, source: str, **values: object) -> None:
    """Set keys in a file's own entry. None deletes a key, and an entry left with only `match` is deleted."""
    import tomlkit

    entries, given = settings.get("documents", []), {name: value for name, value in values.items() if value is not None}
    own = [number for number, entry in enumerate(entries) if is_path(entry["match"], source)]
    for number in reversed(own):
        for name in values.keys() & entries[number].keys() - (given.keys() if number == own[-1] else set()):
            del entries[number][name]
        if number == own[-1]:
            entries[number].update(given)
        if len(entries[number]) == 1:
            del entries[number]
    if given and not own:
        settings.setdefault("documents", tomlkit.aot()).append({"match": source, **given})


def forget_editions(settings: Any, source: str) -> None:
    """Unlink a removed file from its editions, pointing its successor at its predecessor.

    Its audience is kept, in case the file is put back.
    """
    known = as_read(settings)
    for entry in known.entries:
        if entry.get("replaces") == source:
            set_keys(settings, entry["match"], replaces=known.stated(source, "replaces"))
    set_keys(settings, source, replaces=None, id=None, separate=None)


def as_read(settings: Any) -> DocumentSettings:
    return read_documents(settings.unwrap().get("documents", []), SETTINGS_FILE)
