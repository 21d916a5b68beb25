"""Imports a machine folder's own Python, so that a copy never runs the original's and two tables never share."""

import hashlib
import os
import sys
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from types import ModuleType
from typing import Any


def own_class(folder: Path, dotted: str) -> Any:
    """The class that this name has inside the folder, or None. It may begin with `machines.<table>.`."""
    *path, name = dotted.split(".")
    inside = path[2:] if path[:1] == ["machines"] else path
    file = folder.joinpath(*inside[:-1], f"{inside[-1]}.py") if inside else folder
    if not file.is_file():
        return None
    if inside != path and _origin(".".join(path)) == file.resolve():  # its files may import each other by that name
        return getattr(import_module(".".join(path)), name)
    package = "table_" + hashlib.sha256(os.fsencode(folder.resolve())).hexdigest()[:12]
    sys.modules.setdefault(package, ModuleType(package)).__path__ = [str(folder.resolve())]
    return getattr(import_module(".".join([package, *inside])), name)


def _origin(module: str) -> Path | None:
    try:
        spec = find_spec(module)
    except ImportError:
        return None
    return Path(spec.origin).resolve() if spec and spec.origin else None
