import pytest

from tests.liftoff.sound.ears import Ears, make_card
from tools.rigs.supersonic2022 import moves

TABLE = "supersonic2022"
INSTRUCTIONS = [464, 465, 466, 467]


@pytest.fixture
def table():
    with Ears(TABLE) as table:
        yield table


def in_lobby(table):
    table.start()
    table.hit("sling_left")
    table.hush()


@pytest.mark.parametrize(("setting", "first", "second"), [(0, [], []), (1, INSTRUCTIONS, []), (2, *[INSTRUCTIONS] * 2)])
def test_su85_flight_instructions(table, setting, first, second):
    table.set(flight_instructions=setting)
    in_lobby(table)
    for flight, expected in ((1, first), (2, second)):
        for leg in ("takeoff", "cruising", "approach", "landing"):
            moves.fly_to(table, leg, flight)
            table.wait(9)
        moves.land_and_wait(table, flight)
        assert [number for number in table.heard("voice") if number in INSTRUCTIONS] == expected


def test_su89_no_sound_changes_a_rule_or_a_timer():
    def excursion_begins(table):
        table.start()
        moves.earn_excursion(table)
        moves.await_phase(table, "excursion")
        return table.time, table.score

    make_card(TABLE, {452: 40, 418: 30})
    with Ears(TABLE) as long_winded:
        expected = excursion_begins(long_winded)
    with Ears(TABLE) as silent:
        silent.sound.desk.library.clear()
        assert excursion_begins(silent) == expected
        assert silent.heard("effects", "voice", "music") == []


def test_su90_only_13_and_14_restart(table):
    in_lobby(table)
    table.hit("sling_left", "sling_left", "in_lanes", "in_lanes", "number_2")
    orders = [(order.what, order.number) for order in table.take("effects", "stop") if order.number < 700]
    assert orders == [*[("effects", 34)] * 2, *[("stop", 13), ("effects", 13)] * 2, ("stop", 14), ("effects", 14)]


def test_su90_one_track_loops_until_the_kind_of_music_changes(table):
    table.start()
    table.hit("sling_left")
    table.wait(120)
    moves.land_and_wait(table, 1)
    orders = [order for order in table.take("music", "stop") if order.number >= 700]
    lobby, flight, landing, lobby_again = (order.number for order in orders[::2])
    assert (lobby, lobby_again) == (775, 775) and 700 <= flight <= 704 and 750 <= landing <= 752
    assert all(order.loop for order in orders[::2])
    assert [(order.what, order.number) for order in orders[1::2]] == [("stop", n) for n in (lobby, flight, landing)]


@pytest.fixture
def prompted(tmp_path):
    """The excursion's prompts, with no excursion."""
    (tmp_path / "prompts.yaml").write_text(
        "#config_version=6\nsound_player:\n"
        "  instruct: {voice: 471-475, pick: number - 1, priority: 6}\n  close: {voice: 458, priority: 6}\n"
    )
    with Ears(TABLE, overlays=[tmp_path / "prompts.yaml"]) as table:
        yield table


def test_su91_four_prompts_wait_and_one_that_outranks_them_all_discards_them(prompted):
    table = prompted
    in_lobby(table)
    for number in (1, 2, 3, 4, 5, 1):
        table.tell("instruct", number=number)
    table.wait(15)
    assert table.heard("voice") == [471, 472, 473, 474, 475]
    table.tell("multiplier_raised", multiplier=2)  # speaks at once, and is not cut off
    table.tell("multiplier_raised", multiplier=3)  # priority 1
    table.tell("close")  # 6, which discards it
    table.tell("multiplier_raised", multiplier=4)  # 1
    table.tell("instruct", number=1)  # 6, which outranks only one of the two
    table.wait(15)
    orders = table.take("voice")
    assert [order.number for order in orders] == [423, 458, 425, 471]
    assert orders[1].time - orders[0].time >= table.sound.desk.library[423].seconds


def test_su92_prompts_duck_the_music_and_not_the_effects(table):
    in_lobby(table)
    table.tell("ball_saved")
    table.hit("sling_left")
    table.wait(5)
    orders = [(order.number, order.db, order.ms) for order in table.take("fade", "effects")]
    assert orders == [(775, -20, 500), (34, 0, None), (775, 0, 1500)]


