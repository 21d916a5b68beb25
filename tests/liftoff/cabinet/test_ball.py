import pytest

from tools.rigs.cabinet import galaxy_only, gaps, pick, play_ball, supersonic_only


def test_ss_3_su_11_flippers_then_bank_then_outhole(table):
    table.hit("coin_1")
    table.switch("start", True, 0.02)
    began = table.time
    assert table.energised["flipper_relay"]
    table.wait(1.5)
    assert [(round(time - began, 1), coil, ms) for time, coil, ms in table.pulses] == [
        (0.2, "drop_reset", 100),
        (0.6, "outhole", 33),
    ]


def test_ss_4_su_63_a_drain_takes_half_a_second(table):
    table.set(ball_save=0)
    table.start()
    table.hit("sling_left")
    table.switch("outhole", True, 0.49)
    table.switch("outhole", False, 1)
    assert table.cabinet.state == "play"
    table.drain()
    assert (table.cabinet.state, table.energised["flipper_relay"]) == ("bonus", False)
    assert not any(autofire._enabled for autofire in table.machine.autofire_coils.values())


def test_ss_4_su_63_an_untouched_ball_is_served_again_and_again(table):
    table.start()
    for _ in range(4):
        table.drain()
        table.wait(20)
    assert (len(table.fired("outhole")), table.player.ball, table.player.skill_shot) == (5, 1, 1)
    table.hit("sling_left")
    table.drain()
    assert table.cabinet.state == "play"  # the save was still unused


@pytest.mark.parametrize(
    ("setting", "drained_at", "saved"),
    [(15, 16.45, True), (15, 16.55, False), (5, 6.45, True), (5, 6.55, False), (20, 21.45, True), (0, 0.6, False)],
)
def test_ss_70_su_64_ball_save_has_a_grace(table, setting, drained_at, saved):
    table.set_page(pick(table, 17, 16), setting)
    table.start()
    table.wait(30)
    table.hit("sling_left", gap=drained_at - 0.5)
    table.drain()
    assert table.cabinet.state == ("play" if saved else "bonus")


def test_ss_70_su_65_one_save_served_after_a_tenth(table):
    table.start()
    table.hit("sling_left")
    closed_at = table.time
    table.drain()
    table.wait(1)
    assert table.fired("outhole", closed_at) == [pytest.approx(closed_at + 0.6, abs=0.002)]
    assert (table.score, table.player.skill_shot) == (10, 0)
    table.hit("sling_left")
    table.drain()
    assert table.cabinet.state == "bonus"


def save_the_ball(table):
    """Returns at the kick."""
    table.start()
    table.hit("sling_left")
    table.switch("outhole", True, 0.6)


@pytest.mark.parametrize("seconds", [0.1, 0.35, 0.5, 1, 1.9, 2.1, 3])
def test_a_saved_ball_that_rolls_back_is_kicked_again(table, seconds):
    saves = table.facts("ball_saved")
    save_the_ball(table)
    for _ in range(3):
        table.wait(seconds)
        table.switch("outhole", True)
        table.wait_until(lambda: not table.closed("outhole"), limit=2.1, step=0.01)
    assert (table.cabinet.state, table.player.ball, table.score, len(saves)) == ("play", 1, 10, 1)
    table.hit("sling_left", gap=0.5)
    table.drain()
    assert table.cabinet.state == "bonus"


def test_su_65_a_saved_ball_that_was_plunged_and_touched_nothing_is_lost(table):
    save_the_ball(table)
    table.wait(4)
    table.drain()
    assert table.cabinet.state == "bonus"


def test_an_outhole_kicker_that_keeps_failing_is_reported(table):
    save_the_ball(table)
    for _ in range(11):
        table.wait(2.5)
        table.switch("outhole", True, 0.6)
    assert table.player.ball == 1
    table.hit("self_test")
    assert "its kicker is weak" in table.variables["faults"][0]


@pytest.mark.parametrize(
    ("out_lane_at", "drained_at", "saved"), [(5, 19.4, True), (16, 19.4, True), (16, 19.6, False), (16.6, 17.5, False)]
)
def test_ss_72_su_64_an_out_lane_adds_three_seconds(table, out_lane_at, drained_at, saved):
    table.start()
    table.hit("sling_left", gap=out_lane_at)
    table.hit("out_lane_left", gap=drained_at - out_lane_at - 0.5)
    table.drain()
    assert table.cabinet.state == ("play" if saved else "bonus")


