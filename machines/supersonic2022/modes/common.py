"""What Supersonic's modes share."""

from liftoff.cabinet.rules import Hit, Rules

DIGITS = "12345"  # of the numbers, the flights and both rows of rollovers


def digit_of(hit: Hit) -> str:
    return hit.switch[-1]


def with_digit(digits: str, digit: str) -> str:
    return "".join(sorted({*digits, digit}))


def enter_lobby(mode: Rules) -> None:
    mode.player.phase = "lobby"
    mode.post("lobby_began")


def check_tag(mode: Rules, tag: str) -> None:
    """Refuse a tag, from this mode's YAML, that no hit will ever carry."""
    if not any("playfield" in switch.tags for switch in mode.machine.switches.items_tagged(tag)):
        raise mode.mistake(f"no playfield switch is tagged {tag!r}")
