"""Plays the games that `strong` learns from, and works out what each scene should have been judged to be worth."""

import random
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import Any

import numpy as np

from solar_conquest.engine import GO, ROLL, Action, Game, Level, Seat, Settings
from solar_conquest.engine.board import BANK
from solar_conquest.engine.settings import preset
from solar_conquest.players.steady import Steady
from solar_conquest.players.strong import search
from solar_conquest.players.strong.judgement import Thought, chances
from solar_conquest.players.strong.scene import Scene
from solar_conquest.players.strong.stopover import Plan

FIRST_SEED = 10**9  # the benchmarks' games are all below it
GAMES_AT_ONCE, SCENES_AT_ONCE = 96, 256
TRACE = 0.7  # how much of each surprise is passed back a step
WHIM, TEMPERATURE = 0.01, 0.006  # the share of plans taken at random, and the blur on the rest, in log odds
LONGEST_GAME = 300  # rounds

type Lesson = tuple[Scene, float]


@dataclass
class Diary:
    """One player's scenes, what it made of each, and by how much the next stop turned out better."""

    steps: list[tuple[Scene, float]] = field(default_factory=list)
    surprises: list[float] = field(default_factory=list)
    luck: float = 0  # in kills, at the rivals' laser dice. It teaches nothing, so it is taken out

    def arrive(self, chance: float) -> None:
        if len(self.surprises) < len(self.steps):
            expected = self.steps[-1][1]
            self.surprises.append(chance - expected - self.luck * expected)
        self.luck = 0

    def lessons(self) -> Iterator[Lesson]:
        trace = 0.0
        for (scene, chance), surprise in zip(reversed(self.steps), reversed(self.surprises), strict=True):
            trace = surprise + TRACE * trace
            yield scene, chance + trace


def new_game(dice: random.Random) -> Game:
    """Mostly Classic, with two players or four. Some rivals are `steady`, as some people will be."""
    settings, kind = Settings(), dice.random()
    players = 2 if kind < 0.25 else dice.choice((3, 4, 4, 4, 4, 4, 5, 6))
    if kind > 0.78:
        settings, players = preset(dice.choice(("quick", "standard"))), dice.choice((2, 3, 4, 4, 4, 6))
    if kind > 0.94:
        options = {"dealt": (0, 2, 7), "safe_rounds": (0, 5, 20), "rent_rise": (0, 0, 3, 20)}
        options |= {"target_worth": (0, 0, 8000, 30_000), "round_limit": (0, 5, 15, 40), "laser": (False, True)}
        choices: dict[str, Any] = {name: dice.choice(values) for name, values in options.items()}
        settings = replace(settings, **choices)
    steady_share = dice.choice((0,) * 9 + (1,)) if players == 2 else dice.choice((0.3, 0.7, 1, 1, 1))
    levels: list[Level] = ["steady" if seat and dice.random() < steady_share else "strong" for seat in range(players)]
    return Game([Seat(level, level) for level in levels], settings, FIRST_SEED + dice.getrandbits(60), recording=False)


def pick(plans: list[Plan], dice: random.Random) -> Plan:
    if dice.random() < WHIM:
        return dice.choice(plans)
    return max(plans, key=lambda plan: plan.chance * (1 + TEMPERATURE * (1 - plan.chance) * dice.gauss(0, 1)))


def sale(game: Game) -> Thought[Action]:
    position = game.sale
    assert position is not None
    offers = {BANK: game.bank_offer(position)}
    for rival in game.rivals(game.actor):
        is_steady = rival.level == "steady"
        offers[rival.number] = (
            Steady().offer(game, rival, position) if is_steady else (yield from search.bid(game, rival, position))
        )
    if game.actor.level == "steady":
        return Steady().close_sale(game, offers)
    return (yield from search.close_sale(game, offers))


def play(game: Game, dice: random.Random) -> Thought[list[Lesson]]:
    diaries = {player.number: Diary() for player in game.players if player.level == "strong"}
    steady, learners = Steady(), [game.player(number) for number in diaries]
    while game.stage != "over" and game.round < LONGEST_GAME and not all(player.out for player in learners):
        diary = diaries.get(game.actor.number)
        if game.stage == "sale":
            actions = ((yield from sale(game)),)
        elif diary is None:
            actions = (steady.decide(game),)
        else:
            plans = yield from search.options(game)
            chosen = pick(plans, dice)
            actions = chosen.actions
            if game.stage == "play" and actions[0].kind != "put_up":
                diary.arrive(max(plan.chance for plan in plans if plan.actions[0].kind != "put_up"))
            if actions[-1] in (GO, ROLL):
                diary.steps.append((chosen.scene, chosen.chance))
        for action in actions:
            is_deadly = action.kind == "fire" and not game.is_safe()
            game.apply(action)
            if is_deadly and (target := diaries.get(action.number)):
                target.luck += 1 / 36 - (game.dice == (6, 6))
    winners = game.winners()
    for player in learners:
        diaries[player.number].arrive((player in winners) / len(winners))
    return [lesson for diary in diaries.values() for lesson in diary.lessons()]


def lessons(layers: list[np.ndarray], dice: random.Random) -> Iterator[Lesson]:
    """Many games go on in step, so that their scenes are judged together. `layers` may be changed meanwhile."""
    waiting: list[tuple[Thought[list[Lesson]], list[Scene]]] = []
    while True:
        while len(waiting) < GAMES_AT_ONCE:
            game = play(new_game(dice), dice)
            if asked := next(game, None):
                waiting.append((game, asked))
        scenes, asking, waiting = [scene for _, asked in waiting for scene in asked], waiting, []
        parts = (scenes[start : start + SCENES_AT_ONCE] for start in range(0, len(scenes), SCENES_AT_ONCE))
        answers = iter([chance for part in parts for chance in chances(part, layers)])
        for game, asked in asking:
            try:
                waiting.append((game, game.send(list(islice(answers, len(asked))))))
            except StopIteration as end:
                yield from end.value
