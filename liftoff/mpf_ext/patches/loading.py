"""The patches that must be in place before MPF reads a config."""

from pathlib import Path

from liftoff.mpf_ext.patches.config_cache import use_private_cache
from liftoff.mpf_ext.patches.godot_mpf import leave_out_mc_sections
from liftoff.mpf_ext.patches.mistyped_names import name_the_nearest
from liftoff.mpf_ext.patches.overlay_folders import look_beside_overlays
from liftoff.readers.text import BadFile, read_bytes
from liftoff.readers.yaml_files import LARGEST


def patch_loading() -> None:
    use_private_cache()
    leave_out_mc_sections()
    name_the_nearest()
    look_beside_overlays()


def is_on_cabinet(folder: Path) -> bool:
    """Other people's machines are left to MPF as it was released."""
    try:
        return b"liftoff" in read_bytes(folder / "modes" / "cabinet" / "config" / "cabinet.yaml", LARGEST)
    except BadFile:
        return False
