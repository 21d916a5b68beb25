"""Run as a script by test_patches.py, in a machine folder. It notes how an unpatched MC behaves."""

import json
import os
import socket
import sys
import threading
import time
from pathlib import Path

from mpf.core.config_loader import YamlMultifileConfigLoader

from liftoff.screen import prepare_kivy


def soon(condition):
    deadline = time.monotonic() + 30
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.01)
    return bool(condition())


def video_error(mc):
    from mpfmc.assets.video import VideoAsset

    try:
        VideoAsset(mc, "clip", "clip.mp4", {"events_when_played": None, "events_when_stopped": None})._do_load()
    except Exception as error:
        return repr(error)
    return ""


def mode_error(mc):
    mc.mc_config._mode_config["elsewhere"] = {"mode": {"path": "/", "asset_paths": []}}
    try:
        mc.mode_controller._load_mode("elsewhere")
    except ValueError as error:
        return str(error)
    return ""


def look(mc):
    """All within one frame."""
    display, link = mc.displays["default"], mc.bcp_processor
    seen = {
        "the display gets touches": display in display.parent.children,
        "it is clipped": any(type(each).__name__ == "StencilPush" for each in display.canvas.before.children),
        "with no video player": video_error(mc),
        "with a mode from elsewhere": mode_error(mc),
    }
    with socket.create_connection(("127.0.0.1", mc.machine_config["mpf-mc"]["bcp_port"])) as stranger:
        seen["a stranger connected"] = soon(lambda: mc.bcp_client_connected)
        stranger.sendall(b"trigger?name=ping\n")
        waiting = link.receive_queue.queue
        seen["a message waited for the next frame"] = soon(lambda: ("trigger", {"name": "ping"}) in list(waiting))
        time.sleep(0.2)  # for the listener to go back to sleep
        mc.thread_stopper.set()
        link.socket_thread.join(1.5)
        seen["its listener outlived a request to stop"] = link.socket_thread.is_alive()
        Path("seen.json").write_text(json.dumps(seen))
        os._exit(0)


def main():
    sys.modules["ffpyplayer"] = None
    prepare_kivy()
    from mpfmc.core.mc import MpfMc

    config = YamlMultifileConfigLoader(str(Path.cwd()), ["config.yaml"], False, False).load_mc_config()
    mc = MpfMc({"bcp": True, "production": False, "force_assets_load": False}, config, threading.Event())
    mc.events.add_handler("init_done", lambda **kwargs: mc.clock.schedule_once(lambda dt: look(mc), 0.1))
    mc.run()


if __name__ == "__main__":
    main()
