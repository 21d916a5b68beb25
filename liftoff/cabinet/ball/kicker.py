"""A hole with a switch and a coil: the outhole, a saucer, a turnaround."""

from liftoff.cabinet.core.health import Health
from liftoff.cabinet.core.part import Part
from liftoff.cabinet.core.switches import Switches

RATTLE_MS = 300  # a closure this soon after a kick is the ball leaving, or failing to
RETRY_MS = 2000
QUICK_TRIES = 5
SLOW_RETRY_MS = 10_000
FALL_BACK_MS = 1500
FALL_BACKS_ALLOWED = 10


class Kicker(Part):
    """Kicks until the ball has left. Its switch is `s_<name>` and its coil `c_<name>`."""

    switches: Switches
    health: Health
    name: str

    def setup(self) -> None:
        self.switch = f"s_{self.name}"
        self._coil = self.cabinet.device("coils", f"c_{self.name}")
        self.stop()

    @property
    def occupied(self) -> bool:
        return self.switch in self.switches.closed

    @property
    def faulty(self) -> bool:
        """Its switch chatters, or has stayed closed through the quick tries, so there may be no ball here at all."""
        return self._tries > QUICK_TRIES or self.switch in self.health.chattering

    @property
    def since_kick(self) -> int:
        return self.now - self._kicked_at

    def hold(self) -> None:
        """Keep the ball until `eject`, or until the ball is over."""
        self.holding = True
        self.timers.clear()

    def eject(self, after_ms: int = 0) -> None:
        self.hold()
        self._tries = 0
        self.timers.start("kick", after_ms, self._kick)

    def release(self) -> None:
        """Let go of any ball that is here, without upsetting retries that are under way."""
        if self.occupied and not self._tries:
            self.eject(100)
        elif not self.occupied:
            self.stop()

    def check_later(self) -> None:
        """For a closure that cannot be trusted: kick only if the switch is still closed when a retry would be due."""
        if not self.holding and "kick" not in self.timers:
            self.timers.start("kick", RETRY_MS, self._check)

    def stop(self) -> None:
        self.holding = False
        self._tries = self._fall_backs = 0
        self._kicked_at = -(10**9)
        self.timers.clear()

    def is_arrival(self) -> bool:
        """Whether the closure being handled is a new shot, and not a ball that rattles or keeps falling back."""
        if self.holding:
            return False
        since_kick = self.since_kick
        untouched = self.cabinet.last_hit in (self.switch, None)
        self._fall_backs = self._fall_backs + 1 if since_kick < FALL_BACK_MS and untouched else 0
        if since_kick < RATTLE_MS and untouched:
            return False
        if self._fall_backs > FALL_BACKS_ALLOWED:
            self.report_weak()
            return False
        self._tries = 0
        self.timers.clear()
        return True

    def report_weak(self) -> None:
        self.health.report(self.switch, "keeps getting the ball back: its kicker is weak")

    def _kick(self) -> None:
        self._coil.pulse()
        self.holding = False
        self._kicked_at = self.now
        self._tries += 1
        self.timers.start("kick", RETRY_MS if self._tries <= QUICK_TRIES else SLOW_RETRY_MS, self._check)
        self.post("kicker_fired", kicker=self.name, retry=self._tries > 1, faulty=self.faulty)

    def _check(self) -> None:
        if not self.occupied:
            self._tries = 0
            return
        if self._tries >= QUICK_TRIES:
            self.health.report(self.switch, "stays closed: its kicker cannot clear the ball")
        self._kick()


class Kickers(Part):
    switches: Switches
    health: Health

    def setup(self) -> None:
        self.all = [Kicker(self.cabinet, self.switches, self.health, n) for n in ("outhole", *self.options.kickers)]
        self.outhole = self.all[0]
        self.on_playfield = {kicker.name: kicker for kicker in self.all[1:]}
