"""The guided first game: ten rounds against one computer, with a lesson the first time that each thing comes up."""

from collections.abc import Callable
from itertools import count

from solar_conquest.engine import Game, Seat, Settings
from solar_conquest.engine.board import POSITIONS, TANK
from solar_conquest.engine.preview import pod_can_be_placed

ROUNDS = 10
OPENING = [(1, 2), (1, 2), (2, 3), (4, 5), (1, 3), (2, 4), (5, 6), (1, 4), (1, 4), (2, 3), (2, 2)]


def _did(game: Game, kind: str, player: int = 1) -> bool:
    return any(event.kind == kind and event.player == player for event in game.log[-14:])


# In order of urgency.
LESSONS: list[tuple[str, Callable[[Game], object], str]] = [
    (
        "Welcome aboard",
        lambda game: not game.rolled,
        f"Be the richer after {ROUNDS} rounds. The tiles under the map show where each total lands. Press Roll.",
    ),
    (
        "Sinope",
        lambda game: game.stage == "sinope",
        "This is the only fork in the route. Stay here to leave Jupiter's orbit, or go back round it.",
    ),
    (
        "Fuel Pods",
        lambda game: game.rolled and game.actor.fuel < 18 and pod_can_be_placed(game),
        "You carry pods. Place one on a moon of your own, and you can always fill up there for nothing.",
    ),
    (
        "Buying",
        lambda game: game.rolled and game.can("buy"),
        "The Bank will sell you this. It still counts towards your worth, and rivals who land here pay rent. Buy it.",
    ),
    (
        "Ending the turn",
        lambda game: game.rolled and _did(game, "bought"),
        "It is now in your colour. Press End turn, or Undo to take it back. With no choice, a turn ends by itself.",
    ),
    (
        "Rent",
        lambda game: _did(game, "rent", 2),
        "Vega landed on your property and paid rent. The more of one monopoly you own, the more each of them earns.",
    ),
    (
        "Federation Stations",
        lambda game: POSITIONS[game.actor.position].kind == "station",
        "A station pays a bonus. Press Fuel here to buy or sell pods, at $500 each.",
    ),
    (
        "Doubles",
        lambda game: _did(game, "card"),
        "Doubles draw a Shift card instead of flying. Most send you across the board, for a little fuel.",
    ),
    (
        "Fuel",
        lambda game: game.actor.fuel < TANK - 8 and not game.rolled,
        "Leaving a planet or moon burns as much fuel as you roll. In a full game, running dry there puts you out.",
    ),
    (
        "Lasers",
        lambda game: game.round > 2 and game.can("fire"),
        "Vega is in range. A shot burns 4 to 12 fuel and hits on doubles, and then the target pays you.",
    ),
    (
        "Hints and trades",
        lambda game: game.round > 4,
        "Press Hint at any time for the best computer's choice and its reason. Press Trade to make Vega an offer.",
    ),
    (
        "The last round",
        lambda game: game.round == ROUNDS,
        "Worth is cash, property and pods together. After this, try a Quick game, which ends at a target worth.",
    ),
]


def guided_game(name: str) -> Game:
    settings = Settings(pause=False, round_limit=ROUNDS, safe_rounds=ROUNDS, trading=True)
    games = (Game([Seat(name), Seat("Vega", "steady")], settings, seed) for seed in count())
    game = next(game for game in games if game.first == 1)
    game.loaded_dice = list(OPENING)
    return game


class Guide:
    def __init__(self) -> None:
        self.to_come = list(LESSONS)
        self._taught_at = -1

    def lesson(self, game: Game) -> tuple[str, str] | None:
        """A new one, if any fits. There is at most one for each moment of the game."""
        due = next((lesson for lesson in self.to_come if lesson[1](game)), None)
        if not due or self._taught_at == len(game.log):
            return None
        self._taught_at = len(game.log)
        self.to_come.remove(due)
        return due[0], due[2]