def test_su_64_the_out_lane_that_ends_the_skill_shot_adds_nothing(table):
    table.start()
    table.hit("out_lane_left", gap=16.1)
    table.drain()
    assert table.cabinet.state == "bonus"


def test_ss_85_su_82_shoot_again_shows_the_save(table):
    table.start()
    table.hit("sling_left")
    assert table.flash_ms("shoot_again") == 500
    table.wait(8.5)
    assert table.flash_ms("shoot_again") == 100
    table.wait(2.5)
    assert (table.flash_ms("shoot_again", 1), table.lamp("shoot_again")) == (None, 0)


@pytest.mark.parametrize("warnings", [0, 1, 2])
def test_ss_73_su_66_warnings_then_tilt(table, warnings):
    table.set_page(23, warnings)
    table.start()
    table.hit("sling_left")
    warned = table.facts("tilt_warning")
    for _ in range(warnings):
        table.hit("tilt", times=3, gap=0.35)  # one swing counts once
    assert (len(warned), table.cabinet.state) == (warnings, "play")
    table.hit("tilt")
    assert (table.cabinet.state, table.energised["flipper_relay"], table.lamp("tilt")) == ("tilt", False, 1)


def test_ss_73_su_66_the_bob_in_the_skill_shot(table):
    table.start()
    table.tilt()
    assert table.cabinet.state == pick(table, "play", "tilt")


@supersonic_only
def test_su_63_a_tilt_in_the_skill_shot_ends_the_ball(table):
    table.start()
    table.tilt()
    table.end_ball()
    assert (table.player.ball, table.score) == (2, 0)


def test_a_tilt_loses_the_save_and_the_bonus_and_warnings_start_afresh(table):
    table.start()
    table.hit("sling_left")
    table.tilt()
    table.hit("sling_left")
    table.end_ball()
    assert (table.player.ball, table.score, table.lamp("tilt")) == (2, 10, 0)
    table.hit("sling_left")
    table.hit("tilt", times=2, gap=1.1)
    assert table.cabinet.state == "play"


@galaxy_only
def test_ss_74_start_is_not_heeded_while_tilted(table):
    table.start()
    table.hit("sling_left")
    table.tilt()
    table.hit("coin_1", "start")
    assert (table.machine.game.num_players, table.variables["credits"]) == (1, 1)


def test_a_bob_left_swinging_costs_the_next_player_nothing(table):
    table.set(tilt_warnings=0)
    table.start(2)
    table.hit("sling_left", "tilt")
    table.switch("outhole", True)
    table.hit("tilt", times=5, gap=0.7)
    table.hit("sling_left")
    table.hit("tilt", times=5, gap=0.7)
    assert (table.player.number, table.cabinet.state) == (2, "play")
    table.wait(1)
    table.hit("tilt")
    assert table.cabinet.state == "tilt"


def test_ss_76_su_10_the_bonus_count(table):
    table.set(ball_save=0)
    table.start()
    table.hit("sling_left")
    table.cabinet.bonus.add(3)
    table.player.bonus_multiplier, table.player.multiplier = 3, 2
    times = []
    for event in ("bonus_started", "bonus_unit_paid", "ball_began"):
        table.machine.events.add_handler(event, lambda **kwargs: times.append(table.time))
    table.end_ball()
    assert table.score == 10 + 4 * 3000
    assert gaps(times) == pick(table, [0.242, 0.244, 0.246, 0.248, 1], [0.188, 0.191, 0.194, 0.197, 1])


def test_ss_76_su_8_the_bonus_has_a_limit(table):
    table.start()
    table.cabinet.bonus.add(500)
    play_ball(table)
    assert (table.score, table.player.bonus) == (pick(table, 120_010, 59_010), 1)


def test_ss_74_a_tilt_in_the_count_forfeits_the_rest(table):
    table.set(ball_save=0, tilt_warnings=0)
    table.start()
    table.hit("sling_left")
    table.cabinet.bonus.add(9)
    table.drain()
    table.wait_until(lambda: table.score == 3010, step=0.01)
    table.hit("tilt")
    table.await_serve()
    assert (table.player.ball, table.score) == (2, 3010)
