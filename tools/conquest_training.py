"""Learns `strong`'s judgement, by temporal differences, in games on the real engine.

    python -m tools.conquest_training MINUTES FILE [EARLIER_FILE]

It needs PyTorch, which the game does not.
"""

import gc
import random
import sys
import time
from collections import deque
from collections.abc import Iterator
from functools import cache
from itertools import count, islice, pairwise

import numpy as np
import torch
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn

from liftoff.workers import CONTEXT, usable_cores
from solar_conquest.players import Computers
from solar_conquest.players.strong.features import measure
from solar_conquest.players.strong.judgement import Layers
from solar_conquest.players.strong.scene import Scene
from tools.conquest_lessons import LONGEST_GAME, Lesson, lessons, new_game

HIDDEN = (128, 32)
BATCH, BATCHES_A_ROUND, BATCHES_KEPT, REUSE = 512, 24, 2000, 3
FIRST_RATE, LAST_RATE, AVERAGING = 4e-4, 1e-5, 0.998

type Batch = tuple[np.ndarray, np.ndarray, np.ndarray]  # the lessons' measures, and their chances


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
