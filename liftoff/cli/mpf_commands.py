"""Our `mpf both` and `mpf test`, for tables on our cabinet. Every `mpf` command imports this, so it stays light."""

import argparse
import logging
import os
import sys
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path

from liftoff.errors import UserError
from liftoff.mpf_ext.patches.loading import is_on_cabinet, patch_loading
from liftoff.mpf_ext.patches.plain_mc import do_without_compiled_mc, do_without_in_stock_both

Command = Callable[[str, str, list[str]], None]


def both_command() -> tuple[str, Command]:
    """MPF calls this before it runs any command."""
    if _is_ours():
        patch_loading()
    if find_spec("mpfmc"):  # so that `mpf mc` and MPF's own `both` can start the MC that we install
        do_without_compiled_mc()
        if sys.argv[1:2] == ["both"]:
            do_without_in_stock_both()
    return _name_for("both"), _both


def test_command() -> tuple[str, Command]:
    return _name_for("test"), _test


def _name_for(command: str) -> str:
    """A plugin's command hides MPF's own, so ours answers to that name only when the folder is a table of ours."""
    return command if _is_ours() else f"liftoff-{command}"


def _is_ours() -> bool:
    """MPF takes the folder after the command, or in its place, or else the current one."""
    named = [Path(word) for word in sys.argv[1:3] if Path(word, "config").is_dir()]
    return is_on_cabinet(named[-1] if named else Path())


def _both(mpf_path: str, machine_path: str, args: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="mpf both", add_help=False, allow_abbrev=False)
    parser.add_argument("-c", dest="configfile", default="config.yaml")
    parser.add_argument("-b", dest="bcp", action="store_false")
    parser.add_argument("-t", dest="text_ui", action="store_false")
    parser.add_argument("-x", dest="force_platform", action="store_const", const="virtual")
    parser.add_argument("-X", dest="force_platform", action="store_const", const="smart_virtual")
    parser.add_argument("-a", dest="no_load_cache", action="store_true")
    parser.add_argument("-A", dest="create_config_cache", action="store_false")
    parser.add_argument("-P", dest="production", action="store_true")
    parser.add_argument("-f", dest="force_assets_load", action="store_true")
    parser.add_argument("-v", dest="file_level", action="store_const", const=logging.DEBUG, default=15)
    parser.add_argument("-V", dest="console_level", action="store_const", const=logging.DEBUG, default=logging.INFO)
    parser.add_argument("-l", dest="mpf_log")
    parser.add_argument("-L", dest="mc_log")
    parser.add_argument("--no-sound", action="store_true")
    parser.add_argument("--monitor", action="store_true")
    options, others = parser.parse_known_args(args)
    folder = Path(machine_path).resolve()
    if others:
        from mpf.commands.both import Command as StockBoth

        StockBoth(mpf_path, machine_path, args)
        return

    from liftoff.launcher.launch import Launch
    from liftoff.launcher.supervisor import supervise
    from liftoff.screen import NoScreenError, check_cabinet_screen, require_screen

    options.configfile = options.configfile.split(",")
    options.text_ui &= sys.stdout.isatty() and "TERM" in os.environ
    if options.production and options.console_level == logging.INFO:
        options.console_level = logging.ERROR
    try:
        if options.bcp and any(Path(name).stem == "rpu" for name in options.configfile):
            check_cabinet_screen()
        elif options.bcp:
            try:
                require_screen()
            except NoScreenError as error:  # MPF runs on a server too, so this is only a warning
                print(error, file=sys.stderr)
        supervise(Launch(folder, **vars(options)))
    except UserError as error:
        sys.exit(str(error))


def _test(mpf_path: str, machine_path: str, args: list[str]) -> None:
    """MPF's own is broken, and takes no folder. This runs pytest on the table's tests, and the cabinet's for it."""
    folder = Path(machine_path).resolve()
    tests = folder.parent.parent / "tests"
    if (folder / "tests").is_dir():
        os.chdir(folder)  # where MpfMachineTestCase looks for the machine
        chosen = ["-p", "liftoff.testing", "tests"]
    elif (tests / "machines" / folder.name).is_dir():
        shared = [tests / "liftoff" / "cabinet", *(tests / "machines").glob("test_*.py")]
        chosen = [*map(str, [tests / "machines" / folder.name, *shared]), f"--table={folder.name}"]
    else:
        sys.exit(f"{folder} has no tests folder. The Liftoff tables' tests come with the source, not the wheel.")
    try:
        import pytest
    except ImportError:
        sys.exit("pytest is not installed. Run `./play --add test`, or install Liftoff's `test` extra.")
    sys.exit(pytest.main([*chosen, *args]))
