"""SS-102: how urgent the Skill Shot's music is."""

from typing import Any

from liftoff.cabinet.tuning import TunedMode, Tuning


class RallyTuning(Tuning):
    alone_above: tuple[int, int]


class Rally(TunedMode):
    tuning: RallyTuning
    presents = "sound"

    def mode_start(self, **kwargs: Any) -> None:
        self.add_mode_event_handler("ball_began", self._choose)

    def _choose(self, number: int, ball: int, **kwargs: Any) -> None:
        scores = [player.score for player in self.machine.game.player_list]
        if ball == 1:
            level = 0
        elif len(scores) == 1:
            level = 1 + sum(scores[0] > threshold for threshold in self.tuning.alone_above)
        else:
            leader, last = (scores.index(extreme(scores)) + 1 for extreme in (max, min))
            level = 3 if number == leader else 1 if number == last else 2
        self.machine.events.post("rally_chosen", level=level)
