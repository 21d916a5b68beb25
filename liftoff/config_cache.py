"""Moves MPF's cache of parsed YAML out of the shared temp folder, and keeps it true."""

import contextlib
from importlib.resources import files
from pathlib import Path

import platformdirs
from mpf.core.config_processor import ConfigProcessor


def use_private_cache() -> None:
    folder = Path(platformdirs.user_cache_dir("liftoff"))
    ConfigProcessor.get_cache_dir = staticmethod(lambda: str(folder))
    # MPF does not notice when a platform's config section changes, as it may in an upgrade.
    changed_at = max(source.stat().st_ctime for source in Path(str(files("mpf_platforms"))).glob("*/*.py"))
    spec = folder / "config_spec.mpf_cache"
    with contextlib.suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        if spec.stat().st_ctime < changed_at:
            spec.unlink()
