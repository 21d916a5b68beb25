"""The wire format. Its numbers are read from the firmware's own header, so the two ends cannot drift apart."""

import re
import struct
from binascii import crc_hqx
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from cobs import cobs

FIRMWARE = Path(__file__).parent / "firmware"
WIRE = {
    name: int(value, 0)
    for name, value in re.findall(r"^#define (\w+) (\w+)", (FIRMWARE / "protocol.h").read_text(), re.MULTILINE)
}
CRC_SEED = WIRE["CRC_SEED"]
LONGEST_FRAME = 255
DIPS = range(1, WIRE["DIP_COUNT"] + 1)  # as printed on the MPU
BEACON = struct.Struct("<x7B5sB4s")
SIXTH_STROBE = WIRE["WIRING_STROBE_C4"] | WIRE["WIRING_STROBE_C7"]
UNSTROBED = (
    "Returns that answer with no strobe: {}. Every switch and DIP switch on them may read as closed. With 48 switches "
    "this is normal until a game has declared `sixth_strobe`. With 40, look for a short."
)


def dip(number: int) -> str:
    """A DIP switch's `number:`."""
    return f"dip_{number}"


def command(name: str, *arguments: int) -> bytes:
    return bytes((WIRE[f"COMMAND_{name}"], *arguments))


def encode(payload: bytes) -> bytes:
    """A zero goes first too, so that noise between frames spoils none of them."""
    return b"\0" + cobs.encode(payload + crc_hqx(payload, CRC_SEED).to_bytes(2)) + b"\0"


def _set_bits(data: bytes, first: int = 0) -> tuple[int, ...]:
    return tuple(first + bit for bit in range(8 * len(data)) if data[bit // 8] >> bit % 8 & 1)


class Decoder:
    """Picks the intact frames out of a byte stream."""

    def __init__(self) -> None:
        self._partial = b""

    def feed(self, data: bytes) -> list[bytes]:
        *chunks, partial = (self._partial + data).split(b"\0")
        self._partial = partial[-LONGEST_FRAME:]
        payloads = []
        for chunk in filter(None, chunks):
            try:
                frame = cobs.decode(chunk)
            except cobs.DecodeError:
                continue
            if len(frame) > 2 and crc_hqx(frame, CRC_SEED) == 0:
                payloads.append(frame[:-2])
        return payloads


@dataclass(frozen=True)
class Beacon:
    """What a board with no session says about itself."""

    version: int
    session: int = 0
    state: int = 0
    revision: int = 0
    mains_hz: int = 0
    has_served: bool = False  # a session has been open since the machine was switched on
    wiring: int = 0  # as the board was last told it
    closed_switches: tuple[int, ...] = ()
    dips_on: tuple[int, ...] = ()  # numbered from 1, as on the MPU
    unstrobed_returns: tuple[int, ...] = ()  # that answer with no strobe, and so read as closed on every strobe

    @classmethod
    def parse(cls, payload: bytes) -> Beacon | None:
        if len(payload) < 2 or payload[0] != WIRE["FRAME_BEACON"]:
            return None
        if payload[1] != WIRE["PROTOCOL_VERSION"]:
            version, session, state, revision, mains_hz = payload[1:6].ljust(5, b"\0")  # as in every version
            return cls(version, session, state, revision, mains_hz)
        if len(payload) != BEACON.size:
            return None
        version, session, state, revision, mains_hz, has_served, wiring, matrix, last, dips = BEACON.unpack(payload)
        sixth_row, unstrobed = (last, 0) if wiring & SIXTH_STROBE else (0, last)
        switches = _set_bits(matrix + bytes([sixth_row])), _set_bits(dips, 1), _set_bits(bytes([unstrobed]))
        return cls(version, session, state, revision, mains_hz, bool(has_served), wiring, *switches)

    def is_in(self, state: str) -> bool:
        return self.version == WIRE["PROTOCOL_VERSION"] and self.state == WIRE[f"STATE_{state}"]

    def describe(self, switch_names: Mapping[str, str]) -> str:
        if self.version != WIRE["PROTOCOL_VERSION"]:
            return f"Firmware: protocol {self.version}"
        lines = [f"Firmware: protocol {self.version}, built for board rev {self.revision}"]
        if self.is_in("READY") or self.is_in("NO_ZERO_CROSS"):
            closed = (f"{number} {switch_names.get(str(number), '')}".strip() for number in self.closed_switches)
            dips = (f"{number} {switch_names.get(dip(number), '')}".strip() for number in self.dips_on)
            lines += [
                "MPU: both PIAs answer",
                f"Zero cross: {self.mains_hz} Hz mains" if self.mains_hz else "Zero cross: none",
                f"Closed switches: {', '.join(closed) or 'none'}",
                f"DIP switches that are on: {', '.join(dips) or 'none'}",
            ]
            if self.unstrobed_returns:
                lines.append(UNSTROBED.format(", ".join(map(str, self.unstrobed_returns))))
        return "\n".join(lines)

    @property
    def looks_switched_off(self) -> bool:
        return self.is_in("NO_MPU") or self.is_in("NO_ZERO_CROSS")  # the latter if USB keeps its 5 V supply up

    @property
    def problem(self) -> str | None:
        """Why the board cannot run a game, and the cure."""
        if self.version != WIRE["PROTOCOL_VERSION"]:
            return (
                f"The RPU board's firmware speaks protocol {self.version}, and this plugin speaks "
                f"{WIRE['PROTOCOL_VERSION']}. Load the matching firmware with `liftoff flash --rev N`."
            )
        if self.is_in("NO_MPU"):
            return (
                "The RPU board gets no answer from the MPU. Switch the machine on. If it is on, switch it off, "
                f"reseat the board, and check that it is a rev {self.revision}, which this firmware was built for."
            )
        if self.is_in("NO_ZERO_CROSS"):
            return (
                "The MPU gives no steady zero-cross signal. Check that the machine is on, and check the "
                "solenoid supply and its fuse on the rectifier board, which feed that signal."
            )
        if self.is_in("ORIGINAL_ROM"):
            return (
                "The RPU board has left the original ROM running. Set its selector to the new code, then switch "
                "the machine off and on without holding the start button."
            )
        if not self.is_in("READY"):
            return "The RPU board is still starting. If this lasts, check the MPU's 5 V supply and reseat the board."
        return None
