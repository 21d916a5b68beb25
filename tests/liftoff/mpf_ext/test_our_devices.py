"""The words that we add to MPF, as docs/modes.md describes them."""

import random

import pytest
from mpf.core.placeholder_manager import PlaceholderManager


def test_a_lookup_is_read_by_row_and_posts_its_rows_shot(play):
    t = play("""
        lookups:
          stages:
            row: current_player.stage
            shots: aim
            rows:
              0: {aim: pop, pays: 70, lasts: 500ms}
              1: {aim: s_sling_left, pays: 90, lasts: 2s}
        mode_vars:
          lasts: (device.lookups.stages.lasts)
          aim: (device.lookups.stages.aim)
        variable_player:
          hit_aim: {earned: device.lookups.stages.pays, stage: 1}
    """)
    seen = [
        (t.hit(name), (t.player.earned, t.player.aim, t.player.lasts))[1] for name in ("sling_left", "pop_left") * 2
    ]
    assert seen == [(0, "pop", 0.5), (70, "s_sling_left", 2), (160, "", 0), (160, "", 0)]


def test_a_cycle_steps_by_event_or_by_the_clock_and_may_end(play):
    t = play("""
        cycles:
          swing: {values: [1, 2, 3, 2], every: [1s, 200ms], start_events: hit_pop}
          ladder: {values: [low, high], loop: false, step_events: hit_sling}
    """)
    swings, ends = t.facts("cycle_swing_stepped"), t.facts("cycle_ladder_ended")
    t.hit("pop_left", gap=2.45)
    assert [fact["value"] for fact in swings] == [1, 2, 3, 2, 1]
    t.hit("sling_left", times=3)
    assert (t.player.ladder, len(ends)) == ("high", 1)


def test_a_checklist_is_each_players_own_text_and_lights_its_lamps(play):
    t = play(
        """
        checklists:
          lanes:
            items: [1, 2, 3]
            spells: TOP
            ticked_argument: again
            tick_events: hit_lane
            events_when_complete: spelt
            ticked_lights: l_top_lane_(item)
        variable_player:
          hit_lane{again}: {repeats: 1}
        """,
        listeners=("lamps",),
    )
    spelt = t.facts("spelt")
    t.hit("top_lane_3", "top_lane_3", "sling_left")
    t.end_ball()
    assert (t.player.lanes, t.player.repeats, t.lamp("top_lane_3"), spelt) == ("--P", 1, 1, [])
    t.hit("top_lane_1", "top_lane_2")
    assert spelt == [{"count": 3, "which": 2}]


def test_mode_vars_follow_the_latest_mode_and_go_back(play):
    inner = "mode: {start_events: hit_pop, stop_events: hit_sling}\nmode_vars: {where: (switch), spare: 5}"
    t = play("mode_vars: {where: outside, twice: (2 * current_player.score)}", inner=inner)
    t.hit("pop_left")
    assert (t.player.where, t.player.spare, t.player.twice) == ("s_pop_left", 5, 800)
    t.hit("sling_left")
    assert (t.player.where, t.player.spare) == ("outside", 0)


def test_a_claim_reaches_lower_modes_whichever_tag_they_listen_to(play):
    lower = "mode: {start_events: ball_starting}\nvariable_player: {'hit_playfield{not claimed}': {plain: 1}}"
    t = play("cabinet_player: {hit_pop: {points: 5000, claim: true}}", lower=lower)
    before = t.player.plain
    t.hit("pop_left", "sling_left")
    assert t.player.plain - before == 1


def random_expression(dice, depth=3):
    leaves = ["0", "7", "2.5", "'a'", "''", "True", "given", "text", "current_player.score", "current_player.unset"]
    leaves += ["machine.credits", "machine.unset", "settings.tilt_warnings", "mode.mine.active", "text[1:]"]
    if not depth or dice.random() < 0.2:
        return dice.choice(leaves)
    a, b, c = (random_expression(dice, depth - 1) for _ in range(3))
    operator = dice.choice(["+", "-", "*", "==", "!=", "<", ">=", "and", "or"])
    return dice.choice([f"({a} {operator} {b})", f"({a} {operator} {b})", f"(not {a})", f"({a} if {b} else {c})"])


def test_compiled_expressions_give_what_mpfs_own_give(play):
    t, dice, compared = play(""), random.Random(1), 0
    stock = PlaceholderManager(t.machine)
    for _ in range(1500):
        text, arguments = random_expression(dice), {"given": 3, "text": "abc"}
        if (expected := stock.build_raw_template(text).evaluate(arguments)) is not None:
            compared += 1
            assert t.machine.placeholder_manager.build_raw_template(text).evaluate(arguments) == expected, text
    assert compared > 700


@pytest.mark.parametrize("text", ["missing", "missing == 0", "not missing", "1 + 'a'"])
def test_a_condition_that_cannot_be_worked_out_is_false_as_in_mpf(play, text):
    assert play("").machine.placeholder_manager.build_bool_template(text).evaluate({}) is False
