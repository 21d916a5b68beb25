import pytest

from solar_conquest.engine import ROLL, Refused
from solar_conquest.engine.edits import edit_players, player_rows
from solar_conquest.engine.entries import parse_amount, parse_name, parse_position
from solar_conquest.engine.saves import dumps
from solar_conquest.players import Computers
from tests.solar_conquest.staging import give, in_debt, new_game, roll


def edit(game, *numbers, **fields):
    rows = [row._replace(**fields) if n in numbers else row for n, row in enumerate(player_rows(game), 1)]
    edit_players(game, rows)


@pytest.mark.parametrize(
    ("text", "amount"),
    [("1,200", 1200), ("$300", 300), (" $ 1 200 ", 1200), ("007", 7), ("+5", 5), ("$300.00", 300), ("１２", 12)],
)
def test_sc120_amounts_as_people_type_them(text, amount):
    assert parse_amount(text, 0, 2000) == amount


@pytest.mark.parametrize("text", ["", "-1", "$-1", "2,001", "ten", "1,2", "1.200", "1.5", "1e3", "1_0", "9" * 5000])
def test_sc120_a_bad_amount_is_refused_with_the_range(text):
    with pytest.raises(Refused, match="Offer must be a whole number from 0 to 2,000"):
        parse_amount(text, 0, 2000, "Offer")


@pytest.mark.parametrize("text", ["54", " 54 Venus", "54 Mars", "venus"])
def test_sc85_the_number_is_enough(text):
    assert parse_position(text) == 54


def test_names_stay_text_on_one_line():
    assert parse_name(" Zoë\t[b]李\x00\n") == "Zoë [b]李"


def test_sc84_untouched_rows_change_nothing_even_in_debt():
    game = in_debt("Io")
    before = dumps(game)
    edit(game)
    assert dumps(game) == before


def test_sc84_sc87_an_edit_is_no_landing():
    game = new_game()
    give(game, 2, "Venus")
    edit(game, 1, name="Zoë", cash="$1,200", fuel="3", pods="10", position="54")
    assert player_rows(game)[0] == ("Zoë", None, "1,200", "3", "10", "54 Venus", True)
    assert (game.pod_supply, game.player(2).cash) == (30, 1995)


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"cash": "lots"}, "Player 2's cash"),
        ({"cash": "-1"}, "Player 2's cash"),
        ({"fuel": "26"}, "Player 2's fuel"),
        ({"pods": "-1"}, "Player 2's pods"),
        ({"pods": "41"}, "Player 2's pods"),
        ({"position": "91"}, "Player 2's position"),
        ({"position": "24"}, "Player 2's position .*Gravity"),
        ({"name": " "}, "Player 2's name"),
        ({"name": "x" * 61}, "Player 2's name"),
    ],
)
def test_sc86_a_bad_field_is_named_and_nothing_is_applied(fields, reason):
    game = new_game()
    before, rows = dumps(game), player_rows(game)
    with pytest.raises(Refused, match=reason):
        edit_players(game, [rows[0]._replace(cash="5"), rows[1]._replace(**fields), rows[2]])
    assert dumps(game) == before


def test_sc86_somebody_must_stay_in():
    with pytest.raises(Refused, match="at least one"):
        edit(new_game(), 1, 2, 3, is_in=False)


def test_sc87_out_is_to_the_bank_and_in_restores_no_property():
    game = new_game()
    give(game, 1, "Io")
    edit(game, 1, is_in=False)
    assert (game.owner[8], game.pod_supply, game.current.number) == (0, 40, 2)
    with pytest.raises(Refused, match="while they are out"):
        edit(game, 1, cash="5")
    edit(game, 1, is_in=True, cash="5", fuel="25")
    assert (game.player(1).out, game.worth(game.player(1))) == (None, 5)
    edit(game, 1, 2, is_in=False)
    assert (game.stage, game.winners()) == ("over", [game.player(3)])


@pytest.mark.parametrize("fields", [{"position": "6"}, {"is_in": False}])
def test_sc87_a_debt_locks_position_and_in_or_out(fields):
    with pytest.raises(Refused, match="cannot change until"):
        edit(in_debt("Io"), 3, **fields)


def test_sc87_edits_can_end_a_debt():
    paid, ruined = in_debt("Io"), in_debt(pods=1)
    edit(paid, 1, cash="0")
    edit(ruined, 1, pods="0")
    assert (paid.stage, paid.player(2).cash) == ("play", 1995 + 1035)
    assert ruined.player(1).out == ("bankrupt", 1)


def test_sc88_a_computer_takes_over_in_mid_turn():
    game = new_game()
    roll(game, 4)
    edit(game, 1, level="strong")
    assert Computers().decide(game).kind == "buy"
    assert game.refusal(ROLL)
