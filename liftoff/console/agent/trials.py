"""Tries one coil, lamp or sound, or the displays. Every limit is kept here, beside the hardware."""

from collections import defaultdict, deque
from functools import partial
from typing import Any

from liftoff.cabinet.cabinet import Cabinet
from liftoff.cabinet.core.pulses import longest_pulse
from liftoff.cabinet.self_test.tests import LAMP_PRIORITY, CoilTest, counting
from liftoff.errors import UserError

PULSE_GAP_MS = 500
MOST_PULSES, MOST_PULSES_IN_MS = 20, 60_000  # of one coil
LATEST_TAP_MS = 2000
TRIAL_MS, FLASH_MS = 30_000, 400
KEY = "console"


class Trials:
    def __init__(self, cabinet: Cabinet) -> None:
        self._cabinet, self._machine = cabinet, cabinet.machine
        self._pulses: dict[str, deque[int]] = defaultdict(lambda: deque(maxlen=MOST_PULSES))
        self.trying: list[str] = []  # the kind and the name
        self.link_fault = ""
        for event in ("machine_var_cabinet_state", "self_test_stepped", "machine_var_pairing"):
            self._machine.events.add_handler(event, self.stop, priority=1000)
        for event in ("rpu_link_lost", "rpu_link_restored"):
            self._machine.events.add_handler(event, self._link_changed)

    def coils_barred(self) -> str:
        """Why no coil may be tried now, or nothing."""
        if self._cabinet.state != "self_test":
            return "Coils fire only in the self-test. Press the button inside the coin door."
        if isinstance(self._cabinet.self_test.step, CoilTest):
            return "The machine is running its own solenoid test. Press the self-test button once more."
        return self.link_fault

    def pulse(self, name: str, ms: int | None, seen_at: int) -> None:
        """`seen_at` is the machine's clock as the page last had it. A tap that the network held up must not fire."""
        coil, now, earlier = self._coil(name, ms), self._cabinet.timeline.clock, self._pulses[name]
        if not 0 <= now - seen_at <= LATEST_TAP_MS:
            raise UserError("That tap was too slow to reach the machine, so nothing was fired.")
        if any(times and now - times[-1] < PULSE_GAP_MS for times in self._pulses.values()):
            raise UserError("Wait half a second between pulses.")
        if len(earlier) == MOST_PULSES and now - earlier[0] < MOST_PULSES_IN_MS:
            raise UserError(f"This coil has fired {MOST_PULSES} times in a minute. Let it cool.")
        earlier.append(now)
        coil.pulse(ms)

    def keep_pulse(self, name: str, ms: int) -> None:
        self._cabinet.pulses.keep(self._coil(name, ms), ms)

    def _coil(self, name: str, ms: int | None) -> Any:
        if reason := self.coils_barred():
            raise UserError(reason)
        if name not in self._machine.coils:
            raise UserError(f"There is no coil {name}.")
        coil = self._machine.coils[name]
        if not 1 <= (coil.get_and_verify_pulse_ms(None) if ms is None else ms) <= longest_pulse(coil):
            raise UserError(f"This coil takes a pulse of 1 to {longest_pulse(coil)} ms.")
        return coil

    def try_out(self, kind: str, name: str) -> None:
        """It takes the place of whatever was being tried, and ends by itself."""
        if self._cabinet.games.players_paid or self._machine.variables["pairing"]:
            raise UserError("Lamps, displays and sounds can be tried between games.")
        self.stop()
        if kind == "lamp":
            if name and name not in self._machine.lights:
                raise UserError(f"There is no lamp {name}.")
            self._flash(name, True)
        elif kind == "displays":
            self._machine.modes["displays"].borrowed = partial(counting, self._cabinet)
        elif kind == "sound":
            self._play(name)
        else:
            return
        self.trying = [kind, name]
        self._machine.delay.reset(TRIAL_MS, self.stop, "trial")

    def stop(self, **kwargs: Any) -> None:
        kind, self.trying = self.trying[:1], []
        self._machine.delay.remove("trial")
        if kind == ["lamp"]:
            self._machine.delay.remove("trial_flash")
            for lamp in self._machine.lights.values():
                lamp.remove_from_stack_by_key(KEY)
        elif kind == ["displays"] and not self._machine.variables["pairing"]:
            self._machine.modes["displays"].borrowed = None
        elif kind == ["sound"]:
            self._desk.output.stop(*self._playing)

    def _flash(self, name: str, lit: bool) -> None:
        """With no name, all of them."""
        for lamp in self._machine.lights.values():
            lamp.color("on" if lit and name in ("", lamp.name) else "off", priority=LAMP_PRIORITY + 1, key=KEY)
        self._machine.delay.reset(FLASH_MS, lambda: self._flash(name, not lit), "trial_flash")

    def _play(self, number: str) -> None:
        desk = self._desk
        if not (sound := desk and {str(key): sound for key, sound in desk.library.items()}.get(number)):
            raise UserError(f"There is no sound {number}.")
        role = desk.cue_map.roles().get(sound.number, "effects")
        self._playing = role, sound
        desk.output.play(role, sound, desk.gain_db(role))

    @property
    def _desk(self) -> Any:
        return getattr(self._machine.modes.get("sound"), "desk", None)

    def _link_changed(self, reason: str = "", **kwargs: Any) -> None:
        self.link_fault = reason