def test_su92_what_stops_all_sound(table):
    table.set(tilt_warnings=0)
    table.start()
    assert table.heard("stop_all", "music") == [None, None, 775]
    table.hit("sling_left")
    table.drain()
    assert table.heard("stop_all", "voice") == [413]
    table.await_serve()
    table.wait(3)
    table.player.extra_balls = 1
    table.drain()
    table.await_serve()
    assert table.heard("stop_all", "effects", "voice") == [None, 319, 16, 319, None, 413]
    moves.start_turbulence(table)
    table.take()
    table.hit("tilt")
    table.wait(40)
    assert table.heard("stop_all", "effects", "voice", "music") == [None, 1]


def test_su93_captains_take_turns_and_move_on_by_five_each_game(table):
    captains = []
    for players in (3, 1):
        table.start(players)
        for _ in range(players):
            table.hit("sling_left")
            table.hush()
            moves.start_turbulence(table)
            table.wait(8)
            (belts,) = (number - 444 for number in table.heard("voice") if 444 <= number <= 451)
            moves.fly_to(table, "approach")
            table.wait(12)
            assert [(number - 428) // 2 for number in table.heard("voice") if 428 <= number <= 443] == [belts]
            captains.append(belts)
            table.end_ball()
        table.switch("outhole", True)
        table.hit("self_test", "slam", gap=0.3)
    assert [(captain - captains[0]) % 8 for captain in captains] == [0, 1, 2, 5]


def test_a_flights_effects(table):
    in_lobby(table)
    assert table.effects_of("left_lane_1", "centre_1", "centre_2", "bank_rubber", "saucer") == [35, 35, 21, 16, 17]
    assert table.effects_of("pop_left", "pop_bottom", "drop_1", "spinner", "out_lane_left") == [11, 40, 11, 20, 4]
    assert table.effects_of("number_1", "number_2") == [14, 7]
    moves.await_phase(table, "takeoff")
    assert table.effects_of("left_lane_1", "left_lane_2") == [7, 15, 7]
    assert table.effects_of("number_1", "out_lane_right") == [9, 3]
    moves.land(table)
    assert table.heard()[-1] == 37


def test_turbulence_rumbles_until_it_ends(table):
    in_lobby(table)
    moves.start_turbulence(table)
    assert [(order.number, order.loop) for order in table.take("effects")][-2:] == [(13, False), (22, True)]
    assert table.effects_of("pop_left", "bank_rubber", "centre_1") == [39, 39]
    table.wait(30)
    assert table.heard("stop", "voice")[-2:] == [22, 459]


def test_an_excursions_prompts_and_music(table):
    table.start()
    moves.earn_excursion(table)
    table.take()
    moves.await_phase(table, "lobby")
    assert table.heard("voice", "music")[-9:] == [760, 452, 471, 472, 473, 474, 475, 458, 775]


def test_the_selector(table):
    for value, roles in ((0, set()), (1, {"music"}), (2, {"effects", "voice", "music"})):
        table.set(sound=value)
        table.start(players=2)
        assert {order.what for order in table.take("effects", "voice", "music")} == roles
        table.switch("outhole", True)
        table.hit("self_test", "slam", gap=0.3)
        table.take()


def test_su86_each_test_and_page_stops_the_sound_and_names_itself_even_when_silent(table):
    table.set(sound=0)
    for prompt in (
        136,
        137,
        135,
        134,
        133,
        140,
        141,
        142,
        139,
        *range(143, 159),
        209,
        *range(159, 166),
        220,
        221,
        222,
        223,
    ):
        table.hit("self_test", gap=0.3)
        assert table.heard("stop_all", "voice") == [None, prompt]


def test_su87_a_changed_value_is_spoken_or_previewed(table):
    for page, numbers in (
        ("price_2", [185, 186, 187, 188, 180, 181, 182, 183, 184]),
        ("sound", [190, 191, 192]),
        ("music_volume", [700]),
        ("effects_volume", [11]),
        ("voice_volume", [413]),
        ("restart_hold", [213, 214, 210, 211, 212]),
    ):
        table.go_to_page(page)
        table.hit("start", times=len(numbers))
        assert table.heard("effects", "voice", "music") == numbers
