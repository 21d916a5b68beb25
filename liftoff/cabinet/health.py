"""Tired hardware: chattering, stuck and silent switches, and mechanisms that do not move."""

from collections import defaultdict, deque
from functools import partial

from liftoff.cabinet.part import Part

# (closures, ms): no ball closes a switch this often. A spinner really is fast, but soon runs down.
TOO_OFTEN = ((12, 1000), (150, 60_000))
TOO_OFTEN_FOR_A_KICKER = ((12, 1000), (20, 10_000), (60, 60_000))
TOO_OFTEN_FOR_A_SPINNER = ((2000, 300_000),)
CALM_AFTER_MS = 2000
STUCK_AFTER_MS = 5000
SILENT_AFTER_GAMES = 20


class Health(Part):
    def setup(self) -> None:
        self.chattering: set[str] = set()
        self._closures: dict[str, deque[int]] = defaultdict(lambda: deque(maxlen=2000))
        self._heard: set[str] = set()
        self._playfield = self.cabinet.switches.named("playfield")
        watched = [*self._playfield, "s_coin_1", "s_coin_2", "s_coin_3", "s_start"]
        self._limits: dict[str, tuple[tuple[int, int], ...]] = dict.fromkeys(watched, TOO_OFTEN)
        kickers = ("outhole", *self.options.kickers)
        self._limits |= {f"s_{name}": TOO_OFTEN_FOR_A_KICKER for name in kickers}
        self._spinners = self.cabinet.switches.named("spinner")
        self.cabinet.switches.watchers.append(self._changed)

    def report(self, switch: str, fault: str) -> None:
        """Remember a fault until the operator has seen it."""
        if (unseen := self.variables["unseen_faults"]).get(switch) != fault:
            self.variables["unseen_faults"] = unseen | {switch: fault}
            self.cabinet.warning_log("%s", self.describe(switch, fault))
            self.post("fault_found", switch=switch, fault=fault)

    def describe(self, switch: str, fault: str) -> str:
        config = self.machine.switches[switch].config
        return f"Switch {config['number']} ({config['label']}) {fault}"

    def take_faults(self) -> dict[str, str]:
        """What is wrong, by switch name."""
        switches = self.cabinet.switches
        quiet = self.variables["quiet_games"]
        faults = {
            name: f"has not closed in {quiet[name]} games"
            for name in self._playfield
            if quiet.get(name, 0) >= SILENT_AFTER_GAMES and name not in self._heard
        }
        resting = {"s_self_test", *self.cabinet.bank.targets, *(kicker.switch for kicker in self.cabinet.all_kickers)}
        for name in sorted(switches.closed - resting):
            if self.now - switches.changed_at[name] >= STUCK_AFTER_MS:
                faults[name] = "is stuck closed"
        faults |= {
            name: fault for name, fault in self.variables["unseen_faults"].items() if name in self.machine.switches
        }
        self.variables["unseen_faults"] = {}
        return faults

    def game_begins(self) -> None:
        """Start afresh, so that a game depends on nothing that its switch log lacks."""
        self._closures.clear()
        self.chattering.clear()
        self.timers.clear()

    def game_finished(self) -> None:
        quiet = self.variables["quiet_games"]
        self.variables["quiet_games"] = {n: quiet.get(n, 0) + 1 for n in self._playfield if n not in self._heard}
        self._heard.clear()

    def _changed(self, name: str, closed: bool) -> None:
        self._heard.add(name)
        if not closed or name not in self._limits:
            return
        closures = self._closures[name]
        if name in self._spinners and closures and self.now - closures[-1] >= CALM_AFTER_MS:
            closures.clear()  # it ran down, as a sound one does
        if not closures or closures[-1] != self.now:  # a contact cannot close twice in a millisecond; a test can
            closures.append(self.now)
        limits = TOO_OFTEN_FOR_A_SPINNER if name in self._spinners else self._limits[name]
        too_often = any(len(closures) >= count and self.now - closures[-count] < ms for count, ms in limits)
        if too_often and name not in self.chattering:
            self.chattering.add(name)
            self.report(name, "chatters")
            self.cabinet.power.refresh()
        if name in self.chattering:
            self.timers.start(name, CALM_AFTER_MS, partial(self._calmed, name))

    def _calmed(self, name: str) -> None:
        self.chattering.discard(name)
        self._closures[name].clear()
        self.cabinet.power.refresh()
