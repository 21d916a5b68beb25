"""The `desktop:` config section, checked and turned into inches.

In YAML a point is [x, y] from 0 to 1, like MPF's own `x` and `y`. Sizes are inches and speeds inches a second.
Directions are degrees clockwise from straight up the table.
"""

import math
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Annotated, Any, Literal

import pydantic
from pydantic import AfterValidator, Field, ValidationInfo

from mpf_platforms.desktop.outline import Point, rounded

WIDTH, LENGTH = 20.0, 40.0
BALL_RADIUS, SLING_RADIUS = 0.53, 0.24


class LayoutError(AssertionError):
    """A mistake in the `desktop:` section. MPF reports an AssertionError as a config error."""


def _in_inches(point: tuple[float, ...]) -> tuple[float, ...]:
    if not (0 <= point[0] <= 1 and 0 <= point[1] <= 1):
        raise ValueError("x and y must be from 0 to 1")
    return (point[0] * WIDTH, point[1] * LENGTH, *point[2:])


def _named_in(section: str) -> AfterValidator:
    def check(name: str, info: ValidationInfo) -> str:
        if name not in (info.context or {}).get(section, ()):
            raise ValueError(f"there is no {name} under {section}")
        return name

    return AfterValidator(check)


def _apart(ends: tuple[Point, Point]) -> tuple[Point, Point]:
    if ends[0] == ends[1]:
        raise ValueError("the two points must differ")
    return ends


def heading(degrees: float) -> Point:
    return math.sin(math.radians(degrees)), -math.cos(math.radians(degrees))


Place = Annotated[tuple[float, float], AfterValidator(_in_inches)]
Span = Annotated[tuple[Place, Place], AfterValidator(_apart)]
Corner = Annotated[tuple[float, ...], Field(min_length=2, max_length=3), AfterValidator(_in_inches)]
Size = Annotated[float, Field(gt=0, le=10)]
Speed = Annotated[float, Field(gt=0, le=150)]
Colour = Annotated[str, Field(pattern=r"^#[0-9a-fA-F]{6}$")]
Switch = Annotated[str, _named_in("switches")]
Coil = Annotated[str, _named_in("coils")]
Output = Annotated[str, _named_in("digital_outputs")]
Light = Annotated[str, _named_in("lights")]
Skill = Literal["novice", "regular", "expert"]


class Model(pydantic.BaseModel):
    model_config = pydantic.ConfigDict(extra="forbid", coerce_numbers_to_str=True, allow_inf_nan=False)


class Placed(Model):
    """A part that stands at the `x` and `y` of its switch or light, unless it has an `at` of its own."""

    at: Place

    @pydantic.model_validator(mode="before")
    @classmethod
    def _at_its_device(cls, part: Any, info: ValidationInfo) -> Any:
        if not isinstance(part, dict) or "at" in part:
            return part
        section, name = ("lights", part["light"]) if "light" in part else ("switches", part.get("switch"))
        device = (info.context or {}).get(section, {}).get(str(name)) or {}
        if device.get("x") is None or device.get("y") is None:
            raise ValueError(f"there is no {name} with an x and a y under {section}")
        return part | {"at": (device["x"], device["y"])}


class Wall(Model):
    """A line through its points. A third number rounds that corner to a radius."""

    points: Annotated[list[Corner], Field(min_length=2, max_length=200)]
    kind: Literal["metal", "rubber", "block"] = "metal"  # a block is closed and filled
    radius: Size = 0.1
    switch: Switch | None = None
    click_at: Place | None = None  # for a switch that other parts hide

    @cached_property
    def path(self) -> list[Point]:
        return rounded(self.points, closed=self.kind == "block")


class Post(Model):
    at: Place
    radius: Size = 0.22


class Flipper(Model):
    at: Place
    length: Size = 2.75


class Sling(Model):
    """It kicks to the left of the line from its first point to its second, as you look at the table."""

    switch: Switch
    coil: Coil
    points: Span
    speed: Speed = 42


class Pop(Placed):
    switch: Switch
    coil: Coil
    radius: Size = 1.0
    speed: Speed = 42


class Rollover(Placed):
    switch: Switch
    star: bool = False


class Blade(Placed):
    """A flat part: a standup target, a drop target or a spinner."""

    switch: Switch
    facing: float
    width: Size = 1.0
    color: Colour = "#f2f2f2"

    @property
    def ends(self) -> tuple[Point, Point]:
        (x, y), (across, along) = self.at, heading(self.facing + 90)
        half = self.width / 2
        return (x - across * half, y - along * half), (x + across * half, y + along * half)


