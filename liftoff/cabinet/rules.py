"""The base of a rule mode that is written in Python."""

import random
from collections.abc import Callable
from typing import Any

from liftoff.cabinet.ball.countdown import Countdown
from liftoff.cabinet.ball.hits import Hit as Hit
from liftoff.cabinet.cabinet import Cabinet
from liftoff.cabinet.tuning import TunedMode
from liftoff.mpf_ext.timeline import Timers


def on_hit[Handler: Callable[..., None]](*switches_or_tags: str) -> Callable[[Handler], Handler]:
    """Call this method with each Hit on these switches.

    Modes are called in order of priority, highest first, and a mode's methods in the order they are written.
    """

    def mark(handler: Handler) -> Handler:
        handler.hit_targets = switches_or_tags  # type: ignore[attr-defined]
        return handler

    return mark


class Rules(TunedMode):
    """A game mode that hears hits, and whose timers stop the instant the ball is over.

    Give it `start_events: ball_will_start`. It serves every player, so what outlives a ball goes in player variables.
    """

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._countdowns: list[Countdown] = []

    def initialize_mode(self) -> None:
        self.cabinet: Cabinet = self.machine.cabinet
        self.cabinet.ball.hits.add_rules(self)
        self.timers = Timers(self.cabinet.timeline)
        self.settings = self.machine.settings
        self.post = self.machine.events.post
        self.machine.events.add_handler(f"mode_{self.name}_will_stop", lambda **kwargs: self.stop_timers())
        super().initialize_mode()

    def ball_begins(self) -> None:
        """Called for each mode in order of priority, once the cabinet has reset what it owns."""

    def ball_over(self) -> None:
        """Called once, on a drain that is not saved, a tilt or an abandoned game. The timers stop straight after."""

    @property
    def now(self) -> int:
        """When the switch or deadline being handled happened, in ms."""
        return self.cabinet.timeline.now

    @property
    def random(self) -> random.Random:
        """The game's own dice. Lamps and sound must not draw from them."""
        return self.cabinet.timeline.dice

    def peer[Peer: Rules](self, kind: type[Peer]) -> Peer:
        """The mode that runs this class."""
        for mode in self.machine.modes.values():
            if isinstance(mode, kind):
                return mode
        raise self.mistake(f"it needs the mode that runs {kind.__name__}, which is not listed under modes:")

    def countdown(self, name: str, on_end: Callable[[], object]) -> Countdown:
        """Make a Countdown, in `mode_init`."""
        self._countdowns.append(Countdown(self.machine, self.timers, name, on_end))
        return self._countdowns[-1]

    def listen(self, event: str, handler: Callable[..., object]) -> None:
        """Hear an event whenever this mode runs and the ball is in play. Call it in `mode_init`."""

        def heard(**kwargs: Any) -> None:
            if self.active and self.cabinet.state == "play":
                handler(**kwargs)

        self.machine.events.add_handler(event, heard, self.config["mode"]["priority"])

    def score(self, points: int, source: str, big: bool = False) -> None:
        """Add points. `source` names them in reports, and a big award gets a show on the displays."""
        self.cabinet.awards.score(points, source, big)

    def stop_timers(self) -> None:
        for countdown in self._countdowns:
            if countdown.running or countdown.paused:
                countdown.cancel()
        self.timers.clear()

    def hit_handlers(self) -> list[tuple[tuple[str, ...], Callable[[Hit], None]]]:
        methods = {name: value for cls in reversed(type(self).__mro__) for name, value in vars(cls).items()}
        marked = {name: value.hit_targets for name, value in methods.items() if hasattr(value, "hit_targets")}
        return [(targets, getattr(self, name)) for name, targets in marked.items()]
