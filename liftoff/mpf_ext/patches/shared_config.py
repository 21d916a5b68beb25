"""MPF finds an included file only by its path from the including one, so a table could not leave our checkout."""

import re
from importlib.resources import files
from pathlib import Path

SHARED = Path(str(files("liftoff"))) / "config"
INCLUDE = re.compile(r"(?:\.\./)*liftoff/config/(.+)")


def included_path(including: Path, name: str) -> Path:
    return SHARED / ours[1] if (ours := INCLUDE.fullmatch(name)) else including.parent / name
