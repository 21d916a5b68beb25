"""The evening sky, the aircraft, and its route from the gate to the landing."""

import math
from functools import lru_cache

import numpy as np

from liftoff.backbox.monitor.state import View
from liftoff.graphics import theme
from liftoff.graphics.art import Point, outline
from liftoff.graphics.box import Box
from liftoff.graphics.pen import Pen
from liftoff.graphics.textures import Texture, centred_grid, noise

AIRLINER = (
    ("8fa3c4", outline("58,58 40,49 27,40 21,40 20,58")),  # the far wing
    ("f4f7fd", outline("33,57 24,47 19,30 14,10 12,6 7.5,6 10,57")),  # the fin
    ("ff7a59", outline("20.3,35 14,10 12,6 7.5,6 8.9,35")),
    ("f4f7fd", outline("0,58 10,55 30,53 78,52 85,53 89,57 100,68 88,68 78,68 28,68 12,64")),
    ("bfcbe2", outline("0,58.5 12,61 28,64 78,64 90,65 100,68 88,68.5 78,69 28,69 12,64")),
    ("1c5fb0", outline("14,58.5 80,57 80,59.5 14,60")),
    ("10213f", outline("83,54.5 86.5,55.5 88,59 83,59")),
    ("56688c", outline("17,70 40,70 38,86 19,88 17,84")),  # the engines
    ("e2e9f7", outline("72,65 58,70 46,77 36,87 29,94 22,95 21,80 22,65")),  # the near wing
)
SHOTS = {"drop": "Drop targets"}  # any other is named after its tag
AT_THE_GATE, FIRST_LEG, LAST_LEG, ON_THE_RUNWAY = 0.105, 0.29, 0.66, 0.75  # how far along the route
ON_STAND = 0.9
HOLIDAY = ("announcement", "excursion", "closing")
GLIDE_S = 1.8


