"""A game's options, and the three presets that are made of them."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from solar_conquest.engine.actions import Refused
from solar_conquest.engine.board import MAX_ROUND_LIMIT
from solar_conquest.engine.entries import parse_amount


@dataclass(slots=True)
class Settings:
    """As it stands, this is the manual's game. A number that is 0 switches its option off."""

    laser: bool = True
    pause: bool = True
    nav_lines: bool = True
    round_limit: int = 0
    dealt: int = 0  # properties that each player is given at the start
    safe_rounds: int = 0  # in which nobody can be put out
    rent_rise: int = 0  # percent of the printed rent that each round adds
    target_worth: int = 0  # the game ends with the round in which somebody has this
    trading: bool = False

    def check(self) -> None:
        for name, option in NUMBERS.items():
            parse_amount(getattr(self, name), 0, option.most, option.subject)


class Option(NamedTuple):
    subject: str
    most: int


NUMBERS = {
    "round_limit": Option("The round limit", MAX_ROUND_LIMIT),
    "dealt": Option("The number of dealt properties", 7),
    "safe_rounds": Option("The number of safe rounds", MAX_ROUND_LIMIT),
    "rent_rise": Option("The rent rise", 100),
    "target_worth": Option("The target worth", 1_000_000),
}
RULE_OPTIONS = ("dealt", "safe_rounds", "rent_rise", "target_worth", "trading")
PRESETS = {
    "quick": Settings(dealt=5, safe_rounds=5, rent_rise=5, target_worth=11_500, trading=True),
    "standard": Settings(dealt=3, safe_rounds=7, rent_rise=2, target_worth=15_000, trading=True),
    "classic": Settings(),
}
SUMMARIES = {
    "quick": "Under 20 rounds: a large dealt hand, rising rents and a low target.",
    "standard": "About 30 rounds: a safe start, trading and a target worth.",
    "classic": "The manual's game, to the last ship. About 75 rounds.",
}


def preset(name: str) -> Settings:
    if (plain := name.strip().lower()) not in PRESETS:
        raise Refused(f"There is no preset {name!r}. Choose from {', '.join(PRESETS)}.")
    return replace(PRESETS[plain])


def preset_of(settings: Settings) -> str:
    """Its name, or "custom"."""
    same = (name for name, one in PRESETS.items() if all(getattr(one, n) == getattr(settings, n) for n in RULE_OPTIONS))
    return next(same, "custom")
