"""A tournament: everyone plays the same number of games, in the order of a queue."""

import csv
import io
from typing import Annotated, Any, Literal, Self

import pydantic
from pydantic import Field

from liftoff.cabinet.storage.history import Game
from liftoff.cabinet.storage.values import Count
from liftoff.console.server.kept import Model, Name
from liftoff.errors import UserError

MOST_PLAYERS, MOST_GAMES = 100, 10


class Plan(Model):
    title: Name
    players: Annotated[list[Name], Field(min_length=1, max_length=MOST_PLAYERS)]
    games_each: Annotated[int, Field(ge=1, le=MOST_GAMES)] = 1
    ranked_by: Literal["best", "total"] = "best"

    @pydantic.model_validator(mode="after")
    def _names_differ(self) -> Self:
        seen = [name.casefold() for name in self.players]
        if twice := next((name for name in self.players if seen.count(name.casefold()) > 1), None):
            raise ValueError(f"{twice} is there twice. Give each player a name of their own")
        return self


class Result(Model):
    name: Name
    score: Count
    game: str
    counts: bool = True


class Tournament(Plan):
    id: str
    state: Literal["running", "paused", "finished"] = "running"
    queue: list[Name]
    results: list[Result] = Field(default_factory=list)
    seen_up_to: Count  # the number in the history of the last game that it has taken in

    def take_in(self, number: int, game: Game) -> None:
        """Player 1's score goes to the head of the queue, player 2's to the next, and so on."""
        self.seen_up_to = number
        if self.state == "running":
            for name, play in zip(self.queue, game.players, strict=False):
                self.results.append(Result(name=name, score=play.score, game=game.key))
            del self.queue[: len(game.players)]

    def add(self, name: str) -> None:
        if name.casefold() in map(str.casefold, self.players):
            raise UserError(f"{name} is in the tournament already.")
        if len(self.players) == MOST_PLAYERS:
            raise UserError(f"A tournament takes at most {MOST_PLAYERS} players.")
        self.players.append(name)
        self.queue += [name] * self.games_each

    def move(self, name: str, to: str) -> None:
        """Their next turn goes to the front or the back, or they leave the queue altogether."""
        if name not in self.queue:
            raise UserError(f"{name} is not in the queue.")
        self.queue.remove(name)
        if to == "out":
            self.queue = [other for other in self.queue if other != name]
        else:
            self.queue.insert(0 if to == "front" else len(self.queue), name)

    def strike_out(self, name: str, game: str) -> None:
        """The result stays on record, and the player goes again next."""
        if not (found := [r for r in self.results if (r.name, r.game, r.counts) == (name, game, True)]):
            raise UserError(f"{name} has no such result.")
        found[-1].counts = False
        self.queue.insert(0, name)

    def standings(self) -> list[dict[str, Any]]:
        """Equal scores share a place, and someone who has not played has none."""
        scores: dict[str, list[int]] = {name: [] for name in self.players}
        for result in self.results:
            scores.setdefault(result.name, []).extend([result.score] * result.counts)
        rank = max if self.ranked_by == "best" else sum
        marks = {name: rank(played) if played else -1 for name, played in scores.items()}
        return [
            {
                "place": 1 + sum(other > marks[name] for other in marks.values()) if scores[name] else None,
                "name": name,
                "score": max(0, marks[name]),
                "games": scores[name],
            }
            for name in sorted(marks, key=lambda name: -marks[name])
        ]

    def spreadsheet(self) -> bytes:
        rows, text = self.standings(), io.StringIO()
        games = max(self.games_each, *(len(row["games"]) for row in rows))
        writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
        writer.writerow(["Place", "Name", self.ranked_by.capitalize(), *(f"Game {n + 1}" for n in range(games))])
        writer.writerows([row["place"], _as_text(row["name"]), row["score"], *row["games"]] for row in rows)
        return text.getvalue().encode("utf-8-sig")  # without the mark, Excel takes it for Windows-1252


def _as_text(name: str) -> str:
    """A spreadsheet would take a name that begins with a sign for a formula, and one such as 007 for a number."""
    return name if name[0].isalpha() else f"'{name}"
