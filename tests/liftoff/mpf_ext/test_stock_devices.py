"""MPF's own devices and players, as its manual describes them, inside the cabinet."""

import shutil

import pytest

from liftoff.cli.new import STARTER
from liftoff.errors import UserError
from liftoff.replay import replay
from liftoff.testing import Table

SHOTS = """
    shots:
      left: {switch: s_pop_left}
      right: {switch: s_pop_right}
    shot_groups:
      pops: {shots: [left, right], reset_events: pops_lit_complete}
    variable_player:
      pops_hit: {hits: 1}
      pops_lit_complete: {pairs: 1}
"""


def times(table, event):
    """In ms from now."""
    began, found = table.cabinet.timeline.now, []
    table.machine.events.add_handler(event, lambda **kwargs: found.append(table.cabinet.timeline.now - began))
    return found


def test_shots_and_shot_groups_hear_raw_switches(play):
    t = play(SHOTS)
    t.hit("pop_left", "pop_left", "pop_right")
    assert (t.player.hits, t.player.pairs) == (3, 1)


def test_shots_are_dead_in_a_tilt_and_in_the_bonus_count(play):
    t = play(SHOTS)
    t.tilt()
    t.hit("pop_left")
    t.drain()
    t.hit("pop_left")
    assert (t.cabinet.state, t.player.hits) == ("bonus", 0)


def test_shots_are_dead_while_the_ball_search_shakes_their_switch(play):
    t = play(SHOTS)
    t.wait_until(lambda: t.fired("pop_left"), step=0.01)
    t.hit("pop_left", gap=0.2)
    assert t.player.hits == 0
    t.hit("pop_left")
    assert t.player.hits == 1


def test_switch_events_are_dead_in_the_self_test(play):
    t = play(SHOTS)
    closures = t.facts("s_pop_left_active")
    t.hit("self_test", "pop_left", gap=0.3)
    assert closures == []


def test_a_blocking_shot_hides_its_switch_from_lower_modes(play):
    blocker = """
        mode: {start_events: ball_starting, priority: 600}
        shot_profiles: {greedy: {block: true, states: [{name: lit}]}}
        shots: {above: {switch: s_pop_left, profile: greedy}}
    """
    t = play(SHOTS, blocker=blocker.lstrip("\n"))
    t.hit("pop_left", "pop_right")
    assert t.player.hits == 1


def test_counters_accruals_and_sequences(play):
    t = play("""
        counters:
          three: {count_events: hit_pop, count_complete_value: 3, logic_block_timeout: 2s}
        accruals:
          both: {events: [s_pop_right_active, s_pop_left_active]}
        sequences:
          in_order: {events: [s_pop_right_active, s_pop_left_active]}
    """)
    done = {name: t.facts(f"logicblock_{name}_complete") for name in ("three", "both", "in_order")}
    t.hit("pop_left", "pop_right", gap=1.1)
    assert [len(facts) for facts in done.values()] == [0, 1, 0]
    t.wait_until(lambda: not t.machine.counters["three"].value, step=0.01)
    t.hit("pop_left", times=3)
    assert [len(facts) for facts in done.values()] == [1, 1, 1]


def test_a_state_machine_and_its_show(play):
    t = play(
        """
        state_machines:
          door:
            states: {start: {}, open: {show_when_active: {show: on, show_tokens: {light: l_saucer}}}}
            transitions:
              - {source: start, target: open, events: hit_pop}
              - {source: open, target: start, events: hit_sling}
        """,
        listeners=("lamps",),
    )
    lit = [(t.hit(switch), t.lamp("saucer"))[1] for switch in ("sling_left", "pop_left", "sling_left")]
    assert lit == [0, 1, 0]


TIMER = """
    timers:
      clock:
        start_value: 3
        direction: down
        control_events:
          - {event: s_pop_left_active, action: start}
          - {event: s_pop_right_active, action: pause}
          - {event: s_sling_left_active, action: add, value: 2}
    variable_player:
      timer_clock_complete: {score: 7000}
"""


