"""A table that runs with its console, as its owner would start it, and a phone to use it from."""

import contextlib
import json
import os
import random
import re
import shutil
import subprocess
import urllib.error
import urllib.request
from datetime import date, timedelta

import numpy as np
import segno

from liftoff.cabinet.storage.history import Game, Play
from tools.rigs.rpu.real_commands import BIN, wait_for

PHONE = {"viewport": {"width": 375, "height": 700}, "is_mobile": True, "has_touch": True, "device_scale_factor": 1}
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--host-resolver-rules=MAP * 127.0.0.1"]
DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))


@contextlib.contextmanager
def chromium():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)
        yield browser
        browser.close()


def fetch(url, body=None, **headers):
    """The status, and the JSON or the bytes."""
    if isinstance(body, dict):
        body, headers = json.dumps(body).encode(), {"Content-Type": "application/json"} | headers
    try:
        response = DIRECT.open(urllib.request.Request(url, body, headers), timeout=60)
    except urllib.error.HTTPError as refusal:
        response = refusal
    with response:
        content = response.read()
    return response.status, json.loads(content) if "json" in response.headers.get_content_type() else content


def address_in(output):
    """Waits for the latest console to say where it is."""
    wait_for(lambda: "The console is at" in output.read_text())
    return re.findall(r"The console is at (\S+)/", output.read_text())[-1]


@contextlib.contextmanager
def playing(folder, *words, **environment):
    """`liftoff play` with these words. Yields the process and the console's address."""
    output, environment = folder / "output", os.environ | {"LIFTOFF_DATA": str(folder / "data")} | environment
    command = [BIN / "liftoff", "play", *words, "--console", "0"]
    with output.open("w") as file, subprocess.Popen(command, env=environment, stdout=file, stderr=file) as game:
        try:
            yield game, address_in(output)
        finally:
            game.terminate()
    assert (game.returncode, "Traceback" in output.read_text()) == (0, False), output.read_text()


def shows_qr_code(screen, text):
    """Whether the picture has this text's QR code, the right way up and with a margin, at 3 to 8 pixels a module."""
    modules = np.pad(np.array(segno.make_qr(text).matrix) == 0, 2, constant_values=True)
    light = np.asarray(screen.convert("L")) > 127
    for scale in range(3, 9):
        wanted = modules.repeat(scale, 0).repeat(scale, 1)
        if (at := light.tobytes().find(wanted[2 * scale].tobytes())) >= 0:
            y, x = divmod(at - 2 * scale * screen.width, screen.width)
            return np.array_equal(light[y : y + len(wanted), x : x + len(wanted)], wanted)
    return False


def made_up_games(count, features=("Launch",), days=400, seed=1):
    """A history that ends today."""
    dice = random.Random(seed)
    for number in range(count):
        day = date.today() - timedelta(round(days * (1 - (number + 1) / count) ** 0.8))
        plays = []
        for _ in range(dice.choice((1, 1, 2))):
            points = {f"source_{index}": int(dice.lognormvariate(7, 1.3)) * 10 for index in range(20)}
            plays.append(
                Play(
                    score=sum(points.values()),
                    initials="".join(dice.choices("ABCDEFGH", k=3)) if dice.random() < 0.4 else "",
                    ball_seconds=[round(dice.lognormvariate(4, 0.6), 1) for _ in range(3)],
                    points=points,
                    features=[name for place, name in enumerate(features) if dice.random() < 0.9 ** (place + 1)],
                )
            )
        yield Game(key=f"{seed}-{number}", ended=f"{day} 20:15", players=plays)
