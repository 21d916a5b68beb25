"""Decides how each event is shown: with which sound, for how long, and whether in a window."""

from collections.abc import Callable
from functools import partial

from solar_conquest.engine import Event, Game
from solar_conquest.engine.board import BANK, POSITIONS
from solar_conquest.ui.director import Beat, Director, Opened
from solar_conquest.ui.preferences import SPEEDS, Preferences
from solar_conquest.ui.session import Session

_EVENTS_BY_SOUND = {
    "dice": "rolled",
    "fly": "flew shifted diverted towed",
    "card": "card offered countered",
    "buy": "bought dispute_won sold traded",
    "gain": "passed_earth bonus bonus_pod windfall pods_sold",
    "pay": "rent dispute_lost pods_bought",
    "fuel": "fuelled",
    "pod": "pod_placed",
    "laser": "missed",
    "hit": "hit destroyed",
    "refuse": "grounded debt refused",
}
SOUNDS = {kind: sound for sound, kinds in _EVENTS_BY_SOUND.items() for kind in kinds.split()}
SHOTS = ("missed", "hit", "destroyed")
FLIGHTS = ("flew", "shifted", "diverted", "towed")
MONEY = ("rent", "bonus", "passed_earth", "windfall")
SECONDS = dict.fromkeys(("rolled", *FLIGHTS, *MONEY), 0.9) | dict.fromkeys(SHOTS, 1.5)
SECONDS |= {"card": 3, "towed": 2.5, "grounded": 2, "spared": 2.5, "no_dispute": 1.5, "traded": 2.5}
UNSEEN = ("turn", "landed", "out", "game_over", "edited", "dealt")
READING_SECONDS = 0.9  # for a line about someone else's action
MOST_BEHIND = 150  # steps; a guest who falls further behind skips ahead


class Narrator:
    """`shown` is the game as it is drawn, which lags behind the real one until each move has been seen."""

    def __init__(
        self,
        session: Session,
        director: Director,
        preferences: Preferences,
        play: Callable[[str], None],
        announce: Callable[[str], None],
    ) -> None:
        self._session, self._director, self._preferences = session, director, preferences
        self._play, self._announce = play, announce
        self.catch_up()

    def catch_up(self) -> None:
        self._director.reset()
        self._staged = len(self._session.game.log)
        self._show(self._session.game.copy(), self._staged)

    def tell(self) -> None:
        """Queue what has happened since the last call."""
        game, steps = self._session.game, self._director.steps
        if len(game.log) < self._staged or len(steps) > MOST_BEHIND:
            self.catch_up()
        first, self._staged = self._staged, len(game.log)
        events = game.log[first:]
        steps += (partial(self._animate, event, told) for told, event in enumerate(events, first + 1))
        steps.append(partial(self._show, game.copy(), self._staged))
        steps += (partial(self._notice, event, events) for event in events if event.kind in (*SHOTS, "landed", "out"))
        if game.stage != "over" and any(event.kind == "turn" for event in events):
            steps.append(self.introduce_turn)

    def introduce_turn(self) -> Opened | None:
        if self._session.is_mine(self.shown.current.number):
            self._play("turn")
        return Opened("new_player") if self._session.game.settings.pause else None

    def _show(self, game: Game, told: int) -> None:
        self.shown, self.told = game, told  # `told` is how many of the game's events the log shows

    def _animate(self, event: Event, told: int) -> Beat | Opened | None:
        is_mine, is_person = self._session.is_mine(event.player), not self.shown.player(event.player).level
        speed = SPEEDS[self._preferences.speed]
        speed = max(speed or SPEEDS["fast"], SPEEDS["normal"]) if is_person else speed
        if event.kind not in ("rolled", *SHOTS):  # the log must not give the dice away
            self.told = told
        if not speed or event.kind in UNSEEN:
            return None
        if event.kind in SOUNDS and not self._director.skipping:
            self._play(SOUNDS[event.kind])
        if is_mine and self._preferences.every_window and event.kind in ("card", "grounded"):
            return Opened("shift_card", {"card": event.amount}) if event.kind == "card" else self._message(event)
        seconds = 0.3 + 0.08 * len(event.path) if event.kind == "flew" else SECONDS.get(event.kind)
        if is_mine and not seconds:
            return None
        return Beat(event, (seconds or READING_SECONDS) / speed, partial(self._finish, event))

    def _finish(self, event: Event) -> None:
        if event.dice:
            self.shown.dice = event.dice
        elif event.kind in FLIGHTS:
            self.shown.player(event.player).position = event.position

    def _message(self, event: Event, title: str = "Not enough fuel") -> Opened:
        return Opened("message", {"title": title, "text": self.shown.describe(event)})

    def _notice(self, event: Event, events: list[Event]) -> Opened | None:
        is_mine, place = self._session.is_mine(event.player), POSITIONS[event.position]
        if event.kind == "out":
            self._play("out")
            if is_mine or self._preferences.every_window:
                return self._message(event, f"{self.shown.player(event.player).name} is out")
            self._announce(self.shown.describe(event))
        if not (is_mine and self._preferences.every_window):
            return None
        if event.kind in SHOTS:
            return Opened("laser_result", {"shot": event})
        if place.kind == "station":
            bonuses = [one for one in events if one.kind in ("bonus", "bonus_pod")]
            return Opened("station", {"position": place.number, "bonuses": bonuses})
        is_for_sale = place.price and self.shown.owner[place.number] == BANK
        return Opened("card", {"position": place.number}, holds_play=False) if is_for_sale else None
