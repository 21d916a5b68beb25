"""The autosave never destroys a game other than its own."""

import pytest

from solar_conquest.engine.saves import autosave_file, load_game
from solar_conquest.ui.storage import Autosave
from tests.solar_conquest.staging import new_game


def cash_by_file():
    return {path.name: load_game(path).player(1).cash for path in autosave_file().parent.glob("*.sav")}


def test_replaced_games_are_all_kept_newest_first():
    autosave = Autosave(pytest.fail)
    for cash in range(12):
        autosave.set_aside()
        autosave.write(new_game(cash=cash))
    autosave.finish()
    kept = cash_by_file()
    assert (len(kept), kept["autosave.sav"], kept["previous.sav"], kept["previous-10.sav"]) == (11, 11, 10, 1)
    assert [load_game(path).player(1).cash for path in autosave_file().parent.glob("replaced/*")] == [0]


@pytest.mark.parametrize("ended", [False, True])
def test_a_second_window_does_not_destroy_the_first_ones_game(ended):
    first, second = Autosave(pytest.fail), Autosave(pytest.fail)
    first.write(new_game(cash=1))
    first.finish()
    game = new_game(cash=2)
    if ended:
        game.end()
    second.write(game)
    second.finish()
    assert cash_by_file() == ({"autosave.sav": 1} if ended else {"autosave.sav": 2, "previous.sav": 1})


def test_a_continued_game_replaces_its_own_autosave():
    for cash in (1, 2):
        autosave = Autosave(pytest.fail)
        autosave.write(new_game(cash=cash))
        autosave.finish()
    assert cash_by_file() == {"autosave.sav": 2}


@pytest.mark.parametrize("name", ["autosave.sav", "previous-10.sav"])
def test_a_later_release_s_games_stay_as_they_are_while_ours_are_kept_too(name):
    later = '{"format": "solar-conquest", "version": 3}'
    autosave_file().parent.mkdir(parents=True)
    autosave_file().with_name(name).write_text(later)
    for cash in range(3):
        autosave = Autosave(pytest.fail)
        autosave.set_aside()
        autosave.write(new_game(cash=cash))
        autosave.finish()
    assert {path.name: path.read_text() for path in autosave_file().parent.glob("*.sav")} == {name: later}
    assert "needs a later release" in autosave.of_later_release
    assert load_game(autosave.file).player(1).cash == 2
