"""Initials, and practice."""

import pytest

from liftoff.replay import replay
from liftoff.testing import Table
from tools.rigs.cabinet import play_to_game_over


def test_each_player_in_the_ten_best_may_sign_once_and_before_the_next_game(table):
    table.variables["best_scores"] = [{"score": 4030, "date": "2027-01-01"}] * 8
    play_to_game_over(table, 2000, 1000, 0)
    assert table.variables["unsigned_scores"] == [[1, 5030], [2, 4030]]
    for player, initials in ((2, "ZOË!"), (2, "AAA"), (3, "BBB")):
        table.cabinet.records.sign(player, initials)
    table.start()
    table.cabinet.records.sign(1, "CCC")
    assert [entry.get("initials") for entry in table.variables["best_scores"]] == [None] * 9 + ["ZOË"]


def test_practice_sets_no_record_and_the_next_game_does(table):
    table.start()
    table.cabinet.practice.begin()
    table.player.score = 500_000
    while table.cabinet.state == "play":
        table.hit("sling_left")
        table.end_ball()
    assert (table.variables["best_scores"], table.variables["high_score"]) == ([], 10_000)
    play_to_game_over(table, 20_000)
    assert table.variables["high_score"] == table.variables["best_scores"][0]["score"] == 23_030


@pytest.mark.parametrize(
    ("name", "start", "shot", "facts"),
    [
        ("solarsystem23", "Mission to Pluto", "spinner", {"phase": "fuelling", "fuel_needed": 135}),
        ("solarsystem23", "Sun Mission", "saucer", {"phase": "sun_countdown"}),
        ("supersonic2022", "Flight 4", "left_lane_1", {"phase": "takeoff", "flight": 4, "hits_needed": 3}),
    ],
)
def test_a_game_may_start_part_of_the_way_in_and_still_replays(data_folder, name, start, shot, facts):
    with Table(name, stored=True) as table:
        table.hit("coin_1")
        table.cabinet.games.buy_game(table.cabinet.practice.starts[start])
        table.await_serve()
        table.hit("sling_left", shot)
        assert {fact: table.player[fact] for fact in facts} == facts
        assert table.variables["practice"] == 1
    (log,) = data_folder.glob("*/virtual/games/*.log")
    assert replay(log).scores == replay(log).recorded != [10]
