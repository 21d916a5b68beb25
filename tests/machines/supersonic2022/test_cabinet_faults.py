"""Faults of the original program that lie in the cabinet's part of the game."""

from liftoff.testing import Table
from tools.rigs.supersonic2022.moves import earn_excursion


def test_b_1_a_price_buys_all_its_credits(idle):
    idle.set(price_1=0)
    idle.hit("coin_1")
    assert idle.variables["credits"] == 5


def test_b_6_a_ball_save_of_0_has_no_grace(fresh):
    fresh.set(ball_save=0)
    fresh.hit("sling_left")
    fresh.drain()
    assert fresh.cabinet.state == "bonus"


def test_b_8_a_long_score_loses_nothing_with_scrolling_off():
    scores = []
    for scroll in (0, 1):
        with Table("supersonic2022") as table:
            table.set(scroll_scores=scroll)
            table.start()
            earn_excursion(table)
            scores.append(table.score)
    assert scores[0] == scores[1] > 999_999


def test_b_11_a_restart_is_audited(t):
    t.end_ball()
    t.hit("coin_1")
    t.switch("start", True, 1.5)
    t.drain()
    assert (t.player.ball, t.variables["audit_plays"]) == (1, 2)


def test_b_11_the_high_score_does_not_replace_the_last_players(idle):
    idle.start(2)
    for _ in range(3):
        for switch in ("saucer", "sling_left"):
            idle.hit(switch, gap=1)
            idle.end_ball()
    idle.wait_until(lambda: idle.cabinet.state == "attract")
    assert (idle.variables["high_score"], list(idle.variables["last_game"])) == (21_000, [21_000, 3030])


def test_b_13_pages_start_at_their_defaults_and_offer_only_values_that_work(idle):
    pages = {page.number: page for page in idle.cabinet.self_test.pages}
    assert (idle.machine.settings.extra_ball_points, idle.machine.settings.special_points) == (20_000, 40_000)
    assert (list(pages[24].allowed()), max(pages[5].allowed())) == (list(range(8)), 40)
