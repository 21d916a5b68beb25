"""The commands as a user types them."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from liftoff.testing import Table

ROOT = Path(__file__).parents[2]
BIN = Path(sys.executable).parent


def run(*words, cwd=None, **environment):
    env = {name: value for name, value in os.environ.items() if name not in ("DISPLAY", "SDL_VIDEODRIVER")}
    command = [BIN / words[0], *words[1:]]
    return subprocess.run(command, cwd=cwd, env=env | environment, capture_output=True, text=True, timeout=120)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["play", "galaxy"], "no table 'galaxy'. Choose solarsystem23 or supersonic2022"),
        (["play"], "no screen"),
        (["play", "--rpu", "--demo"], "--demo"),
        (["play", "--config", "absent.yaml"], "absent.yaml"),
        (["replay", "absent.log"], "Cannot read absent.log"),
        (["service", "solarsystem23", "--output", "/proc/unit.service"], "Cannot write /proc/unit.service"),
        (["plya"], "plya"),
    ],
)
def test_a_mistake_is_named_without_a_traceback(words, cause):
    result = run("liftoff", *words)
    assert result.returncode != 0
    assert cause in result.stderr
    assert "Traceback" not in result.stderr


@pytest.mark.parametrize(
    ("yaml", "cause"),
    [
        ("coils:\n  c_saucer: {default_pulse_ms: [oops", "mine.yaml"),
        ("coilz:\n  c_saucer: {}", 'Did you mean "coils:"'),
        ("coils:\n  c_saucer: {default_puls_ms: 30}", "default_puls_ms"),
        ("coils:\n  c_saucer: {default_pulse_ms: 900}", "c_saucer"),
    ],
)
def test_a_mistake_in_yaml_is_named_without_a_traceback(tmp_path, yaml, cause):
    (tmp_path / "mine.yaml").write_text(f"#config_version=6\n{yaml}\n")
    result = run("mpf", "both", ROOT / "machines/solarsystem23", "-b", "-c", f"config,{tmp_path}/mine.yaml")
    assert result.returncode == 1
    assert cause in result.stderr
    assert "Traceback" not in result.stderr


def test_an_overlay_as_an_editor_saves_it_works_and_one_with_no_version_is_named(tmp_path):
    overlay = tmp_path / "mine.yaml"
    text = "# Zoë's weak saucer\n---\n# config_version = 6\ncoils:\n  c_saucer: {default_pulse_ms: 33}\n"
    overlay.write_text(text, encoding="utf-8-sig", newline="\r\n")
    (tmp_path / "both.yaml").write_text(
        f"#config_version=6\nconfig: [{ROOT}/machines/solarsystem23/config/config.yaml, mine.yaml]"
    )
    with Table("solarsystem23", config=str(tmp_path / "both.yaml")) as table:
        table.start()
        table.hit("saucer", gap=2)
        assert table.pulses[-1][1:] == ("saucer", 33)
    overlay.write_text("coils: {}")
    result = run("liftoff", "play", "--rpu", "--no-window", "--config", overlay)
    assert result.stderr == f"liftoff: {overlay} needs the line #config_version=6 at its top.\n"


def test_the_real_machine_never_falls_back_to_the_desktop(tmp_path):
    (tmp_path / "mine.yaml").write_text(f"#config_version=6\nrpu:\n  port: {tmp_path}/unplugged\n")
    result = run("liftoff", "play", "supersonic2022", "--rpu", "--no-window", "--config", tmp_path / "mine.yaml")
    assert result.returncode == 1
    assert "unplugged" in result.stderr
    assert "Traceback" not in result.stderr


def test_the_service_unit_is_sound_whatever_the_paths(tmp_path):
    result = run("liftoff", "service", "Supersonic2022", cwd=tmp_path, LIFTOFF_DATA=str(tmp_path / 'my "100%" data'))
    unit = tmp_path / "liftoff-supersonic2022.service"
    assert "systemctl enable --now liftoff-supersonic2022.service" in result.stdout
    for line in ("Restart=always", "KillSignal=SIGINT", '"--rpu"', r'my \"100%%\" data"'):
        assert line in unit.read_text()
    if shutil.which("systemd-analyze"):
        verified = subprocess.run(["systemd-analyze", "verify", unit], capture_output=True, text=True)
        assert verified.returncode == 0
        assert unit.name not in verified.stderr


@pytest.mark.parametrize(("table", "test"), [("solarsystem23", "test_ss_3_"), ("supersonic2022", "test_su_73_")])
def test_mpf_test_runs_a_table_s_tests(table, test):
    result = run("mpf", "test", f"machines/{table}", "-k", test, "-v", "-p", "no:cacheprovider", cwd=ROOT)
    assert result.returncode == 0, result.stdout
    assert "PASSED" in result.stdout
    assert all(table in line for line in result.stdout.splitlines() if "PASSED" in line)


def test_play_says_what_to_install_where_there_is_no_python(tmp_path):
    result = subprocess.run([ROOT / "play"], env={"PATH": str(tmp_path)}, capture_output=True, text=True)
    assert (result.returncode, "needs python3" in result.stderr) == (1, True)


def test_play_runs_any_command_from_any_folder_and_installs_nothing_twice(tmp_path):
    offline = os.environ | {"UV_OFFLINE": "1"}
    result = subprocess.run([ROOT / "play", "replay", "absent.log"], cwd=tmp_path, env=offline, capture_output=True)
    assert result.stderr.startswith(b"liftoff: Cannot read absent.log")


@pytest.mark.parametrize(
    ("yaml", "cause"),
    [
        ("coils:\n  c_pop_tpo: {default_pulse_ms: 17}", "Did you mean c_pop_top?"),
        ("coils:\n  c_saucer: {allow_enable: true}", "would burn"),
        ("rpu: {prot: /dev/ttyUSB0}", "Did you mean port?"),
    ],
)
def test_no_unit_is_written_for_an_overlay_that_the_real_machine_would_refuse(tmp_path, yaml, cause):
    (tmp_path / "mine.yaml").write_text(f"#config_version=6\n{yaml}\n")
    result = run("liftoff", "service", "solarsystem23", "--config", "mine.yaml", cwd=tmp_path)
    assert (result.returncode, list(tmp_path.glob("*.service"))) == (1, [])
    assert cause in result.stderr


@pytest.mark.parametrize("locale", ["C", "C.UTF-8"])
@pytest.mark.parametrize(("name", "in_unit"), [("Zoë".encode(), "Zoë".encode()), (b"Zo\xeb", rb"Zo\xeb")])
def test_a_path_in_the_unit_keeps_its_bytes(tmp_path, locale, name, in_unit):
    (home := tmp_path / os.fsdecode(name)).mkdir()
    (home / "mine.yaml").write_text("#config_version=6\nrpu: {port: /dev/absent}")
    environment = {"LC_ALL": locale, "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0", "LIFTOFF_DATA": str(home)}
    command = [BIN / "liftoff", "service", "solarsystem23", "--config", home / "mine.yaml", "--output", home]
    result = subprocess.run(command, env=os.environ | environment, capture_output=True)
    assert b"Wrote " + bytes(home) in result.stdout, result.stderr
    unit = (home / "liftoff-solarsystem23.service").read_bytes()
    folder = bytes(tmp_path) + b"/" + in_unit
    assert b'"--config" "' + folder + b'/mine.yaml"' in unit
    assert b'"LIFTOFF_DATA=' + folder + b'"' in unit
    assert (b'ExecStart="/usr/bin/env"' in unit) == (name != in_unit)
