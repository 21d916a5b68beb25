"""A test that takes `robot` runs in a child pytest, because Kivy has one window and one clock for each process.

The child runs all the chosen tests at once, and each test here reports the result of its twin.
A file that sets EVERY_WINDOW plays with all of the manual's windows.
"""

import os
import subprocess
import sys
from random import Random
from xml.etree import ElementTree

import pytest

IN_CHILD = "CONQUEST_WINDOW_TESTS" in os.environ
SEED = int(os.environ.get("CONQUEST_SEED", 3))


def pytest_itemcollected(item):
    if not IN_CHILD and "robot" in item.fixturenames:
        item.add_marker(pytest.mark.timeout(0))  # the first waits for them all, and the child times each


@pytest.fixture(scope="session")
def shared_robot():
    from tools.conquest_robot import Robot

    robot = Robot()
    robot.stop_drawing()
    yield robot
    robot.shell.shut_down()


@pytest.fixture(scope="session")
def child_failures(request, xvfb, tmp_path_factory):
    """By file and test: what went wrong in the child, or "" if it passed."""
    chosen = [item.nodeid for item in request.session.items if "robot" in item.fixturenames]
    report = tmp_path_factory.mktemp("child") / "report.xml"
    environment = {name: value for name, value in os.environ.items() if not name.startswith("PYTEST_")}
    environment |= {"DISPLAY": xvfb, "CONQUEST_WINDOW_TESTS": "1", "LIFTOFF_DATA": str(report.parent)}
    command = [sys.executable, "-m", "pytest", "-p", "no:cacheprovider", f"--junitxml={report}", *chosen]
    child = subprocess.run(command, cwd=request.config.rootpath, env=environment, capture_output=True, text=True)
    assert child.returncode in (0, 1), child.stdout + child.stderr
    cases = ElementTree.parse(report).iter("testcase")
    return {
        (case.get("classname").rpartition(".")[2], case.get("name")): "".join(fault.text or fault.tag for fault in case)
        for case in cases
    }


@pytest.fixture
def robot(request, tmp_path, monkeypatch):
    """The program as it has just been started, in an empty current directory."""
    if not IN_CHILD:
        yield request.getfixturevalue("child_failures")[request.path.stem, request.node.name]
        return
    robot = request.getfixturevalue("shared_robot")
    monkeypatch.chdir(tmp_path)
    for module in ("engine.state", "players.table"):  # a game made in the window would differ in every run
        monkeypatch.setattr(f"solar_conquest.{module}.Random", lambda seed=None: Random(SEED if seed is None else seed))
    robot.stops = []
    monkeypatch.setattr(robot.shell, "stop", lambda: robot.stops.append(True))
    robot.restart()
    robot.table.preferences.every_window = getattr(request.module, "EVERY_WINDOW", False)
    yield robot
    robot.table.shut_down()


@pytest.hookimpl(tryfirst=True)
def pytest_pyfunc_call(pyfuncitem):
    if IN_CHILD or "robot" not in pyfuncitem.fixturenames:
        return None
    if failure := pyfuncitem.funcargs["robot"]:
        pytest.fail(failure, pytrace=False)
    return True
