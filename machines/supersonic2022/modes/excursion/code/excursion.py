"""The reward excursion."""

from pydantic import Field

from liftoff.cabinet.rules import Hit, Rules, on_hit
from liftoff.cabinet.tuning import Duration, Ms, Points, Tuning
from machines.supersonic2022.modes.common import check_tag, enter_lobby


class Award(Tuning):
    points: Points
    flat: bool = False
    on_top: bool = False
    big: bool = False
    in_turbulence: bool = True


class Phase(Tuning):
    shot: str
    lasts: Duration
    pays: dict[str, Award]
    resets_bank_after: Ms | None = None


class ExcursionTuning(Tuning):
    announcements: list[Ms] = Field(min_length=1)
    closing: Ms
    phases: list[Phase] = Field(min_length=1)


class Excursion(Rules):
    tuning: ExcursionTuning

    def mode_init(self) -> None:
        for phase in self.tuning.phases:
            for tag in phase.pays:
                check_tag(self, tag)
        self._clock = self.countdown("excursion", self._next_phase)

    def announce(self) -> None:
        """Begin, with the ball still held in the saucer."""
        trip = (self.player.excursions - 1) % len(self.tuning.announcements)
        self.player.phase = "announcement"
        self.timers.start("announcement", self.tuning.announcements[trip], self._depart)
        self.post("excursion_announced", trip=trip + 1)

    def ball_over(self) -> None:
        self._leave_phases()

    @on_hit("playfield")
    def _pay(self, hit: Hit) -> None:
        if hit.phase != "excursion":
            return
        for tag, award in self.tuning.phases[self.player.excursion_phase - 1].pays.items():
            if tag in hit.tags and (award.in_turbulence or self.player.air != "turbulent"):
                hit.claimed |= not award.on_top
                points = award.points * (1 if award.flat else hit.multiplier)
                self.score(points, "excursion", award.big)
                self.post("frenzy_hit", tag=tag, points=points, source="excursion")

    def _depart(self) -> None:
        self.player.phase = "excursion"
        self._next_phase()
        self.cabinet.kickers["saucer"].eject(self.cabinet.tuning.kickers["saucer"].eject_after)

    def _next_phase(self) -> None:
        player = self.player
        if player.excursion_phase == len(self.tuning.phases):
            self._close()
            return
        phase = self.tuning.phases[player.excursion_phase]
        player.excursion_phase += 1
        player.excursion_shot = phase.shot
        self._clock.start(phase.lasts)
        if phase.resets_bank_after is not None:
            self.cabinet.bank.reset(phase.resets_bank_after)
        self.post("excursion_phase_began", number=player.excursion_phase, shot=phase.shot)

    def _close(self) -> None:
        self._leave_phases()
        self.player.phase = "closing"
        self.timers.start("closing", self.tuning.closing, lambda: enter_lobby(self))
        self.post("excursion_closing")

    def _leave_phases(self) -> None:
        self.player.excursion_phase, self.player.excursion_shot = 0, ""
