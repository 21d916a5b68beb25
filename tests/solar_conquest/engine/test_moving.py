import pytest

from solar_conquest.engine import BUY, GO, PLACE_POD, ROLL, Action
from solar_conquest.engine.preview import landings
from solar_conquest.engine.routes import FLIGHTS, spaces_to_escape, way_ahead
from tests.solar_conquest.staging import at, draw, give, kinds, new_game, refuses, roll, stage


def test_sc14_doubles_draw_a_card_instead_of_moving():
    game = new_game()
    draw(game, "Lost a Dispute to the Bank")
    assert (game.player(1).position, game.player(1).fuel, len(game.deck)) == (0, 25, 31)


@pytest.mark.parametrize(
    ("start", "fuel", "left"),
    [("Earth", 25, 19), ("Mercury", 6, 0), ("Moon", 9, 3), (6, 0, 0), (3, 0, 0), (5, 0, 0), (53, 0, 0)],
)
def test_sc15_sc16_only_a_surface_burns_fuel(start, fuel, left):
    game = new_game(on=start, fuel=fuel)
    origin = game.player(1).position
    roll(game, 6)
    assert (game.player(1).position, game.player(1).fuel) == (origin + 6, left)


def test_sc17_too_little_fuel_grounds_the_ship_free_of_rent():
    game = new_game(on="Mercury", fuel=5)
    give(game, 2, "Mercury")
    roll(game, 6)
    ann = game.player(1)
    assert (ann.position, ann.fuel, ann.cash, kinds(game)) == (4, 5, 1995, {"go"})


@pytest.mark.parametrize(("fuel", "out"), [(0, True), (1, True), (2, False)])
def test_sc18_stranded_below_two_fuel(fuel, out):
    game = new_game(on="Moon", fuel=fuel)
    roll(game, 3)
    assert game.player(1).out == (("stranded", 1) if out else None)
    assert bool(game.loaded_dice) == out


def test_sc18_free_actions_can_still_rescue_the_ship():
    game = new_game(on="Moon", fuel=0)
    assert game.roll_would_strand()
    for action in (BUY, PLACE_POD, Action("take_fuel", 25)):
        game.apply(action)
    roll(game, 4)
    assert game.player(1).position == 6


@pytest.mark.parametrize(
    ("start", "total", "end"),
    [
        ("Ariel", 3, "Miranda"),
        ("Ariel", 4, "Pluto"),
        ("Metis", 3, "Himalia"),
        ("Metis", 7, "Federation Station III"),
        ("Hyperion", 4, "Saturn Space Dock"),
        ("Triton", 3, "Space"),
        ("Mars", 5, "Venus"),
        ("Sinope", 4, "Sinope"),
    ],
)
def test_sc19_sc20_sc21_gravity(start, total, end):
    game = new_game(on=start)
    roll(game, total)
    assert game.player(1).position == (86 if end == "Space" else at(end))
    assert game.player(1).fuel == 25 - total


def test_sc21_falling_back_is_a_landing():
    game = new_game(on="Mars")
    give(game, 2, "Venus")
    roll(game, 5)
    assert game.player(1).cash == 1995 - 1400
    assert next(event.path for event in game.log if event.kind == "flew") == (50, 51, 52, 53, 54, 55, 54)


def test_sc22_checksum():
    flights = [flight for totals in FLIGHTS.values() for flight in totals.values()]
    ends, money = [flight.landing for flight in flights], [flight.earth_money for flight in flights]
    assert (len(ends), sum(ends), ends.count(0), ends.count(23)) == (675, 29_315, 13, 12)
    assert (money.count(1000), money.count(500)) == (13, 24)


@pytest.mark.parametrize(("pick", "rent"), [(23, 20), (18, 70)])
def test_sc23_sinope_choice_comes_before_rent(pick, rent):
    game = new_game(on="Thebe")
    give(game, 2, "Sinope", "Jupiter Research Lab")
    roll(game, 4)
    ann = game.player(1)
    assert (game.choices(), ann.cash) == ([23, 18], 1995)
    refuses(game, Action("choose", 19), "not one of")
    game.apply(Action("choose", pick))
    assert (ann.position, ann.cash, ann.fuel, game.stage) == (pick, 1995 - rent, 21, "play")


