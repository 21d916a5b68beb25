"""Short, seeded versions of the long runs in benchmarks/."""

import json
import subprocess
import sys

from benchmarks import soak


def test_a_kill_round_a_save_loses_nothing_confirmed():
    script = "import json, benchmarks.power_cuts as cuts; print(json.dumps(cuts.run(8)))"  # it forks, so not in here
    figures = json.loads(subprocess.check_output([sys.executable, "-c", script], cwd=soak.__file__.rsplit("/", 2)[0]))
    assert figures["coins_confirmed"] > 8
    assert (figures["boots_missing_confirmed_data"], figures["boots_needing_repair"]) == (0, 0)


def test_handlers_timers_and_lamp_layers_do_not_pile_up():
    """The monitor's soak plays the other table."""
    growth = soak.run("solarsystem23", games=4, warm_up=2, hits_per_ball=25)
    assert [growth[count] for count in ("event_handlers", "switch_handlers", "lamp_layers")] == [0, 0, 0]
    assert growth["timers"] <= 2
    assert growth["show_records"] <= 2
