"""Finds the slips in a mode's YAML that MPF would let through, to score 0, never fire or crash in mid-game."""

import ast
import re
from collections.abc import Collection, Iterator
from functools import cache
from typing import Any, NamedTuple

from mpf.core.utility_functions import Util

from liftoff.cabinet.ball.hits import ARGUMENTS, describers
from liftoff.errors import mistake_in
from liftoff.mpf_ext.core.expressions import GLOBALS, is_expression, path_of, understood
from liftoff.names import did_you_mean

TRIGGER = re.compile(r"(?P<event>[\w-]*)(\.-?\d+)?(\{(?P<condition>.+)\})?([|:].*)?", re.DOTALL)
AMOUNTS = ("points", "bonus", "big", "claim", "int", "float", "value", "start_value", "row", "current", "goal")
NO_ARGUMENTS = ("start_value", "row", "current")
NOT_RULES = ("mode_settings", "backbox", "slides", "widgets", "slide_player", "widget_player", "shows", "animations")


class Use(NamedTuple):
    mode: str
    where: str
    event: str  # that it listens for, or that gives the expression its arguments
    expression: object


@cache
def _parts_of(expression: str) -> tuple[ast.AST, ...]:
    try:
        parts = tuple(ast.walk(ast.parse(expression.strip(), mode="eval").body))
    except SyntaxError:
        raise ValueError(f"{expression!r} is not an expression") from None
    if not all(map(understood, parts)):
        raise ValueError(f"MPF cannot work out {expression!r}: it has no functions, lists, `in` or `a < b < c`")
    return tuple(part for part in parts if isinstance(part, ast.Name | ast.Attribute | ast.Subscript))


def check_expression(expression: object, names: Collection[str] | None = ()) -> tuple[ast.AST, ...]:
    """Returns what it refers to, or raises ValueError. `names` are allowed besides MPF's own; None allows any."""
    parts = _parts_of(str(expression))
    for part in parts:
        if isinstance(part, ast.Name) and names is not None and part.id not in (*GLOBALS, "kwargs", *names):
            raise ValueError(f"{part.id!r} is not one of {', '.join((*names, *GLOBALS[:5]))}")
    return parts


def uses_in(mode: str, config: dict[str, Any]) -> Iterator[Use]:
    """The events that a mode listens for and the expressions that it has, from its YAML as written."""
    for section, entries in config.items():
        if section in NOT_RULES or not isinstance(entries, dict):
            continue
        for key, entry in entries.items():
            where, event = f"{section}: {key}", ""
            if section.endswith("_player"):
                if key in Util.event_config_to_dict(config["mode"].get("start_events")):
                    raise mistake_in(mode, f"{where}: the mode cannot hear what starts it. Use mode_{mode}_started")
                listening = _listening(mode, where, str(key))
                event = listening.event
                yield listening
                for played in entry if isinstance(entry, dict) else _events_in(section, entry):
                    if condition := _listening(mode, where, str(played)).expression:
                        yield Use(mode, where, event, condition)
            if section == "variable_player" and isinstance(entry, dict):
                amounts = (amount for amount in entry.values() if not isinstance(amount, dict))
                yield from (Use(mode, where, event, str(amount).removesuffix("|block")) for amount in amounts)
            elif section == "cabinet_player" and not isinstance(entry, dict):
                entry = {"points": entry}
            yield from _inside(mode, where, event, key, entry)


def _events_in(section: str, entry: object) -> list[str]:
    return Util.string_to_event_list(entry) if section == "event_player" else []


def _listening(mode: str, where: str, trigger: str) -> Use:
    parts = TRIGGER.fullmatch(trigger.strip())
    return Use(mode, where, parts["event"], parts["condition"]) if parts else Use(mode, where, "", None)


def _inside(mode: str, where: str, event: str, key: object, value: Any) -> Iterator[Use]:
    of_device = not where.partition(":")[0].endswith("_player")
    if of_device and re.search("(^|_)events?$", str(key)) and key != "control_events":
        triggers = value if isinstance(value, dict) else Util.string_to_event_list(value)
        yield from (_listening(mode, where, str(trigger)) for trigger in triggers)
    elif isinstance(value, dict | list):
        for inner_key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _inside(mode, where, event, inner_key, inner)
    elif is_expression(value) or (key in AMOUNTS and not where.startswith(("event_player", "lookups", "mode_vars"))):
        yield Use(mode, f"{where}: {key}" if key in NO_ARGUMENTS else where, event, value)


def check_syntax(uses: list[Use]) -> None:
    for use in uses:
        try:
            check_expression(use.expression, None)
        except ValueError as error:
            raise mistake_in(use.mode, f"{use.where}: {error}") from None


def check_names(machine: Any, uses: list[Use]) -> None:
    """Once the devices are there."""
    events, arguments = {f"hit_{tag}" for switch in machine.switches.values() for tag in switch.tags}, list(ARGUMENTS)
    for device in describers(machine):
        events.update(device.hit_words()[0])
        arguments += device.hit_words()[1]
    for use in uses:
        is_hit = use.event.startswith("hit_")
        try:
            if is_hit and use.event not in events:
                raise ValueError(
                    f"no switch is tagged {use.event.removeprefix('hit_')!r}.{did_you_mean(use.event, events)}"
                )
            names = arguments if is_hit else () if use.where.endswith(NO_ARGUMENTS) else None
            if use.expression is not None:
                for node in check_expression(use.expression, names):
                    _check_path(machine, path_of(node))
        except ValueError as error:
            raise mistake_in(use.mode, f"{use.where}: {error}") from None


def _check_path(machine: Any, path: list[str]) -> None:
    match path:
        case ["device", kind, name] if name not in machine.device_manager.get_monitorable_devices().get(kind, ()):
            advice = did_you_mean(name, machine.device_manager.get_monitorable_devices().get(kind, ()))
            raise ValueError(f"there is no {name!r} under {kind}:{advice}")
        case ["device", "lookups" | "checklists" as kind, name, attribute] if name in getattr(machine, kind):
            getattr(machine, kind)[name].get_placeholder_value(attribute)
        case ["mode", name] if name not in machine.modes and name != "name":
            raise ValueError(f"there is no mode {name!r}.{did_you_mean(name, machine.modes.keys())}")
        case ["settings", name] if not hasattr(machine.settings, name):
            advice = did_you_mean(name, (entry.name for entry in machine.settings.get_settings()))
            raise ValueError(f"there is no setting {name!r}.{advice}")
