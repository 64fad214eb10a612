"""The user's cache folder: the demo and downloaded models live there."""

import os
from pathlib import Path

import platformdirs


def cache_folder() -> Path:
    return Path(os.environ.get("HRDESK_CACHE") or platformdirs.user_cache_dir("hrdesk", appauthor=False))


def models_folder() -> Path:
    return Path(os.environ.get("HRDESK_MODEL_CACHE") or cache_folder() / "models")
