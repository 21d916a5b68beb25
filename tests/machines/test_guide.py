"""Follows docs/new-table.md, from the page itself."""

import re
import runpy
from pathlib import Path

from liftoff.cli import new

DOCS = Path(__file__).parents[2] / "docs"


def test_the_guides_rule_passes_the_guides_test(tmp_path):
    new.command(folder := tmp_path / "comet")
    steps = re.findall(r"^(?:Create|At the end of) `(\S+)`:\n\n```\w+\n(.*?)```", page("new-table"), re.S | re.M)
    assert len(steps) == 3
    for name, text in steps:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        with (folder / name).open("a") as file:
            file.write(text)
    runpy.run_path(str(folder / "tests" / "test_combo.py"))["test_the_third_pop_pays_5000"]()


def test_the_whole_rule_in_the_reference_is_the_starters():
    assert (new.STARTER / "modes" / "hurry_up" / "config" / "hurry_up.yaml").read_text() in page("modes")


def page(name):
    return (DOCS / f"{name}.md").read_text()
