"""Importing Gradio without the parts that these pages never use.

Gradio imports pandas at once, and these pages show no data frame. Deferring it keeps 32 MB out of the app's process
(peak 125 MB against 157 after the import, Gradio 6.34), and the app and its child have to fit a host with 512 MB.
tests/web/test_serve.py fails when Gradio no longer needs this, no longer works with it, or drops one of the settings.
"""

import importlib
import os
import sys
from types import ModuleType
from typing import Any

from core.loading import loading_for_good

_SETTINGS = {
    "GRADIO_ANALYTICS_ENABLED": "False",
    # The queue would keep 10,000 events, and summarise them with pandas after each one.
    "GRADIO_ANALYTICS_MAX_EVENTS": "50",
    "GRADIO_ANALYTICS_CACHE_FREQUENCY": str(sys.maxsize),
}
_NEVER_USED = ("pandas",)


class _Deferred(ModuleType):
    """Stands in for a module until something in it is needed."""

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        if sys.modules.get(self.__name__) is self:
            del sys.modules[self.__name__]
        return getattr(importlib.import_module(self.__name__), name)


def import_gradio() -> None:
    os.environ.update(_SETTINGS)
    stand_ins = {name: _Deferred(name) for name in _NEVER_USED if name not in sys.modules}
    sys.modules.update(stand_ins)
    try:
        with loading_for_good():
            importlib.import_module("gradio")
    finally:
        for name, stand_in in stand_ins.items():
            if sys.modules.get(name) is stand_in:
                del sys.modules[name]
