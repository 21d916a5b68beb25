"""Finds the typos in a mode's YAML that MPF would let through, to score 0 or never fire."""

import ast
from collections.abc import Collection, Iterator
from typing import Any

from mpf.core.machine import MachineController
from mpf.core.utility_functions import Util

from liftoff.cabinet.tuning import mistake_in

MPF_NAMES = ("settings", "machine", "device", "mode", "current_player", "players", "game", "kwargs", "true", "false")
HIT_NAMES = ("switch", "multiplier", "phase", "claimed")


def check_expression(expression: object, names: Collection[str] | None = ()) -> None:
    """Raises ValueError. `names` are those it may use besides MPF's own; None allows any."""
    try:
        tree = ast.parse(str(expression).strip(), mode="eval")
    except SyntaxError:
        raise ValueError(f"{expression!r} is not an expression") from None
    for node in ast.walk(tree):
        if isinstance(node, ast.Name) and names is not None and node.id not in (*MPF_NAMES, *names):
            raise ValueError(f"{node.id!r} is not one of {', '.join((*names, *MPF_NAMES[:5]))}")


def check_modes(machine: MachineController) -> None:
    tags = {tag for switch in machine.config["switches"].values() for tag in Util.string_to_list(switch.get("tags"))}
    for mode in machine.config["modes"]:
        config = machine.mpf_config.get_mode_config(mode)
        for section in (name for name in config if name.endswith("_player")):
            for trigger, entry in (config[section] or {}).items():
                try:
                    _check_entry(str(trigger), entry if section == "variable_player" else {}, tags)
                except ValueError as error:
                    raise mistake_in(mode, f"{section}: {trigger}: {error}") from None


def _check_entry(trigger: str, variables: Any, tags: set[str]) -> None:
    event, _, condition = trigger.removesuffix("}").partition("{")
    event = event.partition(".")[0]
    is_hit = event.startswith("hit_")
    if is_hit and event.removeprefix("hit_") not in tags:
        raise ValueError(f"no switch is tagged {event.removeprefix('hit_')!r}")
    for expression in (*([condition] if condition else []), *_amounts(variables)):
        check_expression(expression, HIT_NAMES if is_hit else None)


def _amounts(variables: Any) -> Iterator[object]:
    for amount in variables.values() if isinstance(variables, dict) else ():
        if isinstance(amount, dict):
            yield from (amount[kind] for kind in ("int", "float") if kind in amount)
        else:
            yield str(amount).removesuffix("|block")
