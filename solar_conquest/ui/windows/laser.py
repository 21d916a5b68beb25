"""Choosing whom to fire at."""

from functools import partial

from kivy.lang import Builder

from solar_conquest.engine import Action
from solar_conquest.ui.table import Table
from solar_conquest.ui.widgets import Button, pool
from solar_conquest.ui.windows.dialog import Dialog, SeatLine

Builder.load_string("""
<LaserWindow>:
    title: "Laser"
    width: "560dp"
    Note:
        id: rule
    Column:
        id: targets
""")


class LaserWindow(Dialog):
    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._lines: list[SeatLine] = []

    def begin(self) -> None:
        reachable = self.game.legal_actions("fire")
        self.target = reachable[0].number if len(reachable) == 1 else None

    def refresh(self) -> None:
        game, targets = self.game, self.game.targets()
        direct = "Nobody can be destroyed in the safe rounds" if game.is_safe() else "Double 6 destroys the ship"
        rule = f"Only doubles hit, and the target pays you $100 for each pip. {direct}."
        self.ids.rule.text = f"Choose a target. You have {game.actor.fuel} fuel. {rule}"
        for line, target in zip(pool(self.ids.targets, self._lines, len(targets), SeatLine), targets, strict=True):
            line.show(game, game.player(target.player), target.player == self.target)
            line.name, line.ids.figure.text = f"target {target.player}", f"Range {target.range}  ·  {target.fuel} fuel"
            line.offer(partial(self.change, target=target.player), game.refusal(Action("fire", target.player)))
            line.opacity = 1 if line.job else 0.5

    def buttons(self) -> list[Button]:
        fire = partial(self.finish, Action("fire", self.target)) if self.target else None
        return [Button("Cancel", self.dismiss), Button("Fire", fire, ["enter"], "danger")]
