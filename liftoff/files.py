"""Writing a file so that a power cut leaves either the old one or the new one."""

import os
from pathlib import Path


def write_atomically(path: Path, contents: str | bytes) -> None:
    """Replace the file and wait until it is on disk. On OSError the earlier file is intact."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.draft")
    try:
        with draft.open("wb") as file:
            file.write(contents.encode() if isinstance(contents, str) else contents)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
    folder = os.open(path.parent, os.O_RDONLY)
    try:
        os.fsync(folder)
    finally:
        os.close(folder)
