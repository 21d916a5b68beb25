"""Choosing whom to fire at."""

from functools import partial

from liftoff.graphics import theme
from liftoff.graphics.box import Box
from solar_conquest.engine import Action
from solar_conquest.ui.kit.form import DISABLED, Form
from solar_conquest.ui.kit.writer import RIGHT
from solar_conquest.ui.windows.seats import draw_player_row
from solar_conquest.ui.windows.window import Button, Window


class LaserWindow(Window):
    title = "Laser"
    target: int | None = None

    def frame(self, pen: Form) -> Box:
        self.extent = 560, 186 + 50 * len(self.game.targets())
        return super().frame(pen)

    def paint_body(self, pen: Form, body: Box) -> None:
        game = self.game
        intro, rows = body.cut_top(52)
        rule = "Only doubles hit. The target pays you $100 for each pip, and double 6 destroys the ship."
        pen.write_lines(f"Choose a target. You have {game.actor.fuel} fuel. {rule}", intro, 14, theme.MUTED)
        for index, target in enumerate(game.targets()):
            row, refusal = rows.row(index, 44, 6), game.refusal(Action("fire", target.player))
            rest = draw_player_row(pen, row, game.player(target.player), target.player == self.target, not refusal)
            pen.write(
                f"Range {target.range}  ·  {target.fuel} fuel",
                rest,
                color=DISABLED if refusal else theme.TEXT,
                align=RIGHT,
            )
            press = None if refusal else partial(self._aim, target.player)
            pen.spot(f"target {target.player}", row, press, [str(target.player)], refusal or "")

    def buttons(self) -> list[Button]:
        fire = partial(self.table.close, self, Action("fire", self.target)) if self.target else None
        return [Button("Cancel", self.dismiss), Button("Fire", fire, ["enter"], danger=True)]

    def _aim(self, player: int) -> None:
        self.target = player
        self.repaint()
