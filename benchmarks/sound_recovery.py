"""How soon sound returns after the sound server is killed and started again, in a game that the autoplayer plays.

It starts servers of its own, so it needs Debian's pipewire, pipewire-pulse, wireplumber, pulseaudio, pulseaudio-utils
and dbus.
"""

import contextlib
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator

from benchmarks.report import report
from tools.x_server import x_server

RESTARTS, PATIENCE_S = 5, 30
SERVERS = {
    "pipewire": [["pipewire"], ["wireplumber"], ["pipewire-pulse"]],
    "pulseaudio": [["pulseaudio", "-n", "--exit-idle-time=-1", "--load=module-native-protocol-unix"]],
}


@contextlib.contextmanager
def running(*command: str) -> Iterator[subprocess.Popen[bytes]]:
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        try:
            yield process
        finally:
            process.kill()


def seconds_to_sound(server: str) -> float:
    """Starts the server with a card that only records, and kills it once something has been heard."""
    with contextlib.ExitStack() as stack:
        for command in SERVERS[server]:
            stack.enter_context(running(*command))
            time.sleep(0.3)
        subprocess.run(["pactl", "load-module", "module-null-sink", "sink_name=card"], check=True, capture_output=True)
        began = time.monotonic()
        recorder = stack.enter_context(running("parec", "--device=card.monitor", "--latency-msec=20"))
        assert recorder.stdout
        while not any(recorder.stdout.read(1024)):
            if time.monotonic() > began + PATIENCE_S:
                sys.exit(f"No sound came back under {server}.")
        return time.monotonic() - began


def main() -> None:
    figures = {}
    for server in SERVERS:
        with tempfile.TemporaryDirectory() as folder, x_server(1280, 720) as os.environ["DISPLAY"]:
            os.environ.update(HOME=folder, XDG_RUNTIME_DIR=folder, DBUS_SESSION_BUS_ADDRESS=f"unix:path={folder}/bus")
            with (
                running("dbus-daemon", "--session", f"--address=unix:path={folder}/bus"),
                running(sys.executable, "-m", "liftoff", "play", "supersonic2022", "--demo"),
            ):
                time.sleep(8)  # the game starts with no sound server at all
                waits = []
                for _ in range(RESTARTS):
                    waits.append(seconds_to_sound(server))
                    time.sleep(1.3)
            figures[f"{server}: slowest return, s"] = max(waits)
    report(figures)


if __name__ == "__main__":
    main()
