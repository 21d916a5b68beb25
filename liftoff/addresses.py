"""Where a server of ours listens, and how others reach it."""

import errno
import ipaddress
import re
import socket

from liftoff.errors import UserError
from liftoff.names import LONGEST_NAME, printable

LOOPBACK = "127.0.0.1"
EVERY_NETWORK = ("0.0.0.0", "::")
ADDRESS = re.compile(
    r"(?:(?:\[(?P<v6>[0-9a-f:.]+)\]|(?P<host>[a-z0-9_-]{1,63}(?:\.[a-z0-9_-]{1,63})*)) *: *)?(?P<port>[0-9]{1,5})"
)


def parse_address(text: str) -> tuple[str, int]:
    """From [ADDRESS:]PORT. A bare port is on loopback."""
    found = ADDRESS.fullmatch(text.strip().lower().removeprefix("http://").removesuffix("/"))
    if not found or int(found["port"]) > 65535:
        raise UserError(
            f"{printable(text)[:LONGEST_NAME]!r} is not a port, or an address and a port. "
            "Write it like 8080 or 192.168.1.20:8080, with a port of at most 65535."
        )
    return found["v6"] or found["host"] or LOOPBACK, int(found["port"])


def is_loopback(host: str) -> bool:
    return host in ("localhost", "::1") or host.startswith("127.")


def cannot_listen(host: str, port: int, error: OSError) -> str:
    reasons = {
        errno.EADDRINUSE: "another program has that port. Choose another",
        errno.EACCES: "that port is not for ordinary users. Choose one above 1023",
    }
    reason = reasons.get(error.errno or 0, "that is not an address of this computer. 0.0.0.0 stands for all of them")
    return f"Cannot listen on {host}:{port}: {reason}."


def reachable_at(host: str, port: int) -> str:
    """ADDRESS:PORT, as someone else would type it."""
    if host in EVERY_NETWORK:
        host = next(iter(_own_addresses()), LOOPBACK)
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"


def _own_addresses() -> list[str]:
    """Those of a home network come first."""
    import psutil

    working = [name for name, state in psutil.net_if_stats().items() if state.isup]
    cards = (card for name, cards in psutil.net_if_addrs().items() if name in working for card in cards)
    found = (ipaddress.ip_address(card.address) for card in cards if card.family == socket.AF_INET)
    usable = (str(address) for address in found if not (address.is_loopback or address.is_link_local))
    return sorted(usable, key=lambda address: not address.startswith(("192.168.", "10.")))
