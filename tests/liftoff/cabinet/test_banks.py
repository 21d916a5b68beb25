"""A table with several drop banks."""

import pytest

from liftoff.cli.new import STARTER
from liftoff.testing import Table

WIRING = """#config_version=6
modes: [banks]
switches:
  s_top_1: {number: 24, tags: [playfield, drop, top_bank]}
  s_top_2: {number: 25, tags: [playfield, drop, top_bank]}
  s_low_1: {number: 26, tags: [playfield, drop, low]}
coils:
  c_top_bank: {number: 8, default_pulse_ms: 80}
  c_low_reset: {number: 9, default_pulse_ms: 80}
"""
RULES = """#config_version=6
mode: {start_events: ball_will_start}
counters:
  top_down:
    count_events: hit_top_bank
    count_complete_value: 2
    disable_on_complete: false
    events_when_complete: top_done
coil_player:
  top_done: c_top_bank
cabinet_player:
  hit_low{last_target}: {reset_bank: true, after: 200ms}
"""


@pytest.fixture
def t(tmp_path):
    (tmp_path / "modes" / "banks" / "config").mkdir(parents=True)
    (tmp_path / "modes" / "banks" / "config" / "banks.yaml").write_text(RULES)
    (tmp_path / "wiring.yaml").write_text(WIRING)
    with Table(STARTER, overlays=[tmp_path / "wiring.yaml"]) as table:
        table.start()
        yield table


def test_each_bank_is_reset_in_turn_when_a_ball_begins(t):
    (top,), (low,), (main,) = (t.fired(coil) for coil in ("top_bank", "low_reset", "drop_reset"))
    assert (low - top, main - low) == pytest.approx((0.12, 0.12), abs=0.002)


@pytest.mark.parametrize("targets", [("top_1", "top_2"), ("low_1",)])
def test_a_bank_counts_again_once_it_is_reset_and_the_others_are_left_alone(t, targets):
    hits = t.facts("hit_drop")
    t.wait(1)
    t.hit("drop_1")
    t.hit(*targets, times=3, gap=0.5)
    assert len(hits) == 1 + 3 * len(targets)
    assert t.cabinet.banks["drop"].standing == ["s_drop_2", "s_drop_3"]
