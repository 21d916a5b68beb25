"""MC cannot start without two compiled modules, which need a compiler, GStreamer and Python 3.11 or older.

We install only its Python part. These stand in where the real ones are absent, so MC runs without its own sound system
and bitmap fonts.
"""

import sys
from importlib.machinery import ModuleSpec
from pathlib import Path
from types import ModuleType
from typing import Any

from liftoff.errors import UserError
from liftoff.mpf_ext.patches.loading import is_on_cabinet, patch_loading


class AudioInterface:
    def __init__(self, **kwargs: Any) -> None:
        from mpfmc.core.audio.audio_exception import AudioException

        raise AudioException("MC's own sound system is not installed.")

    @staticmethod
    def power_of_two(number: int) -> bool:
        return number.bit_count() == 1


class BitmapFont:
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        raise UserError("MC's bitmap fonts are not installed. Use a TrueType font in their place.")


STAND_INS: dict[str, dict[str, type]] = {
    "mpfmc.core.audio.audio_interface": {"AudioInterface": AudioInterface},
    "mpfmc.uix.bitmap_font.bitmap_font": {"BitmapFont": BitmapFont, "_SurfaceContainer": BitmapFont},
}


class LastResort:
    """An importer that is asked after all the others."""

    def find_spec(self, name: str, *args: Any) -> ModuleSpec | None:
        return ModuleSpec(name, self) if name in STAND_INS else None  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        """An ordinary module will do."""

    def exec_module(self, module: ModuleType) -> None:
        vars(module).update(STAND_INS[module.__name__])


_IMPORTER = LastResort()


def do_without_compiled_mc() -> None:
    if _IMPORTER not in sys.meta_path:
        sys.meta_path.append(_IMPORTER)


def do_without_in_stock_both() -> None:
    """MPF's own `both` starts MC in a fresh interpreter."""
    from mpf.commands import both

    both._start_mc = _start_mc


def _start_mc(mpf_path: str, machine_path: str, *args: Any) -> None:
    from mpf.commands import both

    do_without_compiled_mc()
    if is_on_cabinet(Path(machine_path)):
        patch_loading()
    both._start_mc(mpf_path, machine_path, *args)
