"""Learns `strong`'s judgement afresh, by temporal differences, in games on the real engine.

    python -m tools.conquest_training MINUTES FILE [EARLIER_FILE]

It needs PyTorch, which the game does not. No seed here is below FIRST_SEED, so benchmarks use other games.
"""

import gc
import random
import sys
import time
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import count, islice, pairwise
from typing import Any

import numpy as np
import torch
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn

from liftoff.workers import CONTEXT, usable_cores
from solar_conquest.engine import GO, ROLL, Action, Game, Level, Seat, Settings
from solar_conquest.engine.board import BANK
from solar_conquest.engine.settings import preset
from solar_conquest.players import Computers
from solar_conquest.players.steady import Steady
from solar_conquest.players.strong import search
from solar_conquest.players.strong.features import measure
from solar_conquest.players.strong.judgement import Layers, Thought, chances
from solar_conquest.players.strong.scene import Scene
from solar_conquest.players.strong.stopover import Plan

FIRST_SEED = 10**9
HIDDEN = (128, 32)
GAMES_AT_ONCE, SCENES_AT_ONCE = 96, 256
BATCH, BATCHES_A_ROUND, BATCHES_KEPT, REUSE = 512, 24, 2000, 3
FIRST_RATE, LAST_RATE, AVERAGING = 4e-4, 1e-5, 0.998
TRACE = 0.7  # how much of each surprise is passed back a step
WHIM, TEMPERATURE = 0.01, 0.006  # the share of plans taken at random, and the blur on the rest, in log odds
LONGEST_GAME = 300  # rounds

Lesson = tuple[Scene, float]
Batch = tuple[np.ndarray, np.ndarray, np.ndarray]  # the lessons' measures, and their chances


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
    """Mostly Classic, of which half are duels. Some rivals are `steady`, as some people will be."""
    settings, kind = Settings(), dice.random()
    players = 2 if kind < 0.5 else dice.choice((3, 4, 4, 4, 4, 4, 5, 6))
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


@cache
def own_games() -> tuple[list[np.ndarray], Iterator[Lesson], random.Random]:
    """A worker's, which go on from one round to the next."""
    layers, dice = list[np.ndarray](), random.Random()
    gc.set_threshold(200_000)  # scenes are many, and make no cycles
    return layers, lessons(layers, dice), dice


def play_round(latest: Layers) -> list[Batch]:
    layers, source, dice = own_games()
    layers[:] = latest
    fresh = list(islice(source, BATCH * BATCHES_A_ROUND))
    dice.shuffle(fresh)
    parts = (zip(*fresh[start::BATCHES_A_ROUND], strict=True) for start in range(BATCHES_A_ROUND))
    return [(*measure(scenes), np.array(targets, dtype=np.float32)) for scenes, targets in parts]


class Learner:
    """Inside it each figure is standardised. The layers that it gives out have that folded in."""

    def __init__(self, dice: random.Random) -> None:
        scenes, computers = [], Computers()
        for game in (new_game(dice) for _ in range(600)):
            for player in game.players:
                player.level = "steady"
            while game.stage != "over" and game.round < LONGEST_GAME:
                if game.stage == "play" and dice.random() < 0.05:
                    scenes.append(Scene.of(game, game.actor))
                game.apply(computers.decide(game))
        rows = measure(scenes).rows
        self._mean, self._spread = rows.mean(axis=0), rows.std(axis=0) + np.float32(0.03)
        sizes = (rows.shape[1], *HIDDEN, 1)
        self._linears = [torch.nn.Linear(*pair) for pair in pairwise(sizes)]
        self._network = torch.nn.Sequential(*[part for one in self._linears for part in (one, torch.nn.ReLU())][:-1])
        self._average = AveragedModel(self._network, multi_avg_fn=get_ema_multi_avg_fn(AVERAGING))
        self._optimiser = torch.optim.AdamW(self._network.parameters(), weight_decay=0.02, fused=True)

    def learn(self, batch: Batch, rate: float) -> None:
        rows, scene_of, targets = map(torch.from_numpy, ((batch[0] - self._mean) / self._spread, *batch[1:]))
        odds = torch.zeros(len(targets)).index_add(0, scene_of, self._network(rows)[:, 0].clamp(-20, 20).exp())
        loss = torch.nn.functional.binary_cross_entropy_with_logits(-odds.log(), targets.clamp(-0.2, 1.2))
        self._optimiser.param_groups[0]["lr"] = rate
        self._optimiser.zero_grad()
        loss.backward()
        self._optimiser.step()
        self._average.update_parameters(self._network)

    def layers(self) -> list[np.ndarray]:
        weights, biases, *rest = (one.detach().numpy().T.copy() for one in self._average.parameters())
        weights /= self._spread[:, None]
        return [weights, biases - self._mean @ weights, *rest]

    def resume(self, layers: Layers) -> None:
        weights, biases, *rest = layers
        standardised = [weights * self._spread[:, None], biases + self._mean @ weights, *rest]
        for network in (self._network, self._average):
            for parameter, values in zip(network.parameters(), standardised, strict=True):
                parameter.data[:] = torch.from_numpy(values.T.copy())


def main(minutes: str, file: str, earlier: str = "") -> None:
    torch.set_num_threads(1)
    dice, began, kept = random.Random(0), time.monotonic(), deque[Batch](maxlen=BATCHES_KEPT)
    with CONTEXT.Pool(usable_cores()) as pool:
        learner = Learner(dice)
        if earlier:
            learner.resume(list(np.load(earlier).values()))
        playing = deque(pool.apply_async(play_round, [learner.layers()]) for _ in range(usable_cores() + 1))
        for rounds in count(1):
            kept.extend(playing.popleft().get())
            progress = min(1, (time.monotonic() - began) / (60 * float(minutes)))
            recent = list(kept)[-BATCHES_A_ROUND * (1 + rounds // 4) :]
            for batch in dice.choices(recent, k=min(REUSE, 1 + rounds // 8) * BATCHES_A_ROUND):
                learner.learn(batch, FIRST_RATE + (LAST_RATE - FIRST_RATE) * progress)
            np.savez(file, *learner.layers())
            print(f"{progress:4.0%}  {rounds * BATCH * BATCHES_A_ROUND:,} lessons", flush=True)
            if progress == 1:
                return
            playing.append(pool.apply_async(play_round, [learner.layers()]))


if __name__ == "__main__":
    main(*sys.argv[1:])
