"""A phone becomes the owner's when someone with a hand on the machine presses the self-test button for it."""

import asyncio
import secrets
from typing import Any

from liftoff.cabinet.cabinet import Cabinet
from liftoff.cabinet.core.digits import lit
from liftoff.errors import UserError

CONFIRM_WITHIN_MS = 60_000


class Pairing:
    def __init__(self, cabinet: Cabinet) -> None:
        self._cabinet, self._machine = cabinet, cabinet.machine
        self._confirmed: asyncio.Future[bool] | None = None
        self._machine.events.add_handler("machine_var_cabinet_state", self._state_changed)

    def ask(self, name: str) -> str:
        """Returns a number that the machine shows too, so that the owner can tell whose request it is."""
        if self._cabinet.state != "attract":  # where the button has no other work in hand
            raise UserError("Pair between games, and outside the self-test.")
        if self._cabinet.self_test.awaits_button:
            raise UserError(
                "Another device is asking to be paired. Unless it is yours, wait a minute and press nothing."
            )
        code = str(1000 + secrets.randbelow(9000))
        self._confirmed = self._machine.clock.loop.create_future()
        self._cabinet.self_test.awaits_button = self._pressed
        self._machine.variables["pairing"] = [name, code]
        self._machine.modes["displays"].borrowed = lambda ms: [self._cabinet.digits.plain(code * lit(ms, 400))] * 4
        self._machine.delay.reset(CONFIRM_WITHIN_MS, lambda: self.end(False), "pairing")
        return code

    async def outcome(self) -> bool:
        assert self._confirmed
        return await self._confirmed

    def end(self, confirmed: bool) -> None:
        if self._cabinet.self_test.awaits_button:
            self._cabinet.self_test.awaits_button = self._machine.modes["displays"].borrowed = None
            self._machine.variables["pairing"] = []
            self._machine.delay.remove("pairing")
            if self._confirmed and not self._confirmed.done():
                self._confirmed.set_result(confirmed)

    def _pressed(self) -> None:
        self.end(True)

    def _state_changed(self, **kwargs: Any) -> None:
        self.end(False)
