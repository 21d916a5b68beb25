"""Reading what people type: amounts, names and positions."""

import re
import unicodedata

from solar_conquest.engine.actions import Refused
from solar_conquest.engine.board import POSITIONS

MAX_NAME = 60
USUAL_NAMES = ("Captain", "Vega", "Orion", "Lyra", "Draco", "Nova")
_AMOUNT = re.compile(r"([-+]?) ?\$? ?(-?)(\d{1,3}(?:[, ]\d{3}){1,5}|\d{1,18})(?:\.00?)?")


def _tidy(text: str | int) -> str:
    return " ".join(unicodedata.normalize("NFKC", str(text)).replace("\N{MINUS SIGN}", "-").split())


def read_number(text: str | int) -> int | None:
    """The whole number in text such as "12", "1,200" or "$300", or None if it is not one."""
    match = _AMOUNT.fullmatch(_tidy(text))
    if not match:
        return None
    return int(re.sub("[, ]", "", match[3])) * (-1 if "-" in (match[1], match[2]) else 1)


def parse_amount(text: str | int, low: int, high: int, field: str = "The amount") -> int:
    """The typed number. Anything else is refused with the field's name and its range."""
    number = read_number(text)
    if number is None or not low <= number <= high:
        raise Refused(f"{field} must be a whole number from {low:,} to {high:,}.")
    return number


def parse_name(text: str, field: str = "The name") -> str:
    """The name on one line, without control characters."""
    line = " ".join(unicodedata.normalize("NFC", text).split())
    name = "".join(char for char in line if unicodedata.category(char) not in ("Cc", "Cs")).strip()
    if not name:
        raise Refused(f"{field} cannot be empty.")
    if len(name) > MAX_NAME:
        raise Refused(f"{field} can have at most {MAX_NAME} characters.")
    return name


def position_label(position: int) -> str:
    return f"{position} {POSITIONS[position].name}"


def parse_position(text: str | int, field: str = "The position") -> int:
    """A position where a ship can stand, given by its number (whatever follows it) or by its name alone."""
    tidy = _tidy(text)
    named = [place.number for place in POSITIONS if place.name.casefold() == tidy.casefold()]
    position = named[0] if len(named) == 1 else parse_amount(tidy.partition(" ")[0], 0, len(POSITIONS) - 1, field)
    if POSITIONS[position].kind == "gravity":
        raise Refused(f"{field} cannot be {position_label(position)}: no ship can stay on Gravity.")
    return position
