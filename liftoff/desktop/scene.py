"""The table on a Kivy canvas: one still picture, with sprites for all that moves or lights."""

import math
from collections.abc import Iterator
from typing import Any

from kivy import graphics
from kivy.graphics.texture import Texture

from liftoff.desktop.art.ball import BallArt
from liftoff.desktop.art.cache import still_picture
from liftoff.desktop.art.camera import Camera
from liftoff.desktop.art.moving import PLUNGER_TRAVEL
from liftoff.desktop.art.parts import Part, moving_parts
from liftoff.desktop.art.picture import Patch
from liftoff.desktop.signs import Signs
from liftoff.desktop.sprites import Sprite, to_texture
from liftoff.desktop.state import TableState
from liftoff.graphics import theme
from liftoff.graphics.drawing import unblended
from mpf_platforms.desktop.layout import BALL_RADIUS, LENGTH, WIDTH, Insert, Layout
from mpf_platforms.desktop.outline import Point
from mpf_platforms.desktop.stroke import SWING

BALL_DELAY = 0.006  # seconds behind the newest message
TRAIL = ((0.024, 0.08), (0.016, 0.14), (0.008, 0.24))  # (seconds ago, opacity)
FLASH_SECONDS, SHAKE_SECONDS, KICK_SECONDS, DROP_SECONDS = 0.18, 0.14, 0.14, 0.08
SHAKES = {"nudge_left": (-1, 0), "nudge_right": (1, 0), "nudge_up": (0, 1)}
LIGHTS_OUT = 0.62
HOLE_RADIUS, HOLE_DEPTH, LONGEST_ROLL = 0.6, 0.28, 5  # inches


