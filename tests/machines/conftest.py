import shutil

import pytest

from liftoff.paths import table_folder
from liftoff.testing import Table


@pytest.fixture
def edited(tmp_path):
    """Makes a copy of a table with some text replaced in one mode's file."""

    def edited(table, mode, old, new):
        copy = shutil.copytree(table_folder(table), tmp_path / "mine", ignore=shutil.ignore_patterns("*.ogg"))
        file = copy / "modes" / mode / "config" / f"{mode}.yaml"
        assert old in file.read_text()
        file.write_text(file.read_text().replace(old, new, 1))
        return Table(copy)

    return edited
