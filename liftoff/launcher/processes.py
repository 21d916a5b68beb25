"""The bodies of the two processes. Each returns when asked to stop, and raises if it crashes.

MPF's own commands end with status 0 after a crash, and can offer to send a report home; these do neither.
"""

import os
import signal
import threading
from collections.abc import Callable
from typing import Any

from mpf.core.bcp.bcp_server import BcpServer
from mpf.exceptions.runtime_error import MpfRuntimeError

from liftoff.launcher.launch import Launch

STOCK_LINK_PORT = 5050


def on_stop_signal(stop: Callable[[], object]) -> None:
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *args: stop())


def run_mpf(launch: Launch, config: Any) -> None:
    import mpf.core.bcp.bcp
    import mpf.core.machine

    for link in links(config):
        if link.get("port") == STOCK_LINK_PORT:
            link["port"] = launch.link_port
    mpf.core.bcp.bcp.BcpServer = AnyPortServer
    crashes: list[BaseException] = []
    mpf.core.machine.report_crash = lambda error, *args: crashes.append(error)
    machine = mpf.core.machine.MachineController(launch.options(), config)
    on_stop_signal(lambda: machine.stop("Asked to stop"))
    machine.run()
    if machine._exception and not crashes:  # a task failed during boot
        crashes.append(machine._exception.get("exception") or RuntimeError(machine._exception["message"]))
    if crashes:
        raise crashes[0]


class AnyPortServer(BcpServer):
    """Lets two tables run at once. MPF Monitor's usual port goes to the first."""

    async def start(self) -> None:
        try:
            await super().start()
        except MpfRuntimeError:
            self._port = 0
            await super().start()


def links(config: Any) -> list[dict[str, Any]]:
    """MPF's connections to MC."""
    return list(((config.get_machine_config().get("bcp") or {}).get("connections") or {}).values())


def run_mc(launch: Launch) -> None:
    os.environ.update(KIVY_NO_ARGS="1", KIVY_NO_CONFIG="1", KIVY_LOG_MODE="PYTHON", KIVY_NO_FILELOG="1")
    config = launch.load("load_mc_config")
    settings = config.get_machine_config()["mpf-mc"]
    if settings["bcp_port"] == STOCK_LINK_PORT:
        settings["bcp_port"] = launch.link_port

    from mpfmc.core.mc import MpfMc

    thread_stopper = threading.Event()
    mc = MpfMc(options=launch.options(), config=config, thread_stopper=thread_stopper)
    on_stop_signal(lambda: mc.clock.schedule_once(lambda dt: mc.stop()))
    try:
        mc.run()
    finally:
        thread_stopper.set()
