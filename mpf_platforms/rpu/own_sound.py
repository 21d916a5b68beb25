"""The machine's own chimes or sound board, as an MPF hardware sound system."""

import re
from asyncio import AbstractEventLoop, TimerHandle
from collections.abc import Callable, Mapping
from functools import partial
from itertools import groupby
from typing import NoReturn

from mpf.core.machine import MachineController
from mpf.platforms.interfaces.hardware_sound_platform_interface import HardwareSoundPlatformInterface

from mpf_platforms.rpu.drivers import MomentaryCoil, require_safe_pulse
from mpf_platforms.rpu.errors import RpuError
from mpf_platforms.rpu.link import Link
from mpf_platforms.rpu.options import BALLY_SOUND_COUNTS
from mpf_platforms.rpu.protocol import WIRE, command

Script = list[bytes | float]  # commands, and waits in seconds

STERN_SOUNDS = {
    "sb100": {
        **{bit: f"A0={1 << bit:02X} 75ms A0=00" for bit in range(6)},
        **{6 + bit: f"C0={0x0F ^ 1 << bit:02X} 25ms C0=0F" for bit in range(4)},
    },
    "sb300": {
        1: "A1=92 A0=92 A4=02 A5=00 A6=80 A7=00 C0=02",
        2: "A1=12 A0=92 A6=80 A7=00 C0=AA 50ms C0=8A 50ms C0=6A 50ms C0=4A 100ms C0=2A 50ms C0=0A",
    },
}
SILENCES = {"sb100": "A0=00 C0=0F", "sb300": "A1=00 A0=00 A1=01 A0=00"}
STERN_WRITE = re.compile(r"(a[0-7]|c0)=([0-9a-f]{1,2})")
WAIT = re.compile(r"([0-9]{1,5})ms")
MOST_STEPS, MOST_AT_ONCE = 1000, WIRE["SOUND_BOARD_QUEUE"] // 2
PATIENCE_SECONDS = 1.0
CHIME_PATIENCE_SECONDS = WIRE["CHIME_PATIENCE_MS"] / 1000
ONLY_NUMBERS = "The machine's own sound can only play a number, or stop. Its volume is a knob."


class OwnSound(HardwareSoundPlatformInterface):
    """It has one voice, so a new sound takes the place of one that is not over. MPF's `track` is ignored."""

    def __init__(self, link: Link, loop: AbstractEventLoop) -> None:
        self._link, self._loop = link, loop
        self._scripts: dict[int, Script] = {}
        self._silence: Script | None = None
        self._timer: TimerHandle | None = None

    def load(self, machine: MachineController, board: str, sounds: Mapping[int, str], stop_sound: int | None) -> None:
        """The coils must have been set up."""
        if sounds and (board == "none" or board in BALLY_SOUND_COUNTS):
            raise RpuError("`sounds` is for chimes and Stern's boards. Remove it, or change `sound_board`.")
        if board in BALLY_SOUND_COUNTS:
            self._scripts = {number: [command("BALLY_SOUND", number)] for number in range(BALLY_SOUND_COUNTS[board])}
            if stop_sound is not None:
                self._silence = self.script(stop_sound)
                self._link.set("stop sound", command("BALLY_STOP_SOUND", stop_sound))
            return
        if stop_sound is not None:
            raise RpuError("`stop_sound` is for Bally's boards. Remove it, or change `sound_board`.")
        step = _stern_write if board in STERN_SOUNDS else partial(_chime, machine)
        texts = {**STERN_SOUNDS.get(board, {}), **sounds}
        self._scripts = {number: _parse(number, text, step) for number, text in texts.items()}
        self._silence = _parse("silence", SILENCES.get(board, ""), step)

    def script(self, number: object) -> Script:
        text = str(number).strip()
        if not (text.isascii() and text.isdecimal() and len(text) < 10 and int(text) in self._scripts):
            known = sorted(self._scripts)
            is_run = len(known) > 2 and known[-1] - known[0] == len(known) - 1
            choice = f"{known[0]} to {known[-1]}" if is_run else ", ".join(map(str, known)) or "none yet"
            raise RpuError(f"The machine has no sound {number!r}. It has {choice}.")
        return self._scripts[int(text)]

    def silence(self) -> Script:
        if self._silence is None:
            raise RpuError("Each Bally game has its own number for silence. Give yours as `stop_sound` under `rpu:`.")
        return self._silence

    def play_sound(self, number: int, track: int = 1) -> None:
        script = self.script(number)
        if self._timer:
            self.stop_all_sounds()
        self._run(script, self._loop.time())

    def stop_all_sounds(self, track: int = 1) -> None:
        if self._timer:
            self._timer.cancel()
        self._run(self.silence(), self._loop.time())

    def forget(self) -> None:
        """The link has dropped, and the board has silenced itself."""
        if self._timer:
            self._timer.cancel()
        self._timer = None

    def _run(self, script: Script, due: float) -> None:
        self._timer = None
        for done, step in enumerate(script, 1):
            if not isinstance(step, bytes):
                self._timer = self._loop.call_at(due + step, self._run, script[done:], due + step)
                return
            if step[0] != WIRE["COMMAND_CHIME"]:
                self._link.sound_own(step, PATIENCE_SECONDS)
            elif (left := due + CHIME_PATIENCE_SECONDS - self._loop.time()) > 0:
                self._link.sound_own(step, left)

    def _refuse(self, *details: object) -> NoReturn:
        raise RpuError(ONLY_NUMBERS)

    play_sound_file = text_to_speech = set_volume = _refuse


def _parse(name: object, text: str, step: Callable[[str], bytes]) -> Script:
    words = re.sub(r"\s*=\s*", "=", re.sub(r"\b(\d+)\s+(?=ms\b)", r"\1", text.lower())).replace(",", " ").split()
    try:
        if len(words) > MOST_STEPS:
            raise RpuError(f"it has more than {MOST_STEPS} steps.")
        script: Script = [int(wait[1]) / 1000 if (wait := WAIT.fullmatch(word)) else step(word) for word in words]
        if any(len(list(run)) > MOST_AT_ONCE for kind, run in groupby(script, type) if kind is bytes):
            raise RpuError(f"it has more than {MOST_AT_ONCE} steps with no wait between them.")
    except RpuError as error:
        raise RpuError(f"Sound {name} under `rpu:` cannot be played: {error}") from None
    return script


def _stern_write(word: str) -> bytes:
    if not (write := STERN_WRITE.fullmatch(word)):
        raise RpuError(f"{word!r} is neither a wait, such as 50ms, nor a write to A0-A7 or C0, such as A0=92.")
    return command("STERN_WRITE", int(write[1], 16), int(write[2], 16))


def _chime(machine: MachineController, word: str) -> bytes:
    drivers = {coil.name.lower(): getattr(coil, "hw_driver", None) for coil in machine.coils.values()}
    if not isinstance(driver := drivers.get(word), MomentaryCoil):
        raise RpuError(f"{word!r} is neither a wait, such as 50ms, nor the name of one of the numbered coils.")
    require_safe_pulse(driver.config.name, driver.config.default_pulse_ms)
    return command("CHIME", driver.number, driver.config.default_pulse_ms)
