from pathlib import Path

import pytest

from liftoff.testing import Table
from tools.rigs.cabinet import galaxy_only, gaps, go_to_page, go_to_test, pick

OFF_ON, VOLUME, RANK, POINTS = [0, 1], range(1, 11), range(1, 11), range(0, 100_001, 5000)
SHARED = {
    22: (0, OFF_ON),
    23: (2, range(3)),
    24: (0, range(8)),
    25: (3, [3, 5]),
    26: (1, OFF_ON),
    27: (20_000, POINTS),
    28: (40_000, POINTS),
    5: (0, range(41)),
}
SAVE = (15, range(0, 21, 5))
GALAXY = {16: (0, OFF_ON), 17: SAVE, 18: (3, range(5)), **dict.fromkeys((19, 20, 21), (10, VOLUME)), 29: (2, [2, 3])}
GALAXY |= {30: (3, RANK), 31: (5, RANK), 32: (7, RANK), 33: (0, range(4)), 34: (5, range(11)), 35: (1, OFF_ON)}
GALAXY |= {36: (0, OFF_ON)}
SUPERSONIC = {15: (0, OFF_ON), 16: SAVE, 17: (2, range(3)), **dict.fromkeys((18, 19, 20), (10, VOLUME))}
SUPERSONIC |= {21: (1, [0, 1, 2, 3, 99]), 29: (2, range(3)), 30: (1, range(3)), 31: (3, range(16)), 32: (2, range(3))}
PRICES = [(1, 1), (2, 3), (2, 1), (3, 1), (4, 1), (1, 5), (1, 4), (1, 3), (1, 2), (1, 1)]


def value(table, display=0):
    table.wait(0.06)
    return int(table.display(display))


def test_ss_92_su_86_five_tests_then_the_pages_then_attract(table):
    seen = []
    for _ in range(5 + pick(table, 36, 32)):
        table.hit("self_test", gap=0.3)
        seen.append(table.display(4))
    on_ball_digits = pick(table, 36, 14)
    pages = [f"    {n:02}" if n <= on_ball_digits else f" {n}   " for n in range(1, pick(table, 37, 33))]
    assert [seen[0], *seen[2:]] == [" 01   ", " 03   ", " 04   ", " 05   ", *pages]  # test 2 uses every digit
    table.hit("self_test")
    assert (table.cabinet.state, table.machine.modes["attract"].active) == ("attract", True)


def test_ss_92_su_86_presses_too_close_count_once_and_slam_leaves(table):
    table.hit("self_test", times=3)
    assert table.display(4) == " 01   "
    table.hit("coin_1", "slam")
    assert (table.cabinet.state, table.variables["credits"]) == ("attract", 0)


def test_ss_93_su_87_lamp_test(table):
    go_to_test(table, 1)
    lamps = {int(light.config["number"]): name[2:] for name, light in table.machine.lights.items()}
    assert (value(table), table.flash_ms("tilt")) == (99, 500)
    table.wait_until(lambda: table.lamp("tilt"))
    assert all(table.lamp(name) for name in lamps.values())
    for number in range(60):
        table.hit("start", gap=0.15)
        assert (value(table), [n for n, name in lamps.items() if table.lamp(name)]) == (
            number,
            [number] * (number in lamps),
        )
    table.hit("start")
    assert value(table) == 99


def test_ss_93_su_87_display_test(table):
    go_to_test(table, 2)
    assert sorted(table.shown(4, 2.5)) == [str(digit) * 6 for digit in range(10)]
    for place in range(30):
        table.hit("start", gap=0.15)
        row = "".join(table.display(number) for number in range(5))
        assert [index for index, digit in enumerate(row) if digit != " "] == [place]


def test_ss_93_su_87_solenoid_test(table):
    go_to_test(table, 3)
    assert table.energised["flipper_relay"]
    assert table.shown(0, 14.5) == [f"{number:02}" for number in range(15)]
    fired = [int(table.machine.coils[f"c_{coil}"].config["number"]) for _, coil, _ in table.pulses]
    assert fired == list(pick(table, range(14), range(5, 14)))
    table.wait(5.5)
    table.hit("start", gap=3)
    assert gaps(table.fired("knocker")[1:]) == [1, 1, 1]
    table.hit("start", gap=1)
    assert value(table) == 6
    table.hit("self_test")
    assert not table.energised["flipper_relay"]


def test_a_coil_left_repeating_is_let_go(table):
    go_to_test(table, 3)
    table.wait(5)
    table.hit("start", gap=35)
    assert len(table.fired("knocker")) == 31


