"""One session with the board: each batch of commands is obeyed once, and each event is delivered once, in order."""

import struct
from asyncio import AbstractEventLoop, TimerHandle
from collections.abc import Callable

from mpf_platforms.rpu.outbox import Outbox
from mpf_platforms.rpu.protocol import WIRE, command, encode

REPORT = struct.Struct("<BBBBH")
EVENT = struct.Struct("<BH")
REPORT_KIND = WIRE["FRAME_REPORT"]
RETRY_SECONDS = WIRE["RETRY_MS"] / 1000
HEARTBEAT_SECONDS = WIRE["HEARTBEAT_MS"] / 1000
SILENCE_SECONDS = WIRE["LINK_TIMEOUT_MS"] / 1000 + 0.1
CLOCK_TOLERANCE = 1.01  # a MEGA's ceramic resonator is good to about half of this
LONGEST_WAIT_SECONDS = 1  # a frame that seems to have waited longer shows that the clocks have parted


class EventStream:
    """Outlives a session, so that the next can pick up the events that this one missed."""

    def __init__(self, deliver: Callable[[int, float], None]) -> None:
        self.wanted = 0
        self._deliver = deliver
        self._sent_ms = 0
        self._sent_at = self._latest = float("-inf")

    def receive(self, first: int, board_ms: int, events: bytes, now: float) -> None:
        # A frame can be read late but never early, so the board's clock bounds when it was really sent.
        sent_at = self._sent_at + ((board_ms - self._sent_ms) & 0xFFFF) / 1000 * CLOCK_TOLERANCE
        self._sent_at = sent_at if 0 < now - sent_at < LONGEST_WAIT_SECONDS else now
        self._sent_ms = board_ms
        already_had = (self.wanted - first) & 0xFF
        for code, ms in EVENT.iter_unpack(events[already_had * EVENT.size :]):
            self.wanted = (self.wanted + 1) & 0xFF
            self._latest = max(self._latest, self._sent_at - ((board_ms - ms) & 0xFFFF) / 1000)
            self._deliver(code, self._latest)

    def forget_clock(self) -> None:
        """The board may have restarted."""
        self._sent_at = float("-inf")


class Session:
    """Keeps one batch in flight, which also keeps the board's buffer from overflowing."""

    def __init__(
        self,
        number: int,
        flags: int,
        *,
        loop: AbstractEventLoop,
        write: Callable[[bytes], None],
        outbox: Outbox,
        events: EventStream,
        on_open: Callable[[], None],
        on_silence: Callable[[], None],
    ) -> None:
        self.number = number
        self.is_open = False
        self._loop, self._write, self._outbox, self._events = loop, write, outbox, events
        self._on_open, self._on_silence = on_open, on_silence
        self._batch, self._batch_number = command("OPEN", flags), 0
        self._heard_at = loop.time()
        self._ack_due = self._flush_due = self._ended = self._doubted = False
        self._timer: TimerHandle = loop.call_later(RETRY_SECONDS, self._tick)
        events.forget_clock()
        self._send()

    def receive(self, payload: bytes) -> None:
        if len(payload) < REPORT.size or (len(payload) - REPORT.size) % EVENT.size:
            return
        kind, session, expected, first, board_ms = REPORT.unpack_from(payload)
        if kind != REPORT_KIND or session != self.number:
            return
        self._heard_at = self._loop.time()
        if not self.is_open:
            self.is_open = True
            self._outbox.start_over()
            self._on_open()
        if self._batch and expected == (self._batch_number + 1) & 0xFF:
            self._batch, self._batch_number = b"", expected
        self._ack_due |= len(payload) > REPORT.size
        self._events.receive(first, board_ms, payload[REPORT.size :], self._heard_at)
        self.flush_soon()

    def flush_soon(self) -> None:
        """Waits for the rest of this turn of the loop, so that its changes share a frame."""
        if not self._flush_due:
            self._flush_due = True
            self._loop.call_soon(self._flush)

    def end(self, *, tell_board: bool = False) -> None:
        self._ended = True
        self._timer.cancel()
        if tell_board:
            self._batch = command("CLOSE")
            self._send()

    def _flush(self) -> None:
        self._flush_due = False
        if self._ended or self._batch:
            return
        self._batch = self._outbox.take()
        if self._batch:
            self._timer.cancel()
            self._timer = self._loop.call_later(RETRY_SECONDS, self._tick)
        if self._batch or self._ack_due:
            self._send()

    def _send(self) -> None:
        self._ack_due = False
        self._write(encode(bytes((self.number, self._batch_number, self._events.wanted)) + self._batch))

    def _tick(self) -> None:
        """Repeats the batch in flight, or sends a heartbeat."""
        if self._loop.time() - self._heard_at > SILENCE_SECONDS:
            if self._doubted:
                self._on_silence()
            else:  # if it was this computer that stalled, the board's frames are waiting to be read
                self._doubted, self._timer = True, self._loop.call_later(RETRY_SECONDS, self._tick)
            return
        self._doubted = False
        self._batch = self._batch or self._outbox.take()
        self._send()
        self._timer = self._loop.call_later(RETRY_SECONDS if self._batch else HEARTBEAT_SECONDS, self._tick)
