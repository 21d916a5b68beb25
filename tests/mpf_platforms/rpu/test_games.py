import pytest

from tools.rigs.rpu.games import play_game


@pytest.mark.parametrize(
    ("table", "revision", "clock_hz", "mains_hz"),
    [("solarsystem23", 3, 853_000, 60), ("supersonic2022", 4, 500_000, 50)],
)
def test_a_whole_game(table, revision, clock_hz, mains_hz):
    assert play_game(table, revision=revision, clock_hz=clock_hz, mains_hz=mains_hz) > 0
