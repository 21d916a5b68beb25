"""SolarSystem23's look on the monitor."""

from functools import partial

from liftoff.backbox.monitor.box import Box
from liftoff.backbox.monitor.scene import Pane, Scene
from machines.solarsystem23.backbox import chart, instruments

ROWS = (196, 60, 56, 72)


class SolarSystem(Scene):
    title = ("SolarSystem", "23")

    def attract(self, box: Box) -> list[Pane]:
        return [Pane(box, chart.planets), Pane(box, chart.tour, live=True)]

    def captions(self, box: Box) -> Box:
        _, _, progress, quests = box.rows(*ROWS, gap=6)
        return progress._replace(h=quests.bottom - progress.y)

    def play(self, box: Box) -> list[Pane]:
        sky, mission, progress, quests = box.rows(*ROWS, gap=6)
        sky = Box(0, sky.y - 6, box.right + box.x, sky.h + 10)
        fuel, legs = mission.columns(1, 2, gap=6)
        letters, rank, sun = progress.columns(244, 260, 220, gap=6)
        cards = zip(instruments.QUESTS, quests.columns(1, 1, 1, 1, gap=6), strict=True)
        return [
            Pane(sky, chart.planets),
            Pane(fuel, instruments.fuel),
            Pane(legs, instruments.legs),
            Pane(letters, instruments.letters),
            Pane(rank, instruments.rank),
            Pane(sun, instruments.sun),
            *(Pane(card, partial(instruments.quest, name)) for name, card in cards),
            Pane(sky, chart.mission, live=True),
        ]
