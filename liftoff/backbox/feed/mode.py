"""The `backbox` mode, which tells the monitor what has changed. It only listens."""

from collections.abc import Callable
from functools import partial
from typing import Any

from liftoff.backbox.feed import CONNECTED
from liftoff.backbox.feed.guide import Guide
from liftoff.backbox.feed.script import Caption, Script, Values
from liftoff.cabinet.displays.mode import NAMES
from liftoff.cabinet.self_test.tests import by_number, label
from liftoff.cabinet.tuning import TunedMode

LOOK_EVERY_S = 0.025  # twice for each frame of the score displays


class Feed(TunedMode):
    """Looks at the game on a timer, so that a switch costs nothing however many variables it changes."""

    tuning: Script
    presents = "backbox"

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._send: Callable[[dict[str, Any]], None] | None = None
        self._timer: Any = None
        self._captions: list[dict[str, Any]] = []
        self._sent: dict[str, Any] = {}
        self._variables = Values()
        self._words: dict[str, Any] = {}
        self._fixed: dict[str, Any] = {}  # empty until the mode starts
        self._link_fault, self._bonus_units = "", 0
        self.machine.events.add_handler("init_phase_2", self._read_scripts)  # once the switches are there
        # These may come before any mode starts.
        self.machine.events.add_handler(CONNECTED, self._connected)
        self.machine.events.add_handler("rpu_link_lost", self._link_changed)
        self.machine.events.add_handler("rpu_link_restored", self._link_changed)

    def _read_scripts(self, **kwargs: Any) -> None:
        self.guide = Guide(self.machine, {self.name: self.tuning})

    def mode_start(self, **kwargs: Any) -> None:
        for name, script in self.guide.scripts.items():
            for event, choices in script.captions.items():
                self.add_mode_event_handler(event, partial(self._heard, self.machine.modes[name], choices))
        self.add_mode_event_handler("bonus_started", self._bonus_started)
        self._settings = [entry.name for entry in self.machine.settings.get_settings()]
        self._fixed = {
            "switches": [[number, one.name, label(one)] for number, one in by_number(self.machine.switches).items()],
            "lookups": {name: list(map(list, lookup.rows.items())) for name, lookup in self.machine.lookups.items()},
            "bonus_unit": self.machine.cabinet.tuning.bonus.unit_points,
            "on_desktop": "desktop" in self.machine.hardware_platforms,
        }

    def _connected(self, send: Callable[[dict[str, Any]], None], **kwargs: Any) -> None:
        self._send, self._sent = send, {}
        self._timer = self._timer or self.machine.clock.schedule_interval(self._look, LOOK_EVERY_S)

    def _link_changed(self, reason: str = "", **kwargs: Any) -> None:
        self._link_fault = reason

    def _bonus_started(self, units: int, **kwargs: Any) -> None:
        self._bonus_units = units

    def _heard(self, owner: Any, choices: list[Caption], /, **kwargs: Any) -> None:
        if (
            self._send
            and owner.active
            and (caption := self.guide.writer.first(choices, Values(self.guide.variables() | kwargs)))
        ):
            self._captions.append(caption)

    def _look(self) -> None:
        if not self._fixed or not self._send:
            return
        variables = self.guide.variables()
        if variables != self._variables or variables["cabinet_state"] == "play":  # a text may read a device
            self._variables = variables
            self._words = self._write(self._variables)
        cabinet, game = self.machine.cabinet, self.machine.game
        values = variables | self._words | self._fixed
        values |= {f"display_{index}": self.machine.segment_displays[name].text for index, name in enumerate(NAMES)}
        values["scores"] = [cabinet.shown_score(player) for player in game.player_list] if game else []
        values["link_fault"], values["bonus_units"] = self._link_fault, self._bonus_units
        if cabinet.state == "waiting":
            values["ball_away"] = not cabinet.outhole.occupied
        elif cabinet.state == "self_test":
            values["closed"] = sorted(cabinet.switches.closed)
            values["self_test_kind"] = type(cabinet.self_test.step).__name__
        if values == self._sent and not self._captions:
            return
        news = {name: value for name, value in values.items() if self._sent.get(name) != value}
        news |= dict.fromkeys(self._sent.keys() - values.keys())
        captions, self._captions, self._sent = self._captions, [], values
        self._send({"news": news, "captions": captions})

    def _write(self, values: Values) -> dict[str, Any]:
        guide, writer, settings = self.guide, self.guide.writer, self.machine.settings
        words: dict[str, Any] = {"settings": {name: settings.get_setting_value(name) for name in self._settings}}
        if values["cabinet_state"] == "play":
            badges = [entry for script in reversed(guide.running(values)) for entry in script.badges]
            words |= {"objective": guide.objective(values), "badges": writer.every(badges, values)}
        if values["cabinet_state"] == "attract" or "pages" not in self._words:
            words["pages"] = writer.every([page for script in guide.scripts.values() for page in script.pages], values)
        return {"pages": self._words.get("pages")} | words  # the desktop's menu shows them during a game too
