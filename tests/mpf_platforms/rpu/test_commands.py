"""The real commands, each in its own process, against the simulated machine on the wall clock."""

import re
import shutil
import subprocess
from pathlib import Path

import pytest

from mpf_platforms.rpu import rivals
from mpf_platforms.rpu.simulator.bench import Bench
from mpf_platforms.rpu.simulator.live import live
from tools.rigs.rpu.real_commands import BIN, play_through, run, wait_for
from tools.rigs.rpu.rig import SMALL_MACHINE


def machine_on(port, folder):
    machine = Path(shutil.copytree(SMALL_MACHINE, folder / "machine"))
    with (machine / "config" / "config.yaml").open("a") as config:
        config.write(f"rpu: {{port: {port}, connect_timeout: 60s}}\n")
        config.write("bcp: {servers: {url_style: {port: 0}}}\n")  # any free one
        config.write("event_player: {reset_complete: ball_started}\n")
    return machine


def test_doctor_reports_and_sends_nothing():
    with Bench(3, mains_hz=50, switches=1 << 32, dips=1 | 1 << 31) as bench, live(bench) as cable:
        status, text = run("liftoff", "doctor", "--port", cable.port, "--table", "solarsystem23")
        assert (status, cable.written) == (0, 0)
        for fact in ("mpf 0.58", "rev 3", "50 Hz", "Closed switches: 32 s_outhole", "that are on: 1, 32", "ready"):
            assert fact in text


def test_doctor_fails_on_a_machine_that_is_off():
    with Bench(3, powered=False) as bench, live(bench) as cable:
        status, text = run("liftoff", "doctor", "--port", cable.port)
        assert status == 1
        assert "Switch the machine on" in text


def test_doctor_names_the_services_that_take_ports_and_gives_the_rule(tmp_path):
    status, text = run("liftoff", "doctor", "--port", tmp_path / "ttyNone")
    assert status == 1
    assert all(words in text for words in ("brltty", "ModemManager", "/etc/udev/rules.d/", 'ID_MM_DEVICE_IGNORE}="1"'))
    with subprocess.Popen([shutil.copy("/bin/cat", tmp_path / "brltty")], stdin=subprocess.PIPE):
        assert re.search("brltty.* RUNNING", rivals.advice(rivals.running_rivals()))


def test_a_stock_machine_folder_plays_on_liftoff_mpu(tmp_path):
    port, output = tmp_path / "tty", tmp_path / "output"
    machine = machine_on(port, tmp_path)
    with (
        output.open("w") as file,
        subprocess.Popen(
            [BIN / "liftoff", "mpu", machine, "--rev", "3", "--port", port],
            stdin=subprocess.PIPE,
            stdout=file,
            text=True,
        ) as mpu,
    ):

        def order(line):
            print(line, file=mpu.stdin, flush=True)

        try:
            wait_for(port.exists)
            with subprocess.Popen([BIN / "mpf", "game", machine, "-t", "-b"], stdin=subprocess.DEVNULL) as game:
                try:
                    wait_for(lambda: "energised: c6 flippers" in output.read_text())
                    wait_for(lambda: order("HIT pop") or "coil 2 c_pop: 33 ms" in output.read_text(), every=0.3)
                finally:
                    game.kill()
            order("hit s_warp\nclose 32\nshow\nquit")
            assert mpu.wait(60) == 0
        finally:
            mpu.kill()
    assert "There is no switch 's_warp'" in output.read_text()
    assert "Closed     32 s_outhole" in output.read_text()
    assert not port.is_symlink()


@pytest.mark.parametrize(
    ("command", "table", "revision"), [("liftoff", "solarsystem23", 3), ("mpf", "supersonic2022", 102)]
)
def test_a_whole_game_through_the_command_that_an_owner_runs(command, table, revision, tmp_path, xvfb):
    assert play_through(command, table, revision, tmp_path, xvfb if command == "mpf" else None) > 3000


def test_mpf_hardware_scan(tmp_path):
    with Bench(3, switches=1 << 32) as bench, live(bench) as cable:
        status, text = run("mpf", "hardware", "scan", machine_on(cable.port, tmp_path))
        assert (status, cable.written) == (0, 0)
        assert "Closed switches: 32" in text


def test_mpf_exits_with_the_message_alone(tmp_path):
    status, text = run("mpf", "game", machine_on(tmp_path / "ttyNone", tmp_path), "-t", "-b")
    assert status == 1
    assert "RPU: There is no port" in text


def test_killing_mpf_drops_the_flippers(tmp_path):
    with Bench(3) as bench, live(bench) as cable:
        command = [BIN / "mpf", "game", machine_on(cable.port, tmp_path), "-t", "-b"]
        with subprocess.Popen(command, stdin=subprocess.DEVNULL) as game:
            try:
                wait_for(lambda: bench.outputs == {6} or game.poll() is not None)
                assert game.poll() is None
            finally:
                game.kill()
        died_by = bench.now
        wait_for(lambda: bench.is_safe)
        assert bench.output_changes[-1][0] < died_by + 0.25
