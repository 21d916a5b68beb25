"""MPF's conditions and dynamic values. The language is the same, but each is compiled, and can be watched exactly."""

import ast
import asyncio
from collections.abc import Callable, Hashable
from functools import cache, partial
from typing import Any

from mpf.core.device_manager import DeviceManager
from mpf.core.placeholder_manager import COMPARISONS, OPERATORS, BoolTemplate, PlaceholderManager, TemplateEvalError

GLOBALS = ("settings", "machine", "device", "mode", "current_player", "players", "game")
NODES = (
    *(ast.Constant, ast.BinOp, ast.UnaryOp, ast.Compare, ast.BoolOp, ast.Attribute, ast.Subscript, ast.Name, ast.IfExp),
    *(ast.Slice, ast.Load, ast.And, ast.Or, *OPERATORS, *COMPARISONS),
)
NOW = "now"  # notified before a hit is judged, for values that run on between a timer's ticks
Keys = frozenset[Hashable]


def is_expression(value: object) -> bool:
    """Where a value could also be plain text, MPF's custom is to put an expression in brackets."""
    return isinstance(value, str) and value.startswith("(") and value.endswith(")")


def understood(node: ast.AST) -> bool:
    """Whether MPF can work out this part of an expression."""
    if isinstance(node, ast.Compare):
        return len(node.ops) == 1
    if isinstance(node, ast.Subscript):
        return isinstance(node.slice, ast.Constant | ast.Slice)
    return isinstance(node, NODES)


def path_of(node: ast.AST) -> list[str]:
    """The names in `a.b.c`, or none if it is anything else."""
    if isinstance(node, ast.Name):
        return [node.id]
    if isinstance(node, ast.Attribute) and (path := path_of(node.value)):
        return [*path, node.attr]
    if isinstance(node, ast.Subscript) and isinstance(node.slice, ast.Constant) and (path := path_of(node.value)):
        return [*path, str(node.slice.value)]
    return []


class _ToPython(ast.NodeTransformer):
    def visit(self, node: ast.AST) -> Any:
        match path_of(node):
            case ["current_player", name]:
                text = f"_machine.game.player.vars.get({name!r}, 0)"
            case ["machine", name] if name != "time":
                text = f"_machine.variables.machine_vars[{name!r}]['value']"
            case ["settings", name]:
                text = f"_machine.settings.get_setting_value({name!r})"
            case ["device", kind, name, attribute]:
                text = f"_devices[{kind!r}][{name!r}].get_placeholder_value({attribute!r})"
            case [name]:
                text = f"_global({name!r})" if name in GLOBALS else f"_arguments[{name!r}]"
            case _:
                return self.generic_visit(node)
        return ast.parse(text, mode="eval").body


@cache
def _compiled(text: str) -> Any:
    tree = ast.parse(text, mode="eval").body
    body = ast.unparse(_ToPython().visit(tree)) if all(map(understood, ast.walk(tree))) else "1 / 0"
    return compile(f"lambda _arguments: {body}", "<expression>", "eval")


class Condition(BoolTemplate):
    def evaluate(self, parameters: Any, fail_on_missing_params: bool = False) -> Any:
        try:
            return bool(self.template.run(parameters))
        except Exception:
            return super().evaluate(parameters, fail_on_missing_params)


class Expressions(PlaceholderManager):
    def __init__(self, machine: Any) -> None:
        super().__init__(machine)
        devices = machine.device_manager.get_monitorable_devices()
        self._scope = {"_machine": machine, "_devices": devices, "_global": self.get_global_parameters}
        self._trees: dict[str, Any] = {}

    def build_value(self, value: Any) -> Callable[[dict[str, Any]], Any]:
        """A function of an event's arguments, which gives the plain value or works out the `(expression)`."""
        return self.build_raw_template(value).evaluate if is_expression(value) else lambda arguments: value

    def build_bool_template(self, template_str: Any, default_value: bool = False) -> Any:
        if isinstance(template_str, bool):
            return super().build_bool_template(template_str, default_value)
        return Condition(self._parse_template(template_str), template_str, self, default_value)

    def keys_of(self, text: str) -> Keys:
        """What to watch, to know when this expression may have changed."""
        return self._keys(self._parse_template(text))

    def evaluate_template(self, template: Any, parameters: Any) -> Any:
        try:
            return template.run(parameters)
        except Exception:  # MPF decides what a missing name or a wrong type means
            return super().evaluate_template(template, parameters)

    def evaluate_and_subscribe_template(self, template: Any, parameters: Any, text: str | None = None) -> Any:
        if self.machine.stop_future.done() or "machine.time" in template.text:
            return super().evaluate_and_subscribe_template(template, parameters, text)
        read = partial(self._read, template, parameters)
        subscription = Subscription(self.machine.events, self._keys(template), read)
        return subscription.value, subscription

    def _read(self, template: Any, parameters: Any) -> Any:
        try:
            return self.evaluate_template(template, parameters)
        except ValueError, TemplateEvalError:
            return None

    def _parse_template(self, template_str: str) -> Any:
        if template_str not in self._trees:
            tree = self._trees[template_str] = super()._parse_template(template_str)
            tree.text, tree.keys, tree.run = template_str, None, eval(_compiled(template_str), self._scope)
        return self._trees[template_str]

    def _keys(self, tree: Any) -> Keys:
        if tree.keys is None:
            tree.keys = frozenset(key for node in ast.walk(tree) for key in self._keys_at(path_of(node)))
        keys: Keys = tree.keys
        return keys

    def _keys_at(self, path: list[str]) -> list[Hashable]:
        match path:
            case ["current_player", name] | ["players", _, name]:
                return [f"player_{name}", "player_turn_started", "player_turn_ended"]
            case ["machine", name]:
                return [f"machine_var_{name}"]
            case ["settings", name]:
                return [f"machine_var_{self.machine.settings.get_setting_machine_var(name)}"]
            case ["mode", name, _]:
                return [f"mode_{name}_started", f"mode_{name}_stopped"]
            case ["game" | "players"]:
                return ["player_added", "player_turn_started", "game_ended"]
            case ["device", kind, name, attribute]:
                device = getattr(self.machine, kind)[name]
                return [device, *(device.watch_keys(attribute) if hasattr(device, "watch_keys") else ())]
        return []


class Subscription(asyncio.Future[None]):
    """Done when the value has changed. MPF's own are told some turns of the loop later, and at every posting."""

    def __init__(self, events: Any, keys: Keys, read: Callable[[], Any]) -> None:
        super().__init__()
        self._events, self._keys, self._read = events, keys, read
        self._told: list[Callable[[Any], object]] = []
        self._stale = False
        self.value = read()
        events.watch(keys, self._touched)

    def add_done_callback(self, fn: Any, /, *, context: Any = None) -> None:
        if context:  # a task is waiting
            super().add_done_callback(fn, context=context)
        else:
            self._told.append(fn)

    def cancel(self, msg: Any = None) -> bool:
        self._events.unwatch(self._keys, self._touched)
        return super().cancel(msg)

    def _touched(self) -> None:
        if not self._stale:
            self._stale = True
            self._events.when_settled(self._look)

    def _look(self) -> None:
        self._stale = False
        if not self.done() and self._read() != self.value:
            self._events.unwatch(self._keys, self._touched)
            self.set_result(None)
            for callback in self._told:
                callback(self)


class Devices(DeviceManager):
    def notify_device_changes(self, device: Any, notify: str, old: Any, value: Any) -> None:
        super().notify_device_changes(device, notify, old, value)
        self.machine.events.notify(device)
