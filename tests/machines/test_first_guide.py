"""Plays the table of the first release's guide, with its Python rules, from that page itself."""

import re
from pathlib import Path

import pytest

from liftoff.errors import UserError
from liftoff.testing import Table


@pytest.fixture
def comet(tmp_path):
    guide = (Path(__file__).with_name("samples") / "new-table-1.md").read_text()
    for name, text in re.findall(r"^`(machines/\S+)`\n\n```\w+\n(.*?)```", guide, re.DOTALL | re.MULTILINE):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    return tmp_path / "machines" / "comet"


@pytest.mark.parametrize("config", ["config.yaml", "rpu.yaml"])
def test_the_example_plays_a_game(comet, config):
    with Table(comet, listeners=("displays",), config=config) as table:
        table.start()
        for _ in range(3):
            table.hit("pop", "drop_left", "drop_right")
            table.end_ball()
        assert table.cabinet.state == "game_over"
        assert table.shown(0) == [str(3 * (100 + 2 * 500 + 1000) + 5000 + 10_000 + 15_000)]


@pytest.mark.parametrize(
    ("mode", "right", "wrong", "message"),
    [
        ("bank", "750ms", "soon", "bank.yaml: reset_after: .*'soon' is not a time"),
        ("scoring", "hit_pop", "hit_pops", "scoring.yaml: .*no switch is tagged 'pops'"),
        ("scoring", "hit_pop", "hit_pop{not clamed}", "scoring.yaml: .*'clamed' is not one of"),
        ("bank", "points", "ponts", "bank.yaml: .*ponts"),
        ("cabinet", "bonus: {limit: 29}", "skill_shot_ignores: s_pup", "cabinet.yaml: 's_pup'"),
        ("cabinet", "bonus: {limit: 29}", "kickers: {saucer: {eject_after: 1s}}", "no 'c_saucer' under coils"),
    ],
)
def test_a_mistyped_value_names_its_file_and_option(comet, mode, right, wrong, message):
    path = comet / "modes" / mode / "config" / f"{mode}.yaml"
    path.write_text(path.read_text().replace(right, wrong))
    with pytest.raises(UserError, match=message), Table(comet):
        pass
