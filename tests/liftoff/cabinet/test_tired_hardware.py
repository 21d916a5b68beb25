import pytest

from tools.rigs.cabinet import gaps, pick, play_to_game_over


def faults(table):
    table.hit("self_test", gap=0.3)
    return table.variables["faults"]


def test_a_sound_machine_reports_nothing(table):
    play_to_game_over(table, 0)
    table.wait(60)
    assert faults(table) == []
    assert table.shown(1) == [""]


def test_a_stuck_switch_scores_once_and_is_reported_in_digits(table):
    table.start()
    table.switch("sling_left", True, 20)
    number = pick(table, 15, 31)
    assert table.score == 10
    assert faults(table) == [f"Switch {number} (Left sling) is stuck closed"]
    assert sorted(table.shown(1)) == ["", str(number)]


def test_a_chattering_switch_stops_scoring_and_firing_until_it_calms(table):
    table.start()
    table.hit("sling_left", times=300, gap=0.05)
    assert table.score == 390
    assert not table.machine.autofire_coils["sling_left"]._enabled
    table.hit("sling_right", gap=2.1)
    table.hit("sling_left")
    assert table.score == 410
    assert table.machine.autofire_coils["sling_left"]._enabled
    assert "chatters" in faults(table)[0]


@pytest.mark.parametrize(("rate", "times"), [(11, 22), (15, 39), (4, 140)])
def test_every_hit_that_a_ball_can_make_counts_and_is_no_fault(table, rate, times):
    table.start()
    table.hit("sling_left")
    hits = table.facts("hit_playfield")
    for name in ("pop_left", "sling_right", "spinner", pick(table, "centre_rollover", "top_rollover")):
        hits.clear()
        table.hit(name, times=times, gap=1 / rate)
        assert len(hits) == times, name
    assert faults(table) == []


def test_a_rate_that_is_unlikely_rests_the_coil_and_is_reported_but_scores(table):
    searches = table.facts("ball_search_started")
    table.start()
    table.hit("sling_left", times=400, gap=0.2)
    assert table.score >= 3990  # the ball search deafens the switch while it fires the coil
    assert not table.machine.autofire_coils["sling_left"]._enabled
    assert searches
    assert "chatters" in faults(table)[0]


@pytest.mark.parametrize("name", ["spinner", "sling_left"])
def test_a_switch_that_never_pauses_stops_scoring_after_five_minutes(table, name):
    table.start()
    hits = table.facts("hit_playfield")
    table.hit(name, times=320, gap=1)
    assert len(hits) == 300
    table.wait(2)
    table.hit(name)
    assert len(hits) == 301


def test_a_chattering_coin_switch_stops_paying(table):
    table.hit("coin_1", times=100, gap=0.05)
    assert table.variables["credits"] == 11


def test_a_spinner_at_sixty_a_second_loses_nothing(table):
    table.start()
    hits = table.facts("hit_spinner")
    for _ in range(600):
        table.switch("spinner", True, 1 / 120)
        table.switch("spinner", False, 1 / 120)
    assert len(hits) == 600


def test_a_spinner_that_runs_down_between_shots_is_never_taken_for_chatter(table):
    table.start()
    hits = table.facts("hit_spinner")
    for _ in range(21):
        table.hit("spinner", times=100, gap=0.02)
        table.wait(2.1)
    assert len(hits) == 2100


def test_a_switch_silent_for_twenty_games_is_reported(table):
    table.set(ball_save=0)
    table.variables["quiet_games"] = {"s_spinner": 18, "s_sling_left": 18}
    play_to_game_over(table, 0)
    assert faults(table) == []
    table.hit("slam")
    play_to_game_over(table, 0)
    assert faults(table) == [f"Switch {pick(table, 4, 16)} (Spinner) has not closed in 20 games"]


def test_su_7_a_ball_that_stays_in_the_saucer_is_kicked_again_then_reported(table):
    table.start()
    table.hit("sling_left")
    table.jammed.add("saucer")
    table.hit("saucer", gap=1.5)
    score = table.score
    table.wait(32)
    assert gaps(table.fired("saucer")) == [2, 2, 2, 2, 2, 10, 10]
    assert table.score == score
    assert "cannot clear the ball" in faults(table)[0]


def test_a_ball_that_falls_back_into_the_outhole_is_served_again(table):
    table.start()
    table.hit("sling_left")
    table.drain()
    table.wait(0.2)
    table.switch("outhole", True, 5)
    assert (table.cabinet.state, table.player.ball, len(table.fired("outhole"))) == ("play", 1, 3)


def test_a_weak_kicker_does_not_run_up_a_score(table):
    table.start()
    hits = table.facts("hit_saucer")
    for _ in range(30):
        table.switch("saucer", True)
        table.wait_until(lambda: not table.closed("saucer"))
        table.wait(0.5)
    assert len(hits) == 11


