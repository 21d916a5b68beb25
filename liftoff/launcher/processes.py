"""The bodies of the two processes. Each returns when asked to stop, and raises if it crashes.

MPF's own commands end with status 0 after a crash, and can offer to send a report home; these do neither.
"""

import os
import signal
import socket
import threading
from collections.abc import Callable
from typing import Any

from liftoff.launcher.launch import Launch
from liftoff.launcher.private_link import Doorstep, Exchange

STOCK_CLIENT = "mpf.core.bcp.bcp_socket_client.BCPClientSocket"
MONITOR_SERVER, MONITOR_PORT = "url_style", 5051


def on_stop_signal(stop: Callable[[], object]) -> None:
    hang_up = [] if signal.getsignal(signal.SIGHUP) == signal.SIG_IGN else [signal.SIGHUP]  # nohup is obeyed
    for number in (signal.SIGINT, signal.SIGTERM, *hang_up):
        signal.signal(number, lambda *args: stop())


def run_mpf(launch: Launch, config: Any, exchange: Exchange) -> None:
    import mpf.core.machine

    sections = config.get_machine_config()
    _choose_ports(sections["bcp"], launch.monitor)
    if launch.rpu_port:
        sections["rpu"] = (sections.get("rpu") or {}) | {"port": launch.rpu_port}
    crashes: list[BaseException] = []
    mpf.core.machine.report_crash = lambda error, *args: crashes.append(error)
    machine = mpf.core.machine.MachineController(launch.options() | {"await_mc": exchange.await_mc}, config)
    on_stop_signal(lambda: machine.stop("Asked to stop"))
    machine.run()
    if machine._exception and not crashes:  # a task failed during boot
        crashes.append(machine._exception.get("exception") or RuntimeError(machine._exception["message"]))
    if crashes:
        raise crashes[0]


def _choose_ports(bcp: dict[str, Any], monitor: bool) -> None:
    """Whoever can reach MPF's port can fire coils, so it is open only on request, and only to this computer."""
    servers = bcp["servers"] = bcp.get("servers") or {}
    port = servers.pop(MONITOR_SERVER, {}).get("port", MONITOR_PORT)
    if monitor:
        servers[MONITOR_SERVER] = {"ip": "127.0.0.1", "port": port, "type": STOCK_CLIENT}
    if (link := (bcp.get("connections") or {}).get("local_display")) and link["type"] == STOCK_CLIENT:
        link["type"] = "liftoff.backbox.feed.link.Link"


def links(config: Any) -> list[dict[str, Any]]:
    """MPF's connections to MC."""
    return list(((config.get_machine_config().get("bcp") or {}).get("connections") or {}).values())


def run_mc(launch: Launch, connection: socket.socket) -> None:
    os.environ.update(KIVY_NO_ARGS="1", KIVY_NO_CONFIG="1", KIVY_LOG_MODE="PYTHON", KIVY_NO_FILELOG="1")
    config = launch.load("load_mc_config")

    from mpfmc.core.bcp_server import BCPServer
    from mpfmc.core.mc import MpfMc

    BCPServer.setup_server_socket = lambda server, *address: setattr(server, "socket", Doorstep(connection))
    thread_stopper = threading.Event()
    mc = MpfMc(options=launch.options(), config=config, thread_stopper=thread_stopper)
    on_stop_signal(lambda: mc.clock.schedule_once(lambda dt: mc.stop()))
    try:
        mc.run()
    finally:
        thread_stopper.set()
