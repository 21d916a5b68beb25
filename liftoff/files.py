"""Keeping files whole, through a power cut or when a program is started twice."""

import contextlib
import itertools
import os
import sys
from collections.abc import Iterator
from pathlib import Path


def unused_path(stem: Path, suffix: str) -> Path:
    """STEM-1.SUFFIX, or the first higher number that is free."""
    paths = (stem.with_name(f"{stem.name}-{number}{suffix}") for number in itertools.count(1))
    return next(path for path in paths if not os.path.lexists(path))


def write_atomically(path: Path, contents: str | bytes, keep_old_as: Path | None = None) -> None:
    """Replace the file and wait until it is on disk. On OSError the earlier file is intact."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.draft")
    try:
        with draft.open("wb") as file:
            file.write(contents.encode() if isinstance(contents, str) else contents)
            file.flush()
            os.fsync(file.fileno())
        if keep_old_as and os.path.lexists(path):
            path.rename(keep_old_as)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
    if sys.platform != "win32":  # which cannot open a folder
        with _opened(path.parent, os.O_RDONLY) as folder:
            os.fsync(folder)


@contextlib.contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Raises BlockingIOError if another program has it. The lock goes with its process, however that ends."""
    if sys.platform == "win32":
        import msvcrt

        with _opened(folder / ".lock", os.O_RDWR | os.O_CREAT) as lock:
            try:
                msvcrt.locking(lock, msvcrt.LK_NBLCK, 1)
            except PermissionError:
                raise BlockingIOError from None
            yield
    else:
        import fcntl

        with _opened(folder, os.O_RDONLY) as lock:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            yield


@contextlib.contextmanager
def _opened(path: Path, flags: int) -> Iterator[int]:
    descriptor = os.open(path, flags)
    try:
        yield descriptor
    finally:
        os.close(descriptor)
