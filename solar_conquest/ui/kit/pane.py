"""A layer of the screen that is painted only when something has changed."""

from kivy.clock import Clock
from kivy.uix.widget import Widget

from liftoff.graphics.box import Point
from solar_conquest.ui.kit.form import Control, Field, Form
from solar_conquest.ui.kit.writer import DESIGN_HEIGHT, DESIGN_WIDTH


class Pane(Widget):
    """Every pane is as large as the window, and paints only its own part."""

    modal = False  # whether the panes beneath it are cut off from pointer and keyboard

    def __init__(self) -> None:
        super().__init__(size=(DESIGN_WIDTH, DESIGN_HEIGHT))
        self.form = Form(self.size)
        self.editing: Field | None = None
        self._painting = Clock.create_trigger(self._paint, -1)
        self.fbind("size", self.repaint)
        self.repaint()

    def paint(self, pen: Form) -> None:
        raise NotImplementedError

    def covers(self, point: Point) -> bool:
        """Whether a click here stops at this pane even where it has no control."""
        return self.modal

    def clicked_beside_controls(self, point: Point) -> None:
        pass

    def edited(self, field: Field) -> None:
        self.repaint()

    def left(self, field: Field) -> None:
        """The cursor has moved out of a field."""

    def scroll(self, point: Point, steps: int) -> None:
        pass

    def repaint(self, *_: object) -> None:
        """Paint again before the next frame."""
        self._painting()

    def controls(self) -> list[Control]:
        """The controls as they are now: a second click may arrive before the next frame."""
        if self._painting.is_triggered:
            self._painting.cancel()
            self._paint()
        return list(self.form.controls.values())

    def _paint(self, *_: object) -> None:
        if self.parent:
            self.form = Form(self.size)
            self.canvas.clear()
            with self.canvas:
                self.paint(self.form)
            self.parent.painted()
