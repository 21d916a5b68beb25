"""A stack of panes. It hands each click and key to the right one, and shows what the pointer is over."""

from collections.abc import Callable, Sequence
from typing import Any

from kivy.clock import Clock
from kivy.uix.widget import Widget

from liftoff.graphics import theme
from liftoff.graphics.box import Box, Point
from liftoff.graphics.theme import TypeScale
from solar_conquest.ui.kit.editor import Editor
from solar_conquest.ui.kit.form import PALETTE, Control, Field
from solar_conquest.ui.kit.pane import Pane
from solar_conquest.ui.kit.writer import DESIGN_HEIGHT, DESIGN_WIDTH, Writer

HINT_DELAY = 0.35
HINT_WIDTH = 320
WHEEL_STEPS = {"scrolldown": -1, "scrollup": 1}  # Kivy names them for the way the content moves


class Desk(Widget):
    def __init__(self, pressed: Callable[[], None]) -> None:
        super().__init__(size=(DESIGN_WIDTH, DESIGN_HEIGHT))
        self.panes: list[Pane] = []  # the top one first
        self.editor = Editor(self._typed)
        self._pressed = pressed
        self._pointer: Sequence[float] = (-1, -1)
        self._marked: object = None
        self._hinted: Control | None = None
        self._marks = Widget()
        self._after_painting = Clock.create_trigger(self._follow_panes, -1)
        self._hint_timer = Clock.create_trigger(self._show_hint, HINT_DELAY)
        self.add_widget(self._marks)

    def show(self, panes: Sequence[Pane]) -> None:
        """Make these the panes, the bottom one first."""
        wanted = list(reversed(panes))
        if wanted == self.panes:
            return
        for pane in self.panes:
            self.remove_widget(pane)
        for pane in wanted:
            pane.size = self.size
            self.add_widget(pane, index=len(self.children))
            if pane not in self.panes:
                pane.repaint()
        self.panes = wanted
        self.painted()

    def on_size(self, *_: object) -> None:
        for child in self.children:
            if isinstance(child, Pane):
                child.size = self.size

    def painted(self) -> None:
        self._after_painting()

    def reachable(self) -> list[Pane]:
        """The panes down to the first modal one."""
        depth = next((index for index, pane in enumerate(self.panes) if pane.modal), len(self.panes))
        return self.panes[: depth + 1]

    def find(self, point: Point) -> tuple[Pane | None, Control | None]:
        for pane in self.reachable():
            control = next((control for control in reversed(pane.controls()) if control.box.contains(point)), None)
            if control or pane.covers(point):
                return pane, control
        return None, None

    def on_touch_down(self, touch: Any) -> bool:
        point = Writer(self.size).point_at(touch.pos)
        button = touch.button if "button" in touch.profile else "left"
        pane, control = self.find(point)
        if pane and button in WHEEL_STEPS:
            pane.scroll(point, WHEEL_STEPS[button])
        elif pane and button == "left":
            if not control:
                pane.clicked_beside_controls(point)
            elif control.field and control.field is self.editor.field:
                self.editor.on_touch_down(touch)
            elif control.field:
                self._edit(pane, control.field)
            elif control.press:
                self._pressed()
                control.press()
        return True

    def press_key(self, key: str) -> None:
        """Take a key's name, such as "r", "enter" or "ctrl+s"."""
        if self.editor.field and (len(key) == 1 or key == "spacebar"):
            return
        panes = self.reachable()
        if key in ("tab", "shift+tab"):
            self._edit_next(panes[-1], 1 if key == "tab" else -1)
            return
        for pane in sorted(panes, key=lambda pane: not pane.modal):
            for control in pane.controls():
                if key in control.keys and control.press:
                    self._pressed()
                    control.press()
                    return

    def point_at(self, pixel: Sequence[float]) -> None:
        self._pointer = pixel
        self._draw_marks()

    def _edit(self, pane: Pane, field: Field) -> None:
        if pane.editing:
            pane.left(pane.editing)
        pane.editing = field
        pane.repaint()
        self._follow_panes()  # at once, so that no key typed before the next frame goes to the old field

    def _edit_next(self, pane: Pane, step: int) -> None:
        if fields := [control.field for control in pane.controls() if control.field]:
            self._edit(pane, fields[(fields.index(pane.editing) + step) % len(fields) if pane.editing in fields else 0])

    def _typed(self, field: Field) -> None:
        self.reachable()[-1].edited(field)

    def _field_being_edited(self) -> Control | None:
        pane = self.reachable()[-1] if self.panes else None
        if not pane or not pane.editing:
            return None
        return next((control for control in pane.controls() if control.field is pane.editing), None)

    def _follow_panes(self, *_: object) -> None:
        control = self._field_being_edited()
        if control and control.field:
            if not self.editor.parent:
                self.add_widget(self.editor, index=1)
            self.editor.lie_over(control.field, control.box, Writer(self.size))
        elif self.editor.parent:
            self.editor.release()
            self.remove_widget(self.editor)
        self._draw_marks()

    def _show_hint(self, *_: object) -> None:
        self._hinted = self.find(Writer(self.size).point_at(self._pointer))[1]
        self._draw_marks()

    def _draw_marks(self) -> None:
        """Outline the field being edited and the control under the pointer. Unchanged marks cost no frame."""
        pen = Writer(self.size)
        control, edited = self.find(pen.point_at(self._pointer))[1], self._field_being_edited()
        hinted = control is not None and control is self._hinted
        marked = (control, edited, hinted, pen.screen, pen.zoom)
        if marked == self._marked:
            return
        self._marked = marked
        self._hint_timer.cancel()
        if control and control.hint and not hinted:
            self._hint_timer()
        self._marks.canvas.clear()
        with self._marks.canvas:
            if edited and edited.field:
                color = theme.BAD if edited.field.faulty else PALETTE.accent
                pen.panel(edited.box, theme.with_alpha(color, 0), color, edited.radius)
            if control and control.press:
                light, edge = theme.with_alpha(theme.WHITE, 0.1), theme.with_alpha(theme.WHITE, 0.45)
                pen.panel(control.box, light, edge, control.radius)
            if control and hinted:
                _draw_hint(pen, control)


def _draw_hint(pen: Writer, control: Control) -> None:
    size = TypeScale.CAPTION + 1
    hint = control.hint() if callable(control.hint) else control.hint
    lines = [line for part in hint.splitlines() for line in pen.wrap(part, HINT_WIDTH, size)]
    if not lines:
        return
    width, height = max(pen.text_width(line, size) for line in lines) + 22, len(lines) * 19 + 14
    below = control.box.bottom + height + 12 < pen.screen.bottom
    top = control.box.bottom + 6 if below else control.box.y - height - 6
    box = Box(control.box.center[0] - width / 2, top, width, height).kept_inside(pen.screen.inset(4))
    pen.panel(box, theme.INK, theme.MUTED, 6)
    for index, line in enumerate(lines):
        pen.write(line, box.inset(10, 7).row(index, 19), size)
