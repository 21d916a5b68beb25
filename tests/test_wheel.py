import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

ROOT = Path(__file__).parents[1]
PACKAGES = ("liftoff", "machines", "mpf_platforms", "solar_conquest")
NOT_SOURCE = shutil.ignore_patterns("__pycache__", "logs", "build")
PLAY_EVERYTHING = """
import solar_conquest.engine
from liftoff.headless import LISTENERS, Headless
from liftoff.paths import tables
for folder in tables().values():
    with Headless(folder, platform="desktop", listeners=LISTENERS, stored=True) as table:
        table.hit_and_release_switch("s_start")
        table.wait(2)
        print(folder, table.cabinet.state)
"""


def test_the_wheel_holds_every_file_and_runs_outside_the_checkout(tmp_path, data_folder):
    source, site = tmp_path / "source", tmp_path / "site"
    for package in PACKAGES:
        shutil.copytree(ROOT / package, source / package, ignore=NOT_SOURCE)
    needed = {str(p.relative_to(source)) for p in source.rglob("*") if p.is_file() and p.suffix != ".md"}
    for name in ("setup.cfg", "pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, source)
    build = "import setuptools.build_meta as backend; backend.build_wheel('dist')"
    subprocess.run([sys.executable, "-c", build], cwd=source, check=True, capture_output=True)
    with zipfile.ZipFile(next(source.glob("dist/*.whl"))) as wheel:
        assert needed - set(wheel.namelist()) == set()
        wheel.extractall(site)

    played = subprocess.run([sys.executable, "-B", "-c", PLAY_EVERYTHING], cwd=site, capture_output=True, text=True)
    assert played.stdout.splitlines() == [
        f"{site}/machines/{name} play" for name in ("solarsystem23", "supersonic2022")
    ], played.stderr
    assert len(list(data_folder.glob("*/desktop/stored.json"))) == 2
    assert not list(site.glob("machines/*/data"))
