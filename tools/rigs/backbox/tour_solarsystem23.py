from tools.rigs.solarsystem23 import moves


def tour(table):
    yield "skill_shot"
    table.hit("saucer")
    yield "big_award"
    table.wait(6)
    table.hit("top_lane_g", "top_lane_l", "standup_blue")
    moves.spin(table, 90)
    yield "normal"
    moves.qualify(table, "pirate", "cargo")
    yield "quest_lit"
    table.wait(6)
    yield "quest_window"
    moves.shoot(table, "saucer")
    table.wait(5)
    yield "quests_running"
    moves.fly_missions(table, 2)
    table.wait(6)
    table.hit(*moves.LETTER_SWITCHES[3:], "turnaround")
    table.wait(3.2)
    yield "planet_select"
    moves.await_phase(table, "fuelling")
    moves.spin(table, 25)
    table.wait(4)
    yield "fuelling"
    moves.fill_up(table)
    yield "ready"
    moves.launch(table)
    yield "launch"
    moves.await_phase(table, "leg_1")
    table.hit("pop_top", times=4)
    table.wait(6)
    yield "leg_1"
    moves.await_phase(table, "leg_2")
    table.wait(4)
    yield "leg_2_stalled"
    table.hit("top_lane_g", "top_lane_a", "in_lane_left", gap=1)
    yield "leg_2"
    moves.shoot(table, "saucer")
    table.hit("pop_top", "sling_left", times=6, gap=0.5)
    table.wait(12.2)
    yield "leg_3"
    moves.hit_end_shot(table)
    yield "landing"
    table.wait(3)
    moves.open_sun_window(table)
    table.wait(6)
    yield "sun_window"
    table.hit("saucer")
    table.wait(6)
    yield "sun_countdown"
    moves.await_phase(table, "sun_mission")
    table.wait(25)
    moves.launch(table)
    yield "sun_mission"
    table.hit("saucer")
    yield "sun_jackpot"
    moves.await_phase(table, "sun_landing")
    yield "sun_landing"