def test_a_timer_keeps_the_part_of_a_tick_that_a_pause_cuts_off(play):
    t = play(TIMER)
    complete = times(t, "timer_clock_complete")
    t.hit("pop_left", gap=1.3)
    t.hit("pop_right", gap=5)
    t.hit("pop_left", "sling_left", gap=1)
    t.wait(5)
    assert complete == [pytest.approx(5000 + 5000, abs=1)]


def test_a_timer_stops_when_the_ball_is_over(play):
    t = play(TIMER)
    t.hit("pop_left", "sling_left")
    t.tilt()
    before = t.score
    t.wait(10)
    assert t.score == before


def test_achievements_and_their_group(play):
    t = play("""
        achievements:
          moon: {start_enabled: true, complete_events: hit_sling}
          mars: {start_enabled: true, complete_events: hit_sling}
        achievement_groups:
          trips:
            achievements: [moon, mars]
            select_random_achievement_events: s_pop_left_active
            start_selected_events: s_pop_right_active
    """)
    t.hit("pop_left", "pop_right", "sling_left")
    assert sorted(one.state for one in t.machine.achievements.values()) == ["completed", "enabled"]


@pytest.mark.parametrize(("option", "served_after"), [("", 0.6), ("eject_delay: 3s", 3.6)])
def test_a_ball_save_sees_the_drain(play, option, served_after):
    t = play(f"ball_saves: {{mine: {{active_time: 20s, enable_events: hit_pop, {option}}}}}")
    drains, saved = t.facts("ball_drain"), t.facts("ball_save_mine_saving_ball")
    t.hit("pop_left", gap=4)
    drained_at = t.time
    t.drain()
    t.wait(8)
    assert (len(drains), len(saved), t.player.ball) == (1, 1, 1)
    assert t.fired("outhole", drained_at) == [pytest.approx(drained_at + served_after, abs=0.002)]
    t.end_ball()
    assert t.player.ball == 2


def test_an_early_ball_save_serves_once_the_ball_is_home_and_none_saves_a_tilt(play):
    t = play("ball_saves: {mine: {enable_events: hit_pop, early_ball_save_events: hit_out_lane}}")
    t.hit("pop_left", "out_lane_left", gap=2)
    t.drain()
    t.wait(4)
    assert (t.player.ball, t.closed("outhole")) == (1, False)
    t.hit("pop_left")
    t.tilt()
    t.end_ball()
    assert t.player.ball == 2


@pytest.mark.parametrize(("tournament", "balls", "points"), [(0, 1, 0), (1, 0, 20_000)])
def test_extra_balls_follow_the_operators_setting(play, tournament, balls, points):
    t = play("extra_balls: {mine: {award_events: hit_pop, max_per_game: 1}}")
    t.set(tournament=tournament)
    before = t.score
    t.hit("pop_left", times=2)
    assert (t.player.extra_balls, t.score - before) == (balls, 200 + points)


def test_a_show_beside_an_overlay_plays_at_its_modes_priority(play, tmp_path):
    (tmp_path / "shows").mkdir()
    steps = "- {duration: 300ms, lights: {l_top_lane_1: on}}\n- {duration: 300ms, lights: {l_top_lane_1: off}}"
    (tmp_path / "shows" / "blink.yaml").write_text(f"#show_version=6\n{steps}")
    t = play('show_player: {"{current_player.score > 300}": blink}', listeners=("lamps",))
    assert t.flash_ms("top_lane_1") is None
    t.hit("pop_left")
    assert t.flash_ms("top_lane_1") == 300


def test_a_delayed_event_ends_with_its_mode_unless_the_stop_began_it(play):
    brief = """
        mode: {start_events: s_pop_left_active, stop_events: s_pop_right_active}
        event_player: {mode_brief_started: too_late|2s, s_pop_right_active: afterwards|2s}
    """
    t = play("", brief=brief.lstrip("\n"))
    late, afterwards = t.facts("too_late"), t.facts("afterwards")
    t.hit("pop_left", "pop_right")
    t.wait(3)
    assert (late, afterwards) == ([], [{}])


