"""MPF caches its list of config sections and does not notice a new platform, so `rpu:` would be refused as unknown."""

import contextlib
import tempfile
from importlib.resources import files
from pathlib import Path


def forget_spec_older_than_our_platforms() -> None:
    """For MPF's own commands. MPF makes the file again."""
    cache = Path(tempfile.gettempdir(), "config_spec.mpf_cache")
    installed_at = max(path.stat().st_ctime for path in Path(str(files("mpf_platforms"))).glob("*/platform.py"))
    with contextlib.suppress(OSError):
        if cache.stat().st_ctime < installed_at or b"extra_scans" not in cache.read_bytes():
            cache.unlink()
