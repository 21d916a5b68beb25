"""What holds at every moment of any game."""

from random import Random
from typing import get_args

import pytest

from solar_conquest.engine import Action, Refused
from solar_conquest.engine.actions import ActionKind
from solar_conquest.engine.board import MONOPOLIES, POSITIONS
from solar_conquest.engine.saves import dumps, loads
from solar_conquest.engine.state import Stage
from solar_conquest.players import Computers
from tests.solar_conquest.staging import chaotic_moments


@pytest.mark.parametrize("seed", range(20))
def test_sc9_invariants(seed):
    for game in chaotic_moments(seed):
        assert game.pod_supply >= 0
        assert game.pod_supply + sum(game.has_pod) + sum(player.pods for player in game.players) == 46
        assert bool(game.legal_actions()) == (game.stage != "over")
        for player in game.players:
            assert 0 <= player.fuel <= 25 and player.pods >= 0
            assert POSITIONS[player.position].kind != "gravity"
            assert (player.cash < 0) == (game.debt is not None and game.debt.debtor == player.number)
    for player in game.players:
        assert player.held == {name: [game.owner[n] for n in m].count(player.number) for name, m in MONOPOLIES.items()}
    assert all(game.describe(event) or event.kind == "landed" for event in game.log)


@pytest.mark.parametrize("seed", range(4))
def test_sc9_an_unlisted_action_is_refused_with_a_reason_and_changes_nothing(seed):
    random = Random(seed)
    for game in chaotic_moments(seed):
        legal, before = game.legal_actions(), dumps(game)
        for kind in get_args(ActionKind):
            counted = kind in ("take_fuel", "buy_pods", "sell_pods", "fire", "choose", "put_up", "accept")
            action = Action(kind, random.choice([random.randint(-2, 7), random.randint(-99, 99)]) * counted)
            if action not in legal:
                with pytest.raises(Refused, match=r"\w+ .+\."):
                    game.apply(action)
        assert dumps(game) == before


def play_on(game, actions=25):
    computers = Computers()
    for _ in range(actions):
        if game.stage != "over":
            game.apply(computers.decide(game))
    game.log, game.history = [], []
    return dumps(game)


def test_sc82_a_game_restored_at_any_point_goes_on_as_it_would_have():
    seen = set()
    for seed in range(12):
        for step, game in enumerate(chaotic_moments(seed)):
            situation = (game.stage, game.rolled, game.fuelled, bool(game.debt), game.pod_banned, not game.deck)
            if situation not in seen or step % 40 == 0:
                seen.add(situation)
                text = dumps(game)
                restored = loads(text)
                assert dumps(restored) == text
                assert play_on(restored) == play_on(game.copy())
                assert dumps(game) == text, "playing on a copy must not touch the original"
    assert {situation[0] for situation in seen} == set(get_args(Stage))
