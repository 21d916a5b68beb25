"""SolarSystem23's look on the monitor."""

from liftoff.backbox.monitor.scene import COMPACT_BELOW, Pane, Scene
from liftoff.graphics.box import Box

from . import chart, instruments

ROWS, COMPACT_ROWS = (196, 60, 56, 72), (60, 60, 56, 72)


class SolarSystem(Scene):
    title = ("SolarSystem", "23")

    def attract(self, box: Box) -> list[Pane]:
        return [Pane(box, chart.planets), Pane(box, chart.tour, live=True)]

    def captions(self, box: Box) -> Box:
        _, _, progress, quests = box.rows(*(COMPACT_ROWS if box.w < COMPACT_BELOW else ROWS), gap=6)
        return progress._replace(h=quests.bottom - progress.y)

    def play(self, box: Box) -> list[Pane]:
        if box.w < COMPACT_BELOW:
            legs, mission, progress, quests = box.rows(*COMPACT_ROWS, gap=6)
            boxes = legs, *mission.columns(5, 6, gap=6), *progress.columns(1, 1, gap=6), quests
            shown = (
                instruments.legs,
                instruments.fuel,
                instruments.letters,
                instruments.rank,
                instruments.sun,
                instruments.quests,
            )
            return list(map(Pane, boxes, shown, strict=True))
        sky, mission, progress, quests = box.rows(*ROWS, gap=6)
        sky = Box(0, sky.y - 6, box.right + box.x, sky.h + 10)
        fuel, legs = mission.columns(1, 2, gap=6)
        letters, rank, sun = progress.columns(244, 260, 220, gap=6)
        return [
            Pane(sky, chart.planets),
            Pane(fuel, instruments.fuel),
            Pane(legs, instruments.legs),
            Pane(letters, instruments.letters),
            Pane(rank, instruments.rank),
            Pane(sun, instruments.sun),
            Pane(quests, instruments.quests),
            Pane(sky, chart.mission, live=True),
        ]
