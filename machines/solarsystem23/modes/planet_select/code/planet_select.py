"""Choosing a planet at the Turnaround."""

from functools import partial

from liftoff.cabinet.rules import Hit, Rules, on_hit
from liftoff.cabinet.tuning import Ms, Points, Tuning
from machines.solarsystem23.modes.fuelling.code.fuelling import Fuelling
from machines.solarsystem23.modes.letters.code.letters import held, spell
from machines.solarsystem23.modes.planets.code.planets import Planets


class PlanetSelectTuning(Tuning):
    letter_points: Points
    between_letters: Ms
    after_last_letter: Ms
    points: Points


class PlanetSelect(Rules):
    tuning: PlanetSelectTuning

    def mode_init(self) -> None:
        self._planets, self._fuelling = self.peer(Planets), self.peer(Fuelling)
        self._kicker = self.cabinet.kickers["turnaround"]

    @on_hit("turnaround")
    def _begin(self, hit: Hit) -> None:
        if hit.phase == "normal" or (hit.phase == "fuelling" and held(self.player.turnaround_letters)):
            hit.claimed = True
            self._kicker.hold()
            self.player.phase = "planet_select"
            self._planets.begin_choosing()
            self.post("planet_select_began")
            self._spend(moves_pointer=False)

    def _spend(self, moves_pointer: bool) -> None:
        player = self.player
        letters = held(player.turnaround_letters)
        if letters:
            player.turnaround_letters = spell(letters[1:])
            self.score(self.tuning.letter_points * player.multiplier, self.name)
            if moves_pointer:
                self._planets.point_beyond(player.planet_pointer)
            self.post("letter_spent", letter=letters[0], planet=player.planet_pointer)
        if letters[1:]:
            self.timers.start("step", self.tuning.between_letters, partial(self._spend, moves_pointer=True))
        else:
            self.timers.start("step", self.tuning.after_last_letter, self._finish)

    def _finish(self) -> None:
        self.score(self.tuning.points * self.player.multiplier, self.name, big=True)
        self._kicker.eject()
        self._planets.set_destination(self.player.planet_pointer)
        self._fuelling.begin()
