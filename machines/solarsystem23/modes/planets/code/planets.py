"""The planet table, and where the player has been and is going."""

from typing import Any, Literal

from pydantic import Field, field_validator

from liftoff.cabinet.rules import Rules
from liftoff.cabinet.tuning import Count, Points, Tuning


class Planet(Tuning):
    fuel: Count
    legs: list[Literal[1, 2, 3]]
    feature_shot: str
    feature_points: Points
    end_shot: str
    arrival_points: Points

    @field_validator("legs")
    @classmethod
    def _rise_to_the_last(cls, legs: list[int]) -> list[int]:
        if legs != sorted({*legs, 3}):
            raise ValueError("list each leg once, in order, ending with 3")
        return legs


class PlanetsTuning(Tuning):
    planets: dict[str, Planet] = Field(min_length=1)


class Planets(Rules):
    tuning: PlanetsTuning

    def mode_init(self) -> None:
        self._names = list(self.tuning.planets)
        self._check_table()
        self.listen("normal_play_began", self._forget_destination)
        self.listen("sun_window_opened", self._leave_for_the_sun)
        self.listen("progress_resumed", self._resume)

    def ball_begins(self) -> None:
        self.point_innermost()

    def ball_over(self) -> None:
        if self.player.saved_phase in ("", "sun_window"):
            self._forget_destination()

    @property
    def destination(self) -> Planet:
        return self.tuning.planets[self.player.destination]

    @property
    def visited(self) -> list[str]:
        return [name for name in self.player.planets_visited.split(",") if name]

    def point_innermost(self) -> None:
        self.point_beyond(self._names[-1])

    def point_beyond(self, planet: str) -> None:
        """Point at the next planet that has not been visited, wrapping round."""
        after, visited = self._names.index(planet) + 1, self.visited
        onward = (name for name in self._names[after:] + self._names[:after] if name not in visited)
        self.player.planet_pointer = next(onward, self._names[0])

    def begin_choosing(self) -> None:
        if self.player.destination:
            self.player.planet_pointer = self.player.destination
        elif len(self.visited) == len(self._names):
            self.player.planets_visited = ""
            self.point_innermost()
            self.post("tour_restarted")

    def set_destination(self, name: str) -> None:
        player, planet = self.player, self.tuning.planets[name]
        player.destination = name
        player.fuel_goal, player.legs = planet.fuel, "".join(map(str, planet.legs))
        player.feature_shot, player.end_shot = planet.feature_shot, planet.end_shot
        self.post("destination_set", planet=name, number=self._names.index(name) + 1)

    def arrive(self, timed_out: bool) -> None:
        visited = [*self.visited, self.player.destination]
        self.player.planets_visited = ",".join(name for name in self._names if name in visited)
        self.point_beyond(self._names[-1] if timed_out else self.player.destination)

    def _resume(self, **kwargs: Any) -> None:
        if self.player.destination:
            self.set_destination(self.player.destination)

    def _leave_for_the_sun(self, **kwargs: Any) -> None:
        self._forget_destination()
        self.point_innermost()

    def _forget_destination(self, **kwargs: Any) -> None:
        player = self.player
        player.destination = player.legs = player.feature_shot = player.end_shot = ""
        player.fuel = player.fuel_goal = player.fuel_needed = 0

    def _check_table(self) -> None:
        tags = {tag for switch in self.machine.switches.items_tagged("playfield") for tag in switch.tags}
        for name, planet in self.tuning.planets.items():
            self.device("lights", f"l_{name}")
            for shot in (planet.feature_shot, planet.end_shot):
                if shot not in tags:
                    raise self.mistake(f"planets: {name}: {shot!r} is not one of the tags {', '.join(sorted(tags))}")
