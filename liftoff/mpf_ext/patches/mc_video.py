"""With no video player installed, MC fails at the first video with a message that names nothing."""

from importlib.util import find_spec
from typing import Any

from mpfmc.assets.video import VideoAsset

from liftoff.errors import UserError


def _refuse(asset: Any, mc: Any, name: str, file: str, config: Any) -> None:
    raise UserError(f"Playing {file} needs Liftoff's `video` extra. Add it with: ./play --add video")


def explain_missing_player() -> None:
    if not find_spec("ffpyplayer"):
        VideoAsset.__init__ = _refuse
