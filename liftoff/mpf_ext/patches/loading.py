"""The patches that must be in place before MPF reads a config."""

from pathlib import Path

from liftoff.mpf_ext.patches.config_cache import use_private_cache
from liftoff.mpf_ext.patches.edited_yaml import accept_edited_yaml
from liftoff.mpf_ext.patches.godot_mpf import leave_out_mc_sections
from liftoff.mpf_ext.patches.overlay_folders import look_beside_overlays
from liftoff.mpf_ext.patches.shared_config import find_shared_config


def patch_loading() -> None:
    use_private_cache()
    accept_edited_yaml()
    leave_out_mc_sections()
    find_shared_config()
    look_beside_overlays()


def is_on_cabinet(folder: Path) -> bool:
    """Other people's machines are left to MPF as it was released."""
    try:
        return b"liftoff" in (folder / "modes" / "cabinet" / "config" / "cabinet.yaml").read_bytes()
    except OSError:
        return False
