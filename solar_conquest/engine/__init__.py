"""The rules of Solar Conquest, with no display. docs/solar-conquest-engine.md describes the interface."""

from solar_conquest.engine.actions import BUY, CANCEL_SALE, DECLARE_BANKRUPTCY, GO, PLACE_POD, ROLL, Action, Refused
from solar_conquest.engine.events import Event
from solar_conquest.engine.game import Game
from solar_conquest.engine.state import LEVELS, Level, Player, Seat, Settings

__all__ = [
    "BUY",
    "CANCEL_SALE",
    "DECLARE_BANKRUPTCY",
    "GO",
    "LEVELS",
    "PLACE_POD",
    "ROLL",
    "Action",
    "Event",
    "Game",
    "Level",
    "Player",
    "Refused",
    "Seat",
    "Settings",
]
