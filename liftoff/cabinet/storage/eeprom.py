"""Reads the scores, audits and settings that a standalone Arduino game kept in its EEPROM."""

from collections.abc import Mapping

from liftoff.cabinet.core.options import EepromCell


def read_cells(eeprom: bytes, cells: Mapping[str, EepromCell]) -> dict[str, int]:
    """By name, leaving out those that the game never set."""
    values = {}
    for name, cell in cells.items():
        value = int.from_bytes(eeprom[cell.at : cell.at + cell.size], "little")
        if value not in (256**cell.size - 1, cell.unset):
            values[name] = value
    return values
