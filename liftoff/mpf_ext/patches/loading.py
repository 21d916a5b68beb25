"""The patches that must be in place before MPF reads a config."""

from liftoff.mpf_ext.patches.config_cache import use_private_cache
from liftoff.mpf_ext.patches.edited_yaml import accept_edited_yaml
from liftoff.mpf_ext.patches.godot_mpf import leave_out_mc_sections


def patch_loading() -> None:
    use_private_cache()
    accept_edited_yaml()
    leave_out_mc_sections()
