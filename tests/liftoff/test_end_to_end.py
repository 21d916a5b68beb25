"""The real `mpf both`, with its window on a private X server."""

import contextlib
import ctypes
import json
import os
import re
import signal
import socket
import subprocess
import sys
import termios
import time
from pathlib import Path

import psutil
import pytest

from tools.rigs.rpu.real_commands import listening, wait_for

ROOT = Path(__file__).parents[2]


class Session:
    def __init__(self, process, output, environment):
        self.process, self.output, self.environment = process, output, environment

    def wait_for(self, pattern, times=1):
        deadline = time.monotonic() + 90
        while len(found := re.findall(pattern, self.output.read_text())) < times:
            assert self.process.poll() is None, self.output.read_text()[-3000:]
            assert time.monotonic() < deadline, f"never saw {pattern}"
            time.sleep(0.05)
        return found

    def xdotool(self, *words):
        return subprocess.check_output(["xdotool", *words], env=self.environment, text=True)

    def workers(self):
        """MC, which is started first, and MPF."""
        return sorted(psutil.Process(self.process.pid).children(), key=lambda child: (child.create_time(), child.pid))

    def status_after(self, action):
        workers = self.workers()
        action()
        status = self.process.wait(30)
        assert not psutil.wait_procs(workers, timeout=15)[1], "a process was left behind"
        return status

    def close_window(self):
        """What a window manager sends for a click on the close button."""
        window = int(self.xdotool("getmouselocation").rpartition("window:")[2])
        x11 = ctypes.CDLL("libX11.so.6")
        x11.XOpenDisplay.restype = ctypes.c_void_p
        server = ctypes.c_void_p(x11.XOpenDisplay(self.environment["DISPLAY"].encode()))
        protocols, delete = (x11.XInternAtom(server, name, 0) for name in (b"WM_PROTOCOLS", b"WM_DELETE_WINDOW"))
        client_message = (ctypes.c_long * 24)(33, 0, 1, 0, window, protocols, 32, delete)
        x11.XSendEvent(server, ctypes.c_ulong(window), 0, ctypes.c_long(0), client_message)
        x11.XCloseDisplay(server)


@pytest.fixture
def mpf_both(xvfb, tmp_path):
    environment = os.environ | {"DISPLAY": xvfb}
    output = tmp_path / "output"
    with contextlib.ExitStack() as stack:

        def start(table="solarsystem23", *options):
            command = [Path(sys.executable).with_name("mpf"), "both", f"machines/{table}", *options]
            file = stack.enter_context(output.open("w"))
            process = subprocess.Popen(
                command, cwd=ROOT, env=environment, stdout=file, stderr=file, start_new_session=True
            )
            stack.enter_context(process)
            stack.callback(process.terminate)
            session = Session(process, output, environment)
            session.wait_for("mode_attract_started")
            session.wait_for("Received connection from")
            session.xdotool("mousemove", "1200", "540")  # with no window manager, keys go to the window under it
            return session

        yield start


def test_a_newcomer_starts_plunges_scores_and_quits_by_keyboard(mpf_both, data_folder):
    table = "supersonic2022"  # desktop/test_window.py plays the other
    game = mpf_both(table)
    assert listening(game.process) == []
    game.xdotool("key", "Return")
    game.wait_for("'outhole_opened'")
    for _ in range(20):  # the ball takes a moment to roll to the plunger
        game.xdotool("keydown", "space", "sleep", "1.2", "keyup", "space", "sleep", "1.5")
        if "'hit_playfield'" in game.output.read_text():
            break
    score = int(game.wait_for(r"'player_score'====== Args=\{'value': ([1-9]\d*)")[0])
    assert game.status_after(lambda: game.xdotool("key", "Escape", "Up", "Return")) == 0
    [log] = data_folder.glob(f"{table}/desktop/games/*.log")
    replayed = subprocess.run([sys.executable, "-m", "liftoff", "replay", log], capture_output=True, text=True)
    assert replayed.returncode == 0, replayed.stderr
    assert replayed.stdout.splitlines()[1].split()[4] == f"{score:,}"


def test_ctrl_c_ends_both(mpf_both):
    game = mpf_both()
    assert game.status_after(lambda: os.killpg(game.process.pid, signal.SIGINT)) == 0
    assert "Traceback" not in game.output.read_text()


def test_monitor_opens_one_port_on_loopback(mpf_both, tmp_path):
    (tmp_path / "port.yaml").write_text("#config_version=6\nbcp: {servers: {url_style: {port: 0, ip: 0.0.0.0}}}\n")
    game = mpf_both("solarsystem23", "--monitor", "-c", f"config,{tmp_path}/port.yaml")
    ((host, port),) = listening(game.process)
    assert host == "127.0.0.1"
    with socket.create_connection((host, port), timeout=60) as monitor:
        assert monitor.makefile().readline().startswith("hello")


@pytest.mark.parametrize("command", [["liftoff", "play", "supersonic2022"], ["mpf", "both", "machines/supersonic2022"]])
def test_closing_the_terminal_stops_it_cleanly(command, xvfb, data_folder):
    """The second has MPF's text display on that terminal."""
    terminal, inside = os.openpty()
    os.set_blocking(terminal, False)
    termios.tcsetwinsize(inside, (40, 120))
    environment = os.environ | {"DISPLAY": xvfb, "TERM": "xterm"}
    words = ["setsid", "--ctty", Path(sys.executable).with_name(command[0]), *command[1:]]
    folder, logs_events = data_folder / "supersonic2022", command[0] == "mpf"

    def has_started_a_game():
        with contextlib.suppress(BlockingIOError):
            os.read(terminal, 2**16)
        subprocess.run(["xdotool", "mousemove", "1200", "540", "key", "Return"], env=environment, check=True)
        if logs_events:
            return any(b"'game_started'" in log.read_bytes() for log in folder.glob("logs/mpf.log"))
        stored = folder / "desktop" / "stored.json"  # a game can be paid for while the table is still booting
        return stored.exists() and json.loads(stored.read_text())["values"]["audit_plays"] > 1

    with subprocess.Popen(words, cwd=ROOT, env=environment, stdin=inside, stdout=inside, stderr=inside) as game:
        os.close(inside)
        try:
            wait_for(has_started_a_game, every=0.3)
            workers = psutil.Process(game.pid).children()
        finally:
            os.close(terminal)
    assert (game.returncode, psutil.wait_procs(workers, timeout=15)[1]) == (0, [])
    if logs_events:
        assert list(folder.glob("desktop/games/*.log"))  # in ball 1, only a clean stop writes it


def test_closing_the_window_ends_both(mpf_both):
    game = mpf_both()
    assert game.status_after(game.close_window) == 0


@pytest.mark.parametrize(("worker", "name"), [(0, "The media controller"), (1, "MPF")])
def test_a_crash_of_either_ends_both_and_says_why(mpf_both, worker, name):
    game = mpf_both()
    assert game.status_after(game.workers()[worker].kill) == 1
    assert f"{name} stopped: it was ended by SIGKILL" in game.output.read_text()


def test_in_a_cabinet_a_dead_monitor_is_restarted_and_mpf_goes_on(mpf_both):
    game = mpf_both("supersonic2022", "-c", "rpu", "-x")
    monitor, mpf = game.workers()
    monitor.kill()
    game.wait_for("Received connection from", times=2)
    assert mpf in game.workers()
    assert game.status_after(game.process.kill) == -signal.SIGKILL  # and neither outlives its supervisor
