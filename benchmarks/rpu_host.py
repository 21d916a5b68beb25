"""CPU that MPF spends on our platform and on its own `lisy`, each on a pseudo-terminal and the wall clock.

The board runs in another thread, which is not counted. Both figures include MPF's own switch handling.
"""

import asyncio
import logging
import os
import threading
import time
import tty
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from mpf.core.clock import ClockBase
from mpf.platforms.lisy.defines import LisyDefines

from benchmarks.report import report
from liftoff.mpf_ext.patches.config_cache import use_private_cache
from mpf_platforms.rpu.simulator.bench import Bench
from mpf_platforms.rpu.simulator.live import live
from tools.rigs.rpu.rig import load_machine

SECONDS = 5
CHANGE_EVERY = 0.025
CONFIG = "#config_version=6\nswitches: {s_target: {number: 1}}\n"
LISY_REPLIES = {
    LisyDefines.GeneralReset: b"\0",
    LisyDefines.GeneralWatchdog: b"\0",
    LisyDefines.InfoGetConnectedLisyHardware: b"APC\0",
    LisyDefines.InfoLisyVersion: b"1.0\0",
    LisyDefines.InfoGetApiVersion: b"0.08\0",
    LisyDefines.InfoGetNumberOfLamps: b"\x3c",
    LisyDefines.InfoGetNumberOfSolenoids: b"\x0f",
    LisyDefines.InfoGetNumberOfDisplays: b"\x05",
    LisyDefines.InfoGetSwitchCount: b"\x28",
}


class Target:
    """A switch that changes at a steady rate while `busy`."""

    busy = False

    def closed(self) -> bool:
        return self.busy and int(time.monotonic() / CHANGE_EVERY) % 2 == 1


@contextmanager
def rpu_board(closed: Callable[[], bool]) -> Iterator[dict[str, object]]:
    with Bench(3) as bench, live(bench, lambda: bench.set_switch(1, closed())) as cable:
        yield {"port": cable.port}


@contextmanager
def lisy_board(closed: Callable[[], bool]) -> Iterator[dict[str, object]]:
    """Just enough of LISY's protocol to report one switch."""
    board_end, host_end = os.openpty()
    tty.setraw(host_end)

    def answer() -> None:
        reported = False
        with suppress(OSError):
            while request := os.read(board_end, 1)[0:1]:
                reply = LISY_REPLIES.get(request[0], b"\x7f")
                if request[0] == LisyDefines.SwitchesGetStatusOfSwitch:
                    os.read(board_end, 1)
                    reply = b"\0"
                elif request[0] == LisyDefines.SwitchesGetChangedSwitches and closed() != reported:
                    reported = not reported
                    reply = bytes([reported << 7 | 1])
                os.write(board_end, reply)

    threading.Thread(target=answer, daemon=True).start()
    yield {"connection": "serial", "port": os.ttyname(host_end), "baud": 115200}
    os.close(host_end)


def costs(platform: str) -> dict[str, float]:
    target, changes = Target(), []
    board = {"rpu": rpu_board, "lisy": lisy_board}[platform]
    with TemporaryDirectory() as folder, board(target.closed) as section:
        (Path(folder) / "config").mkdir()
        (Path(folder) / "config" / "config.yaml").write_text(CONFIG)
        loop = asyncio.new_event_loop()
        sections = {"hardware": {"platform": platform}, platform: section}
        sections["playfields"] = {"playfield": {"tags": "default", "default_source_device": None}}
        machine = load_machine(ClockBase(loop=loop), folder, "config.yaml", sections)
        loop.run_until_complete(machine.initialize())
        machine.switch_controller.add_monitor(changes.append)

        def cpu_seconds(*, busy: bool) -> float:
            target.busy, began = busy, time.thread_time()
            loop.run_until_complete(asyncio.sleep(SECONDS))
            return time.thread_time() - began

        idle, busy = cpu_seconds(busy=False), cpu_seconds(busy=True)
        machine.shutdown()
    return {
        f"{platform}_idle_cpu_percent": 100 * idle / SECONDS,
        f"{platform}_busy_cpu_percent": 100 * busy / SECONDS,
        f"{platform}_event_cpu_us": 1e6 * (busy - idle) / len(changes),
    }


def host_costs() -> dict[str, float]:
    logging.disable(logging.WARNING)
    use_private_cache()
    return costs("rpu") | costs("lisy")


if __name__ == "__main__":
    report(host_costs())
