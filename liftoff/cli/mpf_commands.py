"""Our versions of `mpf both` and `mpf test`. Every `mpf` command imports this module, so it stays light."""

import argparse
import logging
import os
import sys
from collections.abc import Callable
from pathlib import Path

from liftoff.errors import UserError

Command = Callable[[str, str, list[str]], None]


def both_command() -> tuple[str, Command]:
    return "both", _both


def test_command() -> tuple[str, Command]:
    return "test", _test


def _both(mpf_path: str, machine_path: str, args: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="mpf both", add_help=False, allow_abbrev=False)
    parser.add_argument("-c", dest="configfile", default="config.yaml")
    parser.add_argument("-b", dest="bcp", action="store_false")
    parser.add_argument("-t", dest="text_ui", action="store_false")
    parser.add_argument("-x", dest="force_platform", action="store_const", const="virtual")
    parser.add_argument("-X", dest="force_platform", action="store_const", const="smart_virtual")
    parser.add_argument("-a", dest="no_load_cache", action="store_true")
    parser.add_argument("-f", dest="force_assets_load", action="store_true")
    parser.add_argument("-v", dest="file_level", action="store_const", const=logging.DEBUG, default=15)
    parser.add_argument("-V", dest="console_level", action="store_const", const=logging.DEBUG, default=logging.INFO)
    parser.add_argument("-l", dest="mpf_log")
    parser.add_argument("-L", dest="mc_log")
    parser.add_argument("--no-sound", action="store_true")
    parser.add_argument("--monitor", action="store_true")
    options, others = parser.parse_known_args(args)
    folder = Path(machine_path).resolve()
    if others or not (folder / "modes" / "cabinet").is_dir():
        from mpf.commands.both import Command as StockBoth

        StockBoth(mpf_path, machine_path, args)
        return

    from liftoff.launcher.launch import Launch
    from liftoff.launcher.supervisor import supervise
    from liftoff.screen import require_screen

    options.configfile = options.configfile.split(",")
    options.text_ui &= sys.stdout.isatty() and "TERM" in os.environ
    try:
        if options.bcp:
            require_screen()
    except UserError as error:  # MPF runs with no screen, so this is only a warning
        print(error, file=sys.stderr)
    try:
        supervise(Launch(folder, **vars(options)))
    except UserError as error:
        sys.exit(str(error))


def _test(mpf_path: str, machine_path: str, args: list[str]) -> None:
    """MPF's own is broken, and takes no folder. This runs pytest on the table's tests, and the cabinet's for it."""
    folder = Path(machine_path).resolve()
    tests = folder.parents[1] / "tests"
    if (tests / "machines" / folder.name).is_dir():
        shared = [tests / "liftoff" / "cabinet", *(tests / "machines").glob("test_*.py")]
        chosen = [*map(str, [tests / "machines" / folder.name, *shared]), f"--table={folder.name}"]
    elif (folder / "tests").is_dir():
        chosen = [str(folder / "tests")]
    else:
        sys.exit(f"{folder} has no tests folder. The Liftoff tables' tests come with the source, not the wheel.")
    try:
        import pytest
    except ImportError:
        sys.exit("pytest is not installed. Run ./check once, or install Liftoff's `test` extra.")
    sys.exit(pytest.main([*chosen, *args]))
