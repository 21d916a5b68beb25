import pytest

from tools.rigs.cabinet import gaps, go_to_page, pick, play_ball, play_to_game_over

CREDITS_AFTER_EACH_COIN = [
    [5, 10, 15, 20],
    [4, 8, 12, 16],
    [3, 6, 9, 12],
    [2, 4, 6, 8],
    [1, 2, 3, 4],
    [1, 3, 4, 6],
    [0, 1, 1, 2],
    [0, 0, 1, 1],
    [0, 0, 0, 1],
]


def test_ss_78_su_70_every_price(table):
    for index, expected in enumerate(CREDITS_AFTER_EACH_COIN):
        table.set(price_2=index, credits=0)
        seen = []
        for _ in expected:
            table.hit("coin_2", gap=0.5)
            seen.append(table.variables["credits"])
        assert seen == expected
    assert [table.variables[f"audit_coins_{chute}"] for chute in (1, 2, 3)] == [0, 36, 0]


def test_ss_78_su_70_only_chutes_on_one_price_pool_their_coins(table):
    table.set(price_1=6, price_2=7, price_3=6)
    table.hit("coin_1", "coin_2")
    assert table.variables["credits"] == 0
    table.hit("coin_3")
    assert table.variables["credits"] == 1


def test_ss_78_su_71_the_lockout_closes_at_forty_and_no_coin_is_short_changed(table):
    table.set(credits=39, price_1=0)
    table.wait(0.1)
    assert table.energised["coin_acceptor"]
    table.hit("coin_1")
    assert (table.variables["credits"], table.energised["coin_acceptor"]) == (44, False)
    table.hit("start", times=4)
    assert (table.variables["credits"], table.energised["coin_acceptor"]) == (40, False)
    table.hit("coin_1", times=11, gap=0.5)  # past a lockout that has failed
    assert (table.variables["credits"], table.display(4)) == (95, " 95 01")
    table.hit("coin_1")
    assert table.variables["credits"] == 99


@pytest.mark.parametrize(("before", "after"), [(38, 40), (40, 40), (44, 44)])
def test_ss_78_su_71_awards_add_credits_only_below_forty(table, before, after):
    table.variables["credits"] = before + 1
    table.hit("start")
    table.await_serve()
    for _ in range(3):
        table.cabinet.awards.special()
    assert table.variables["credits"] == after


def test_the_credits_page_steps_from_above_forty_to_none(table):
    table.variables["credits"] = 44
    go_to_page(table, 5)
    table.hit("start")
    assert table.variables["credits"] == 0


@pytest.mark.parametrize("level", [1, 2, 3])
def test_ss_79_su_74_a_level_set_to_credit_pays_once_even_by_bonus(table, level):
    table.set_page(level, 1000)
    table.set_page(24, 2 ** (level - 1))
    table.start()
    play_ball(table)
    play_ball(table)
    assert (table.variables["credits"], table.variables["audit_replays"], len(table.fired("knocker"))) == (1, 1, 1)
    assert table.player.ball == 3


def test_ss_79_su_74_a_level_gives_each_player_an_extra_ball(table):
    table.set(replay_level_2=1000, level_awards=5)
    table.start(2)
    turns = []
    for _ in range(5):
        turns.append((table.player.number, table.player.ball))
        play_ball(table)
    assert turns == [(1, 1), (1, 1), (2, 1), (2, 1), (1, 2)]


def test_ss_60_su_61_extra_balls_on_one_ball(table):
    table.set(replay_level_1=1000, replay_level_2=2000, ball_save=0)
    table.start()
    table.cabinet.awards.score(2000, "test")
    table.wait(0.1)
    assert (table.player.extra_balls, table.lamp("shoot_again")) == (pick(table, 1, 2), 1)


def test_ss_79_su_74_tournament_turns_the_levels_off(table):
    table.set(replay_level_1=1000, replay_level_2=1000, level_awards=1, tournament=1)
    table.start()
    play_ball(table)
    assert (table.score, table.player.ball, table.variables["credits"]) == (1010, 2, 0)


@pytest.mark.parametrize("tournament", [0, 1])
def test_ss_80_ss_82_su_75_the_high_score_pays_three_credits_once(table, tournament):
    table.set(tournament=tournament)
    play_to_game_over(table, 20_000, 30_000)
    table.wait(1)
    values = [table.variables[name] for name in ("high_score", "credits", "audit_replays", "audit_high_scores")]
    assert values == [33_030, 3, 3, 1]
    assert gaps(table.fired("knocker")) == [0.3, 0.3]


def test_ss_80_su_75_equalling_the_high_score_wins_nothing(table):
    play_to_game_over(table, 6970)
    assert (table.score, table.variables["credits"], table.variables["audit_high_scores"]) == (10_000, 0, 0)


def test_ss_81_su_76_the_match_steps_forty_times(table):
    table.set(high_score=99_000)
    times, steps = [], table.facts("match_stepped")
    for event in ("game_over", "match_stepped", "game_ended"):
        table.machine.events.add_handler(event, lambda **kwargs: times.append(table.time))
    play_to_game_over(table, 0)
    assert not table.energised["flipper_relay"]
    table.wait(7)
    numbers = [step["number"] for step in steps]
    assert numbers == [(numbers[0] + 10 * step) % 100 for step in range(40)]
    assert table.display(4)[-2:] == f"{numbers[-1]:02}"
    table.wait(5)
    assert gaps(times) == [1.5, *(round(0.05 + 0.004 * step, 3) for step in range(39)), 5]
    assert table.machine.modes["attract"].active


def test_ss_81_su_76_each_matching_player_wins_a_credit(table):
    table.set(high_score=99_000)
    decided = table.facts("match_decided")
    play_to_game_over(table, 0)
    table.wait(15)
    tens = (decided[0]["number"] - 30) % 100
    table.set(credits=0, audit_replays=0)
    table.pulses.clear()
    table.cabinet.games.seeds.seed(1)  # the same dice again
    play_to_game_over(table, tens, tens + 10, tens + 100)
    table.wait(8)
    assert (table.variables["credits"], table.variables["audit_replays"], table.lamp("match")) == (2, 2, 1)
    assert gaps(table.fired("knocker")) == [1]
    assert [len(table.shown(player)) for player in range(3)] == [2, 1, 2]


def test_the_ten_best_scores_are_kept_in_order(table):
    for game in range(3):
        play_to_game_over(table, *(1000 * (3 * player + game) for player in range(4)))
    assert [entry["score"] for entry in table.variables["best_scores"]] == [3030 + 1000 * n for n in range(11, 1, -1)]