def test_a_drop_target_that_never_rises_is_reported(table):
    table.jammed.add("drop_reset")
    table.switch(pick(table, "drop_red", "drop_1"), True, 1)
    play_to_game_over(table, 0)
    assert "stays closed when the bank is reset" in faults(table)[0]


def test_ball_search_waits_for_the_plunge(table):
    table.start()
    table.pulses.clear()
    table.wait(300)
    assert table.pulses == []


def test_ball_search_never_gives_up_scores_or_touches_the_bank(table):
    table.start()
    table.hit("sling_left")
    table.pulses.clear()
    table.wait(34)
    assert table.pulses == []
    table.wait_until(lambda: table.fired("sling_right"), step=0.01)
    table.hit("sling_right")  # shaken shut by its own coil
    table.wait(600)
    coils = {coil for _, coil, _ in table.pulses}
    assert {"saucer", "outhole", "sling_left", "pop_left"} <= coils
    assert not [coil for coil in coils if coil.startswith(("drop", "knocker"))]
    assert table.fired("saucer", table.time - 20)
    assert (table.cabinet.state, table.player.ball, table.score) == ("play", 1, 10)
    table.hit("sling_left", gap=0.3)
    table.hit("sling_right")
    table.pulses.clear()
    table.wait(30)
    assert table.pulses == []


def chatter(table, name, seconds, gap):
    """The ball goes on hitting a sling meanwhile."""
    for closure in range(round(seconds / gap)):
        table.switch(name, True, 0.015)
        table.switch(name, False, gap - 0.015)
        if closure % round(3 / gap) == 0:
            table.hit("sling_left", gap=0)


@pytest.mark.parametrize("gap", [0.05, 0.45])
def test_a_chattering_kicker_switch_rests_its_coil_but_a_real_ball_still_leaves(table, gap):
    table.start()
    chatter(table, "saucer", 10, gap)
    since, hits = table.time, table.facts("hit_saucer")
    chatter(table, "saucer", 10, gap)
    assert len(table.fired("saucer", since)) <= 5
    table.switch("saucer", True, 2.1)
    assert (table.closed("saucer"), hits) == (False, [])


def test_a_chattering_outhole_is_reported_and_still_ends_the_ball(table):
    table.set(ball_save=0)
    table.start()
    chatter(table, "outhole", 3, 0.05)
    table.drain()
    assert table.cabinet.state == "bonus"
    assert "(Outhole) chatters" in faults(table)[0]


def test_a_tilted_ball_is_not_kicked_back_out_by_the_last_serve(table):
    table.set(tilt_warnings=0)
    table.start()
    table.hit("sling_left")
    table.drain()
    table.wait(0.3)
    table.hit("tilt", gap=1.5)
    table.drain()
    assert table.cabinet.state == "bonus"


def test_targets_that_rattle_as_they_rise_start_no_ball_search(table):
    searches = table.facts("ball_search_started")
    table.hit("coin_1", "start")
    table.wait_until(lambda: table.fired("drop_reset"), step=0.01)
    table.hit(pick(table, "drop_red", "drop_1"))
    table.wait(40)
    assert searches == []


def test_a_stuck_kicker_switch_does_not_put_off_the_ball_search(table):
    searches = table.facts("ball_search_started")
    table.start()
    table.jammed.add("saucer")
    table.hit("sling_left", "saucer")
    table.wait(40)
    assert len(searches) == 1


@pytest.mark.parametrize("loose", [True, False])
def test_a_new_game_searches_for_a_ball_that_the_last_one_left_on_the_playfield(table, loose):
    searches = table.facts("ball_search_started")
    table.start()
    table.hit("sling_left")
    if not loose:
        table.cabinet.ball.await_plunge()
    table.hit("self_test", "slam", "coin_1", "start")
    table.wait(40)
    assert (table.cabinet.state, len(searches)) == ("waiting", loose)


def test_a_bank_that_will_not_latch_stops_scoring_and_resetting(table):
    def fall_back(**kwargs):
        for name in table.cabinet.bank.targets:
            table.loop.call_later(0.2, table._set, name, True)

    table.start()
    table.machine.events.add_handler("bank_reset", fall_back)
    fall_back()
    table.wait(20)
    score = table.score
    table.wait(10)
    assert (table.score, table.fired("drop_reset", table.time - 10)) == (score, [])
    assert "falls back" in faults(table)[0]


def test_a_reset_that_lifts_nothing_is_tried_twice_more(table):
    table.start()
    table.jammed.add("drop_reset")
    since = table.time
    table.hit(*(name[2:] for name in table.cabinet.bank.targets))
    table.wait(10)
    assert gaps(table.fired("drop_reset", since)) == [1.4, 1.4]
    assert "stays closed when the bank is reset" in faults(table)[0]
