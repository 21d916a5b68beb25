"""The rules of Solar Conquest, with no display. docs/solar-conquest-engine.md describes the interface."""

from solar_conquest.engine.actions import (
    AGREE,
    BUY,
    CANCEL_SALE,
    DECLARE_BANKRUPTCY,
    GO,
    PLACE_POD,
    REFUSE,
    ROLL,
    Action,
    Deal,
    Refused,
)
from solar_conquest.engine.events import Event
from solar_conquest.engine.game import Game
from solar_conquest.engine.settings import PRESETS, Settings
from solar_conquest.engine.state import LEVELS, Level, Player, Seat

__all__ = [
    "AGREE",
    "BUY",
    "CANCEL_SALE",
    "DECLARE_BANKRUPTCY",
    "GO",
    "LEVELS",
    "PLACE_POD",
    "PRESETS",
    "REFUSE",
    "ROLL",
    "Action",
    "Deal",
    "Event",
    "Game",
    "Level",
    "Player",
    "Refused",
    "Seat",
    "Settings",
]
