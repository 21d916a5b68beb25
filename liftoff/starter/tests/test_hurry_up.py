from pathlib import Path

from liftoff.testing import Table

FOLDER = Path(__file__).parents[1]


def test_the_saucer_pays_1000_for_each_second_left() -> None:
    with Table(FOLDER) as table:
        table.start()
        table.hit("top_lane_1", "top_lane_2", "top_lane_3")
        table.wait(5)
        before = table.score
        table.hit("saucer")
        assert table.score - before == 15_000 + 1000
