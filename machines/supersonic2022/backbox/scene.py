"""Supersonic 2022's look on the monitor."""

from liftoff.backbox.monitor.scene import COMPACT_BELOW, Pane, Scene
from liftoff.graphics import theme
from liftoff.graphics.box import Box
from liftoff.graphics.textures import Texture

from . import board, instruments, sky

ROWS, COMPACT_ROWS = (168, 162, 60), (136, 75, 57)


class Supersonic(Scene):
    title = ("Supersonic ", "2022")
    palette = theme.Palette.from_hex(accent="7fe0ff", secondary="ffa07a", sky="06122a", nebula="14457a")
    fill = theme.rgb("06142e", 0.86)

    def backdrop(self, size: tuple[int, int]) -> Texture:
        return sky.dusk(size)

    def attract(self, box: Box) -> list[Pane]:
        return [Pane(box, sky.fly_past, live=True)]

    def captions(self, box: Box) -> Box:
        return box.rows(*COMPACT_ROWS, gap=6)[0] if box.w < COMPACT_BELOW else box.rows(*ROWS, gap=6)[1]

    def play(self, box: Box) -> list[Pane]:
        if box.w < COMPACT_BELOW:
            departures, middle, excursion = box.rows(*COMPACT_ROWS, gap=6)
            boxes = departures, *middle.columns(17, 16, 10.5, gap=6), excursion
            shown = board.departures, instruments.wind, instruments.numbers, instruments.gate, instruments.excursion
            return list(map(Pane, boxes, shown, strict=True))
        profile, middle, foot = box.rows(*ROWS, gap=6)
        departures, side = middle.columns(3, 2, gap=6)
        wind, lower = side.rows(1, 1, gap=6)
        numbers, gate = lower.columns(5, 3, gap=6)
        frequent_flier, excursion = foot.columns(2, 4, gap=6)
        return [
            Pane(profile, sky.route),
            Pane(departures, board.departures),
            Pane(wind, instruments.wind),
            Pane(numbers, instruments.numbers),
            Pane(gate, instruments.gate),
            Pane(frequent_flier, instruments.frequent_flier),
            Pane(excursion, instruments.excursion),
            Pane(profile, sky.aircraft, live=True),
        ]
