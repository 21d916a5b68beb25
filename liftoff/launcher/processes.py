"""The bodies of the processes. Each returns when asked to stop, and raises if it crashes."""

import asyncio
import os
import socket
import sys
import threading
from typing import Any

from liftoff.launcher.launch import Launch
from liftoff.launcher.private_link import READY, Exchange
from liftoff.launcher.stopping import on_stop_request
from liftoff.mpf_ext.patches.loading import patch_loading
from liftoff.screen import prepare_kivy, window_opens

STOCK_CLIENT = "mpf.core.bcp.bcp_socket_client.BCPClientSocket"
MONITOR_SERVER, MONITOR_PORT = "url_style", 5051
CONSOLE_NICENESS = 10  # the game comes first


def run_mpf(launch: Launch, config: Any, exchanges: dict[str, Exchange]) -> None:
    from mpf.core.machine import MachineController

    from liftoff.mpf_ext.patches.crash_reports import run_or_raise

    patch_loading()
    sections = config.get_machine_config()
    _choose_ports(sections["bcp"], launch.monitor)
    if not launch.keeps_data:
        sections["mpf"]["save_machine_vars_to_disk"] = False
    if launch.rpu_port:
        sections["rpu"] = (sections.get("rpu") or {}) | {"port": launch.rpu_port}
    if launch.console:
        sections["mpf"]["core_modules"]["console"] = "liftoff.console.agent.link.Agent"
    peers = {f"await_{name}": exchange.await_peer for name, exchange in exchanges.items()}
    machine = MachineController(launch.options() | peers, config)
    on_stop_request(lambda: machine.stop("Asked to stop"))
    run_or_raise(machine)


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


def run_mc(launch: Launch, connection: socket.socket) -> str | None:
    """Returns the game that the player has chosen to play next, if any."""
    prepare_kivy()
    config = launch.load("load_mc_config")

    from mpfmc.core.mc import MpfMc

    from liftoff.mpf_ext.patches.mc_modes import use_loaded_mode_paths
    from liftoff.mpf_ext.patches.mc_port import listen_only_to
    from liftoff.mpf_ext.patches.mc_video import explain_missing_player

    listen_only_to(connection, READY)
    explain_missing_player()
    use_loaded_mode_paths()
    thread_stopper = threading.Event()
    chosen: list[str] = []
    try:
        with window_opens():
            mc = MpfMc(
                options=launch.options() | {"play_next": chosen.append}, config=config, thread_stopper=thread_stopper
            )
            on_stop_request(lambda: mc.clock.schedule_once(lambda dt: mc.stop()))
            mc.run()
    finally:
        thread_stopper.set()
    return chosen[0] if chosen else None


def run_console(launch: Launch, config: Any, connection: socket.socket) -> None:
    if sys.platform != "win32":
        os.nice(CONSOLE_NICENESS)

    from liftoff.console.server.main import serve

    assert launch.console
    asyncio.run(serve(*launch.console, config.get_machine_config(), connection, READY))
