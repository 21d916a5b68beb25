"""The drop target banks. Every target's switch is tagged `drop`, and a further tag says which bank it is in."""

from typing import Any

from mpf.devices.driver import Driver

from liftoff.cabinet.core.health import Health
from liftoff.cabinet.core.part import Part
from liftoff.cabinet.core.switches import Switches

MAIN = "drop"  # the bank of the targets that are in no other, whose coil is c_drop_reset
NEXT_BANK_AFTER_MS = 120  # the board fires one coil at a time
RESET_AT_BALL_START_MS = 200
SHAKE_MS = 100  # targets chatter while the reset coil lifts them
RISE_MS = 400
LIFTS_BEFORE_REPORT = 3
RETRY_MS = 1000
FALL_BACK_MS = 300  # a target that falls this soon after reset upon reset has not latched
FALL_BACKS_ALLOWED = 10


class Coil(Driver):
    """Takes the strength that its owner has kept, and tells a bank when anything, even a coil_player, resets it."""

    on_pulse: Any = None
    kept_ms: int | None = None

    @property
    def configured_ms(self) -> int:
        return self._pulse_ms

    def get_and_verify_pulse_ms(self, pulse_ms: int | None) -> int:
        return super().get_and_verify_pulse_ms(self.kept_ms if pulse_ms is None else pulse_ms)

    def _pulse_now(self, pulse_ms: int, pulse_power: float) -> None:
        super()._pulse_now(pulse_ms, pulse_power)
        if self.on_pulse and 2 * pulse_ms >= self.get_and_verify_pulse_ms(None):
            self.on_pulse()


class Bank(Part):
    switches: Switches
    health: Health
    name: str
    targets: list[str]
    coil: Any

    def setup(self) -> None:
        if self.coil:
            self.coil.on_pulse = self._lifted
        self.fallen = False  # its last target has been hit, since it was reset
        self._counted: set[str] = set()
        self._failed_lifts = dict.fromkeys(self.targets, 0)
        self._fall_backs: dict[str, int] = {}
        self._deaf_until = self._retries = 0

    @property
    def standing(self) -> list[str]:
        """Targets that have neither been counted since the last reset nor are down now."""
        return [name for name in self.targets if name not in self._counted and name not in self.switches.closed]

    @property
    def resetting(self) -> bool:
        """True from the request for a reset until the targets are up."""
        return "reset" in self.timers or "shake" in self.timers

    def reset(self, after_ms: int = 0) -> None:
        """Raise the targets. Requests that overlap make one pulse, at the earlier time."""
        if self.coil and ("reset" not in self.timers or after_ms < self.timers.left("reset")):
            self.timers.start("reset", after_ms, self._lift)

    def ignore_for(self, ms: int) -> None:
        """Closures in this time are not hits. It replaces any earlier request."""
        self._deaf_until = self.now + ms

    def ball_begins(self, delay_ms: int) -> None:
        self.timers.clear()
        self._counted.clear()
        self._fall_backs.clear()
        self._retries = 0
        self.ignore_for(self.options.drop_bank.deaf_at_ball_start + delay_ms)
        self.reset(RESET_AT_BALL_START_MS + delay_ms)

    def count(self, target: str) -> bool:
        """Note a closure. True if it is a hit, which it can be once between resets."""
        if target in self._counted or self.now < self._deaf_until or "shake" in self.timers:
            return False
        self._counted.add(target)
        self._fall_backs[target] = self._fall_backs.get(target, 0) + 1 if "fall_back" in self.timers else 0
        if self._fall_backs[target] > FALL_BACKS_ALLOWED:
            self.health.report(target, "falls back when the bank is reset")
            return False
        return True

    def _lift(self) -> None:
        self.coil.pulse()

    def _lifted(self) -> None:
        if self.cabinet.state != "play":
            return
        self.fallen = False
        self._counted.clear()
        self.timers.start("shake", SHAKE_MS, lambda: None)
        self.timers.start("fall_back", FALL_BACK_MS, lambda: None)
        self.timers.start("risen", RISE_MS, self._check_risen)
        self.post("bank_reset", bank=self.name)

    def _check_risen(self) -> None:
        switches = self.switches
        for name in self.targets:
            stayed_down = name in switches.closed and self.now - switches.changed_at[name] > RISE_MS
            self._failed_lifts[name] = self._failed_lifts[name] + 1 if stayed_down else 0
            if self._failed_lifts[name] >= LIFTS_BEFORE_REPORT:
                self.health.report(name, "stays closed when the bank is reset")
        # Try again only if nothing rose: otherwise a reset would undo the player's hits.
        self._retries = self._retries + 1 if all(self._failed_lifts.values()) else 0
        if 0 < self._retries < LIFTS_BEFORE_REPORT:
            self.reset(RETRY_MS)


class Banks(Part):
    switches: Switches
    health: Health

    def setup(self) -> None:
        left = self.switches.named("drop")
        tags = {tag: None for name in left for tag in self.machine.switches[name].tags if tag != MAIN}
        coils = {tag: coil for tag in tags for coil in (f"c_{tag}", f"c_{tag}_reset") if coil in self.machine.coils}
        self.named: dict[str, Bank] = {}
        for tag, coil in (coils | self.options.drop_bank.reset_coils).items():
            if not (targets := [name for name in left if tag in self.machine.switches[name].tags]):
                raise self.cabinet.mistake(f"drop_bank: no drop target outside the other banks is tagged {tag!r}")
            self._add(tag, targets, coil)
            left = [name for name in left if name not in targets]
        if left or not self.named:
            self._add(MAIN, left, left and "c_drop_reset")
        self.main = self.named.get(MAIN) or next(iter(self.named.values()))
        self.of = {target: bank for bank in self.named.values() for target in bank.targets}

    def ball_begins(self) -> None:
        for index, bank in enumerate(self.named.values()):
            bank.ball_begins(index * NEXT_BANK_AFTER_MS)

    def stop(self) -> None:
        for bank in self.named.values():
            bank.timers.clear()

    def _add(self, name: str, targets: list[str], coil: Any) -> None:
        device = self.cabinet.device("coils", coil) if coil else None
        self.named[name] = Bank(self.cabinet, self.switches, self.health, name, targets, device)
