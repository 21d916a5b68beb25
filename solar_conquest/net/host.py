"""The host's server. It lets guests into the room, and plays the computers' seats."""

import asyncio
import contextlib
import hmac
import json
import time
from collections import defaultdict
from collections.abc import AsyncIterator

from aiohttp import WSMsgType, web

from liftoff.errors import UserError
from liftoff.files import locked
from liftoff.serving import PATIENCE_S, listening
from solar_conquest.engine import Refused
from solar_conquest.net import messages
from solar_conquest.net.codes import digest, tidy_code
from solar_conquest.net.hosted import Hosted
from solar_conquest.net.messages import Message
from solar_conquest.net.room import HOST, Room, Visitor

LONGEST_FRAME = 2**20
MOST_UNSENT, MOST_REFUSALS = 2000, 100
WRONG_CODE_S = 1
ROLL_S = 1.5
FAREWELL_S = 10  # that a guest who is away at the end has, to come back and see it


class Line:
    """One guest's connection. Sending never waits for them."""

    def __init__(self, request: web.Request, socket: web.WebSocketResponse) -> None:
        self._request, self._socket = request, socket
        self._unsent: asyncio.Queue[str | None] = asyncio.Queue()
        self.sending = asyncio.create_task(self._send_all())
        self.is_dismissed = False

    def send(self, message: Message) -> None:
        if self._unsent.qsize() >= MOST_UNSENT:
            self.dismiss("You have stopped reading. Join again to catch up.", for_good=False)
        elif not self.is_dismissed:
            self._unsent.put_nowait(json.dumps(message))

    def dismiss(self, reason: str, for_good: bool = True) -> None:
        if not self.is_dismissed:
            self.is_dismissed = True
            self._unsent.put_nowait(json.dumps({"type": "refused", "reason": reason, "is_final": for_good}))
            self._unsent.put_nowait(None)

    async def _send_all(self) -> None:
        with contextlib.suppress(ConnectionError, TimeoutError):
            while text := await self._unsent.get():
                async with asyncio.timeout(PATIENCE_S):
                    await self._socket.send_str(text)
            async with asyncio.timeout(PATIENCE_S):
                await self._socket.close()
        if self._request.transport:
            self._request.transport.abort()


class Host:
    def __init__(self, hosted: Hosted, host_token: str | None = None, takeover_s: float | None = None) -> None:
        self._hosted, self._token, self._takeover_s = hosted, host_token, takeover_s
        self._guessing: dict[str | None, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._changed = asyncio.Event()
        self._saw_the_end: set[str] = set()

    @contextlib.asynccontextmanager
    async def serving(self) -> AsyncIterator[Room]:
        with contextlib.ExitStack() as stack:
            try:
                self._hosted.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
                stack.enter_context(locked(self._hosted.path.parent))
            except BlockingIOError:
                raise UserError("This game is being hosted already, by another program on this computer.") from None
            except OSError as error:
                raise UserError(f"The game could not be saved in {error.filename}: {error.strerror}.") from None
            room = self.room = Room(self._hosted.or_the_one_left_unfinished(), self._token)
            room.on_change, hosting, app = self._changed.set, room.hosting, web.Application()
            app.router.add_get("/", self._serve)
            try:
                async with listening(app, hosting.address, hosting.bound_port or hosting.port) as port:
                    hosting.bound_port = port
                    yield room
            finally:
                stack.close()
                if not room.hosted.path.exists():
                    room.hosted.forget()

    async def play(self) -> None:
        """Returns when the game is over and its guests have been told."""
        room, away_since = self.room, dict[int, float]()
        room.begin_if_due()
        while room.game.stage != "over":
            self._changed.clear()
            away_since = {
                seat: away_since.get(seat, time.monotonic()) for seat in room.absent() if room.hosting.has_begun
            }
            overdue = [
                s for s, at in away_since.items() if self._takeover_s and time.monotonic() - at >= self._takeover_s
            ]
            if overdue:
                room.hand_over(overdue[0], "strong")
            elif room.hosting.has_begun and room.referee.computers_turn():
                is_watched = any(visitor.has_window for visitor in room.visitors)
                await asyncio.sleep(ROLL_S if room.play_for_computer().kind == "roll" and is_watched else 0)
            else:
                with contextlib.suppress(TimeoutError):
                    await asyncio.wait_for(self._changed.wait(), 0.5 if away_since else None)
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(FAREWELL_S):
                while (
                    {*room.hosting.holders.values(), *(one.key for one in room.visitors)} - self._saw_the_end - {HOST}
                ):
                    self._changed.clear()
                    await self._changed.wait()
        room.hosted.path.unlink(missing_ok=True)

    async def _serve(self, request: web.Request) -> web.StreamResponse:
        if "Origin" in request.headers:  # which a browser adds, so that no web page can join
            return web.Response(status=403, text="Join with Solar Conquest.")
        socket = web.WebSocketResponse(heartbeat=PATIENCE_S, max_msg_size=LONGEST_FRAME, compress=False, timeout=1)
        await socket.prepare(request)
        line, visitor, on_purpose = Line(request, socket), None, False
        try:
            visitor = await self._admit(request, socket, line)
            on_purpose = await self._listen(socket, line, visitor)
        except UserError as refusal:
            line.dismiss(str(refusal))
        finally:
            if visitor:
                if self.room.game.stage == "over" and on_purpose:
                    self._saw_the_end.add(visitor.key)
                self.room.leave(visitor, on_purpose)
        if line.is_dismissed:
            await line.sending
        line.sending.cancel()
        return socket

    async def _admit(self, request: web.Request, socket: web.WebSocketResponse, line: Line) -> Visitor:
        room = self.room
        try:
            first = await socket.receive(PATIENCE_S)
        except TimeoutError:
            raise Refused("Say hello first.") from None
        hello = messages.parse(messages.fields_of(first.data if first.type == WSMsgType.TEXT else b""))
        if not isinstance(hello, messages.Hello):
            raise Refused("Say hello first.")
        key = room.key_of(hello.token)
        # Guesses from one address are judged in turn, so that making many at once is no quicker.
        async with contextlib.nullcontext() if key == HOST or room.seats_of(key) else self._guessing[request.remote]:
            if not hmac.compare_digest(digest(tidy_code(hello.code)), digest(room.hosting.code)):
                await asyncio.sleep(WRONG_CODE_S)
                raise Refused("That is not this game's code.")
        room.enter(visitor := Visitor(key, hello.name, hello.has_window, line.send, line.dismiss))
        return visitor

    async def _listen(self, socket: web.WebSocketResponse, line: Line, visitor: Visitor) -> bool:
        """Whether the guest said goodbye. aiohttp's close code is the same when a link is merely cut."""
        refusals = 0
        while True:
            frame = await socket.receive()
            if line.is_dismissed or frame.type not in (WSMsgType.TEXT, WSMsgType.BINARY):
                return frame.type == WSMsgType.CLOSE
            fields: Message = {}
            try:
                fields = messages.fields_of(frame.data)
                self.room.take(visitor, messages.parse(fields))
                refusals = 0
            except Refused as refusal:
                number = fields["id"] if isinstance(fields.get("id"), int) else None
                line.send({"type": "refused", "reason": str(refusal), "id": number, "is_final": False})
                if (refusals := refusals + 1) >= MOST_REFUSALS:
                    raise Refused(f"{MOST_REFUSALS} messages in a row were refused.") from None
            await asyncio.sleep(0)  # or a flood from one guest would keep the others waiting
