"""Runs the checks. It is one of MPF's core modules, so that it sees the YAML before MPF has made anything of it."""

from pathlib import Path
from typing import Any

from liftoff.cabinet.checks.refusals import refuse_moved_keys, refuse_sections, refuse_stock_mode
from liftoff.cabinet.checks.typos import Use, check_names, check_syntax, uses_in

AFTER_DEVICES = 900


class Checks:
    def __init__(self, machine: Any) -> None:
        self.uses: list[Use] = []
        for name in machine.config["modes"]:
            config, file = machine.mpf_config.get_mode_config(name), f"modes/{name}/config/{name}.yaml"
            refuse_stock_mode(name, config)
            refuse_sections(file, config)
            refuse_moved_keys(Path(machine.machine_path), file, name, config)
            self.uses += uses_in(name, config)
        refuse_sections("The table's config", machine.config)
        check_syntax(self.uses)
        machine.events.add_handler("init_phase_2", lambda **kwargs: check_names(machine, self.uses), AFTER_DEVICES)
