"""Keeps each table's last still pictures on disk, since drawing one takes longer than the rest of the launch."""

import contextlib
import hashlib
import pickle
from pathlib import Path

from liftoff.desktop.art.camera import Camera
from liftoff.desktop.art.picture import Still, draw_still
from liftoff.paths import cache_folder
from mpf_platforms.desktop.layout import Layout

SLOTS = 16  # a picture takes the place of whichever has its slot


def still_picture(layout: Layout, camera: Camera) -> Still:
    code = b"".join(path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py")))
    digest = hashlib.sha256(code + repr((layout.model_dump(), camera.size, camera.elevation)).encode()).digest()
    path = cache_folder() / f"table-{digest[0] % SLOTS}.pickle"
    with contextlib.suppress(Exception):  # a damaged pickle can raise anything
        made_from, still = pickle.loads(path.read_bytes())
        if made_from == digest:
            return Still(*still)
    still = draw_still(layout, camera)
    with contextlib.suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(pickle.dumps((digest, still)))
    return still
