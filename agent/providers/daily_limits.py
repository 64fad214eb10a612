"""When a model's daily limit ends. It is kept in the cache folder, so a restart or `hrdesk ask` honours it too."""

import hashlib
import json
import logging
import time
from contextlib import suppress

from agent.providers.settings import ModelSetting
from core.cache import cache_folder

_FORMAT = 1

log = logging.getLogger(__name__)


class DailyLimit:
    def __init__(self, setting: ModelSetting) -> None:
        account = hashlib.sha256(ascii((setting.name, setting.base_url, setting.key)).encode()).hexdigest()[:24]
        self._file = cache_folder() / "daily-limits" / f"{account}.json"

    def seconds_left(self) -> float:
        with suppress(OSError, ValueError, TypeError, KeyError):  # an unreadable file only costs one refused request
            note = json.loads(self._file.read_bytes())
            if note["format"] == _FORMAT:
                return max(0.0, float(note["until"]) - time.time())
        return 0.0

    def note(self, seconds: float) -> bool:
        """Record that the daily limit ends in so many seconds. Returns False if that could not be saved."""
        try:
            self._file.parent.mkdir(parents=True, exist_ok=True)
            self._file.write_text(json.dumps({"format": _FORMAT, "until": time.time() + seconds}), encoding="utf-8")
        except OSError as error:
            log.warning("A daily limit will be forgotten at the next start: %s", error)
            return False
        return True

    def lift(self) -> None:
        with suppress(OSError):
            self._file.unlink()
