"""Which key does what. A key goes by its position, and is named as SDL names that key of a US keyboard."""

from collections.abc import Mapping

from mpf_platforms.desktop.layout import Layout

ACTIONS = {  # and how each is described
    "left": "Left flipper",
    "right": "Right flipper",
    "plunger": "Plunger",
    "nudge_right": "Nudge from the left",
    "nudge_up": "Nudge from the front",
    "nudge_left": "Nudge from the right",
    "start": "Start, or add a player",
    "pause": "Pause",
    "bench": "Practice bench",
    "help": "Show the keys",
}
DEFAULTS = {
    "left": ["left shift", "left"],
    "right": ["right shift", "right"],
    "plunger": ["space", "down"],
    "nudge_right": ["z"],
    "nudge_up": ["up"],
    "nudge_left": ["/"],
    "pause": ["p"],
    "bench": ["tab"],
    "help": ["f1"],
}
KEYS_AN_ACTION = 2
MENU, FULL_SCREEN, DRAIN = "escape", "f11", "x"
SPARE = "qwertyuioasdfghjklcvbnm234-=[];',.\\`"
IN_CONFIGS = {"enter": "return", "spacebar": "space", "shift": "left shift", "rshift": "right shift"}  # Kivy's names


def same_key(name: str) -> str:
    """The keypad's digits and Enter are the same keys as the others."""
    name = name.lower().removeprefix("keypad ")
    return IN_CONFIGS.get(name, name)


class Bindings:
    def __init__(self, layout: Layout, chosen: Mapping[str, list[str]]) -> None:
        self._layout = layout
        self.buttons = {same_key(key): switch for key, switch in layout.buttons.items() if switch != layout.start}
        self.reset()
        for action in ACTIONS.keys() & chosen.keys():
            self._take(action, [key for key in map(same_key, chosen[action]) if key not in (MENU, FULL_SCREEN)])

    def reset(self) -> None:
        starts = [same_key(key) for key, switch in self._layout.buttons.items() if switch == self._layout.start]
        self.keys = {action: list(DEFAULTS.get(action, starts)) for action in ACTIONS}

    def action_of(self, key: str) -> str | None:
        return next((action for action, keys in self.keys.items() if key in keys), None)

    def bind(self, action: str, place: int, key: str) -> None:
        """An action that would be left with no key gets the one that this replaces."""
        keys, robbed = list(self.keys[action]), self.action_of(key)
        replaced, keys[place : place + 1] = keys[place : place + 1], [key]
        if robbed not in (None, action) and self.keys[str(robbed)] == [key]:
            if not replaced:
                return
            self.keys[str(robbed)] = replaced
        self._take(action, keys)

    def switch_keys(self) -> dict[str, str]:
        """A key for each playfield switch, for use at the bench. They are dealt out from the top down."""
        layout = self._layout
        from_the_top = sorted(layout.switch_places(), key=lambda place: (round(place[1][1]), place[1][0]))
        switches = dict.fromkeys(name for name, _ in from_the_top if name != layout.outhole.switch)
        spare = (key for key in SPARE if key not in self.buttons and not self.action_of(key))
        drain = DRAIN if not self.action_of(DRAIN) else next(spare)
        return dict(zip(spare, switches, strict=False)) | {drain: layout.outhole.switch}

    def _take(self, action: str, keys: list[str]) -> None:
        if keys := list(dict.fromkeys(keys))[:KEYS_AN_ACTION]:
            self.keys = {one: [key for key in own if key not in keys] for one, own in self.keys.items()} | {
                action: keys
            }