def test_sound_player_plays_named_sounds_on_our_mixer(play, tmp_path):
    (tmp_path / "sounds").mkdir()
    shutil.copy(STARTER / "sounds" / "ding.ogg", tmp_path / "sounds" / "Whoosh.OGG")
    t = play(
        """
        sounds: {hum: {file: ding.ogg, loops: -1, volume: 0.5}}
        sound_player: {hit_pop: whoosh, hit_sling: hum, s_top_lane_1_active: {fanfare: {track: voice}}, x: lost}
        """,
        listeners=("sound",),
    )
    sound, orders = t.machine.modes["sound"], []
    sound._host._send = lambda role, order, *more: orders.append((role, order, *(str(part)[-10:] for part in more)))
    t.hit("pop_left", "sling_left")
    assert orders[0] == ("effects", "play", "Whoosh.OGG", "0.0", "False")
    assert (orders[-1][:3], orders[-1][4]) == (("effects", "play", "s/ding.ogg"), "True")
    t.hit("top_lane_1")
    assert ("voice", "play", "anfare.ogg", "0.0", "False") in orders
    orders.clear()
    t.end_ball()
    assert ("effects", "stop", "s/ding.ogg") in orders
    assert sound.library.faults == ["The sound lost is in no sounds folder, so it is silent."]


def test_a_game_with_timers_dice_and_shows_replays_exactly_however_late_the_host_ran(play, tmp_path, data_folder):
    t = play(
        """
        timers:
          fast: {tick_interval: 7ms, start_running: true}
        accruals:
          prizes: {events: [a, b, c], advance_random_events: hit_sling, disable_on_complete: false}
        random_event_player:
          hit_pop: {events: {small: 3, large: 1}, force_different: false, force_all: false}
        shows:
          wait: [{duration: 333ms}, {duration: 1ms, events: waited}]
        show_player: {large: {wait: {loops: 0}}}
        event_player:
          "{current_player.score % 3 == 0}": thirds|40ms
        variable_player:
          small: {score: 10 * device.timers.fast.ticks}
          waited: {score: 20 * device.timers.fast.ticks}
          thirds: {score: 50}
          logicblock_prizes_hit: {score: 1000 * (step + 1)}
        """,
        stored=True,
    )
    live = t.facts("player_score")
    for number in range(120):
        t.hit("pop_left" if number % 3 else "sling_left", gap=0.11)
        t.loop._time += 0.009 * (number % 5)  # the host was busy
        if number % 50 == 49:
            t.wait(3)
            t.end_ball()
    t.hit("self_test", gap=0.3)
    t.__exit__()
    (log,) = data_folder.glob("*/virtual/games/*.log")
    awards = replay(log, str(STARTER), [tmp_path / "mine.yaml"]).awards
    assert sum(award.source == "mine" for award in awards) > 120
    assert [award.points for award in awards[-len(live) :]] == [fact["change"] for fact in live]
    assert awards[-1].score == max(fact["value"] for fact in live)


@pytest.mark.parametrize(
    ("machine", "mode", "words"),
    [
        ("", "multiballs: {mb: {ball_count: 2}}", "mine.yaml: `multiballs:` cannot work here.*one ball.*Use a mode"),
        ("", "ball_holds: {lock: {hold_devices: bd_saucer}}", "`ball_holds:`.*`hold` and `eject`"),
        ("ball_devices: {bd_saucer: {ball_switches: s_saucer}}", "", "`ball_devices:`.*`kickers:`"),
        ("flippers: {left: {main_coil: c_knocker}}", "", "`flippers:`.*relay"),
        ("playfields: {playfield: {enable_ball_search: true}}", "", "Tag coils `ball_search`"),
        ("", "playlist_player: {ball_started: {playlist: stop}}", "Use a sound_player"),
        ("", "sound_player: {hit_pop: {ding: {pan: -1}}}", "hit_pop: pan: our mixer has no such setting"),
        ("", "sound_player: {hit_pop: {music: polka}}", "'polka', which is not under `music`"),
    ],
)
def test_what_cannot_work_is_refused_with_what_to_use(play, machine, mode, words):
    with pytest.raises(UserError, match=words):
        play(mode, machine, listeners=("sound",))


def test_mpfs_own_credits_mode_is_refused(tmp_path):
    (tmp_path / "mine.yaml").write_text("#config_version=6\nmodes: [credits]")
    with (
        pytest.raises(UserError, match="`credits` mode cannot work"),
        Table(STARTER, overlays=[tmp_path / "mine.yaml"]),
    ):
        pass
