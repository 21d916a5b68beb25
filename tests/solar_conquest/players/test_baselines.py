from collections import Counter
from statistics import median

import pytest

from benchmarks.conquest_reference import figures
from solar_conquest.engine import BUY, DECLARE_BANKRUPTCY, GO, PLACE_POD, ROLL, Action
from solar_conquest.match import play_match
from solar_conquest.players import Computers
from tests.solar_conquest.staging import at, draw, give, in_debt, new_game, roll, stage


def decision(game):
    return Computers(1).decide(game)


def test_sc123_random_legal_is_uniform_over_kinds():
    game = new_game(level="random-legal", on=5)
    give(game, 1, "Io", "Moon", "Mars")
    computers = Computers(1)
    actions = [computers.decide(game) for _ in range(800)]
    counts = Counter(action.kind for action in actions)
    assert set(counts) == {"roll", "buy_pods", "sell_pods", "put_up"}
    assert all(160 < count < 240 for count in counts.values())
    assert {action.number for action in actions if "pods" in action.kind} == {1}
    stage(game, 1, 6)
    assert {computers.decide(game) for _ in range(30)} == {ROLL}


def test_sc123_random_legal_offers():
    game = new_game(level="random-legal")
    give(game, 1, "Io")
    game.apply(Action("put_up", 8))
    stage(game, 3, cash=0)
    computers = Computers(1)
    offers = [computers.offers(game) for _ in range(600)]
    made = [each[2] for each in offers if each[2]]
    assert 260 < len(made) < 340 and 450 < max(made) <= 460 and 190 < median(made) < 270
    assert not any(each[3] for each in offers)


@pytest.mark.parametrize(
    ("on", "owner", "stats", "expected"),
    [
        ("Io", 0, {"cash": 430}, BUY),
        ("Io", 0, {"cash": 429}, ROLL),
        ("Io", 0, {"cash": 230, "fuel": 15}, BUY),
        ("Io", 1, {"fuel": 15}, PLACE_POD),
        ("Io", 1, {"fuel": 16}, ROLL),
        ("Earth", 0, {"fuel": 10}, Action("take_fuel", 15)),
        ("Earth", 0, {"fuel": 10, "cash": 60}, Action("take_fuel", 2)),
        ("Mars", 2, {"fuel": 10}, Action("take_fuel", 8)),
        (5, 0, {"pods": 2, "cash": 800}, Action("buy_pods", 1)),
        (5, 0, {"pods": 2, "cash": 799}, ROLL),
        (5, 0, {"pods": 3}, ROLL),
    ],
)
def test_sc124_steady_free_actions(on, owner, stats, expected):
    game = new_game(level="steady", on=on, **stats)
    give(game, owner, "Io")
    give(game, 2, "Mars", "Phobos", "Deimos", pod=True)
    assert decision(game) == expected


def test_sc124_steady_fires_after_rolling_at_the_nearest_then_the_richest():
    game = new_game(4, "steady", fuel=24)
    give(game, 1, "Solar Space Dock")
    stage(game, 2, "Moon")
    stage(game, 3, "Mercury", cash=2000)
    stage(game, 4, 5, cash=9000)
    roll(game, 3)
    assert decision(game) == Action("fire", 3)
    game.rolled = False
    assert decision(game) == Action("take_fuel", 4)
    stage(game, 1, 50, cash=0)
    game.rolled = True
    assert decision(game) == GO


def test_sc125_steady_disputes_go_by_gain():
    game = new_game(level="steady")
    give(game, 1, "Pluto", "Metis")
    give(game, 2, "Charon", "Venus")
    losing = game.copy()
    draw(game, "Win a Dispute from a player")
    draw(losing, "Lost a Dispute to the Bank")
    assert (decision(game).number, decision(losing).number) == (at("Charon"), at("Metis"))


@pytest.mark.parametrize(("fuel", "lab_owner", "pick"), [(15, 2, 23), (14, 2, 18), (25, 0, 18)])
def test_sc125_steady_at_sinope(fuel, lab_owner, pick):
    game = new_game(level="steady", on="Thebe", fuel=fuel)
    give(game, lab_owner, "Jupiter Research Lab")
    roll(game, 4)
    assert decision(game) == Action("choose", pick)


def test_sc125_steady_in_debt():
    assert decision(in_debt("Io", level="steady")) == DECLARE_BANKRUPTCY
    assert decision(in_debt("Io", level="steady", pods=2)) == Action("sell_pods", 1)
    game = in_debt("Venus", "Io", level="steady", pods=1)
    game.apply(decision(game))
    assert decision(game) == Action("accept", 0, 230)
    give(game, 3, "Metis", "Thebe")
    assert decision(game) == Action("accept", 3, 345)
    stage(game, 3, cash=844)
    assert Computers().offers(game) == {0: 230, 2: 230, 3: 0}


@pytest.mark.parametrize(
    ("level", "players", "games", "rounds", "shares"),
    [
        ("steady", 2, 600, 52, (40, 39, 13, 7)),
        ("steady", 4, 200, 83, (52, 29, 10, 10)),
        ("random-legal", 4, 120, 23, (0, 78, 14, 8)),
    ],
)
def test_reference_figures_on_a_short_run(level, players, games, rounds, shares):
    """The margins allow for the small sample; benchmarks.conquest_reference makes the full comparison."""
    found = figures(level, players, laser=True, games=games)
    assert found.rounds[1] == pytest.approx(rounds, rel=0.15)
    assert found.eliminations == pytest.approx(shares, abs=6)


def test_steady_beats_random_legal_nine_times_in_ten():
    assert play_match(["steady", "random-legal"], 300, seed=0, jobs=1).players[0].win_rate == pytest.approx(
        0.9, abs=0.05
    )
