"""The computer players, and the suggestions that the strongest makes to people."""

from solar_conquest.players.table import Computers

__all__ = ["Computers"]
