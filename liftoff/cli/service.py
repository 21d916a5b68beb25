"""`liftoff service`."""

import getpass
import os
import re
import shlex
import sys
from pathlib import Path
from typing import Annotated

import typer

from liftoff.addresses import parse_address
from liftoff.cli.options import Overlays
from liftoff.cli.play import Console, Monitor
from liftoff.errors import UserError
from liftoff.files import write_atomically
from liftoff.paths import data_folder, table_folder
from liftoff.screen import require_display_packages

UNIT = """\
[Unit]
Description=Liftoff: {name} on the RPU board
# The user's own services include PipeWire or PulseAudio.
Wants=user@{uid}.service
After=display-manager.service sound.target user@{uid}.service
StartLimitIntervalSec=0

[Service]
User={user}
SupplementaryGroups=dialout audio video
Environment={data}"DISPLAY=:0" "SDL_VIDEODRIVER=x11" "XDG_RUNTIME_DIR=/run/user/{uid}"
ExecStart={command}
Restart=always
RestartSec=3
KillSignal=SIGINT
KillMode=mixed
TimeoutStopSec=25

[Install]
WantedBy=multi-user.target
"""


def quoted(text: object) -> str:
    """One word of a unit file. A path keeps its bytes, whatever the locale and whether or not they are UTF-8."""
    escaped = os.fsencode(str(text)).replace(b"\\", b"\\\\").replace(b'"', b'\\"').replace(b"%", b"%%")
    escaped = re.sub(rb"[\0-\x1f\x7f]", lambda control: b"\\x%02x" % ord(control[0]), escaped)
    return f'"{escaped.decode(errors="backslashreplace")}"'


def _is_utf_8(text: str) -> bool:
    return os.fsencode(text).decode(errors="ignore").encode() == os.fsencode(text)


def _rehearse(folder: Path, overlays: list[Path]) -> None:
    """Boot as the unit will, but with no board, so that a mistake shows now and not as a dead cabinet."""
    from liftoff.headless import LISTENERS, Headless

    patches = {"mpf": {"platforms": {"rpu": "mpf_platforms.rpu.rehearsal.Rehearsal"}}}
    try:
        with Headless(folder, None, LISTENERS, config="rpu.yaml", patches=patches, overlays=overlays) as table:
            table.cabinet.storage.file_in(data_folder() / folder.name / "rpu").load()
    except UserError as error:
        raise UserError(f"{error}\nThe table would not start, so no unit was written.") from None


def command(
    table: Annotated[str, typer.Argument(help="A table's name, or the path of a machine folder.")],
    output: Annotated[Path | None, typer.Option(help="Where to write it. [default: ./liftoff-TABLE.service]")] = None,
    config: Overlays = None,
    window: Annotated[bool, typer.Option(help="Run the monitor and the host's sound.")] = True,
    monitor: Monitor = False,
    console: Console = None,
) -> None:
    """Write a systemd unit that runs the real machine from boot. Run it as the user who owns the game's data."""
    if sys.platform != "linux":
        raise UserError("A cabinet that starts at boot is supported only on Linux.")
    if window:
        require_display_packages()
    folder = table_folder(table)
    if console is not None:
        parse_address(console)
    _rehearse(folder, config or [])
    data = f"LIFTOFF_DATA={data_folder()}"
    words: list[object] = [] if _is_utf_8(data) else ["/usr/bin/env", data]  # systemd drops such a variable
    words += [sys.executable, "-m", "liftoff", "play", folder, "--rpu", *([] if window else ["--no-window"])]
    words += ["--monitor"] if monitor else []
    words += ["--console", console.strip()] if console else []
    words += [word for path in config or [] for word in ("--config", path.resolve())]
    unit = UNIT.format(
        name=quoted(folder.name)[1:-1],
        user=getpass.getuser(),
        uid=os.getuid(),
        data=f"{quoted(data)} " if _is_utf_8(data) else "",
        command=" ".join(quoted(word).replace("$", "$$") for word in words),
    )
    name = f"liftoff-{re.sub('[^A-Za-z0-9_]+', '-', folder.name).strip('-')}.service"  # all that systemd allows
    path = output / name if output and output.is_dir() else output or Path(name)
    try:
        write_atomically(path, unit)
    except OSError as error:
        raise UserError(f"Cannot write {path}: {error.strerror}.") from None
    print(f"Wrote {path}. To run it now and at every boot:")
    print(f"  sudo cp {shlex.quote(str(path))} /etc/systemd/system/")
    print(f"  sudo systemctl enable --now {shlex.quote(path.name)}")
