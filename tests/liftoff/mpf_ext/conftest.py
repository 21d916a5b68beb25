import contextlib
import textwrap

import pytest

from liftoff.cli.new import STARTER
from liftoff.testing import Table

EACH_BALL = "mode: {start_events: ball_starting, priority: 500}\n"


@pytest.fixture
def overlay(tmp_path):
    """Writes modes beside an overlay that lists them, and returns the overlay. Each runs all ball unless it says."""

    def overlay(machine="", **modes):
        for name, text in modes.items():
            path, text = tmp_path / "modes" / name / "config" / f"{name}.yaml", textwrap.dedent(text)
            path.parent.mkdir(parents=True)
            path.write_text(
                f"#config_version=6\n{'' if 'start_events' in text.partition(':')[2][:20] else EACH_BALL}{text}"
            )
        (tmp_path / "mine.yaml").write_text(f"#config_version=6\nmodes: [{', '.join(modes)}]\n{machine}")
        return tmp_path / "mine.yaml"

    return overlay


@pytest.fixture
def play(overlay):
    """The starter table with these modes added, just past its first hit, with the ball save off."""
    with contextlib.ExitStack() as stack:

        def play(mine, machine="", listeners=(), stored=False, **modes):
            options = {"overlays": [overlay(machine, mine=mine, **modes)], "listeners": listeners, "stored": stored}
            table = stack.enter_context(Table(STARTER, **options))
            table.set(ball_save=0)
            table.start()
            table.hit("in_lane_left")
            return table

        yield play
