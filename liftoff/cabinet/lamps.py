"""A base for lamp modes, which builds MPF shows from a short description in `mode_settings`."""

import math
from typing import Any, Literal

from pydantic import Field

from liftoff.cabinet.tuning import Ms, Names, TunedMode, Tuning
from liftoff.mpf_ext.core.modes import OrderlyMode

SWEEP_STEPS = 16
LENGTH_TO_WIDTH = 2


class Chase(Tuning):
    """Each frame names the lamps or tags that are lit in it; the rest of the chase's lamps are dark."""

    frames: list[Names] = Field(min_length=1)
    step: Ms = Field(default=100, gt=0)


class Sweep(Tuning):
    """A shape that crosses the whole playfield, worked out from the lamps' `x` and `y`."""

    shape: Literal["rings", "beam", "band"]  # spreading, turning clockwise, rising
    centre: Names = []  # lamps or switches; the sweep is about their middle
    reverse: bool = False
    width: float = Field(default=0.15, gt=0, le=1)  # as a share of one pass
    duration: Ms = Field(default=640, ge=SWEEP_STEPS)


class LampOptions(Tuning):
    chases: dict[str, Chase] = {}
    sweeps: dict[str, Sweep] = {}


class Unlit(OrderlyMode):
    """Its shows are empty, but they exist, since a shot or a state machine may name one."""

    def mode_init(self) -> None:
        for name in (name for kind in ("chases", "sweeps") for name in self.config["mode_settings"].get(kind, ())):
            self.machine.show_controller.register_show(name)
            self.machine.shows[name].load([{"duration": -1}])


class Lamps(TunedMode):
    """Every chase and sweep becomes a show of its name, for `show_player` or `play`."""

    tuning: LampOptions
    presents = "lamps"

    @classmethod
    def stand_in(cls, config: dict[str, Any]) -> type:
        return Unlit

    def initialize_mode(self) -> None:
        self._playing: dict[str, tuple[object, Any]] = {}
        self.machine.events.add_handler("init_phase_3", self._build_shows)
        self.machine.events.add_handler(f"mode_{self.name}_stopped", self._stop_all)
        super().initialize_mode()

    def play(self, key: str, show: str | None, speed: float = 1, priority: int = 0, **tokens: str) -> None:
        """Keep this show playing under `key` until another, or None, is asked for or the mode stops."""
        wanted = (show, speed, priority, tokens)
        if key in self._playing and self._playing[key][0] != wanted:
            self._playing.pop(key)[1].stop()
        if show and self.active and key not in self._playing:
            running = self.machine.shows[show].play(self.priority + priority, speed, show_tokens=tokens)
            self._playing[key] = wanted, running

    def add_show(self, name: str, steps: list[tuple[float, dict[str, str]]]) -> None:
        """Each step is its milliseconds, and the colour of each lamp that it changes."""
        self.machine.show_controller.register_show(name)
        self.machine.shows[name].load([{"duration": ms / 1000, "lights": lights} for ms, lights in steps])

    def _stop_all(self, **kwargs: Any) -> None:
        for key in list(self._playing):
            self.play(key, None)

    def _build_shows(self, **kwargs: Any) -> None:
        for name, chase in self.tuning.chases.items():
            frames = [{lamp for name_or_tag in frame for lamp in self._lamps(name_or_tag)} for frame in chase.frames]
            self._register(name, frames, set().union(*frames), chase.step)
        for name, sweep in self.tuning.sweeps.items():
            reached = self._reached(sweep)
            frames = [
                {lamp for lamp, share in reached.items() if (step / SWEEP_STEPS - share) % 1 < sweep.width}
                for step in range(SWEEP_STEPS)
            ]
            self._register(name, frames, set(reached), sweep.duration / SWEEP_STEPS)

    def _lamps(self, name_or_tag: str) -> list[str]:
        tagged = self.machine.lights.items_tagged(name_or_tag)
        return [light.name for light in tagged or [self.device("lights", name_or_tag)]]

    def _place(self, name: str) -> complex:
        config = self.device("switches" if name in self.machine.switches else "lights", name).config
        if config["x"] is None or config["y"] is None:
            raise self.mistake(f"a sweep needs the x and y of {name}")
        return complex(config["x"], config["y"] * LENGTH_TO_WIDTH)

    def _reached(self, sweep: Sweep) -> dict[str, float]:
        """How far through a pass, from 0 to 1, the sweep reaches each playfield lamp."""
        middle = complex(0.5, LENGTH_TO_WIDTH / 2)
        centre = sum(map(self._place, sweep.centre)) / len(sweep.centre) if sweep.centre else middle
        offsets = {lamp: self._place(lamp) - centre for lamp in self._lamps("playfield")}
        if sweep.shape == "beam":
            shares = {lamp: math.atan2(to.real, -to.imag) / math.tau % 1 for lamp, to in offsets.items()}
        else:
            far = {lamp: abs(to) if sweep.shape == "rings" else -to.imag for lamp, to in offsets.items()}
            least, span = min(far.values()), max(far.values()) - min(far.values()) or 1
            shares = {lamp: (distance - least) / span * (1 - sweep.width) for lamp, distance in far.items()}
        return {lamp: 1 - sweep.width - share if sweep.reverse else share for lamp, share in shares.items()}

    def _register(self, name: str, frames: list[set[str]], lamps: set[str], step_ms: float) -> None:
        steps = []
        for index, frame in enumerate(frames):
            changing = frame ^ frames[index - 1] if index else lamps  # only changes, which halves the CPU time
            steps.append((step_ms, {lamp: "on" if lamp in frame else "off" for lamp in sorted(changing)}))
        self.add_show(name, steps)
