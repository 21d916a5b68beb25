"""What SolarSystem23's modes share."""

from liftoff.cabinet.rules import Rules

SIDES = ("left", "right")
THROUGH_DARKNESS = 300  # added to a lamp mode's priority, for lamps that show in the skill shot and the Sun Window


def across(side: str) -> str:
    """The other side, for a lamp that is lit."""
    return {"left": "right", "right": "left"}.get(side, side)


def side_of(switch: str) -> str:
    return switch.rpartition("_")[2]


def begin_normal_play(mode: Rules) -> None:
    mode.player.phase = "normal"
    mode.post("normal_play_began", quests_running=mode.player.quests_running)
