"""What differs on Windows and macOS, under plain pip and beside other machines, as far as Linux can show it."""

import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import ImageGrab

from tools.rigs.console import address_in, fetch, shows_qr_code
from tools.rigs.rpu.real_commands import wait_for

ROOT = Path(__file__).parents[2]
BIN = Path(sys.executable).parent
NO_FORK = "import multiprocessing, liftoff.workers; liftoff.workers.CONTEXT = multiprocessing.get_context('spawn')"
NO_DISPLAY = "sys.modules['kivy'] = sys.modules['mpfmc'] = None"


def command(setup, module, *words):
    return [sys.executable, "-c", f"import sys\n{setup}\nfrom {module} import main\nmain()", *map(str, words)]


def run(words, cwd=None, **environment):
    done = subprocess.run(words, cwd=cwd, env=os.environ | environment, capture_output=True, text=True, timeout=120)
    return done.returncode, done.stdout + done.stderr


@pytest.mark.parametrize(
    ("module", "words", "figure"),
    [
        ("liftoff.cli.main", ["simulate", "supersonic2022", "--skill", "novice"], "score"),
        ("solar_conquest.cli", ["match", "steady", "steady"], "players"),
    ],
)
def test_workers_that_are_not_forked_get_the_same_results(module, words, figure):
    words = [*words, "--games", "2", "--json", "--jobs"]
    alone, spawned = run(command("", module, *words, 1)), run(command(NO_FORK, module, *words, 2))
    assert json.loads(spawned[1])[figure] == json.loads(alone[1])[figure]


def test_a_table_and_its_console_play_and_stop_with_no_fork(xvfb, data_folder, tmp_path):
    environment, output = os.environ | {"DISPLAY": xvfb}, tmp_path / "output"

    def has_started_a_game():
        subprocess.run(["xdotool", "mousemove", "1200", "540", "key", "Return"], env=environment, check=True)
        return fetch(f"{url}/api/status")[1]["state"] == "play"

    words = command(NO_FORK, "liftoff.cli.main", "play", "--console", "0")
    with output.open("w") as file, subprocess.Popen(words, env=environment, stdout=file) as game:
        try:
            url = address_in(output)
            wait_for(lambda: shows_qr_code(ImageGrab.grab(xdisplay=xvfb), f"{url}/"), every=0.3)
            wait_for(has_started_a_game, every=0.3)
        finally:
            game.send_signal(signal.SIGTERM)
    assert (game.returncode, len(list(data_folder.rglob("games/*.log")))) == (0, 1)


@pytest.mark.parametrize("words", ["play --rpu", "doctor", "flash --rev 4", "mpu", "service solarsystem23"])
def test_the_real_machine_is_refused_in_one_line_off_linux(words):
    pretend = f"import zoneinfo, liftoff.cli.{words.split()[0]}; sys.platform = 'darwin'"
    status, text = run(command(pretend, "liftoff.cli.main", *words.split()))
    assert (status, text.count("\n"), "only on Linux" in text) == (1, 1, True)


@pytest.mark.parametrize("words", ["play", "play --rpu", "play solar-conquest", "service solarsystem23"])
def test_a_command_that_needs_the_display_says_how_to_add_it(words):
    status, text = run(command(NO_DISPLAY, "liftoff.cli.main", *words.split()))
    assert (status, text.count("\n"), "tools/install" in text) == (1, 1, True)


@pytest.mark.parametrize("words", [["liftoff", "play"], ["solar-conquest"], ["mpf", "both", "machines/solarsystem23"]])
def test_wayland_with_no_xwayland_is_refused(words):
    status, text = run([BIN / words[0], *words[1:]], cwd=ROOT, WAYLAND_DISPLAY="wayland-0", DISPLAY="")
    assert (status, "apt install xwayland" in text) == (1, True)


def test_a_missing_library_is_named():
    lose = "from liftoff import screen; screen.LIBRARIES['libAbsent.so.1'] = 'libabsent1'"
    status, text = run(command(lose, "liftoff.cli.main", "play"), DISPLAY=":77")
    assert (status, "needs libAbsent.so.1" in text, "apt install libabsent1" in text) == (1, True, True)


@pytest.mark.parametrize("name", ["both", "test"])
def test_another_machine_gets_mpfs_own_command_even_with_a_mode_called_cabinet(tmp_path, name):
    (tmp_path / "modes" / "cabinet" / "config").mkdir(parents=True)
    (tmp_path / "modes" / "cabinet" / "config" / "cabinet.yaml").write_text("#config_version=6\n")
    ask = "from mpf.commands import CommandLineUtility; print(sorted(CommandLineUtility().external_commands))"
    for words, cwd, ours in (
        ([], tmp_path, False),
        ([tmp_path], ROOT, False),
        (["lesson.rst"], tmp_path, False),
        (["machines/solarsystem23"], ROOT, True),
        (["-t"], ROOT / "machines" / "solarsystem23", True),
    ):
        assert (repr(name) in run([sys.executable, "-c", ask, name, *words], cwd=cwd)[1]) == ours


def test_production_mode_is_ours_and_reads_the_yaml(tmp_path):
    (tmp_path / "mine.yaml").write_text(f"#config_version=6\nrpu: {{port: {tmp_path}/unplugged}}\n")
    status, text = run(
        [BIN / "mpf", "both", "machines/solarsystem23", "-P", "-b", "-c", f"rpu,{tmp_path}/mine.yaml"], ROOT
    )
    assert (status, "There is no port" in text, "INFO" in text, "Traceback" in text) == (1, True, False, False)
