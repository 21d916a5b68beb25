"""The table on a Kivy canvas: one still picture, with sprites for all that moves or lights."""

import math
from typing import Any

from kivy import graphics
from kivy.graphics import opengl
from kivy.graphics.texture import Texture
from PIL import Image

from liftoff.desktop import art
from liftoff.desktop.inserts import lit_sprite
from liftoff.desktop.legend import draw_switch_keys
from liftoff.desktop.painter import Painter, ink
from liftoff.desktop.state import TableState
from liftoff.graphics import theme
from mpf_platforms.desktop.layout import BALL_RADIUS, LENGTH, WIDTH, Blade, Flipper, Insert, Layout
from mpf_platforms.desktop.outline import Point
from mpf_platforms.desktop.stroke import bat_angle

BALL_DELAY = 0.006  # seconds behind the newest message
TRAIL = ((0.024, 0.1), (0.016, 0.17), (0.008, 0.3))  # (seconds ago, opacity)
FLASH_SECONDS, SHAKE_SECONDS = 0.18, 0.14
SHAKES = {"nudge_left": (-1, 0), "nudge_right": (1, 0), "nudge_up": (0, 1)}
LIGHTS_OUT = 0.5
PLUNGER_TRAVEL = 1.2


def to_texture(image: Image.Image) -> Any:
    texture = Texture.create(size=image.size, colorfmt="rgba")
    texture.blit_buffer(image.convert("RGBA").tobytes(), colorfmt="rgba")
    texture.flip_vertical()
    return texture


class Sprite:
    """A textured rectangle that costs nothing to draw while it is hidden."""

    def __init__(self, texture: Any, pos: Point = (0, 0), size: Point | None = None, color: Any = theme.WHITE) -> None:
        self.size = size or texture.size
        if not size:
            texture.mag_filter = texture.min_filter = "nearest"  # pixel for pixel, which software GL does faster
        self._group = graphics.Canvas()
        with self._group:
            self.color = graphics.Color(*color)
            self.shape = graphics.Rectangle(texture=texture, pos=pos, size=self.size)
        self._opacity, self._centre = 1.0, (math.inf, math.inf)

    def show(self, opacity: float) -> None:
        if opacity == self._opacity:
            return
        if not opacity:
            self._group.clear()
        elif not self._opacity:
            self._group.add(self.color)
            self._group.add(self.shape)
        self._opacity = self.color.a = opacity

    def centre_on(self, centre: Point) -> None:
        if centre != self._centre:
            self._centre = centre
            self.shape.pos = centre[0] - self.size[0] / 2, centre[1] - self.size[1] / 2


def opaque_sprite(image: Image.Image, pos: Point = (0, 0)) -> Sprite:
    """Drawn without blending, which is much of a large picture's cost in software."""
    graphics.Callback(lambda instruction: opengl.glDisable(opengl.GL_BLEND))
    sprite = Sprite(to_texture(image), pos)
    graphics.Callback(lambda instruction: opengl.glEnable(opengl.GL_BLEND))
    return sprite