class DropTarget(Blade):
    reset: Coil
    knock_down: Coil | None = None


class Kicker(Placed):
    switch: Switch
    coil: Coil
    direction: float
    speed: Speed
    catches_below: Speed = 45


class Outhole(Placed):
    switch: Switch
    coil: Coil


class Plunger(Model):
    at: Place  # where the ball rests
    weakest: Speed = 46
    strongest: Speed = 95


class OneWayGate(Model):
    """The ball passes towards the left of the line from its first point to its second."""

    points: Span
    bounce: Annotated[float, Field(ge=0, le=0.8)] = 0.33


class Diverter(Model):
    output: Output
    hinge: Place
    released: Place  # where its tip is
    energised: Place


class Insert(Placed):
    light: Light
    color: Colour = "#ffd75e"
    text: str = ""
    caption: str = ""
    shape: Literal["round", "pill", "arrow", "star", "cap", "planet"] = "round"
    size: Size = 0.5
    facing: float = 0


class Entrance(Model):
    """Where to shoot for a switch. Arrows on the floor lead here while the monitor asks for it."""

    switch: Switch
    at: Place
    facing: float = 0


class Lettering(Model):
    text: str
    at: Place
    size: Size = 0.5
    turn: float = 0


class Decal(Wall):
    """A shape painted on the floor."""

    color: Colour
    opacity: Annotated[float, Field(ge=0, le=1)] = 1


class Look(Model):
    title: str = ""
    floor: tuple[Colour, Colour] = ("#141a3c", "#0a0f24")
    plastic: Colour = "#27346b"
    accent: Colour = "#ffb84a"
    secondary: Colour = "#6fd3ff"
    stars: bool = False
    apron: list[Place] = []
    rings: list[tuple[Place, Size]] = []
    stripes: list[Wall] = []
    decals: list[Decal] = []
    lettering: list[Lettering] = []


class Layout(Model):
    flipper_relay: Output
    lights_out: Output | None = None
    tilt: Switch
    start: Switch
    buttons: dict[str, Switch] = {}  # key: a switch on the cabinet
    first_boot_settings: dict[str, int] = {}
    autoplayer: Skill | None = None

    gravity: Annotated[float, Field(ge=10, le=100)] = 38
    flippers: tuple[Flipper, Flipper]
    plunger: Plunger
    outhole: Outhole
    walls: list[Wall]
    posts: list[Post] = []
    slings: list[Sling] = []
    pops: list[Pop] = []
    rollovers: list[Rollover] = []
    standups: list[Blade] = []
    drop_targets: list[DropTarget] = []
    spinners: list[Blade] = []
    kickers: list[Kicker] = []
    one_way_gates: list[OneWayGate] = []
    diverters: list[Diverter] = []
    shots: dict[str, list[Switch]] = {}  # what the autoplayer aims at when it has no objective
    entrances: list[Entrance] = []

    look: Look = Look()
    inserts: list[Insert] = []

    def switch_places(self) -> Iterator[tuple[str, Point]]:
        """Each place where the ball can close a switch. A shared switch has several."""
        placed = (*self.pops, *self.rollovers, *self.standups, *self.drop_targets, *self.spinners, *self.kickers)
        for part in (*placed, self.outhole):
            yield part.switch, part.at  # type: ignore[attr-defined]
        for sling in self.slings:
            yield sling.switch, _halfway(*sling.points)
        for wall in self.walls:
            if wall.switch:
                yield wall.switch, wall.click_at or _halfway(wall.path[0], wall.path[-1])


def _halfway(start: Point, end: Point) -> Point:
    return (start[0] + end[0]) / 2, (start[1] + end[1]) / 2


def read_layout(config: Mapping[str, Any]) -> Layout:
    """The layout in a whole machine config."""
    try:
        return Layout.model_validate(config.get("desktop") or {}, context=config)
    except pydantic.ValidationError as error:
        faults = [
            f"desktop: {': '.join(f'entry {key + 1}' if isinstance(key, int) else key for key in fault['loc'])}: "
            + fault["msg"].removeprefix("Value error, ")
            for fault in error.errors()[:5]
        ]
        raise LayoutError("\n  ".join(["The table's config/playfield.yaml has a mistake.", *faults])) from None
