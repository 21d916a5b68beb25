from collections import Counter

import pytest

from solar_conquest.engine import BUY, GO, PLACE_POD, ROLL, Action, Game, Refused, Seat, Settings
from solar_conquest.engine.board import MONOPOLIES, POSITIONS, PROPERTIES, body_of
from tests.solar_conquest.staging import at, draw, fire, give, in_debt, kinds, moments, new_game, refuses, roll, stage


@pytest.mark.parametrize("count", [0, 7])
def test_sc2_one_to_six_players(count):
    with pytest.raises(Refused, match="from 1 to 6"):
        Game([Seat("A")] * count)


@pytest.mark.parametrize(
    ("seat", "limit", "reason"),
    [(Seat(" "), 0, "name"), (Seat("A", "wizard"), 0, "level"), (Seat("A"), 10_000, "round limit")],
)
def test_sc79_a_bad_setup_is_refused(seat, limit, reason):
    with pytest.raises(Refused, match=reason):
        Game([seat], Settings(round_limit=limit))


def test_sc3_sc4_positions_and_prices():
    counts = {"earth": 1, "planet": 4, "satellite": 33, "dock": 5, "lab": 6, "station": 9, "space": 17, "gravity": 16}
    assert Counter(place.kind for place in POSITIONS) == counts
    assert [place.number for place in POSITIONS] == list(range(91))
    assert {POSITIONS[n].kind for n in PROPERTIES} == {"planet", "satellite", "dock", "lab"}
    assert (len(PROPERTIES), sum(place.price for place in POSITIONS)) == (48, 8810)


def test_sc5_monopolies_have_a_rent_for_each_size():
    assert [len(members) for members in MONOPOLIES.values()] == [1, 1, 11, 6, 2, 3, 1, 10, 2, 5, 6]
    for place in (POSITIONS[n] for n in PROPERTIES):
        assert len(place.rent) == len(MONOPOLIES[place.monopoly])
        assert len(place.fuel) == (0 if place.kind == "lab" else len(place.rent))


def test_sc6_starting_kit():
    game = Game([Seat("A"), Seat("B", "strong")])
    assert {(p.position, p.cash, p.fuel, p.pods) for p in game.players} == {(0, 1995, 25, 3)}
    assert (game.pod_supply, len(game.properties(0)), any(game.has_pod)) == (40, 48, False)


def test_sc7_anyone_may_start():
    assert {Game([Seat("A")] * 4, seed=seed).current.number for seed in range(40)} == {1, 2, 3, 4}


def test_sc7_a_round_begins_at_the_first_seat_even_when_it_is_empty():
    game = new_game(on="Moon", fuel=0)
    game.apply(ROLL)
    order = []
    for _ in range(4):
        order.append((game.round, game.current.number))
        roll(game, 3)
        game.apply(GO)
    assert order == [(1, 2), (1, 3), (2, 2), (2, 3)]


def test_sc8_a_seed_fixes_the_game():
    first, again, other = (list(moments(["steady", "random-legal"], seed))[-1].log for seed in (5, 5, 6))
    assert first == again != other


def test_sc10_sc13_one_roll_then_go():
    game = new_game()
    refuses(game, GO, "Roll before")
    roll(game, 6)
    refuses(game, ROLL, "already rolled")
    game.apply(GO)
    assert game.current.number == 2


@pytest.mark.parametrize("rolled", [False, True])
def test_sc11_free_actions_come_before_or_after_the_roll(rolled):
    game = new_game(on="Earth" if rolled else "Io", fuel=20)
    stage(game, 2, "Io")
    if rolled:
        roll(game, 8)
    game.apply(BUY)
    fire(game, 2, (1, 2))
    game.apply(PLACE_POD)
    game.apply(Action("take_fuel", 1))
    assert kinds(game) == {"take_fuel", "put_up", "go" if rolled else "roll"}


def test_sc12_a_choice_or_debt_blocks_everything_else():
    game = new_game()
    draw(game, "Win a Dispute from the Bank")
    assert kinds(game) == {"choose"}
    refuses(game, GO, "choice first")
    refuses(in_debt("Io"), GO, "debt comes first")
    refuses(new_game(), Action("choose", 2), "no choice")


def test_sc71_worth_counts_list_prices_and_pods_but_not_fuel():
    game = new_game(cash=100, pods=2)
    give(game, 1, "Venus")
    give(game, 1, "Io", pod=True)
    assert game.worth(game.player(1)) == 100 + 1000 + 475 + 230 + 500


def test_sc71_a_pending_charge_counts_for_the_creditor():
    game = in_debt("Io")
    game.end()
    assert [game.worth(player) for player in game.players] == [100 - 1035 + 230, 3495 + 375 + 1035, 3495]


@pytest.mark.parametrize(("players", "winners"), [(1, []), (2, [2])])
def test_sc72_the_game_ends_with_the_last_survivor(players, winners):
    game = new_game(players, fuel=1)
    game.apply(ROLL)
    assert (game.stage, [player.number for player in game.winners()]) == ("over", winners)
    refuses(game, ROLL, "over")


def test_sc72_sc73_the_round_limit_ends_the_game_and_equal_worths_share_it():
    game = new_game(settings=Settings(round_limit=1))
    for total in (5, 6, 5):
        assert game.stage == "play"
        roll(game, total)
        game.apply(GO)
    assert (game.stage, game.round, [player.number for player in game.winners()]) == ("over", 1, [1, 3])
    assert game.history == [(0, (3495, 3495, 3495)), (1, (3945, 3495, 3945))]


def test_sc92_the_log_tells_the_turn_in_words():
    game = new_game(on="Earth Research Lab")
    stage(game, 1, name="[b]{Ann}")
    give(game, 2, "Mercury")
    roll(game, 5)
    assert [line for event in game.log[1:] if (line := game.describe(event))] == [
        "[b]{Ann} rolls 1 and 4.",
        "[b]{Ann} flies to Mercury.",
        "[b]{Ann} collects $500 for passing Earth.",
        "[b]{Ann} is charged $1,035 rent by Bob for Mercury.",
    ]


def test_sc106_sizes_follow_price():
    assert [POSITIONS[at(name)].size for name in ("Miranda", "Dione", "Triton", "Solar Space Dock", "Earth")] == [
        "poor",
        "average",
        "average",
        "best",
        None,
    ]


def test_sc118_every_property_has_a_body():
    assert all(body_of(position).diameter_km > 0 for position in PROPERTIES)
    assert body_of(at("Titan")) == ("Titan", "Saturn", 5149, 15.945, 1221900, 0.33)
    assert body_of(at("Solar Space Dock"))[:2] == ("Sun", None)
