"""The real commands, each in its own process, against the bench on the wall clock."""

import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest
import serial

from tests.mpf_platforms.rpu.bench import Bench, binary, firmware
from tests.mpf_platforms.rpu.live import live
from tests.mpf_platforms.rpu.rig import SMALL_MACHINE

BIN = Path(sys.executable).parent


def run(program, *arguments, **options):
    done = subprocess.run([BIN / program, *map(str, arguments)], capture_output=True, text=True, timeout=90, **options)
    assert "Traceback" not in done.stdout + done.stderr
    return done.returncode, done.stdout + done.stderr


def wait_for(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def machine_on(port, folder):
    machine = Path(shutil.copytree(SMALL_MACHINE, folder / "machine"))
    with (machine / "config" / "config.yaml").open("a") as config:
        config.write(f"rpu: {{port: {port}, connect_timeout: 60s}}\n")
        config.write("bcp: {servers: {url_style: {port: 0}}}\n")  # any free one
        config.write("event_player: {reset_complete: ball_started}\n")
    return machine


@pytest.fixture
def avrdude(tmp_path, monkeypatch):
    """A stand-in that keeps its arguments and the image, since the model has no bootloader to talk to."""
    script = tmp_path / "avrdude"
    script.write_text(
        f'#!/bin/sh\necho "$@" > {tmp_path}/arguments\nfor last; do :; done\nimage=${{last#flash:w:}}\n'
        f'cp "${{image%:i}}" {tmp_path}/image.hex\n'
    )
    script.chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")
    return tmp_path


def test_doctor_reports_and_sends_nothing():
    with Bench(3, mains_hz=50, switches=1 << 32) as bench, live(bench) as cable:
        status, text = run("liftoff", "doctor", "--port", cable.port, "--table", "solarsystem23")
        assert (status, cable.written) == (0, 0)
        for fact in ("mpf 0.58", "rev 3", "50 Hz", "Closed switches: 32 s_outhole", "ready"):
            assert fact in text


def test_doctor_fails_on_a_machine_that_is_off():
    with Bench(3, powered=False) as bench, live(bench) as cable:
        status, text = run("liftoff", "doctor", "--port", cable.port)
        assert status == 1
        assert "Switch the machine on" in text


def test_flash_uploads_the_revision_that_was_named(avrdude):
    with Bench(3, powered=False) as bench, live(bench) as cable:
        assert run("liftoff", "flash", "--rev", 4, "--port", cable.port, input="y\n")[0] == 0
        assert f"-p atmega2560 -c wiring -P {cable.port} " in (avrdude / "arguments").read_text()
        assert binary(avrdude / "image.hex") == firmware(4)


def test_flash_refuses_a_guess_a_live_machine_and_a_port_in_use(avrdude):
    with Bench(3) as bench, live(bench) as cable:
        flash = ("liftoff", "flash", "--port", cable.port, "--yes")
        assert "--rev" in run(*flash)[1]
        assert "no firmware for rev 5" in run(*flash, "--rev", 5)[1]
        assert "is switched on" in run(*flash, "--rev", 3)[1]
        with serial.Serial(cable.port, exclusive=True):
            assert "is in use" in run(*flash, "--rev", 3)[1]
    assert not (avrdude / "arguments").exists()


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
