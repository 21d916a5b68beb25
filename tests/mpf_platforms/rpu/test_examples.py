import pytest

from tools.rigs.rpu.examples import EXAMPLES, OUTHOLE, OUTHOLE_COIL, START, bench_for, play
from tools.rigs.rpu.rig import MachineRig


@pytest.mark.parametrize("name", sorted(path.name for path in EXAMPLES.iterdir() if path.is_dir()))
def test_each_example_plays_a_game(name):
    with bench_for(name, 3) as bench, MachineRig(bench) as rig:
        rig.boot(EXAMPLES / name)
        play(rig, name)


def test_a_stock_ball_device_survives_late_news_of_its_ball():
    with bench_for("aux_lamps", 3) as bench, MachineRig(bench) as rig:
        machine = rig.boot(EXAMPLES / "aux_lamps")
        rig.hit(START, then=0)
        rig.run_until(lambda: bench.coil == OUTHOLE_COIL)
        bench.set_switch(OUTHOLE, False)
        rig.cable.run(0.18)  # the computer stalls for longer than the device takes to count
        rig.run(0.5)
        assert machine.ball_devices["bd_outhole"].state == "ball_left"