@lru_cache(maxsize=2)
def dusk(size: tuple[int, int]) -> Texture:
    """Deep blue overhead, and a sunset behind thin cloud. It has no fine detail, so it is computed small."""
    x, y = np.meshgrid(np.linspace(0, size[0] / size[1], size[0] // 3 + 2), np.linspace(0, 1, size[1] // 3 + 2))
    stops = {0: "0a1c3e", 0.3: "27406f", 0.44: "c9705c", 0.52: "6a5a8c", 0.64: "1c4f8c", 0.8: "0d2c5c", 1: "061430"}
    colors = np.array([theme.rgb(code) for code in stops.values()])
    pixels = np.dstack([np.interp(y, list(stops), channel) for channel in colors.T])
    cloud = np.clip(noise(x * 2.5, y * 16, 4) * 2.4 - 1.15, 0, 1) * np.exp(-(((y - 0.5) / 0.2) ** 2))
    pixels += (np.array(theme.rgb("ffd9c0")) - pixels) * cloud[..., None] * 0.5
    return theme.to_texture(pixels)


@lru_cache(maxsize=4)
def _cloud(seed: int) -> Texture:
    x, y = centred_grid(128)
    body = np.clip((1 - np.hypot(x, y)) * 2.2, 0, 1) * np.clip(noise(x * 4, y * 2, seed) * 1.9 - 0.25, 0, 1)
    return theme.to_texture(np.dstack([np.ones((128, 128, 3)), body**1.6]))


def _clouds(pen: Pen, box: Box, travelled: float, color: theme.Color) -> None:
    """Each fades in on the right and out on the left."""
    for seed, (down, speed, scale) in enumerate(((0.2, 0.6, 0.8), (0.5, 1.0, 1.0), (0.34, 0.8, 0.7), (0.66, 1.3, 1.1))):
        share = (seed * 0.37 + travelled * speed) % 1
        width = box.h * scale * 1.1
        x = box.right - width / 2 - share * (box.w - width)
        faded = theme.with_alpha(color, color[3] * min(1, 5 * share, 5 - 5 * share))
        pen.sprite(_cloud(seed), Box.around(x, box.y + box.h * down, width, width * 0.22), faded)


def _airliner(pen: Pen, x: float, y: float, length: float, pitch: float, burn: float) -> None:
    for back, reach, color in ((0.46, 0.36, "ff6a14"), (0.39, 0.18, "fff3b8")) if burn else ():
        along, down = -back * length, length * 0.075
        flame_x = x + along * math.cos(pitch) + down * math.sin(pitch)
        flame_y = y - along * math.sin(pitch) + down * math.cos(pitch)
        flame = Box.around(flame_x, flame_y, length * reach * burn, length * 0.07)
        pen.sprite(theme.glow(), flame, theme.rgb(color), math.degrees(pitch))
    pen.picture(AIRLINER, Box.around(x, y, length, length * 0.26), degrees=math.degrees(pitch))


def fly_past(pen: Pen, view: View, box: Box) -> None:
    clock = view.clock()
    _clouds(pen, box._replace(y=box.y + 40), clock * 0.12, theme.rgb("ffe6d6", 0.6))
    x, y = box.cx + 30 * math.sin(clock * 0.4), box.cy - 14 + 9 * math.sin(clock * 0.9)
    _airliner(pen, x, y, 500, 0.09 + 0.02 * math.cos(clock * 0.9), 1.2 + 0.1 * math.sin(clock * 37))


def _window(box: Box) -> Box:
    return Box(box.x + 2, box.y + 2, box.w - 4, box.h - 46)


def _along(box: Box, share: float) -> Point:
    window = _window(box)
    climb = min(1, max(0, min(share - 0.17, 0.81 - share) / 0.24))
    height = (1 - math.cos(math.pi * climb)) / 2
    return window.x + window.w * share, window.bottom - 15 - height * (window.h - 48)


def _stages(view: View) -> dict[str, tuple[str, float]]:
    """Each one's shot, and where along the route the aircraft waits in it."""
    legs = view.rows("legs")
    step = (LAST_LEG - FIRST_LEG) / max(1, len(legs) - 1)
    flown = {name: (str(leg["shot"]), FIRST_LEG + index * step) for index, (name, leg) in enumerate(legs.items())}
    return {"boarding": ("numbers", AT_THE_GATE), **flown, "landing": ("saucer", ON_THE_RUNWAY)}


def route(pen: Pen, view: View, box: Box) -> None:
    window, phase, stormy = _window(box), view["phase"], view["air"] == "turbulent"
    pen.panel(box)
    codes = ("6d6478", "3a4058", "1a2036") if stormy else ("f2a074", "8f7fae", "2f69b3", "123a7a")
    pen.rect(window, texture=theme.gradient(*map(theme.rgb, codes)))
    _airport(pen, window, window.x + 6, tower=8)
    _airport(pen, window, window.right - 102, tower=68)
    pen.rect(Box(window.x, window.bottom - 4, window.w, 4), theme.INK)
    for step in range(18, 82, 2):
        pen.disc(*_along(box, step / 100), 1.6, theme.with_alpha(theme.WHITE, 0.6))
    made = view.text("legs_made").split() if view["flight"] else []
    if view["flight"] and phase != "boarding":
        made.append("boarding")
    stages = _stages(view)
    cells = Box(box.x + 4, window.bottom + 3, box.w - 8, 37).columns(*[1] * len(stages), gap=4)
    for (stage, (tag, _)), cell in zip(stages.items(), cells, strict=True):
        current, done = stage == phase, stage in made or phase == "landed"
        if current or done:
            pen.panel(cell, pen.accent if current else theme.mix(theme.INK, theme.GOOD, 0.28), None, 5)
        ink = theme.INK if current else theme.GOOD if done else theme.TEXT
        pen.text(stage.replace("_", " ").upper(), cell.cx, cell.y + 11, 15, ink, "centre", bold=True, fit=cell.w - 6)
        shot = SHOTS.get(tag, tag.replace("_", " ").capitalize())
        pen.text(shot, cell.cx, cell.y + 27, 14, theme.MUTED if ink == theme.TEXT else ink, "centre")


def _airport(pen: Pen, window: Box, x: float, tower: float) -> None:
    shade, ground = theme.rgb("4a4170"), window.bottom
    pen.rect(Box(x, ground - 30, 96, 30), shade)
    pen.rect(Box(x + tower + 6, ground - 56, 8, 56), shade)
    pen.rect(Box(x + tower, ground - 62, 20, 11), shade)
    pen.rect(Box(x + tower + 3, ground - 59, 14, 4), theme.WARNING)
    for pane in range(8):
        pen.rect(Box(x + 6 + pane * 11, ground - 25, 7, 4), theme.with_alpha(theme.WARNING, 0.75))


def _station(view: View, phase: str) -> float:
    if stage := _stages(view).get(phase):
        return stage[1]
    return 0.5 if phase in HOLIDAY else ON_STAND if phase in ("landed", "frequent_flier") else AT_THE_GATE


def aircraft(pen: Pen, view: View, box: Box) -> None:
    clock, stormy = view.clock(), view["air"] == "turbulent"
    goal = _station(view, view["phase"])
    start = min(goal, _station(view, view.earlier("phase")))  # going back means a new aircraft, not this one in reverse
    share = start + (goal - start) * (1 - math.cos(math.pi * view.fresh("phase", GLIDE_S))) / 2
    airborne = 0.19 < share < 0.8
    cloud = theme.rgb("aab0c8", 0.8) if stormy else theme.rgb("ffffff", 0.55)
    _clouds(pen, _window(box), clock * (0.3 if stormy else 0.05) + share, cloud)
    (x, y), (ahead_x, ahead_y) = _along(box, share), _along(box, share + 0.01)
    slope = math.atan2(y - ahead_y, ahead_x - x)
    pitch = slope * 0.7 if slope > 0 else slope * -0.25  # a delta wing comes down nose high
    if airborne:
        y += 2 * math.sin(clock * 2) + stormy * 4 * math.sin(clock * 23)
        pitch += stormy * 0.06 * math.sin(clock * 17)
    _airliner(pen, x, y - 4, 132, pitch, (airborne and share < 0.6) * (1.3 + 0.15 * math.sin(clock * 37)))
