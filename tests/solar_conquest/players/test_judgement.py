"""What `strong` supposes must be what the engine does."""

import random

import pytest

from solar_conquest.engine import Action
from solar_conquest.engine.board import DECK, POSITIONS, TANK
from solar_conquest.engine.routes import DOUBLES_ODDS, STOPS, TOTAL_ODDS
from solar_conquest.players.strong import odds, stopover
from solar_conquest.players.strong.judgement import chances, conclude, learnt
from solar_conquest.players.strong.scene import Scene
from tests.solar_conquest.staging import chaotic_moments, give, new_game, roll
from tools import conquest_lessons


def chance(game):
    return chances([Scene.of(game, game.actor)], learnt())[0]


@pytest.mark.parametrize("seed", [0, 1, 3])
def test_each_way_to_use_a_stop_is_legal_and_leads_where_it_supposes(seed):
    kinds = set()
    for game in chaotic_moments(seed):
        if game.stage != "play" or not game.rivals(game.actor):
            continue
        for actions, supposed in stopover.ways(game, Scene.of(game, game.actor)):
            trial = game.as_seen()
            for action in actions:
                trial.apply(action)
                kinds.add(action.kind)
            assert Scene.of(trial, trial.actor) == supposed
    assert {"buy", "take_fuel", "sell_pods"} <= kinds


def test_a_conquest_is_as_it_supposes():
    game = new_game(on="Io")
    game.player(2).position = game.actor.position
    give(game, 2, "Mars", "Titan", pod=True)
    supposed = Scene.of(game, game.actor).after_conquest(2)
    game.loaded_dice = [(6, 6)]
    game.apply(Action("fire", 2))
    assert Scene.of(game, game.actor) == supposed._replace(me=supposed.me._replace(fuel=TANK - 4))


def test_its_tables_fly_and_run_dry_as_the_engine_does():
    dice = random.Random(1)
    for _ in range(60):
        start, fuel = dice.choice(STOPS), dice.choice((2, 2, 5, 9, TANK))
        state = start * odds.FUELS + fuel
        for total, reached in zip(TOTAL_ODDS, odds.NEXT_STATES[state], strict=True):
            game = new_game(on=start, fuel=fuel)
            roll(game, total)
            assert divmod(reached, odds.FUELS) == (game.player(1).position, game.player(1).fuel)
        assert odds.DRY_RISKS[state, 0] == pytest.approx(DOUBLES_ODDS * sum(c.fuel > fuel for c in DECK) / len(DECK))
    assert odds.DRY_RISKS[1, 0] == 1 and POSITIONS[0].is_surface


def test_more_of_a_good_thing_is_judged_better():
    plain, rich, landed, dry = (new_game(on="Io", **edits) for edits in ({}, {"cash": 4000}, {}, {"fuel": 3}))
    give(landed, 1, "Venus", "Mercury")
    assert chance(dry) < chance(plain) < min(chance(rich), chance(landed))


@pytest.mark.parametrize("cash", [30, 10**4, 10**9])
@pytest.mark.parametrize("players", [1, 2, 6])
def test_it_never_rolls_itself_stranded_when_it_need_not(players, cash):
    game = new_game(players=players, on="Io", fuel=0, cash=cash)
    give(game, 1, "Io")
    best = max(conclude(stopover.plans(game, Scene.of(game, game.actor))), key=lambda plan: plan.chance)
    assert [action.kind for action in best.actions] == ["place_pod", "take_fuel", "roll"]


def test_a_surprise_is_passed_back_and_laser_luck_is_not():
    diary = conquest_lessons.Diary(steps=[("first", 0.5)])
    diary.arrive(0.6)
    diary.steps.append(("second", 0.6))
    diary.luck = -1  # it was shot down
    diary.arrive(0)
    diary.steps.append(("third", 0.2))
    diary.arrive(0.3)
    trace = conquest_lessons.TRACE
    assert dict(diary.lessons()) == pytest.approx(
        {"third": 0.3, "second": 0.6 + 0.1 * trace, "first": 0.6 + 0.1 * trace**2}
    )


def test_its_judgement_agrees_with_its_own_games(monkeypatch):
    """This fails if the measures are changed and the weights are not learnt again."""
    monkeypatch.setattr(conquest_lessons, "GAMES_AT_ONCE", 12)
    source = conquest_lessons.lessons(list(learnt()), random.Random(1))
    scenes, outcomes = zip(*(next(source) for _ in range(1500)), strict=True)
    errors = [outcome - judged for outcome, judged in zip(outcomes, chances(scenes, learnt()), strict=True)]
    assert sum(error**2 for error in errors) / len(errors) < 0.1**2 and max(outcomes) - min(outcomes) > 0.6
