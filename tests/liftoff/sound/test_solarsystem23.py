from itertools import pairwise

import pytest
from pytest import approx

from tests.liftoff.sound.ears import Ears, make_card
from tools.rigs.solarsystem23 import moves

TABLE = "solarsystem23"
RADIO = range(125, 130)


@pytest.fixture
def table():
    with Ears(TABLE) as table:
        yield table


def in_normal_play(table):
    table.start()
    table.hit("centre_rollover")
    table.hush()


def songs(table):
    return [number for number in table.heard("music") if number not in RADIO]


def test_ss96_ss99_a_cards_files_replace_ours_and_give_their_own_lengths():
    make_card(TABLE, {542: 7, 543: 1})
    with Ears(TABLE) as table:
        table.start(players=3)
        table.wait(9)
        first, second, third, *_ = table.take("voice")
        assert [first.number, second.number, third.number] == [542, 543, 544]
        assert (second.time - first.time, third.time - second.time) == approx((7, 1), abs=0.15)


def test_ss97_effects_play_at_once_overlap_and_never_duck(table):
    in_normal_play(table)
    began = table.time
    table.hit("sling_left", "sling_right", gap=0.04)
    orders = table.take("effects", "stop", "fade")
    assert [(order.what, order.number) for order in orders] == [("effects", 34)] * 2
    assert orders[0].time == approx(began, abs=0.002)


def test_ss97_a_missing_file_is_silence():
    card = make_card(TABLE, {34: 1, 542: 1})
    with Ears(TABLE) as table:
        for path in card.iterdir():
            path.unlink()
        del table.sound.desk.library[35]
        table.start()
        assert table.effects_of("centre_rollover") == []
        assert moves.gain(table, "sling_left") == 10


def test_ss98_nine_prompts_wait_in_order_and_the_rest_are_dropped(table):
    in_normal_play(table)
    for planet in (*moves.PLANETS, *moves.PLANETS[:4]):
        table.tell("destination_set", planet=planet)
    table.wait(30)
    assert table.heard("voice") == [*range(510, 518), 510, 511]


def test_ss98_music_ducks_once_for_a_run_of_prompts_and_recovers():
    make_card(TABLE, {510: 2, 511: 3})
    with Ears(TABLE) as table:
        table.set(music_volume=8)
        in_normal_play(table)
        table.tell("destination_set", planet="mercury")
        table.tell("destination_set", planet="venus")
        table.wait(8)
        down, up = table.take("fade")
        assert (down.db, down.ms, up.db, up.ms) == (-24, 500, -4, 1500)
        assert up.time - down.time == approx(5.1, abs=0.01)  # a breath between the two, and none after


def test_ss98_a_song_that_starts_under_a_prompt_starts_ducked():
    make_card(TABLE, {542: 10})
    with Ears(TABLE) as table:
        table.start()
        table.hit("centre_rollover")
        table.wait(5)
        assert [order.db for order in table.take("music")] == [-20] * 3


def test_ss99_ss101_added_songs_join_a_rotation_that_avoids_the_last_twenty():
    lengths = {number: 5 + number % 3 for number in range(700, 725)}
    make_card(TABLE, lengths)
    with Ears(TABLE) as table:
        table.start()
        table.take()
        table.hit("centre_rollover")
        table.wait(900)
        music = table.take("music")
        gaps = {round(after.time - noise.time) for noise, after in zip(music[::2], music[1::2], strict=False)}
        assert gaps == {2, 3, 4}
        assert {noise.number for noise in music[::2]} == set(RADIO)
        assert all(b.time - a.time == approx(lengths[a.number]) for a, b in zip(music[1::2], music[2::2], strict=False))
        played = [song.number for song in music[1::2]]
        assert set(played) == set(lengths)
        assert all(song not in played[max(0, place - 20) : place] for place, song in enumerate(played))


def test_ss101_with_few_songs_none_follows_itself(table):
    in_normal_play(table)
    table.wait(900)
    played = songs(table)
    assert set(played) == {700, 701, 702}
    assert all(a != b for a, b in pairwise(played))


def test_ss100_a_game_a_tilt_and_a_drain_stop_everything(table):
    table.start(players=4)
    assert table.heard("stop_all", "voice")[:2] == [None, 542]
    table.hit("centre_rollover")
    table.set(tilt_warnings=0)
    table.take()
    table.hit("tilt")
    table.wait(20)
    assert table.heard("stop_all", "effects", "voice", "music") == [None, 61, 28]
    table.drain()
    assert table.heard("stop_all", "effects") == [None, 19]
    table.await_serve()
    assert table.heard("voice") == [547]


def test_ss100_ss101_ss103_the_sun(table):
    in_normal_play(table)
    moves.open_sun_window(table)
    assert songs(table)[-2:] == [110, 793]
    table.hit("turnaround")
    assert table.heard("stop_all", "effects", "music") == [None, 80]
    moves.await_phase(table, "sun_mission")
    assert table.heard("stop_all", "effects", "music") == [None, 38]
    table.wait(4.5)
    assert sorted(table.heard("music", "voice")) == [571, 775]
    table.wait(1)
    assert table.effects_of("drop_" + moves.standing(table)[0]) == [42]
    table.hit("saucer")
    assert table.heard("voice") == [573]
    moves.await_phase(table, "sun_landing")
    assert table.heard("music")[-1] == 110


