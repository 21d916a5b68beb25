"""The `backbox` mode, which tells the monitor what has changed. It only listens."""

from collections.abc import Callable
from functools import partial
from typing import Any

from liftoff.backbox.feed import CONNECTED
from liftoff.backbox.feed.script import Caption, Script, Values, Writer
from liftoff.cabinet.displays.mode import NAMES
from liftoff.cabinet.self_test.tests import by_number, label
from liftoff.cabinet.tuning import TunedMode, read_tuning
from liftoff.errors import mistake_in

SECTION = "backbox"  # of any mode, with what the monitor says while that mode runs
LOOK_EVERY_S = 0.025  # twice for each frame of the score displays


class Feed(TunedMode):
    """Looks at the game on a timer, so that a switch costs nothing however many variables it changes."""

    tuning: Script
    presents = "backbox"

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._scripts = {self.name: self.tuning}  # by mode
        for name in self.machine.config["modes"]:
            if section := self.machine.mpf_config.get_mode_config(name).get(SECTION):
                self._scripts[name] = read_tuning(Script, section, name, SECTION)
        self._writer = Writer(self.machine)
        for name, script in self._scripts.items():
            try:
                self._writer.add(script)
            except ValueError as error:
                raise mistake_in(name, str(error)) from None
        self._send: Callable[[dict[str, Any]], None] | None = None
        self._timer: Any = None
        self._captions: list[dict[str, Any]] = []
        self._sent: dict[str, Any] = {}
        self._variables = Values()
        self._words: dict[str, Any] = {}
        self._fixed: dict[str, Any] = {}  # empty until the mode starts
        self._link_fault, self._bonus_units = "", 0
        # These may come before any mode starts.
        self.machine.events.add_handler(CONNECTED, self._connected)
        self.machine.events.add_handler("rpu_link_lost", self._link_changed)
        self.machine.events.add_handler("rpu_link_restored", self._link_changed)

    def mode_start(self, **kwargs: Any) -> None:
        for name, script in self._scripts.items():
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
            and (caption := self._writer.first(choices, Values(self._read_variables() | kwargs)))
        ):
            self._captions.append(caption)

    def _read_variables(self) -> dict[str, Any]:
        values = {name: entry["value"] for name, entry in self.machine.variables.machine_vars.items()}
        game = self.machine.game
        if game and game.player:  # MPF's devices keep objects there too
            values |= {name: value for name, value in game.player if isinstance(value, int | float | str)}
        return values | {"modes": [mode.name for mode in self.machine.mode_controller.active_modes]}

    def _look(self) -> None:
        if not self._fixed or not self._send:
            return
        variables = self._read_variables()
        if variables != self._variables or variables["cabinet_state"] == "play":  # a text may read a device
            self._variables = Values(variables)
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
        writer, settings = self._writer, self.machine.settings
        running = [self._scripts[name] for name in values["modes"] if name in self._scripts]
        words: dict[str, Any] = {"settings": {name: settings.get_setting_value(name) for name in self._settings}}
        if values["cabinet_state"] == "attract":
            words["pages"] = writer.every([page for script in self._scripts.values() for page in script.pages], values)
        elif values["cabinet_state"] == "play":
            words["objective"] = writer.first([entry for script in running for entry in script.objectives], values)
            words["badges"] = writer.every([entry for script in reversed(running) for entry in script.badges], values)
        return words