class Scene:
    """Make it inside `with canvas:`. Its origin is the lower left corner of the camera's picture."""

    def __init__(self, layout: Layout, camera: Camera) -> None:
        self._layout, self.camera = layout, camera
        self._shown: dict[Any, Any] = {}
        self.lifts = [0.0, 0.0]
        self._still = still_picture(layout, camera)
        self._shake = graphics.Translate(0, 0)
        with unblended():
            self._floor = Sprite(to_texture(self._still.image))
        self._lamps = [
            (insert.light, Sprite(to_texture(lit.image), self._corner(lit)), self._add_globe(insert))
            for insert, lit in zip(layout.inserts, self._still.lamps, strict=True)
        ]
        self._signs = Signs(layout, camera)
        self._poses: dict[tuple[Part, int], tuple[Patch, Any]] = {}
        self._parts = {part: Sprite(self._pose(part, 0)[1]) for part in moving_parts(layout)}
        self._undrawn: Iterator[tuple[Part, int]] = (
            (part, step) for part in reversed(self._parts) for step in range(1, part.steps + 1)
        )
        self._flashes = [(switch, self._add_glow(at)) for switch, at in layout.switch_places()]
        self._trail = [Sprite(theme.disc(), size=(1, 1), color=theme.rgb(layout.look.secondary)) for _ in TRAIL]
        self._ball_art = BallArt(layout.look, camera)
        self._ball_texture = Texture.create(size=(self._ball_art.side((WIDTH / 2, LENGTH + 2)),) * 2, colorfmt="rgba")
        self._ball = Sprite(self._ball_texture)
        self._ball_was: tuple[Point, float] | None = None
        self._signs.add_pins()

    def _corner(self, patch: Patch) -> Point:
        return patch.corner[0], self.camera.size[1] - patch.corner[1] - patch.image.height

    def _add_globe(self, insert: Insert) -> Any:
        if insert.shape != "planet":
            return None
        surface = theme.PLANETS.get(insert.caption.lower(), theme.PLANETS["moon"])
        (x, y), reach = insert.at, insert.size * surface.span**0.7
        corners = ((-1, 1), (1, 1), (1, -1), (-1, -1))
        color = graphics.Color()
        points = [
            part for across, down in corners for part in self.camera.on_canvas((x + across * reach, y + down * reach))
        ]
        graphics.Quad(points=points, texture=theme.sphere(surface, 64))
        return color

    def _add_glow(self, at: Point) -> Sprite:
        glow = Sprite(theme.glow(), size=(4.6 * self.camera.scale_at(*at),) * 2, color=theme.rgb("fff3d0"))
        glow.centre_on(self.camera.on_canvas(at, 0.5))
        return glow

    def _pose(self, part: Part, step: int) -> tuple[Patch, Any]:
        if (part, step) not in self._poses:
            patch = part.draw(step, self.camera, self._still.heights)
            self._poses[part, step] = patch, to_texture(patch.image)
            self._poses[part, step][1].mag_filter = self._poses[part, step][1].min_filter = "nearest"
        return self._poses[part, step]

    def _changed(self, key: Any, value: Any) -> bool:
        """Kivy repaints the window if any instruction is touched, so a still table touches none."""
        changed = key not in self._shown or self._shown[key] != value
        self._shown[key] = value
        return changed

    def show(self, state: TableState, wanted: list[str], now: float) -> None:
        """`wanted` are the switches to point out."""
        if not state.ball and (undrawn := next(self._undrawn, None)):  # so that none is first drawn in play
            self._pose(*undrawn)
        self._show_lights(state, now)
        self.show_parts(state, now)
        self._show_ball(state, now)
        self._signs.show([switch for switch in wanted if switch not in state.closed], now)

    def _show_lights(self, state: TableState, now: float) -> None:
        if self._changed("lights_out", out := self._layout.lights_out in state.energised):
            self._floor.color.rgb = (LIGHTS_OUT if out else 1,) * 3
        for light, glow, globe in self._lamps:
            if self._changed(glow, level := state.lamps.get(light, 0)):
                glow.show(level)
                if globe:
                    globe.rgb = (0.42 + 0.58 * level,) * 3
        for switch, glow in self._flashes:
            glow.show(state.freshness(switch, now, FLASH_SECONDS))

    def _travel(self, part: Part, state: TableState, now: float) -> float:
        match part.kind, part.key:
            case "flipper", int(side):
                return self.lifts[side] / SWING
            case "spinner", int(index):
                return state.turns[index] * 2 % 1 if state.turns else 0
            case "drop", str(switch):
                moving = state.freshness(switch, now, DROP_SECONDS)
                return 1 - moving if switch in state.closed else moving
            case "diverter", output:
                return output in state.energised
            case "plunger", _:
                return state.pull
        return state.freshness(str(part.key), now, KICK_SECONDS)

    def show_parts(self, state: TableState, now: float) -> None:
        self.lifts = [state.lift_at(side, now) for side in (0, 1)]
        for part, sprite in self._parts.items():
            if self._changed(part, step := round(self._travel(part, state, now) * part.steps)):
                patch, sprite.shape.texture = self._pose(part, step)
                sprite.shape.pos, sprite.shape.size = self._corner(patch), patch.image.size
        shakes = (way for name, way in SHAKES.items() if state.freshness(name, now, SHAKE_SECONDS))
        if self._changed("shake", way := next(shakes, (0, 0))):
            reach = round(0.12 * self.camera.scale_at(WIDTH / 2, LENGTH / 2))
            self._shake.xy = way[0] * reach, way[1] * reach

    def _show_ball(self, state: TableState, now: float) -> None:
        ball = state.ball_at(now - BALL_DELAY)
        self._ball.show(bool(ball))
        for sprite, (ago, opacity) in zip(self._trail, TRAIL, strict=True):
            was = state.ball_at(now - BALL_DELAY - ago)
            sprite.show(opacity if was and ball and math.dist(was, ball) > ago * 25 else 0)
            if was:
                sprite.centre_on(
                    self.camera.on_canvas(was, BALL_RADIUS), (1.9 * BALL_RADIUS * self.camera.scale_at(*was),) * 2
                )
        if not ball:
            return
        at = ball[0], ball[1] + (state.pull * PLUNGER_TRAVEL if state.loaded else 0)
        if self._ball_was and math.dist(before := self._ball_was[0], at) < LONGEST_ROLL and not state.paused:
            self._ball_art.roll(at[0] - before[0], at[1] - before[1], state.spin * min(0.1, now - self._ball_was[1]))
        self._ball_was = at, now
        if self._changed("ball", at):
            self._draw_ball(at)

    def _draw_ball(self, at: Point) -> None:
        nearest_hole = min((math.dist(at, kicker.at) for kicker in self._layout.kickers), default=HOLE_RADIUS)
        sunk = HOLE_DEPTH * max(0, 1 - nearest_hole / HOLE_RADIUS)
        parts = [self._poses[part, self._shown[part]][0] for part in self._parts]
        pixels, (x, y), side = self._ball_art.draw(at, sunk, self._still.heights, parts)
        self._ball_texture.blit_buffer(pixels, size=(side, side), colorfmt="rgba")
        shape, share = self._ball.shape, side / self._ball_texture.width
        shape.pos, shape.size = (x, self.camera.size[1] - y - side), (side, side)
        shape.tex_coords = 0, share, share, share, share, 0, 0, 0
