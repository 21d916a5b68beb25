"""The planet lamps."""

from typing import Any

from liftoff.cabinet.indicator import Indicator

FLASH_MS = {"planet_select": 750, "fuelling": 500}


class PlanetLamps(Indicator):
    watches = ("phase", "planet_pointer", "destination", "planets_visited")

    def draw(self, **kwargs: Any) -> None:
        player = self.player
        self.light(f"l_{planet}" for planet in player.planets_visited.split(",") if planet)
        planet = player.planet_pointer if player.phase == "planet_select" else player.destination
        self.flash(f"l_{planet}" if planet else None, FLASH_MS.get(player.phase, 250))