@pytest.mark.parametrize(("start", "total", "income"), [(85, 5, 1000), (85, 6, 1000), (85, 7, 500), (0, 6, 0)])
def test_sc24_earth_money(start, total, income):
    game = new_game(on=start)
    roll(game, total)
    assert game.player(1).cash == 1995 + income


def test_sc24_earth_money_arrives_before_the_rent():
    game = new_game(on=90, cash=0, pods=0)
    give(game, 2, "Moon")
    roll(game, 3)
    assert (game.player(1).cash, game.player(1).out) == (60, None)


def test_sc25_sc26_ships_share_space_and_nothing_happens():
    game = new_game()
    for _ in range(3):
        roll(game, 6)
        game.apply(GO)
    assert {(player.position, player.cash) for player in game.players} == {(6, 1995)}


def test_sc27_station_bonus():
    game = new_game()
    roll(game, 5)
    assert game.player(1).cash == 1995 + 450


@pytest.mark.parametrize(("others_pods", "pods"), [(3, 4), (40, 3)])
def test_sc27_station_four_gives_a_pod_while_the_supply_lasts(others_pods, pods):
    game = new_game(on=35)
    stage(game, 2, pods=others_pods)
    roll(game, 3)
    assert (game.player(1).pods, game.player(1).cash) == (pods, 1995)


def test_sc28_rent_follows_the_holding_and_ignores_pods():
    game = new_game()
    give(game, 2, "Io", "Metis", "Sinope", pod=True)
    give(game, 3, "Europa")
    roll(game, 8)
    assert [player.cash for player in game.players] == [1995 - 255, 1995 + 255, 1995]


@pytest.mark.parametrize("owner", [0, 1])
def test_sc29_no_rent_to_oneself_or_the_bank(owner):
    game = new_game()
    give(game, owner, "Mercury")
    roll(game, 4)
    assert game.player(1).cash == 1995


def test_sc30_buying_costs_the_value():
    game = new_game(on="Io", cash=729)
    give(game, 0, "Io", pod=True)
    refuses(game, BUY, r"costs \$730")
    stage(game, 1, cash=730)
    game.apply(BUY)
    assert (game.properties(1), game.player(1).cash) == ([8], 0)
    refuses(game, BUY, "already has an owner")
    refuses(new_game(), BUY, "cannot be owned")


def test_sc31_docks_and_labs():
    game = new_game()
    give(game, 2, "Solar Space Dock", "Saturn Space Dock", "Venus Research Lab")
    assert (game.rent(3), game.fuel_price(3), game.rent(53), game.fuel_price(53)) == (150, 15, 115, None)


@pytest.mark.parametrize(
    ("name", "spaces"),
    [
        ("Io", 15),
        ("Ganymede", 6),
        ("Jupiter Research Lab", 20),
        ("Ariel", 4),
        ("Triton", 6),
        ("Sinope", 5),
        ("Mars", 0),
    ],
)
def test_sc99_spaces_to_escape(name, spaces):
    assert spaces_to_escape(at(name)) == spaces


def test_sc107_the_way_ahead_leaves_the_orbit():
    assert way_ahead(16) == [16, 17, *range(23, 33)]


@pytest.mark.parametrize("start", ["Metis", "Triton", "Earth Research Lab"])
def test_the_preview_foretells_each_roll(start):
    game = new_game(on=start, fuel=9)
    give(game, 2, "Moon", "Europa")
    give(game, 1, "Mercury")
    previews = landings(game, game.player(1))
    assert sum(preview.odds for preview in previews) == pytest.approx(5 / 6)
    for preview in previews:
        trial = game.copy()
        roll(trial, preview.total)
        ann = trial.player(1)
        flown = (preview.position, 9 - preview.burn, 1995 + preview.income - preview.rent)
        assert (ann.position, ann.fuel, ann.cash) == (flown if preview.reachable else (at(start), 9, 1995))
    assert not game.refusal(ROLL)
