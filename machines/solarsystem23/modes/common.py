"""What SolarSystem23's rule modes share."""

from typing import Annotated, TypeVar

from pydantic import Field

from liftoff.cabinet.rules import Rules
from liftoff.cabinet.tuning import Ms

Points = Annotated[int, Field(ge=0, multiple_of=10)]  # the last digit of a score belongs to the rank
Count = Annotated[int, Field(ge=0)]
Goal = Annotated[int, Field(ge=1)]
Duration = Annotated[Ms, Field(gt=0)]
Peer = TypeVar("Peer", bound=Rules)

SIDES = ("left", "right")


def across(side: str) -> str:
    """The other side, for a lamp that is lit."""
    return {"left": "right", "right": "left"}.get(side, side)


def side_of(switch: str) -> str:
    return switch.rpartition("_")[2]


class SolarRules(Rules):
    def peer(self, kind: type[Peer]) -> Peer:
        """The mode that runs this class."""
        for mode in self.machine.modes.values():
            if isinstance(mode, kind):
                return mode
        raise self.mistake(f"it needs the mode that runs {kind.__name__}, which config/rules.yaml does not list")

    def begin_normal_play(self) -> None:
        self.player.phase = "normal"
        self.post("normal_play_began", quests_running=self.player.quests_running)
