"""MPF and the media controller as real processes, which come and go."""

import asyncio
import contextlib
import gc
import json
import os
import subprocess
import sys
import time
from unittest.mock import MagicMock

import pytest
from mpf.core.bcp.bcp_socket_client import decode_command_string
from PIL import ImageGrab

from benchmarks import backbox_soak
from liftoff.backbox.feed import CONNECTED
from liftoff.backbox.feed.link import MOST_UNSENT_BYTES, CabinetLink
from liftoff.launcher.private_link import READY, Exchange

PATIENCE_S = 90
RUN = """
import socket, sys
from liftoff.launcher.launch import Launch
from liftoff.launcher.private_link import Exchange
from liftoff.launcher.processes import run_mc, run_mpf
from liftoff.paths import table_folder

process, descriptor, *configs = sys.argv[1:]
launch = Launch(table_folder("solarsystem23"), configs, force_platform="virtual", no_sound=True)
exchange = Exchange()
exchange._mpfs_end = end = socket.socket(fileno=int(descriptor))
run_mc(launch, end) if process == "mc" else run_mpf(launch, launch.load("load_mpf_config"), {"mc": exchange})
"""
OVERLAY = """#config_version=6
mc_custom_code:
  - tools.rigs.backbox.spy.Spy
"""
OWN_MODE = """#config_version=6
mode: {start_events: mode_attract_started, game_mode: false, stop_on_ball_end: false}
slide_player:
  mode_mine_started:
    mine: {widgets: [{type: text, text: Mine}]}
"""


@pytest.fixture
def start(xvfb, tmp_path, request):
    exchange, started = Exchange(), []
    exchange.socket_for_peer().close()  # the first pair goes only to an MPF that the supervisor starts

    def start(process, entry, overlay=OVERLAY):
        if not (path := tmp_path / "overlay.yaml").exists():
            path.write_text(overlay)
        with exchange.socket_for_peer() if process == "mc" else exchange._mpfs_end as end:
            command = [sys.executable, "-c", RUN, process, str(end.fileno()), entry, path]
            options = {"env": os.environ | {"DISPLAY": xvfb}, "cwd": request.config.rootpath}
            started.append(subprocess.Popen(command, pass_fds=[end.fileno()], **options))
        return started[-1]

    start.exchange = exchange
    yield start
    for process in started:
        process.kill()
        process.wait()


def seen(data_folder, condition):
    deadline, last = time.monotonic() + PATIENCE_S, None
    while time.monotonic() < deadline:
        with contextlib.suppress(FileNotFoundError):
            if condition(last := json.loads((data_folder / "spy.json").read_text())):
                return last
        time.sleep(0.1)
    pytest.fail(f"the monitor still shows {last}")


def xdotool(display, process, *words):
    command = ["xdotool", "search", "--all", "--pid", str(process.pid), "--class", ".", *words]
    return subprocess.check_output(command, env=os.environ | {"DISPLAY": display}, text=True)


@contextlib.contextmanager
def pretend_mc(exchange):
    """Yields ways to close switches, and to wait until the feed has given a value."""
    link = exchange.socket_for_peer()
    link.sendall(READY)
    link.settimeout(PATIENCE_S)
    with link, link.makefile("r") as lines:
        known = {}

        def switch(name, *states):
            for state in states:
                link.sendall(f"switch?name=s_{name}&state={state}\n".encode())
                time.sleep(0.1)

        def until(name, value):
            while known.get(name) != value:
                known.update(decode_command_string(lines.readline().strip())[1].get("news", {}))

        yield switch, until


def test_the_wait_for_a_slow_monitor_outlives_a_garbage_collection():
    async def boot():
        exchange, met = Exchange(), asyncio.get_running_loop().create_future()
        with exchange.socket_for_peer() as monitor:
            asyncio.ensure_future(exchange.await_peer()).add_done_callback(met.set_result)  # all that MPF does with it
            for _ in range(10):
                await asyncio.sleep(0)
            gc.collect()
            assert len(asyncio.all_tasks()) == 2
            monitor.sendall(READY)
            (await met).result()[1].close()

    asyncio.run(boot())


