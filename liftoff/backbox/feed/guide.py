"""What the running modes are asking of the player: in words for the monitor, and as switches to aim at."""

from collections import defaultdict
from typing import Any

from liftoff.backbox.feed.script import FIELD, Objective, Script, Values, Writer
from liftoff.cabinet.tuning import read_tuning
from liftoff.errors import mistake_in
from liftoff.names import did_you_mean

SECTION = "backbox"  # of any mode, with what the monitor says while that mode runs


class Guide:
    def __init__(self, machine: Any, scripts: dict[str, Script] | None = None) -> None:
        self._machine = machine
        self.scripts = dict(scripts or {})  # by mode
        for name in machine.config["modes"]:
            if section := machine.mpf_config.get_mode_config(name).get(SECTION):
                self.scripts[name] = read_tuning(Script, section, name, SECTION)
        self._switches: dict[str, list[str]] = defaultdict(list)  # by each name that they answer to
        for switch in machine.switches.values():
            for name in {switch.name, switch.name.removeprefix("s_"), *switch.tags}:
                self._switches[name].append(switch.name)
        self.writer = Writer(machine)
        for name, script in self.scripts.items():
            try:
                self.writer.add(script)
                self._check_shots(script)
            except ValueError as error:
                raise mistake_in(name, str(error)) from None

    def variables(self) -> Values:
        machine = self._machine
        values = Values({name: entry["value"] for name, entry in machine.variables.machine_vars.items()})
        if machine.game and machine.game.player:  # MPF's devices keep objects there too
            values |= {name: value for name, value in machine.game.player if isinstance(value, int | float | str)}
        values["modes"] = [mode.name for mode in machine.mode_controller.active_modes]
        return values

    def running(self, values: Values) -> list[Script]:
        return [self.scripts[name] for name in values["modes"] if name in self.scripts]

    def objective(self, values: Values) -> dict[str, Any] | None:
        entry = self._objective(values)
        return self.writer.write(entry, values) | {"shots": self._shots(entry, values)} if entry else None

    def wanted(self) -> list[str]:
        """The switches that the objective asks for now."""
        values = self.variables()
        return self._shots(entry, values) if (entry := self._objective(values)) else []

    def _objective(self, values: Values) -> Objective | None:
        entries = (entry for script in self.running(values) for entry in script.objectives)
        return next((entry for entry in entries if self.writer.applies(entry, values)), None)

    def _shots(self, entry: Objective, values: Values) -> list[str]:
        return [switch for shot in self.writer.shots(entry, values) for switch in self._switches.get(shot, ())]

    def _check_shots(self, script: Script) -> None:
        for shot in (shot for entry in script.objectives for shot in entry.shots):
            if not FIELD.search(shot) and shot not in self._switches:
                raise ValueError(f"shots: no switch has the name or tag {shot!r}.{did_you_mean(shot, self._switches)}")