def test_ss101_ss103_a_mission_to_saturn(table):
    in_normal_play(table)
    moves.select(table, "saturn")
    table.wait(4)
    assert table.heard("voice", "music") == [514, 540]
    assert table.effects_of("spinner") == [37]
    moves.fill_up(table)
    loop = table.take("music")[0]
    assert (loop.number, loop.loop) == (110, True)
    moves.launch(table)
    table.wait(5)
    assert songs(table)[0] in range(750, 775)
    assert table.effects_of("pop_left", "pop_top") == [76, 77]
    table.hit("pop_top", times=2)
    moves.await_phase(table, "leg_2")
    table.wait(7)
    assert table.heard("voice")[-2:] == [564, 551]
    moves.shoot(table, "saucer")
    table.wait(8)
    assert table.heard("voice") == [556, 560]
    assert sorted(table.effects_of("pop_top")) == [7, 42]
    moves.hit_end_shot(table)
    assert table.heard("music", "voice") == [110, 505]
    table.wait(2)
    assert table.heard() == [71]


def test_ss101_quests_have_their_own_music_and_prompts(table):
    in_normal_play(table)
    moves.qualify(table, "pirate", "passengers")
    table.wait(6)
    assert table.heard("voice") == [521, 523]
    moves.shoot(table, "saucer")
    table.wait(7)
    orders = table.take("voice", "music")
    assert [order.number for order in orders if order.what == "voice"] == [530, 565]
    assert [order.number for order in orders if order.what == "music"][-1] in range(725, 750)
    assert table.effects_of("standup_blue", "top_lane_g") == [65, 63]
    table.wait(40)
    assert songs(table)[-1] in range(700, 725)


@pytest.mark.parametrize(
    ("scores", "loops"),
    [
        ([100_000], [791]),
        ([100_010], [792]),
        ([200_010], [793]),
        ([500, 900, 700], [791, 793, 792]),
        ([900, 900, 100, 100], [793, 792, 791, 792]),
    ],
)
def test_ss102_rally_loops(table, scores, loops):
    table.start(players=len(scores))
    assert table.heard("music") == [790]
    for player, score in zip(table.machine.game.player_list, scores, strict=True):
        player.score = score
    for number, loop in enumerate(loops, 1):
        table.tell("ball_drained", last_ball=False)
        table.tell("ball_began", number=number, ball=2, extra=False)
        assert [(order.number, order.loop) for order in table.take("music")] == [(loop, True)]


def test_ss95_ss102_the_selector(table):
    for value, roles, rally in (
        (0, set(), []),
        (1, {"effects", "voice"}, []),
        (2, {"effects", "voice"}, []),
        (3, {"effects", "voice", "music"}, [790]),
        (4, {"effects", "voice", "music"}, [890]),
    ):
        table.set(sound=value)
        table.start()
        orders = table.take("effects", "voice", "music")
        assert {order.what for order in orders} == roles
        assert [order.number for order in orders if order.what == "music"] == rally
        table.switch("outhole", True)
        table.hit("self_test", "slam", gap=0.3)
        table.take()


def test_the_playfields_effects(table):
    in_normal_play(table)
    assert table.effects_of("top_lane_g", "top_lane_g", "mid_lane_left", "pop_left") == [39, 40, 3, 7]
    assert table.effects_of("spinner", times=52, gap=0.04) == [*range(200, 250), 250, 201]
    assert table.effects_of(*(f"drop_{colour}" for colour in reversed(moves.TARGETS))) == [14, 14, 14, 72]
    table.wait(1)
    assert table.effects_of(*(f"drop_{colour}" for colour in moves.TARGETS)) == [14, 14, 14, 67, 73]


def test_a_big_award_ticks_for_each_thousand():
    with Ears(TABLE, listeners=("displays",)) as table:
        in_normal_play(table)
        table.hit("saucer")
        table.wait(6)
        assert table.heard() == [34, 34]


def test_the_end_of_a_game(table):
    table.start()
    for _ in range(3):
        table.hit("centre_rollover")
        table.end_ball()
    table.wait(15)
    effects = table.heard()
    assert [effects.count(number) for number in (19, 1, 20, 30)] == [2, 6, 1, 40]


def test_ss95_ss100_each_test_and_page_stops_the_sound_and_names_itself_even_when_silent(table):
    table.set(sound=0)
    for prompt in (*range(134, 150), None, 170, 171, 172, *range(150, 170)):
        table.hit("self_test", gap=0.3)
        assert table.heard("stop_all", "voice") == [None, prompt][: 2 if prompt else 1]


def test_ss95_previews(table):
    table.go_to_page("sound")
    table.hit("start", times=5)
    assert table.heard("voice") == [194, 190, 191, 192, 193]
    for page, role, number in (
        ("music_volume", "music", 790),
        ("effects_volume", "effects", 13),
        ("voice_volume", "voice", 504),
    ):
        table.go_to_page(page)
        table.hit("start", times=10)
        assert [(order.number, order.db) for order in table.take(role)] == [(number, db) for db in range(-18, 1, 2)]
        table.wait(4.8)
        assert table.heard("stop") == []
        table.wait(0.2)
        assert table.heard("stop") == ([790] if role == "music" else [])
