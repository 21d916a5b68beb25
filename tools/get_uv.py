"""Puts uv in .tools, as an ordinary user. Like bootstrap.py, it runs on Python 3.9 with nothing installed."""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
import tempfile
from importlib.util import find_spec
from pathlib import Path

UV_VERSION = "0.14.1"
ROOT = Path(__file__).resolve().parents[1]
TOOLS = ROOT / ".tools"


def uv() -> str:
    """The program's path."""
    if not (TOOLS / f"uv-{UV_VERSION}.dist-info").is_dir():
        print("Installing uv, a Python package manager, into .tools", file=sys.stderr)
        shutil.rmtree(TOOLS, ignore_errors=True)
        with tempfile.TemporaryDirectory() as scratch:
            options = ["--quiet", "--no-compile", "--disable-pip-version-check", "--only-binary", ":all:"]
            command = [*_pip(Path(scratch)), "install", *options, "--target", str(TOOLS), f"uv=={UV_VERSION}"]
            quiet = {"PIP_ROOT_USER_ACTION": "ignore", "PIP_USER": "0", "PIP_REQUIRE_VIRTUALENV": "0"}
            if subprocess.call(command, env={**os.environ, **quiet}):
                sys.exit("uv could not be installed: see the message above. The first start needs the network.")
    return str(next(path for path in TOOLS.glob("*/uv*") if path.name in ("uv", "uv.exe")))


def _pip(scratch: Path) -> list[str]:
    if find_spec("pip"):
        return [sys.executable, "-m", "pip"]
    if not (wheel := _pythons_own_pip() or _debians_pip(scratch)):
        sys.exit("Liftoff needs pip, and could not fetch it. Check the network, or install python3-pip.")
    return [sys.executable, str(wheel / "pip")]


def _pythons_own_pip() -> Path | None:
    spec = find_spec("ensurepip")
    return next(Path(spec.origin).parent.glob("_bundled/pip-*.whl"), None) if spec and spec.origin else None


def _debians_pip(scratch: Path) -> Path | None:
    """Debian and Ubuntu leave pip out. Their package of it can be fetched and unpacked with no sudo."""
    if not shutil.which("apt-get"):
        return None

    def succeeds(*command: str) -> bool:
        return subprocess.run(command, cwd=scratch, capture_output=True).returncode == 0

    if not succeeds("apt-get", "download", "python3-pip-whl"):  # the system's package lists may be old, or absent
        (scratch / "partial").mkdir()
        own_lists = [f"-oDir::State::Lists={scratch}", f"-oDir::Cache={scratch}", "-oAcquire::Languages=none"]
        succeeds("apt-get", *own_lists, "update")
        succeeds("apt-get", *own_lists, "download", "python3-pip-whl")
    for package in scratch.glob("*.deb"):
        succeeds("dpkg-deb", "--extract", str(package), ".")
    return next(scratch.glob("usr/share/python-wheels/pip-*.whl"), None)