class Scene:
    """Make it inside `with canvas:`. Its origin is the table's lower left corner, and `scale` is pixels to the inch."""

    def __init__(self, layout: Layout, scale: float) -> None:
        self._layout, self._scale = layout, scale
        self._shown: dict[Any, Any] = {}
        self.lifts = [0.0, 0.0]
        self._shake = graphics.Translate(0, 0)
        self._floor = opaque_sprite(art.draw_table(layout, scale))
        self._lamps = [(insert.light, *self._add_lamp(insert)) for insert in layout.inserts]
        self._targets = [(target.switch, self._add_target(target)) for target in layout.drop_targets]
        self._flashes = [(switch, self._add_glow(at, 2.1)) for switch, at in layout.switch_places()]
        graphics.Color(*theme.rgb(layout.look.accent))
        self._diverters = [(part, graphics.Line(width=max(1.01, 0.08 * scale))) for part in layout.diverters]
        self._plunger = self._add_plunger()
        self._bats = [self._add_bat(flipper) for flipper in layout.flippers]
        ball = to_texture(art.draw_ball(scale * 2))
        across = (2 * BALL_RADIUS * scale,) * 2
        self._trail = [Sprite(theme.disc(), size=across, color=theme.rgb(layout.look.secondary)) for _ in TRAIL]
        self._shadow = Sprite(theme.glow(), size=(2.6 * scale,) * 2, color=theme.BLACK)
        self._ball = Sprite(ball, size=across)
        self._spinners = [self._add_spinner(spinner) for spinner in layout.spinners]
        self._keys = Sprite(to_texture(draw_switch_keys(layout, scale)))

    def _xy(self, point: Point) -> Point:
        return point[0] * self._scale, (LENGTH - point[1]) * self._scale

    def _pasted(self, image: Image.Image, corner: Point) -> Sprite:
        return Sprite(to_texture(image), (corner[0], round(LENGTH * self._scale) - corner[1] - image.height))

    def _add_lamp(self, insert: Insert) -> tuple[Sprite, Sprite | None]:
        glow = self._pasted(*lit_sprite(insert, self._scale))
        if insert.shape != "planet":
            return glow, None
        surface = theme.PLANETS.get(insert.caption.lower(), theme.PLANETS["moon"])
        globe = Sprite(theme.sphere(surface, 64), size=(2 * insert.size * surface.span**0.7 * self._scale,) * 2)
        globe.centre_on(self._xy(insert.at))
        return glow, globe

    def _add_target(self, target: Blade) -> Sprite:
        corner = [round((value - target.width) * self._scale) for value in target.at]
        painter = Painter(
            (2 * target.width,) * 2, self._scale, "RGBA", (corner[0] / self._scale, corner[1] / self._scale)
        )
        art.draw_blade(painter, target)
        return self._pasted(painter.finished(), (corner[0], corner[1]))

    def _add_glow(self, at: Point, radius: float) -> Sprite:
        glow = Sprite(theme.glow(), size=(2 * radius * self._scale,) * 2, color=theme.rgb("fff3d0"))
        glow.centre_on(self._xy(at))
        return glow

    def _add_plunger(self) -> Sprite:
        painter = Painter((1.2, 2), self._scale, "RGBA", (-0.6, 0))
        painter.line([(0, 0.3), (0, 2)], 0.12, ink(art.STEEL_EDGE))
        painter.line([(0.33 if n % 2 else -0.33, 0.5 + 0.17 * n) for n in range(10)], 0.04, ink(art.STEEL))
        painter.line([(-0.25, 0.2), (0.25, 0.2)], 0.2, ink(self._layout.look.accent))
        return Sprite(to_texture(painter.finished()))

    def _add_bat(self, flipper: Flipper) -> Any:
        painter = Painter((flipper.length + 1.2, 1.2), self._scale * 2, "RGBA", (-0.6, -0.6))
        art.draw_bat(painter, (0, 0), flipper.length, 0, self._layout.look.accent)
        graphics.PushMatrix()
        graphics.Translate(*self._xy(flipper.at))
        turn = graphics.Rotate(angle=0, axis=(0, 0, 1))
        size = (flipper.length + 1.2) * self._scale, 1.2 * self._scale
        Sprite(to_texture(painter.finished()), (-0.6 * self._scale,) * 2, size)
        graphics.PopMatrix()
        return turn

    def _add_spinner(self, spinner: Blade) -> Any:
        graphics.PushMatrix()
        graphics.Translate(*self._xy(spinner.at))
        graphics.Rotate(angle=-spinner.facing, axis=(0, 0, 1))
        tilt = graphics.Scale(1, 1, 1)
        color = theme.rgb(spinner.color)
        plate = theme.gradient(color, theme.mix(color, theme.WHITE, 0.8), color)
        width, height = (spinner.width - 0.4) * self._scale, 0.9 * self._scale
        Sprite(plate, (-width / 2, -height / 2), (width, height))
        graphics.PopMatrix()
        return tilt

    def _changed(self, key: Any, value: Any) -> bool:
        """Kivy repaints the window if any instruction is touched, so a still table touches none."""
        changed = key not in self._shown or self._shown[key] != value
        self._shown[key] = value
        return changed

    def show(self, state: TableState, now: float) -> None:
        self._show_lights(state, now)
        self._show_mechanisms(state, now)
        self._show_ball(state, now)
        self._keys.show(state.parked)

    def _show_lights(self, state: TableState, now: float) -> None:
        if self._changed("lights_out", out := self._layout.lights_out in state.energised):
            self._floor.color.rgb = (LIGHTS_OUT if out else 1,) * 3
        for light, glow, globe in self._lamps:
            if self._changed(glow, level := state.lamps.get(light, 0)):
                glow.show(level)
                if globe:
                    globe.color.rgb = (0.36 + 0.64 * level,) * 3
        for switch, glow in self._flashes:
            fired = 1 - (now - state.happened_at.get(switch, -math.inf)) / FLASH_SECONDS
            glow.show(min(1, max(0, fired)))

    def _show_mechanisms(self, state: TableState, now: float) -> None:
        for switch, target in self._targets:
            target.show(switch not in state.closed)
        for part, arm in self._diverters:
            if self._changed(arm, tip := part.energised if part.output in state.energised else part.released):
                arm.points = [*self._xy(part.hinge), *self._xy(tip)]
        self.lifts = [state.lift_at(side, now) for side in (0, 1)]
        for side, turn in enumerate(self._bats):
            if self._changed(turn, self.lifts[side]):
                turn.angle = -math.degrees(bat_angle(side, self.lifts[side]))
        for index, tilt in enumerate(self._spinners):
            if self._changed(tilt, turns := state.turns[index] if state.turns else 0):
                tilt.y = 0.3 + 0.7 * abs(math.sin(turns * math.tau))
        x, y = self._layout.plunger.at
        self._plunger.centre_on(self._xy((x, y + BALL_RADIUS + 1 + state.pull * PLUNGER_TRAVEL)))
        shakes = (way for name, way in SHAKES.items() if now - state.happened_at.get(name, -math.inf) < SHAKE_SECONDS)
        if self._changed("shake", way := next(shakes, (0, 0))):
            self._shake.xy = way[0] * round(0.15 * self._scale), way[1] * round(0.15 * self._scale)

    def _show_ball(self, state: TableState, now: float) -> None:
        ball = state.ball_at(now - BALL_DELAY)
        self._ball.show(bool(ball))
        self._shadow.show(bool(ball))
        for sprite, (ago, opacity) in zip(self._trail, TRAIL, strict=True):
            was = state.ball_at(now - BALL_DELAY - ago)
            sprite.show(opacity if was and was != ball else 0)
            if was:
                sprite.centre_on(self._xy(was))
        if ball:
            x, y = ball[0], ball[1] + (state.pull * PLUNGER_TRAVEL if state.loaded else 0)
            self._ball.centre_on(self._xy((x, y)))
            self._shadow.centre_on(self._xy((min(WIDTH - 1.3, x + 0.12), y + 0.22)))
