"""Which key does what. Keys go by Kivy's names for them."""

from mpf_platforms.desktop.layout import Layout

CONTROLS = {
    "shift": "left",
    "left": "left",
    "rshift": "right",
    "right": "right",
    "spacebar": "plunger",
    "down": "plunger",
    "z": "nudge_right",  # a shove on the cabinet's left side
    "/": "nudge_left",
    "up": "nudge_up",
}
PAUSE, PARK, DRAIN = "p", "tab", "x"
SPARE = "qwertyuioasdfghjklcvbnm234-=[];',.\\`"


def switch_keys(layout: Layout) -> dict[str, str]:
    """A key for each playfield switch, for use while the ball is parked. They are dealt out from the top down."""
    from_the_top = sorted(layout.switch_places(), key=lambda place: (round(place[1][1]), place[1][0]))
    switches = dict.fromkeys(name for name, _ in from_the_top if name != layout.outhole.switch)
    spare = (key for key in SPARE if key not in layout.buttons)
    return dict(zip(spare, switches, strict=False)) | {DRAIN: layout.outhole.switch}
