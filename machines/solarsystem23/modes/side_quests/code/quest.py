"""The base of the four quests' own modes."""

from liftoff.cabinet.rules import Rules
from liftoff.cabinet.tuning import Goal, Tuning


class QuestTuning(Tuning):
    goal: Goal


class Quest(Rules):
    """Counts towards one quest's goal. The `side_quests` mode decides when it qualifies and runs."""

    tuning: QuestTuning

    def ball_begins(self) -> None:
        self.player[f"{self.name}_goal"] = self.tuning.goal

    @property
    def state(self) -> str:
        """idle, qualified or running."""
        return self.player[f"{self.name}_state"]

    @state.setter
    def state(self, state: str) -> None:
        self.player[f"{self.name}_state"] = state

    @property
    def progress(self) -> int:
        return self.player[f"{self.name}_progress"]

    @property
    def goal_reached(self) -> bool:
        return self.progress >= self.tuning.goal

    def advance_to(self, progress: int) -> None:
        if not self.goal_reached:
            self.player[f"{self.name}_progress"] = min(progress, self.tuning.goal)
            if self.goal_reached:
                self.post("quest_goal_reached")

    def restart(self) -> None:
        self.player[f"{self.name}_progress"] = 0
