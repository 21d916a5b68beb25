from tools.rigs.cabinet import galaxy_only, pick, play_to_game_over


def start_with_score(table, points):
    table.start()
    table.hit("sling_left")
    table.cabinet.awards.score(points - 10, "test")


def test_ss_83_su_83_attract_shows_the_version_then_alternates(table):
    assert [table.display(number) for number in range(4)] == ["    00", "    02", "    00", "      "]
    table.wait(16.1)
    assert [table.display(number) for number in range(4)] == [" 10000"] * 4
    assert (table.flash_ms("high_score"), table.lamp("game_over")) == (250, 0)
    assert (table.pulses, table.energised["flipper_relay"]) == ([], False)
    play_to_game_over(table, 1000, 2000)
    table.wait_until(lambda: table.cabinet.state == "attract")
    table.wait(8.2)
    assert [table.display(number) for number in range(4)] == ["  4030", "  5030", "      ", "      "]
    assert (table.lamp("game_over"), table.lamp("high_score")) == (1, 0)
    table.wait(8)
    assert table.display(3) == " 10000"


def test_ss_88_su_78_scores_credits_and_ball(table):
    table.set(credits=7)
    table.start(2)
    assert {"", "00"} <= set(table.shown(0, 4))
    assert [table.display(number) for number in range(1, 5)] == ["    00", "      ", "      ", " 07 01"]
    table.hit("sling_left")
    assert table.shown(0, 1.7) == ["10"]
    assert sorted(table.shown(0, 1)) == ["", "10"]  # the wipe
    table.set(free_play=1)
    assert table.shown(4) == ["01"]


@galaxy_only
def test_ss_88_the_rank_digit_flashes(table):
    start_with_score(table, 1230)
    table.player.rank = 4
    assert sorted(table.shown(0, 1)) == ["123", "1234"]


def test_ss_89_su_79_a_long_score_scrolls(table):
    start_with_score(table, 12_000_450)
    assert table.shown(0, pick(table, 3.9, 1.9)) == ["000450"]
    frames = table.shown(0, pick(table, 2.1, 1.1))
    assert frames == ["000450", "1", "12", "120", "1200", "12000", "120004", "200045"]


def test_ss_89_su_79_without_scrolling_only_the_display_wraps(table):
    table.set_page(26, 0)
    start_with_score(table, 1_000_450)
    assert not any("1" in text for text in table.shown(0, 10))
    assert table.score == 1_000_450


def test_ss_91_su_81_a_big_award_counts_across(table):
    table.start(4)
    table.hit("sling_left")
    table.cabinet.awards.score(30_000, "test", big=True)
    assert table.score == 30_010
    assert [text for text in table.shown(1, 1.9) if text] == ["0", "00", "000", "0000", "30000"]
    assert [table.display(number) for number in (0, 2, 3)] == ["    10", "      ", "      "]
    table.wait(1.6)
    assert 14_000 < int(table.display(1)) < 16_000
    assert int(table.display(0)) + int(table.display(1)) == 30_010
    table.wait(1.6)
    assert [table.display(number) for number in range(4)] == [" 30010", "    00", "    00", "    00"]


def test_ss_91_su_81_a_second_award_replaces_or_joins_and_a_drain_ends_it(table):
    table.start()
    table.hit("sling_left")
    table.cabinet.awards.score(30_000, "test", big=True)
    table.wait(1)
    table.cabinet.awards.score(5000, "test", big=True)
    table.wait(1.6)
    assert max(table.shown(1, 0.3), key=len) == pick(table, "5000", "35000")
    table.drain()
    assert table.shown(1) == [""]


def test_an_award_of_a_million_or_more_is_shown_whole(table):
    table.start()
    table.hit("sling_left")
    table.cabinet.awards.score(2_010_000, "test", big=True)
    assert table.shown(1, 0.9)[:7] == ["2", "20", "201", "2010", "20100", "201000", "010000"]
