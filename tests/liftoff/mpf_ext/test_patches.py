"""Each test shows a fault in MPF or MC as released. When one fails after an upgrade, delete the patch of its name."""

import json
import os
import pkgutil
import socket
import subprocess
import sys
from pathlib import Path

import pytest

from liftoff.mpf_ext import patches

BIN = Path(sys.executable).parent
LOAD = """
from mpf.core.config_loader import YamlMultifileConfigLoader
config = YamlMultifileConfigLoader(".", ["config.yaml"], True, True).load_mpf_config().get_machine_config()
"""


@pytest.fixture
def machine(tmp_path):
    (tmp_path / "config").mkdir()
    return tmp_path


def write(machine, text, heading="#config_version=6\n"):
    (machine / "config" / "config.yaml").write_text(heading + text)


def unpatched(machine, code, **environment):
    """In an interpreter of its own, since other tests patch this one."""
    command = [sys.executable, "-c", code]
    done = subprocess.run(
        command, cwd=machine, env=os.environ | environment, capture_output=True, text=True, timeout=90
    )
    return done.stdout + done.stderr


def test_every_patch_has_a_test_here():
    names = {module.name for module in pkgutil.iter_modules(patches.__path__)} - {"loading"}
    assert {name for name in names if f"test_{name}" not in globals()} == set()


def test_config_cache(machine):
    for balls in (5, 3):
        write(machine, f"game: {{balls_per_game: {balls}}}")
        os.utime(machine / "config" / "config.yaml", (10**9 * balls / 5,) * 2)
        assert unpatched(machine, LOAD + "print(config['game']['balls_per_game'])") == "5\n"


def test_edited_yaml(machine):
    write(machine, "game: {}", heading="# Mine\n#config_version=6\n")
    assert "Version mismatch" in unpatched(machine, LOAD)


def test_godot_mpf(machine):
    """MPF 0.58 stands in for a later one, by losing a section from its spec."""
    write(machine, "kivy_config: {}")
    forget = """
from mpf.core.config_processor import ConfigProcessor
spec = ConfigProcessor(False, False).load_config_spec()
del spec["kivy_config"]
processor = ConfigProcessor(False, False)
load = lambda: processor.load_config_files_with_cache(["config/config.yaml"], "machine", False, spec)
"""
    patch = "from liftoff.mpf_ext.patches.godot_mpf import leave_out_mc_sections; leave_out_mc_sections()\n"
    assert "section name is unknown" in unpatched(machine, forget + "load()")
    assert unpatched(machine, forget + patch + "print(load())") == "{}\n"


def test_show_leak(machine):
    write(machine, "lights: {l_one: {number: 1}}\nshows: {blink: [{duration: 1s, lights: {l_one: white}}]}")
    play = """
import os
from mpf.tests.MpfTestCase import MpfTestCase
class Case(MpfTestCase):
    get_machine_path = lambda self: os.getcwd()
    get_config_file = lambda self: "config.yaml"
    def runTest(self):
        before = len(self.machine.light_player.instances)
        for _ in range(10):
            self.machine.shows["blink"].play(loops=0)
            self.advance_time_and_run(2)
        print(len(self.machine.light_player.instances) - before)
Case().debug()
"""
    assert unpatched(machine, play) == "10\n"


def test_crash_reports(machine):
    (machine / "boom.py").write_text(
        "from mpf.core.custom_code import CustomCode\n"
        "class Boom(CustomCode):\n"
        "    def on_load(self): self.delay.add(1, lambda: 1 / 0)\n"
    )
    write(machine, "custom_code: [boom.Boom]\nmpf: {report_crashes: never}\nbcp: {servers: {url_style: {port: 0}}}")
    done = subprocess.run([BIN / "mpf", "game", machine, "-t", "-b", "-x"], capture_output=True, text=True, timeout=90)
    assert (done.returncode, "ZeroDivisionError" in done.stdout + done.stderr) == (0, True)


def test_plain_mc(machine):
    absent = "import sys; sys.modules['mpfmc.uix.bitmap_font.bitmap_font'] = None; import mpfmc.core.mc"
    assert "ModuleNotFoundError" in unpatched(machine, absent)


@pytest.fixture(scope="module")
def stock_mc(xvfb, tmp_path_factory):
    """What stock_mc.py saw in an MC with none of our patches but plain_mc."""
    machine = tmp_path_factory.mktemp("machine")
    (machine / "config").mkdir()
    with socket.socket() as spare:
        spare.bind(("127.0.0.1", 0))
        port = spare.getsockname()[1]
    write(machine, f"mpf-mc: {{bcp_port: {port}, bcp_interface: 127.0.0.1}}\nsound_system: {{enabled: false}}")
    output = unpatched(machine, Path(__file__).with_name("stock_mc.py").read_text(), DISPLAY=xvfb)
    assert (machine / "seen.json").exists(), output
    return json.loads((machine / "seen.json").read_text())


def test_mc_port(stock_mc):
    assert stock_mc["a stranger connected"]


def test_mc_inbox(stock_mc):
    assert stock_mc["a message waited for the next frame"]


def test_mc_display(stock_mc):
    assert (stock_mc["the display gets touches"], stock_mc["it is clipped"]) == (False, True)


def test_mc_video(stock_mc):
    assert "ffpyplayer" not in stock_mc["with no video player"]


def test_mc_modes(stock_mc):
    assert "No folder found" in stock_mc["with a mode from elsewhere"]


def test_mc_exit(stock_mc):
    assert stock_mc["its listener outlived a request to stop"]


def test_shared_config(machine):
    write(machine, "config: [liftoff/config/cabinet.yaml]")
    assert "No such file" in unpatched(machine, LOAD)


def test_overlay_folders(machine):
    write(machine, "game: {}")
    (machine / "mine" / "modes" / "extra" / "config").mkdir(parents=True)
    (machine / "mine" / "modes" / "extra" / "config" / "extra.yaml").write_text("#config_version=6\nmode: {}")
    (machine / "mine" / "mine.yaml").write_text("#config_version=6\nmodes: [extra]")
    code = LOAD.replace('["config.yaml"]', '["config.yaml", "../mine/mine.yaml"]')
    assert "No config found for mode 'extra'" in unpatched(machine, code)


def test_more_sections(machine):
    write(machine, "mpf: {config_players: {cabinet: liftoff.cabinet.player.CabinetPlayer}}\ncabinet_player: {}")
    assert "that section name is unknown" in unpatched(machine, LOAD)


def test_mistyped_names(machine):
    quiet = "mpf: {report_crashes: never}\nbcp: {servers: {url_style: {port: 0}}}\n"
    write(machine, quiet + "coils: {c_pop_top: {number: 1}, c_pop_tpo: {default_pulse_ms: 17}}")
    done = subprocess.run([BIN / "mpf", "game", machine, "-t", "-b", "-x"], capture_output=True, text=True, timeout=90)
    assert "c_pop_tpo" in done.stdout + done.stderr
    assert "Did you mean" not in done.stdout + done.stderr
