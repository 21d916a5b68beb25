"""Runs the commands that an owner runs, against the simulated machine on the wall clock."""

import json
import os
import queue
import signal
import subprocess
import sys
import time
from pathlib import Path

import psutil

from liftoff.paths import table_folder
from liftoff.replay import replay
from mpf_platforms.rpu.simulator.bench import Bench
from mpf_platforms.rpu.simulator.live import live
from tools.rigs.rpu.games import TABLES, play_by_eye

BIN = Path(sys.executable).parent
PATIENCE_S = 90


def run(program, *arguments, **options):
    done = subprocess.run([BIN / program, *map(str, arguments)], capture_output=True, text=True, timeout=140, **options)
    assert "Traceback" not in done.stdout + done.stderr
    return done.returncode, done.stdout + done.stderr


def wait_for(condition, every=0.01):
    deadline = time.monotonic() + PATIENCE_S
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(every)


def listening(process):
    family = [psutil.Process(process.pid), *psutil.Process(process.pid).children(recursive=True)]
    sockets = [found for member in family for found in member.net_connections("all")]
    named = [found.laddr for found in sockets if found.laddr and not found.raddr]
    return [address if isinstance(address, str) else tuple(address) for address in named]


class LiveRig:
    """What `Rig` offers a test, in the simulated machine's own time, while another thread runs it."""

    def __init__(self, bench):
        self.bench = bench
        self._jobs = queue.SimpleQueue()

    def step(self):
        while not self._jobs.empty():
            self._jobs.get()()

    def do(self, job):
        """Between two steps of the machine."""
        done = queue.SimpleQueue()
        self._jobs.put(lambda: done.put(job()))
        return done.get(timeout=PATIENCE_S)

    def run(self, seconds):
        until = self.bench.now + seconds
        wait_for(lambda: self.bench.now >= until, every=0.002)

    def run_until(self, condition):
        wait_for(condition)

    def hit(self, switch, closed=0.04, then=0.04):
        self.bench.set_switch(switch, True)
        self.run(closed)
        self.bench.set_switch(switch, False)
        self.run(then)

    def reset_in_pulse(self, switch):
        """Whether the switch fired its coil, and the Arduino was reset while it was on."""
        bench = self.bench

        def strike():
            bench.set_switch(switch, True)
            bench.run(0.012)
            fired = bench.coil is not None
            bench.set_switch(switch, False)
            if fired:
                bench.reset_arduino()
            return fired

        return self.do(strike)


def play_through(command, name, revision, folder, display):
    """A whole game from a cold Arduino, with a reset in mid-pulse, and then a hang-up. Returns the score."""
    table, overlay, data = TABLES[name], folder / "mine.yaml", folder / "data"
    with Bench(revision, switches=1 << table.outhole) as bench:
        bench.reset_arduino()
        rig = LiveRig(bench)
        with live(bench, rig.step) as cable, (folder / "output").open("w") as output:
            rpu = {"connect_timeout": "60s"} | ({"port": cable.port} if command == "mpf" else {})
            overlay.write_text(
                "#config_version=6\n" + json.dumps({"rpu": rpu, "settings": {"ball_save": {"default": 0}}})
            )
            words = {
                "liftoff": ["play", name, "--rpu", "--port", cable.port, "--config", overlay],
                "mpf": ["both", table_folder(name), "-c", f"rpu,{overlay}"],
            }[command] + ([] if display else ["--no-window" if command == "liftoff" else "-b"])
            environment = os.environ | {
                "LIFTOFF_DATA": str(data),
                "DISPLAY": display or "",
                "KCFG_GRAPHICS_MAXFPS": "2",
            }
            with subprocess.Popen([BIN / command, *words], env=environment, stdout=output, stderr=output) as game:
                try:
                    shown = play_by_eye(rig, table)
                    assert listening(game) == []
                finally:
                    game.send_signal(signal.SIGHUP)
            assert game.returncode == 0
            wait_for(lambda: bench.is_safe)
    stored = json.loads((data / name / "rpu" / "stored.json").read_text())["values"]
    (log,) = (data / name / "rpu" / "games").glob("*.log")
    assert (stored["last_game"], stored["audit_plays"], replay(log).scores) == ([shown], 1, [shown])
    assert stored["link_losses"] >= 1
    return shown
