"""The drop target bank: the switches tagged `drop` and the coil `c_drop_reset`."""

from liftoff.cabinet.part import Part

RESET_AT_BALL_START_MS = 200
SHAKE_MS = 100  # targets chatter while the reset coil lifts them
RISE_MS = 400
LIFTS_BEFORE_REPORT = 3
RETRY_MS = 1000
FALL_BACK_MS = 300  # a target that falls this soon after reset upon reset has not latched
FALL_BACKS_ALLOWED = 10


class Bank(Part):
    def setup(self) -> None:
        self.targets = self.cabinet.switches.named("drop")
        self._coil = self.cabinet.device("coils", "c_drop_reset") if self.targets else None
        self._counted: set[str] = set()
        self._failed_lifts = dict.fromkeys(self.targets, 0)
        self._fall_backs: dict[str, int] = {}
        self._deaf_until = self._retries = 0

    @property
    def standing(self) -> list[str]:
        """Targets that have neither been counted since the last reset nor are down now."""
        return [name for name in self.targets if name not in self._counted and name not in self.cabinet.switches.closed]

    @property
    def resetting(self) -> bool:
        """True from the request for a reset until the targets are up."""
        return "reset" in self.timers or "shake" in self.timers

    def reset(self, after_ms: int = 0) -> None:
        """Raise the targets. Requests that overlap make one pulse, at the earlier time."""
        if self._coil and ("reset" not in self.timers or after_ms < self.timers.left("reset")):
            self.timers.start("reset", after_ms, self._lift)

    def ignore_for(self, ms: int) -> None:
        """Closures in this time are not hits. It replaces any earlier request."""
        self._deaf_until = self.now + ms

    def ball_begins(self) -> None:
        self.timers.clear()
        self._counted.clear()
        self._fall_backs.clear()
        self._retries = 0
        self.ignore_for(self.options.drop_bank.deaf_at_ball_start)
        self.reset(RESET_AT_BALL_START_MS)

    def count(self, target: str) -> bool:
        """Note a closure. True if it is a hit, which it can be once between resets."""
        if target in self._counted or self.now < self._deaf_until or "shake" in self.timers:
            return False
        self._counted.add(target)
        self._fall_backs[target] = self._fall_backs.get(target, 0) + 1 if "fall_back" in self.timers else 0
        if self._fall_backs[target] > FALL_BACKS_ALLOWED:
            self.cabinet.health.report(target, "falls back when the bank is reset")
            return False
        return True

    def _lift(self) -> None:
        assert self._coil
        self._coil.pulse()
        self._counted.clear()
        self.timers.start("shake", SHAKE_MS, lambda: None)
        self.timers.start("fall_back", FALL_BACK_MS, lambda: None)
        self.timers.start("risen", RISE_MS, self._check_risen)
        self.post("bank_reset")

    def _check_risen(self) -> None:
        switches = self.cabinet.switches
        for name in self.targets:
            stayed_down = name in switches.closed and self.now - switches.changed_at[name] > RISE_MS
            self._failed_lifts[name] = self._failed_lifts[name] + 1 if stayed_down else 0
            if self._failed_lifts[name] >= LIFTS_BEFORE_REPORT:
                self.cabinet.health.report(name, "stays closed when the bank is reset")
        # Try again only if nothing rose: otherwise a reset would undo the player's hits.
        self._retries = self._retries + 1 if all(self._failed_lifts.values()) else 0
        if 0 < self._retries < LIFTS_BEFORE_REPORT:
            self.reset(RETRY_MS)
