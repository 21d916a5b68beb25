import gc
import os
import tempfile

import pytest
from xdist.scheduler import LoadFileScheduling

from liftoff.paths import tables
from tools.x_server import x_server

os.environ.update(KIVY_NO_ARGS="1", KIVY_LOG_MODE="PYTHON", KIVY_NO_FILELOG="1", SDL_AUDIODRIVER="dummy")
KIVY_HOME = tempfile.TemporaryDirectory()  # workers would race to create the user's own
os.environ["KIVY_HOME"] = KIVY_HOME.name
# They mostly wait on real processes. Started last, they would leave the other workers idle.
SLOWEST = tuple(
    f"tests/{name}"
    for name in (
        "mpf_platforms/rpu/test_commands.py",
        "mpf_platforms/rpu/test_flash.py",
        "liftoff/desktop/test_window.py",
        "solar_conquest/ui/",
        "liftoff/sound/test_live.py",
        "liftoff/console/test_browser.py",
    )
)
ONE_WINDOW = "tests/solar_conquest/ui/"


class ByFileOrWindow(LoadFileScheduling):
    """A file's tests go to one worker, and so do all those that share Solar Conquest's window."""

    def _split_scope(self, nodeid):
        return ONE_WINDOW if nodeid.startswith(ONE_WINDOW) else super()._split_scope(nodeid)


def pytest_xdist_make_scheduler(config, log):
    return ByFileOrWindow(config, log)


def pytest_addoption(parser):
    parser.addoption("--table", help="leave out the shared tests' runs on other tables")


def pytest_collection_modifyitems(config, items):
    if table := config.getoption("--table"):
        others = set(tables()) - {table}
        items[:] = [item for item in items if not any(other in item.name for other in others)]
    items.sort(key=lambda item: not item.nodeid.startswith(SLOWEST))


def pytest_collection_finish():
    gc.freeze()  # or each collection after a table's boot would search every module and test
    gc.set_threshold(100_000, 2, 2)  # a boot makes many objects, and little garbage until its end


@pytest.fixture(scope="session", autouse=True)
def private_temp_folder(tmp_path_factory):
    """So that no test finds a config that another run has cached."""
    tempfile.tempdir = os.environ["TMPDIR"] = os.environ["XDG_CACHE_HOME"] = str(tmp_path_factory.mktemp("tmp"))


@pytest.fixture(autouse=True)
def data_folder(tmp_path, monkeypatch):
    """No test touches the user's own scores."""
    monkeypatch.setenv("LIFTOFF_DATA", str(tmp_path / "data"))
    return tmp_path / "data"


@pytest.fixture(scope="session")
def xvfb():
    """The DISPLAY of a private 1920x1080 X server."""
    with x_server(1920, 1080) as display:
        yield display
