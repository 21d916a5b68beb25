"""The code that lets a guest in, and the token that gives them their own seat back."""

import contextlib
import hashlib
import itertools
import re
import secrets
from collections.abc import Iterator

from liftoff.addresses import parse_address, reachable_at
from liftoff.errors import UserError
from liftoff.files import locked, write_atomically
from solar_conquest.engine.saves import autosave_file

LETTERS, LENGTH = "ACDEFGHJKMNPQRTUVWXY34679", 6  # none can be mistaken for another
LONGEST_CODE = 60
USUAL_PORT = 7580


def new_code() -> str:
    return "".join(secrets.choice(LETTERS) for _ in range(LENGTH))


def tidy_code(text: str) -> str:
    """Letter case, spaces and hyphens make no difference."""
    code = re.sub(r"[\s-]+", "", text).upper()
    if not (0 < len(code) <= LONGEST_CODE and code.isprintable()):
        raise UserError(f"A code is 1 to {LONGEST_CODE} letters and digits.")
    return code


def host_at(text: str) -> str:
    """ADDRESS:PORT, from what a guest has typed. The usual port may be left out."""
    has_port = text.strip().isdecimal() or re.search(r": *[0-9]+/?$", text.strip())
    return reachable_at(*parse_address(text if has_port else f"{text.strip()}:{USUAL_PORT}"))


def digest(*parts: object) -> str:
    return hashlib.sha256(ascii(parts).encode()).hexdigest()


@contextlib.contextmanager
def own_token(code: str, name: str) -> Iterator[str]:
    """The same one each time for this code and name. Two programs that run at once get different ones."""
    home = autosave_file().parent / "guest" / digest(code, name.casefold())[:16]
    with contextlib.ExitStack() as stack:
        token = secrets.token_urlsafe(24)
        with contextlib.suppress(OSError):  # with no disk, the seat is still kept until the program ends
            for folder in (home / str(number) for number in itertools.count(1)):
                folder.mkdir(mode=0o700, parents=True, exist_ok=True)
                with contextlib.suppress(BlockingIOError):
                    stack.enter_context(locked(folder))
                    break
            if not (folder / "token").exists():
                write_atomically(folder / "token", token)
            token = (folder / "token").read_bytes().hex()[:64].ljust(16, "0")
        yield token
