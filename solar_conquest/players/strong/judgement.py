"""The chance of winning from a scene, by a small network that `tools.conquest_training` has learnt in play."""

from collections.abc import Generator, Sequence
from functools import cache
from importlib.resources import files

import numpy as np
from threadpoolctl import threadpool_limits

from solar_conquest.players.strong.features import measure
from solar_conquest.players.strong.scene import Scene

type Thought[Result] = Generator[
    list[Scene], list[float], Result
]  # yields scenes, and is sent the chance of winning from each
type Layers = Sequence[np.ndarray]  # the weights and the biases of each, in turn
WEIGHTS = files(__package__) / "judgement.npz"
LONGEST_ODDS = 30  # as a logarithm


@cache
def learnt() -> Layers:
    with WEIGHTS.open("rb") as file:
        return list(np.load(file).values())


@cache
def _keep_to_one_thread() -> None:
    """With sums this small, a pool of threads only spins, and takes the cores from a match's other games."""
    threadpool_limits(1, "blas")


def chances(scenes: Sequence[Scene], layers: Layers) -> list[float]:
    """The network gives the odds that each rival wins rather than the thinker, as a logarithm."""
    _keep_to_one_thread()
    values, scene_of = measure(scenes)
    for weights, biases in zip(layers[:-2:2], layers[1:-2:2], strict=True):
        values = np.maximum(0, values @ weights + biases)
    log_odds = (values @ layers[-2] + layers[-1]).astype(float).clip(-LONGEST_ODDS, LONGEST_ODDS)
    against = np.bincount(scene_of, np.exp(log_odds[:, 0]), len(scenes)).tolist()
    return [0 if scene.is_doomed else 1 / (1 + odds) for scene, odds in zip(scenes, against, strict=True)]


def conclude[Result](thought: Thought[Result]) -> Result:
    try:
        scenes = next(thought)
        while True:
            scenes = thought.send(chances(scenes, learnt()))
    except StopIteration as end:
        return end.value
