"""A font that can show a name, whatever its script."""

import shutil
import subprocess
from functools import cache

from liftoff.graphics import theme

_IN_ROBOTO = (range(0x180), range(0x384, 0x514), range(0x1EA0, 0x1EFA), range(0x2013, 0x2027), range(0x2212, 0x2213))
_SYMBOLS = range(0x2190, 0x2800)


def font_for(text: str) -> str:
    if text.isascii():
        return theme.FONT
    missing = frozenset(code for code in map(ord, text) if not any(code in block for block in _IN_ROBOTO))
    return _font_with(missing) if missing else theme.FONT


@cache
def _font_with(codes: frozenset[int]) -> str:
    if all(code in _SYMBOLS for code in codes) or not shutil.which("fc-match"):
        return theme.FONT_SYMBOLS
    pattern = "sans:scalable=true:color=false:charset=" + " ".join(f"{code:x}" for code in codes | {ord("a")})
    found = subprocess.run(["fc-match", "--format=%{file}", pattern], capture_output=True, text=True, check=False)
    return found.stdout or theme.FONT_SYMBOLS
