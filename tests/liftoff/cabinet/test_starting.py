import pytest

from tools.rigs.cabinet import galaxy_only, pick, play_ball, play_to_game_over, supersonic_only


def test_ss_1_su_72_start_needs_a_credit(table):
    table.hit("start")
    assert table.machine.game is None
    table.hit("coin_1", "start")
    assert (table.machine.game.num_players, table.variables["credits"], table.variables["audit_plays"]) == (1, 0, 1)


def test_ss_1_su_72_up_to_four_players_at_a_credit_each(table):
    table.set(credits=6)
    table.hit("start", times=6)
    assert (table.machine.game.num_players, table.variables["credits"], table.variables["audit_plays"]) == (4, 2, 4)


def test_ss_1_su_72_a_player_may_join_during_any_ball_1(table):
    table.start(2)
    play_ball(table)
    table.hit("coin_1", "start")
    assert (table.player.number, table.machine.game.num_players) == (2, 3)


def test_taps_in_one_instant_each_add_a_player(table):
    table.set(free_play=1)
    for _ in range(3):
        table.hit_and_release_switch("s_start")
    table.wait(1)
    assert table.machine.game.num_players == 3


def test_ss_1_su_72_free_play_takes_no_credit(table):
    table.set(free_play=1, credits=2)
    table.hit("start", times=2)
    assert (table.machine.game.num_players, table.variables["credits"], table.variables["audit_plays"]) == (2, 2, 2)


@pytest.mark.parametrize("balls", [3, 5])
def test_ss_1_players_take_turns_for_the_balls_of_page_25(table, balls):
    table.set_page(25, balls)
    table.start(2)
    turns = []
    while table.cabinet.state == "play":
        turns.append((table.player.ball, table.player.number))
        play_ball(table)
    assert turns == [(ball, player) for ball in range(1, balls + 1) for player in (1, 2)]


def test_a_one_scan_blip_starts_no_game(table):
    table.set(credits=1)
    table.switch("start", True, 1 / 120)
    table.switch("start", False, 1)
    assert (table.machine.game, table.variables["credits"]) == (None, 1)


def test_a_start_button_held_at_boot_starts_no_game(table):
    table.set(credits=1)
    table.machine.switches["s_start"].state = 1
    table.switch("start", False, 1)
    assert table.machine.game is None


def test_ss_2_su_72_a_ball_in_the_saucer_is_ejected_and_awaited(table):
    table.switch("outhole", False)
    table.switch("saucer", True, 5)
    assert table.pulses == []
    table.hit("coin_1", "start")
    table.hit("sling_left", gap=5)
    assert [coil for _, coil, _ in table.pulses] == ["saucer"]
    assert (table.score, table.energised["flipper_relay"]) == (0, False)
    table.switch("outhole", True, 0.7)
    assert len(table.fired("outhole")) == 1
    assert table.energised["flipper_relay"]


def hold_start(table, seconds):
    table.switch("start", True, seconds)
    table.switch("start", False, 0.5)


def test_ss_1_su_73_start_never_restarts_a_tournament(table):
    table.set(tournament=1, free_play=1, **pick(table, {}, {"restart_hold": 0}))
    table.start()
    play_ball(table, 50_000)
    hold_start(table, 10)
    assert (table.player.ball, table.score, table.variables["audit_plays"]) == (2, 51_010, 1)


@galaxy_only
def test_ss_1_holding_start_from_ball_2_abandons_the_game(table):
    table.start(2)
    play_ball(table, 50_000)
    play_ball(table)
    table.hit("sling_left")
    hold_start(table, 2)
    assert table.player.ball == 2  # no credit
    table.hit("coin_1", "start", gap=2)
    hold_start(table, 0.95)
    assert (table.player.ball, table.variables["credits"]) == (2, 1)
    hold_start(table, 1.05)
    table.hit("pop_top", gap=0.5)
    assert (table.machine.game.num_players, table.score, table.energised["flipper_relay"]) == (1, 0, False)
    assert (table.variables["audit_plays"], table.variables["high_score"]) == (3, 10_000)
    table.switch("outhole", True, 1)
    assert (table.player.ball, table.score, table.energised["flipper_relay"]) == (1, 0, True)


@supersonic_only
@pytest.mark.parametrize(
    ("setting", "held", "restarts"),
    [(1, 0.95, False), (1, 1.05, True), (0, 0.05, True), (3, 2.9, False), (3, 3.1, True), (99, 120, False)],
)
def test_su_73_holding_start_restarts(table, setting, held, restarts):
    table.set_page(21, setting)
    table.start()
    play_ball(table, 50_000)
    table.hit("coin_1")
    hold_start(table, held)
    assert (table.score == 0, table.variables["credits"]) == (restarts, 0 if restarts else 1)
    assert table.energised["flipper_relay"] != restarts
    assert table.variables["high_score"] == 10_000


def test_a_restart_forfeits_extra_balls_and_the_bonus(table):
    table.start()
    play_ball(table)
    table.set(replay_level_1=2000, free_play=1, ball_save=0)
    table.hit("sling_left")
    table.cabinet.awards.score(5000, "test")
    table.cabinet.bonus.add(30)
    table.drain()
    table.switch("start", True, 1.2)
    table.switch("start", False, 10)
    assert (table.player.ball, table.score, table.player.extra_balls, table.cabinet.state) == (1, 0, 0, "play")


def test_su_72_start_during_the_match_begins_a_game(table):
    play_to_game_over(table, 0)
    table.hit("coin_1", "start", gap=2)
    assert (table.cabinet.state, table.score, table.variables["audit_plays"]) == ("play", 0, 2)


def test_ss_75_su_77_slam_does_nothing_in_attract_or_play(table):
    table.hit("slam")
    table.start()
    table.hit("sling_left", "slam", "sling_left")
    assert (table.cabinet.state, table.score) == ("play", 20)


def test_ss_5_a_player_who_joins_is_no_news_to_the_lamps_of_the_player_who_is_up(table):
    table.start()
    changes = table.facts("player_multiplier")
    table.hit("coin_1", "start")
    assert (table.machine.game.num_players, changes) == (2, [])
