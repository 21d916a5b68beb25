"""What the tests of the shared cabinet have in common."""

from itertools import pairwise

import pytest

TABLES = ("solarsystem23", "supersonic2022")
galaxy_only = pytest.mark.parametrize("table", ["solarsystem23"], indirect=True)
supersonic_only = pytest.mark.parametrize("table", ["supersonic2022"], indirect=True)


def pick(table, galaxy, supersonic):
    return galaxy if table.folder.name == "solarsystem23" else supersonic


def play_ball(table, points=0):
    """A sling (10 points), these points, and a bonus of 1,000."""
    table.hit("sling_left")
    table.cabinet.awards.score(points, "test")
    table.end_ball()


def play_to_game_over(table, *points):
    """Each player ends on their points plus 3,030."""
    table.start(len(points))
    for award in [*points, *[0] * 2 * len(points)]:
        play_ball(table, award)
    assert table.cabinet.state == "game_over"


def go_to_test(table, number):
    table.hit("self_test", times=number, gap=0.3)


def go_to_page(table, number):
    go_to_test(table, 5 + number)


def gaps(times):
    return [round(later - earlier, 3) for earlier, later in pairwise(times)]
