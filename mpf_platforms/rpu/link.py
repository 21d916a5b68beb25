"""The connection to the board, which mends itself."""

import asyncio
from collections.abc import Callable, Hashable
from contextlib import suppress

from mpf.core.clock import ClockBase
from mpf.core.utility_functions import Util

from mpf_platforms.rpu.errors import RpuError, WrongFirmwareError
from mpf_platforms.rpu.line import Line
from mpf_platforms.rpu.outbox import Outbox
from mpf_platforms.rpu.port import Port
from mpf_platforms.rpu.protocol import WIRE, Beacon, Decoder, command, encode
from mpf_platforms.rpu.session import EventStream, Session

REOPEN_SECONDS = WIRE["LINK_TIMEOUT_MS"] / 1000 + 0.03  # opening resets the board, which must have let go by then
UNPLUGGED = "The RPU board's USB connection dropped. Check its cable."
SILENT = "The RPU board stopped answering. Check its USB cable and its power."
DEAF = (
    "The RPU board talks but does not hear this computer. Try another USB cable. On a rev 3 board, unplug the "
    "WAV Trigger, which shares the line."
)
BOARD_ENDED = "The RPU board lost touch with this computer and switched everything off. Reconnecting."


class Link:
    """Only listens until it hears our firmware, since stray bytes can upset a bootloader or another device."""

    def __init__(self, clock: ClockBase) -> None:
        self.port = Port(None)
        self.beacon: Beacon | None = None  # the latest
        self._clock = clock
        self._outbox = Outbox(clock.get_time)
        self._events: EventStream | None = None
        self._flags = 0
        self._wiring: int | None = None
        self._on_change: Callable[[str | None], None] = lambda problem: None
        self.on_beacon: Callable[[Beacon], None] = lambda beacon: None  # told before a session is opened on it
        self.problem: str | None = None
        self._session: Session | None = None
        self._line: Line | None = None
        self._reader_task: asyncio.Task[None] | None = None
        self._heard_bytes = False
        self._news = asyncio.Event()

    @property
    def is_open(self) -> bool:
        return bool(self._session and self._session.is_open)

    async def listen(self, port: str | None, seconds: float) -> Beacon:
        """Open the port, and return the board's state once it has finished starting. Sends nothing."""
        self.port = Port(port)
        self._line = await self.port.open(self._clock)
        self._reader_task = asyncio.create_task(self._read_forever(self._line))
        self._reader_task.add_done_callback(Util.raise_exceptions)
        await self.wait_for(lambda: self.beacon and not self.beacon.is_in("STARTING"), seconds)
        if self.beacon:
            return self.beacon
        cure = "Load this plugin's firmware with `liftoff flash --rev N`, and check that this is the right port."
        if self._heard_bytes:
            raise WrongFirmwareError(f"The device on {self.port.path} runs other firmware. {cure}")
        raise WrongFirmwareError(
            f"The device on {self.port.path} is silent, so it has other firmware or none. {cure} "
            "On a rev 3 board, unplug the WAV Trigger, which shares the line."
        )

    async def declare(self, wiring: int, seconds: float) -> Beacon:
        """Tell a ready board what the machine has, now and whenever it forgets. Returns its state once it knows."""
        self._wiring = wiring
        await self.wait_for(lambda: self.beacon and not self.beacon.problem and self.beacon.wiring == wiring, seconds)
        if not self.beacon or self.beacon.problem or self.beacon.wiring != wiring:
            raise RpuError((self.beacon.problem or DEAF) if self.beacon else UNPLUGGED)
        return self.beacon

    async def wait_for(self, condition: Callable[[], object], seconds: float) -> None:
        """Return when the board's news makes the condition true, or when the time is up."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while not condition():
                    self._news.clear()
                    await self._news.wait()

    def start(
        self, on_event: Callable[[int, float], None], on_change: Callable[[str | None], None], *, extra_scans: bool
    ) -> None:
        """Keep a session open from now on. on_change is told each new problem, and None when the link is back."""
        self._events = EventStream(on_event)
        self._on_change = on_change
        self._flags = WIRE["OPEN_EXTRA_SCANS"] if extra_scans else 0
        if self._line:
            self._line.watch()
        if self.beacon:
            self._beacon_received(self.beacon)

    def stop(self) -> None:
        self._events = None
        if self._session:
            self._session.end(tell_board=True)
            self._session = None
        if self._reader_task:
            self._reader_task.cancel()
        if self._line:
            self._line.close()

    def set(self, key: Hashable, message: bytes) -> None:
        """Change something that lasts. It is restored after every reconnection."""
        self._outbox.set(key, message)
        self._flush_soon()

    def act(self, message: bytes) -> None:
        """Have something done once, now or not at all."""
        if self.is_open:
            self._outbox.act(message)
            self._flush_soon()

    def sound_own(self, message: bytes, seconds: float) -> None:
        """The same for the machine's own sound, which waits behind all else for so long at most."""
        if self.is_open:
            self._outbox.sound_own(message, seconds)
            self._flush_soon()

    def sound(self, frame: bytes, *, perishable: bool = False) -> None:
        self._outbox.sound(frame, perishable=perishable)
        self._flush_soon()

    def _flush_soon(self) -> None:
        if self._session:
            self._session.flush_soon()

    async def _read_forever(self, line: Line) -> None:
        while True:
            decoder = Decoder()
            try:
                while data := await line.read():
                    self._heard_bytes = True
                    for payload in decoder.feed(data):
                        self._frame_received(payload)
            finally:
                line.close()
            self._line = self.beacon = None
            self._lose(UNPLUGGED)
            line = self._line = await self._reopen()
            if self._events:
                line.watch()  # opening the port has just reset the board

    async def _reopen(self) -> Line:
        while True:
            await asyncio.sleep(REOPEN_SECONDS)
            try:
                return await self.port.open(self._clock)
            except RpuError as error:
                self._lose(str(error))

    def _frame_received(self, payload: bytes) -> None:
        if beacon := Beacon.parse(payload):
            self._beacon_received(beacon)
        elif self._session:
            self._session.receive(payload)

    def _beacon_received(self, beacon: Beacon) -> None:
        self.beacon = beacon
        self._news.set()
        is_misinformed = self._wiring not in (None, beacon.wiring) and not beacon.problem
        if is_misinformed and self._line:
            self._line.write(encode(bytes((beacon.session, 0, 0)) + command("WIRING", self._wiring or 0)))
        if not self._events or not self._line:
            return
        if beacon.problem:
            self._lose(beacon.problem)
        elif self._session and self._session.number != beacon.session:
            self._lose(BOARD_ENDED)
        self.on_beacon(beacon)
        if not (self._session or beacon.problem or is_misinformed):
            self._session = Session(
                beacon.session,
                self._flags,
                loop=self._clock.loop,
                write=self._line.write,
                outbox=self._outbox,
                events=self._events,
                on_open=self._opened,
                on_silence=lambda: self._lose(SILENT if self.is_open else DEAF),
            )

    def _opened(self) -> None:
        self._flags |= WIRE["OPEN_RESUME"]
        self._news.set()
        self._report(None)

    def _lose(self, problem: str) -> None:
        if self._session:
            self._session.end()
            self._session = None
        self._report(problem)

    def _report(self, problem: str | None) -> None:
        if problem != self.problem:
            self.problem = problem
            self._on_change(problem)


def probe(port: str | None, seconds: float) -> Beacon:
    """What the board says about itself, for use outside MPF. Sends nothing."""

    async def listen() -> Beacon:
        link = Link(ClockBase(loop=asyncio.get_running_loop()))
        try:
            return await link.listen(port, seconds)
        finally:
            link.stop()

    return asyncio.run(listen())
