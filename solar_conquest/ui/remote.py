"""A game that is played on a host, which may be this same program. The link runs on a thread of its own."""

import asyncio
import contextlib
import secrets
import threading
from collections.abc import Callable, Coroutine, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from kivy.clock import Clock

from liftoff.addresses import EVERY_NETWORK, LOOPBACK, reachable_at
from liftoff.errors import UserError
from solar_conquest.engine import Action, Refused
from solar_conquest.net.codes import own_token
from solar_conquest.net.hosted import Hosted
from solar_conquest.net.known import Known
from solar_conquest.ui.session import Move, Session

if TYPE_CHECKING:
    from solar_conquest.net.guest import Guest


class RemoteSession(Session):
    """It has a `game` only once that has begun."""

    def __init__(self, code: str, name: str, address: str = "", hosted: Hosted | None = None) -> None:
        super().__init__()
        self.code, self.name, self.address, self.hosted = code, name, address, hosted
        self.known = Known()
        self.on_news: Callable[[bool], None] = lambda is_fresh: None  # of anything but a move
        self.on_failure: Callable[[str], None] = lambda reason: None
        self._guest: Guest | None = None
        self._loop = asyncio.new_event_loop()
        self._is_closed = False

    def connect(self, takeover_s: float | None = None) -> None:
        self._main = self._loop.create_task(self._host(takeover_s) if self.hosted else self._join())
        self._thread = threading.Thread(target=self._run, name="link", daemon=True)
        self._thread.start()

    def is_mine(self, seat: int) -> bool:
        return seat in self.known.mine

    def awaited(self) -> list[int]:
        return self.known.awaited

    def offers(self) -> dict[int, int]:
        return self.known.offers

    def undoer(self) -> int:
        return self.known.undoer

    def send(self, moves: Sequence[Move]) -> None:
        self._move(moves)

    def undo(self) -> None:
        self._move([(self.undoer(), None)])

    def say(self, **message: Any) -> None:
        if self._guest:
            self._start(self._guest.send(message))

    def close(self) -> None:
        if not self._is_closed:
            self._is_closed = True
            with contextlib.suppress(RuntimeError):  # the link has ended by itself
                self._loop.call_soon_threadsafe(self._main.cancel)
            self._thread.join()

    def _move(self, moves: Sequence[tuple[int, Action | None]]) -> None:
        async def in_turn() -> None:
            assert self._guest
            try:
                for move in moves:
                    await self._guest.act(*move)
            except Refused as refusal:
                self._in_window(lambda reason: self.on_refusal(reason), str(refusal))
            self._in_window(self._answered)

        if not self.busy:
            self.busy = True
            self._start(in_turn())
            self.on_news(False)

    def _answered(self) -> None:
        self.busy = False
        self.on_change()

    def _start(self, job: Coroutine[Any, Any, None]) -> None:
        try:
            asyncio.run_coroutine_threadsafe(job, self._loop)
        except RuntimeError:  # the link has ended
            job.close()

    def _in_window(self, job: Callable[..., object], *arguments: object) -> None:
        Clock.schedule_once(lambda _: self._is_closed or job(*arguments))

    def _learn(self, known: Known) -> None:
        has_moved, self.known = known.game is not self.known.game, known
        if known.game and has_moved:
            self.game, self.busy = known.game, self.busy and known.game.stage != "over"
        if has_moved and not known.is_fresh:
            self.on_change()
        else:
            self.on_news(has_moved)

    def _run(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner, contextlib.suppress(asyncio.CancelledError):
            try:
                runner.get_loop().run_until_complete(self._main)
            except UserError as error:
                self._in_window(lambda reason: self.on_failure(reason), str(error))

    async def _join(self) -> None:
        with own_token(self.code, self.name) as token:
            await self._visit(self.address, token)

    async def _host(self, takeover_s: float | None) -> None:
        from solar_conquest.net.host import Host  # aiohttp takes too long to import for the window to wait

        assert self.hosted
        host = Host(self.hosted, token := secrets.token_urlsafe(24), takeover_s)
        async with host.serving() as room:
            listen, port = room.hosting.address, room.hosting.bound_port
            self.address = reachable_at(listen, port)
            own = {EVERY_NETWORK[0]: LOOPBACK, EVERY_NETWORK[1]: "::1"}.get(listen, listen)
            await asyncio.gather(host.play(), self._visit(reachable_at(own, port), token))

    async def _visit(self, address: str, token: str) -> None:
        from solar_conquest.net.guest import Guest

        guest = self._guest = Guest(address, self.code, self.name, token, has_window=True)
        guest.on_change = partial(self._in_window, self._learn)
        guest.on_refusal = partial(self._in_window, lambda reason: self.on_refusal(reason))
        await guest.run()
