"""What follows the skill shot."""

from typing import Any

from liftoff.cabinet.rules import Hit, Rules, on_hit
from machines.solarsystem23.modes.common import begin_normal_play

RESUMES_AS = {
    "fuelling": "fuelling",
    "ready": "ready",
    **dict.fromkeys(("launch", "leg_1", "leg_2", "leg_3"), "launch"),
    **dict.fromkeys(("sun_window", "sun_countdown", "sun_mission"), "sun_window"),
}


class SavedProgress(Rules):
    def mode_init(self) -> None:
        self.listen("skill_shot_ended", self._resume)

    def ball_over(self) -> None:
        player = self.player
        player.saved_phase = self._phase_to_resume() if self.settings.save_progress else ""
        player.phase = "ball_over"
        player.sun_earned = 0

    @on_hit("playfield")
    def _begin_normal_play(self, hit: Hit) -> None:
        """At once, so that this very hit counts towards the quests. A saved mission waits until it has scored."""
        if hit.ends_skill_shot and not self.player.saved_phase:
            begin_normal_play(self)

    def _resume(self, **kwargs: Any) -> None:
        if phase := self.player.saved_phase:
            self.player.saved_phase = ""
            self.post("progress_resumed", phase=phase)

    def _phase_to_resume(self) -> str:
        player = self.player
        if player.sun_earned:
            return "sun_window"
        if player.phase == "planet_select" and player.destination:
            return "fuelling"  # the mission that was being swapped for another
        return RESUMES_AS.get(player.phase, "")
