import pytest

from mpf_platforms.desktop.autoplayer import Autoplayer
from tests.mpf_platforms.desktop.bench import SUPERSONIC, Bench


def closures_in(seconds, skill, wanted=()):
    """With every kicker firing as soon as it has the ball."""
    table = Bench(SUPERSONIC)
    player = Autoplayer(table, skill, 1, lambda: wanted)
    while table.time < seconds * 1000:
        if table.holder:
            table.holder.fire()
        player.play()
        table.advance()
    return table.closures


def test_an_expert_loses_fewer_balls_than_a_novice_and_makes_its_shot_more_often():
    novice, expert = (closures_in(900, skill, ["s_saucer"]) for skill in ("novice", "expert"))
    assert expert.count("s_outhole") < 0.75 * novice.count("s_outhole")
    assert expert.count("s_saucer") > 2 * novice.count("s_saucer")


@pytest.mark.parametrize("wanted", ["s_saucer", "s_number_1"])
def test_it_shoots_what_the_objective_asks_for(wanted):
    told, not_told = (closures_in(400, "expert", [one]).count(wanted) for one in (wanted, "s_left_lane_5"))
    assert told > 1.5 * not_told
