"""Tired hardware: chattering, stuck and silent switches, and mechanisms that do not move."""

from collections import defaultdict, deque
from collections.abc import Callable
from functools import partial

from liftoff.cabinet.core.part import Part
from liftoff.cabinet.core.switches import Switches
from liftoff.cabinet.core.tolerances import NO_HAND, NO_KICKER, Rates

CALM_AFTER_MS = 2000
STUCK_AFTER_MS = 5000
SILENT_AFTER_GAMES = 20


class Health(Part):
    switches: Switches

    def setup(self) -> None:
        self.suspect: set[str] = set()  # their coils rest
        self.chattering: set[str] = set()  # suspects that are ignored as well
        self.on_change: Callable[[], None] = lambda: None  # of the suspects
        self._closures: dict[str, deque[int]] = defaultdict(lambda: deque(maxlen=2000))
        self._busy_since: dict[str, int] = {}
        self._heard: set[str] = set()
        self._playfield = self.switches.named("playfield")
        self._spinners = self.switches.named("spinner")
        self._limits = dict.fromkeys(("s_coin_1", "s_coin_2", "s_coin_3", "s_start"), NO_HAND)
        self._kickers = [f"s_{name}" for name in ("outhole", *self.options.kickers)]
        self._limits |= dict.fromkeys(self._kickers, NO_KICKER)
        self._watched = {*self._playfield, *self._limits}
        self.switches.watchers.append(self._changed)

    def report(self, switch: str, fault: str) -> None:
        """Remember a fault until the operator has seen it."""
        if (unseen := self.variables["unseen_faults"]).get(switch) != fault:
            self.variables["unseen_faults"] = unseen | {switch: fault}
            self.cabinet.warning_log("%s", self.describe(switch, fault))
            self.post("fault_found", switch=switch, fault=fault)

    def describe(self, switch: str, fault: str) -> str:
        config = self.machine.switches[switch].config
        return f"Switch {config['number']} ({config['label']}) {fault}"

    def quiet_games(self) -> dict[str, int]:
        """How many finished games each silent playfield switch has been silent for."""
        quiet = self.variables["quiet_games"]
        return {name: quiet[name] for name in self._playfield if name in quiet and name not in self._heard}

    def faults(self) -> dict[str, str]:
        """What is wrong, by switch name."""
        switches, quiet = self.switches, self.quiet_games()
        faults = {
            name: f"has not closed in {games} games" for name, games in quiet.items() if games >= SILENT_AFTER_GAMES
        }
        off_matrix = (one.name for one in self.machine.switches.values() if not str(one.config["number"]).isdecimal())
        resting = {*off_matrix, *switches.named("drop"), *self._kickers}
        for name in sorted(switches.closed - resting):
            if self.now - switches.changed_at[name] >= STUCK_AFTER_MS:
                faults[name] = "is stuck closed"
        faults |= {
            name: fault for name, fault in self.variables["unseen_faults"].items() if name in self.machine.switches
        }
        return faults

    def game_begins(self) -> None:
        """Start afresh, so that a game depends on nothing that its switch log lacks."""
        self._closures.clear()
        self.suspect.clear()
        self.chattering.clear()
        self.timers.clear()

    def game_finished(self) -> None:
        quiet = self.variables["quiet_games"]
        self.variables["quiet_games"] = {n: quiet.get(n, 0) + 1 for n in self._playfield if n not in self._heard}
        self._heard.clear()

    def _changed(self, name: str, closed: bool) -> None:
        self._heard.add(name)
        if not closed or name not in self._watched:
            return
        closures = self._closures[name]
        if not closures or self.now - closures[-1] >= CALM_AFTER_MS:
            self._busy_since[name] = self.now
            if name in self._spinners:
                closures.clear()  # it ran down, as a sound one does
        if not closures or closures[-1] != self.now:  # a contact cannot close twice in a millisecond; a test can
            closures.append(self.now)
        unlikely, impossible = self._rates(name)
        if self._exceeds(name, impossible) or self.now - self._busy_since[name] >= self.cabinet.tolerances.endless_ms:
            self.chattering.add(name)
        if name not in self.suspect and (name in self.chattering or self._exceeds(name, unlikely)):
            self.suspect.add(name)
            self.report(name, "chatters")
            self.on_change()
        if name in self.suspect:
            self.timers.start(name, CALM_AFTER_MS, partial(self._calmed, name))

    def _rates(self, name: str) -> tuple[Rates, Rates]:
        """Those that are unlikely for this switch, and those that are impossible."""
        tolerances = self.cabinet.tolerances
        if name in self._spinners:
            return (), tolerances.impossible_spinning
        if name in self._limits:
            return (), self._limits[name]
        return tolerances.unlikely, tolerances.impossible

    def _exceeds(self, name: str, rates: Rates) -> bool:
        closures = self._closures[name]
        return any(len(closures) >= count and self.now - closures[-count] < ms for count, ms in rates)

    def _calmed(self, name: str) -> None:
        self.suspect.discard(name)
        self.chattering.discard(name)
        self._closures[name].clear()
        self.on_change()
