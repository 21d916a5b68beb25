"""Windows that tell something, or ask yes or no."""

from functools import partial

from solar_conquest.engine import Event
from solar_conquest.engine.board import DECK, POD_PRICE, POSITIONS
from solar_conquest.engine.events import dollars
from solar_conquest.ui import art, shift_card
from solar_conquest.ui.widgets import Button, Job, load_kv
from solar_conquest.ui.windows.dialog import Dialog


class Message(Dialog):
    def begin(self, title: str, text: str, answers: dict[str, Job] | None = None) -> None:
        self.title, self.ids.words.text, self._answers = title, text, answers or {}

    def buttons(self) -> list[Button]:
        answers = [Button(label, partial(self.answer, job), ["y"], "danger") for label, job in self._answers.items()]
        return [Button("Cancel", self.dismiss, ["n"]), *answers] if answers else super().buttons()


class Exit(Message):
    def begin(self) -> None:  # type: ignore[override]
        text = "Continue brings the game back when you next start. Or end it now, and see who is the richest."
        super().begin("Leave the game?", text)

    def buttons(self) -> list[Button]:
        return [
            Button("Cancel", self.dismiss, ["n"]),
            Button("End the game", self.table.end_game, ["e"]),
            Button("Save and leave", partial(self.answer, self.table.leave), ["enter", "y"], "primary"),
        ]


class StationNotice(Message):
    def begin(self, position: int, bonuses: list[Event]) -> None:  # type: ignore[override]
        news = " ".join(map(self.game.describe, bonuses)) or "The Bank has no Fuel Pod left to give."
        offer = f"Fuel Pods can be bought and sold here for {dollars(POD_PRICE)} each."
        super().begin(POSITIONS[position].name, f"{news} {offer}")

    def buttons(self) -> list[Button]:
        return [
            Button("Trade pods…", partial(self.answer, partial(self.table.open, "pods")), ["f"]),
            *super().buttons(),
        ]


class LaserResult(Dialog):
    def begin(self, shot: Event) -> None:
        self.title = {"missed": "Missed", "hit": "A hit!", "destroyed": "Direct hit!"}[shot.kind]
        self.ids.dice.show(art.dice_icon, shot.dice)
        self.ids.words.text = f"{self.game.describe(shot)} The shot burnt {shot.quantity} fuel."


class ShiftCardWindow(Dialog):
    def begin(self, card: int) -> None:
        self.ids.face.show(shift_card.draw, DECK[card])


load_kv(__file__)