def test_ss_93_su_87_switch_test_shows_the_lowest_four_and_fires_nothing(table):
    go_to_test(table, 4)
    table.pulses.clear()
    for name in ("saucer", "spinner", "sling_left", "tilt"):
        table.switch(name, True, 1)
    assert [value(table, display) for display in range(4)] == pick(table, [4, 6, 15, 32], [6, 7, 16, 23])
    assert table.pulses == []


def test_ss_95_su_87_every_setting_has_its_default_and_steps_round(table):
    pages = SHARED | pick(table, GALAXY, SUPERSONIC)
    go_to_test(table, 5)
    for page in range(1, pick(table, 37, 33)):
        table.hit("self_test", gap=0.3)
        if page in pick(table, (13, 14, 15), (12, 13, 14)):
            for price in PRICES:
                assert (value(table), value(table, 1)) == price
                table.hit("start")
        elif page in pages:
            default, values = pages[page][0], list(pages[page][1])
            for step in range(len(values) + 1):
                assert value(table) == values[(values.index(default) + step) % len(values)], f"page {page}"
                table.hit("start")


@pytest.mark.parametrize(("page", "name", "default"), [(1, "replay_level_1", 0), (4, "high_score", 10_000)])
def test_ss_94_su_87_score_pages_add_repeat_and_clear(table, page, name, default):
    go_to_page(table, page)
    table.hit("start", times=2, gap=0.45)
    assert value(table) == table.variables[name] == default + 2000
    table.switch("start", True, 1.25)
    assert table.variables[name] == default + 3000
    counts = []
    for _ in range(3):
        table.wait(1.5)
        counts.append(table.variables[name])
    table.switch("start", False, 1)
    assert counts[2] - counts[1] > counts[1] - counts[0] > 2000
    assert table.variables[name] == counts[2]
    table.hit("start", times=2, gap=0.35)
    assert value(table) == 0


def test_ss_94_su_87_audits_show_in_order_and_a_double_press_clears(table):
    table.hit("coin_1", "coin_2", "coin_2", "coin_3", "coin_3", "coin_3", "start")
    go_to_page(table, 5)
    for expected in (1, 0, 0, 2, 1, 3):
        table.hit("self_test", "start", gap=0.5)
        assert value(table) == expected
        table.hit("start", times=2)
        assert value(table) == 0


@galaxy_only
def test_ss_95_the_restart_page(table):
    go_to_page(table, 12)
    assert sorted(table.shown(3, 1)) == ["", "8007"]
    table.set(free_play=1)
    table.hit("start", gap=1)
    assert table.cabinet.state == "attract"


def reach(table, state):
    if state == "waiting":
        table.switch("outhole", False)
        table.hit("start")
    elif state != "attract":
        table.start()
        table.hit("sling_left")
        if state == "tilt":
            table.tilt()
        elif state == "bonus":
            table.drain()
        elif state == "game_over":
            while table.cabinet.state == "play":
                table.hit("sling_left")
                table.end_ball()
        else:
            table.hit("saucer", gap=0.05)
    assert table.cabinet.state == state


@pytest.mark.parametrize("state", ["attract", "waiting", "play", "tilt", "bonus", "game_over"])
def test_ss_92_su_77_self_test_abandons_any_state_and_leaves_it_playable(table, state):
    table.set(free_play=1, ball_save=0)
    reach(table, state)
    table.hit("self_test", gap=1)
    assert (table.machine.game, table.energised["flipper_relay"]) == (None, False)
    table.hit("slam", "start", gap=1)
    if table.cabinet.state == "waiting":
        assert not table.closed("saucer")
        table.switch("outhole", True)
    table.await_serve()
    table.hit("sling_left")
    assert (table.score, table.player.ball, table.energised["flipper_relay"], table.lamp("tilt")) == (10, 1, True, 0)


@pytest.mark.parametrize(("name", "column"), [("solarsystem23", 0), ("supersonic2022", 1)])
def test_the_operator_s_guide_has_every_page_and_its_label_sets_it(name, column):
    guide = (Path(__file__).parents[3] / "docs" / "operator.md").read_text()
    rows = [line.split("|")[1:] for line in guide.partition("## Pages")[2].partition("##")[0].splitlines()]
    labels = {
        int(number): label.strip()
        for row in rows
        if row and row[column].strip()[:1].isdigit()
        for number, label in zip(row[column].split(","), row[2].split(";"), strict=True)
    }
    with Table(name) as table:
        assert labels == {page.number: page.title for page in table.cabinet.self_test.pages}
        for spelling in ("Balls per game", "BALLS  PER GAME", "Balls_Per_Game", "25", "Page 25"):
            for value, balls in ((5, 5), ("3 Balls", 3)):
                table.set_page(spelling, value)
                assert table.machine.settings.balls_per_game == balls
