"""Tells the rules of a playfield switch that counts."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from liftoff.cabinet.ball.ball_save import BallSave
from liftoff.cabinet.ball.bank import Banks
from liftoff.cabinet.core.part import Part
from liftoff.cabinet.core.switches import Switches
from liftoff.mpf_ext.core.expressions import NOW

ARGUMENTS = ("switch", "which", "multiplier", "phase", "claimed", "in_skill_shot", "ends_skill_shot", "last_target")


@dataclass(slots=True)
class Hit:
    """A playfield switch that counts, with the state of play at the instant it closed."""

    switch: str
    tags: list[str]
    multiplier: int
    phase: str
    in_skill_shot: bool
    ends_skill_shot: bool
    claimed: bool = False  # set by a rule whose award replaces the switch's ordinary points


def which(switch: str) -> int | str:
    """The last word of a switch's name, which tells it from the others of its kind."""
    word = switch.rpartition("_")[2]
    return int(word) if word.isdecimal() else word


def describers(machine: Any) -> list[Any]:
    """The devices that add events or arguments to hits."""
    return [device for device in (*machine.checklists.values(), *machine.lookups.values()) if any(device.hit_words())]


class Hits(Part):
    switches: Switches
    banks: Banks
    save: BallSave

    def setup(self) -> None:
        self.rules: list[Any] = []  # the modes that are written in Python, highest priority first
        self.latest: dict[str, Any] = {}  # the arguments of the last hit
        self._keeps_skill_shot = {name for tag in self.options.skill_shot_ignores for name in self.switches_named(tag)}
        self._handlers: dict[str, list[tuple[Any, Callable[[Hit], None]]]] = {}

    def add_rules(self, added: Any) -> None:
        self.rules = sorted([*self.rules, added], key=lambda mode: (-mode.config["mode"]["priority"], mode.name))
        self._handlers.clear()
        for mode in self.rules:
            for targets, handler in mode.hit_handlers():
                for name in {name for target in targets for name in self.switches_named(target)}:
                    self._handlers.setdefault(name, []).append((mode, handler))

    def switches_named(self, name_or_tag: str) -> list[str]:
        names = self.switches.named(name_or_tag)
        if not names or not set(names) <= set(self.switches.named("playfield")):
            raise self.cabinet.mistake(f"{name_or_tag!r} is not the name or tag of a switch tagged playfield")
        return names

    def play(self, name: str) -> None:
        """First the Python rules hear it, then shots and other devices on the switch, and then `hit_<tag>`."""
        player, switch = self.player, self.machine.switches[name]
        self.machine.events.notify(NOW)
        in_skill_shot = bool(player.skill_shot)
        ends_skill_shot = in_skill_shot and name not in self._keeps_skill_shot
        hit = Hit(name, switch.tags, player.multiplier, player.phase or "", in_skill_shot, ends_skill_shot)
        last_target = self._fells_bank(name)
        if "out_lane" in hit.tags:
            self.save.out_lane_hit()
        if ends_skill_shot:
            player.skill_shot = 0
            self.save.until(self.settings.ball_save * 1000)
            self.post("skill_shot_ended")
        for mode, handler in self._handlers.get(name, ()):
            if mode.active:
                handler(hit)
        values = name, which(name), hit.multiplier, hit.phase, hit.claimed, in_skill_shot, ends_skill_shot, last_target
        arguments = self.latest = dict(zip(ARGUMENTS, values, strict=True))
        events = [f"hit_{tag}" for tag in hit.tags]
        for device in self._describers:
            if device.mode.active:
                events += [event for event in device.describe_hit(arguments) if event not in events]
        self.machine.switch_controller.deliver(switch, True)
        self.machine.events.post_together(events, arguments)

    @cached_property
    def _describers(self) -> list[Any]:
        return describers(self.machine)

    def _fells_bank(self, name: str) -> bool:
        bank = self.banks.of.get(name)
        if not bank or bank.fallen or bank.standing:
            return False
        bank.fallen = True
        return True