def test_a_cabinet_plays_on_while_monitors_come_and_go(start, data_folder, xvfb):
    mpf = start("mpf", "rpu.yaml")
    with pretend_mc(start.exchange) as (switch, until):  # it never answers MPF's reset, and leaves with no goodbye
        until("cabinet_state", "attract")
        switch("outhole", 1)
        switch("coin_1", 1, 0)
        switch("start", 1, 0)
        until("cabinet_state", "play")
        switch("outhole", 0)
        switch("pop_top", 1, 0)
        until("scores", [100])
    mc = start("mc", "rpu.yaml")
    shown = seen(data_folder, lambda now: {"PLAYER 1", "100", "SKILL SHOT"} <= set(now["words"]))
    assert (shown["window"], shown["width"], shown["pointer"]) == ([1920, 1080], 1280, False)
    assert not shown["own_slide"]
    assert "X=0\nY=0\nWIDTH=1920\nHEIGHT=1080" in xdotool(xvfb, mc, "getwindowgeometry", "--shell")
    mpf.kill()
    assert mc.wait(PATIENCE_S) == 0


def test_the_desktop_window_resizes_shows_an_owners_slide_and_closes_both(start, data_folder, xvfb, tmp_path):
    (tmp_path / "modes" / "mine" / "config").mkdir(parents=True)
    (tmp_path / "modes" / "mine" / "config" / "mine.yaml").write_text(OWN_MODE)
    mc, mpf = (start(process, "config.yaml", OVERLAY + "modes: [mine]") for process in ("mc", "mpf"))
    shown = seen(data_folder, lambda now: "INSERT COIN" in now["words"] and now["own_slide"])
    assert (shown["window"], shown["width"]) == ([1280, 720], 470)
    xdotool(xvfb, mc, "windowsize", "800", "600", "mousemove", "--window", "%1", "500", "300")
    seen(data_folder, lambda now: now["window"] == [800, 600] and "INSERT COIN" in now["words"])
    subprocess.run(["xdotool", "key", "Escape", "Up", "Return"], env=os.environ | {"DISPLAY": xvfb}, check=True)
    assert (mc.wait(PATIENCE_S), mpf.wait(PATIENCE_S)) == (0, 0)


def test_an_owners_widget_is_drawn_over_the_monitor_and_placed_on_it(start, data_folder, xvfb):
    square = "{type: rectangle, width: 40, height: 40, color: ff0000, x: left+100, y: 100}"
    overlay = f"{OVERLAY}widgets: {{square: {square}}}\nwidget_player: {{mode_attract_started: square}}"
    mc, _ = (start(process, "config.yaml", overlay) for process in ("mc", "mpf"))
    seen(data_folder, lambda now: "INSERT COIN" in now["words"])
    xdotool(xvfb, mc, "windowmove", "0", "0")
    seen(data_folder, lambda now: ImageGrab.grab(xdisplay=xvfb).getpixel((1280 - 470 + 100, 620)) == (255, 0, 0))


def test_a_crash_in_one_of_mcs_threads_is_a_failure(start, data_folder):
    data_folder.mkdir()
    (data_folder / "crash_a_thread").touch()
    assert start("mc", "rpu.yaml").wait(PATIENCE_S) == 1


def test_a_frozen_monitor_is_sent_nothing_more_and_is_caught_up_when_it_thaws():
    machine, sender = MagicMock(), MagicMock()
    machine.config = {"logging": {"console": {"bcp_client": "none"}, "file": {"bcp_client": "none"}}}
    sender.is_closing.return_value = sender.transport.is_closing.return_value = False
    link = CabinetLink(machine, "local_display", None)
    link._sender, link._up = sender, True
    written = []
    for unsent in (0, MOST_UNSENT_BYTES + 1, 10, 0):
        assert not machine.events.post.called
        sender.transport.get_write_buffer_size.return_value = unsent
        link.send("trigger", {"name": "ping"})
        written.append(sender.write.call_count)
    assert written == [1, 1, 1, 2]
    assert machine.events.post.call_args.args == (CONNECTED,)


def test_a_short_soak_leaves_no_handlers_or_timers_behind(monkeypatch, request):
    monkeypatch.chdir(request.config.rootpath)
    growth = backbox_soak.run("supersonic2022", games=1, warm_up=1)
    assert [growth[count] for count in ("event_handlers", "timers", "mc_event_handlers", "mc_timers")] == [0] * 4
