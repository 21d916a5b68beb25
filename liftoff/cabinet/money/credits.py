"""Coins, credits, the coin lockout and the knocker."""

from functools import partial
from typing import Any

from liftoff.cabinet.core.health import Health
from liftoff.cabinet.core.part import Part
from liftoff.cabinet.core.switches import Switches

FULL_CREDITS = 40  # from here coins are locked out, and awards add nothing
MOST_CREDITS = 99  # all that the display can show
PRICES = ((1, 5), (1, 4), (1, 3), (1, 2), (1, 1), (2, 3), (2, 1), (3, 1), (4, 1))  # (coins, credits), by stored index
KNOCK_GAP_MS = 300


class Credits(Part):
    switches: Switches
    health: Health

    def setup(self) -> None:
        self._acceptor = self.cabinet.device("digital_outputs", "coin_acceptor")
        self._knocker = self.cabinet.device("coils", "c_knocker")
        self._knocks_owed = 0
        for chute in (1, 2, 3):
            self.switches.on_close(f"s_coin_{chute}", partial(self._coin, chute))
        for event in ("machine_var_credits", "self_test_entered", "self_test_left", "reset_complete"):
            self.machine.events.add_handler(event, self._set_lockout)

    def pay(self) -> bool:
        """Take the price of one player's game, if it is there."""
        if not self.settings.free_play:
            if not self.variables["credits"]:
                self.post("credit_needed")
                return False
            self.variables["credits"] -= 1
        self.variables["audit_plays"] += 1
        return True

    def win(self, count: int) -> None:
        self._add(count, FULL_CREDITS)
        self.variables["audit_replays"] += count
        self._knocks_owed += count
        if "knock" not in self.timers:
            self._knock()

    def _knock(self) -> None:
        if self._knocks_owed:
            self._knocks_owed -= 1
            self._knocker.pulse()
            self.post("knocked")
            self.timers.start("knock", KNOCK_GAP_MS, self._knock)

    def _add(self, count: int, limit: int) -> None:
        self.variables["credits"] += max(0, min(count, limit - self.variables["credits"]))

    def _coin(self, chute: int) -> None:
        if self.cabinet.state == "self_test" or f"s_coin_{chute}" in self.health.chattering:
            return
        coins, credits = PRICES[self.settings.get_setting_value(f"price_{chute}")]
        price = f"{coins}:{credits}"
        paid = self.variables["part_paid"].get(price, 0) % coins
        bought = (paid + 1) * credits // coins - paid * credits // coins
        self.variables["part_paid"] = self.variables["part_paid"] | {price: (paid + 1) % coins}
        self.variables[f"audit_coins_{chute}"] += 1
        self._add(bought, MOST_CREDITS)
        self.post("coin_inserted", chute=chute)
        if bought:
            self.post("credit_bought", credits=bought)

    def _set_lockout(self, **kwargs: Any) -> None:
        accepting = self.variables["credits"] < FULL_CREDITS and self.cabinet.state != "self_test"
        (self._acceptor.enable if accepting else self._acceptor.disable)()
