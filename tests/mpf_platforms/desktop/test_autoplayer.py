from mpf_platforms.desktop.autoplayer import Autoplayer
from tests.mpf_platforms.desktop.bench import SUPERSONIC, Bench


def closures_in(seconds, skill):
    """With every kicker firing as soon as it has the ball."""
    table = Bench(SUPERSONIC)
    player = Autoplayer(table, skill, seed=1)
    while table.time < seconds * 1000:
        if table.holder:
            table.holder.fire()
        player.play()
        table.advance()
    return table.closures


def test_an_expert_loses_fewer_balls_than_a_novice_and_makes_the_hard_shots_more_often():
    novice, expert = closures_in(300, "novice"), closures_in(300, "expert")
    assert expert.count("s_outhole") < novice.count("s_outhole") / 2
    for shot in ("s_saucer", "s_left_lane_1"):
        assert expert.count(shot) > novice.count(shot)
