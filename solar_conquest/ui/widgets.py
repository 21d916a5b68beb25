"""Kivy's widgets in the game's colours. widgets.kv has their looks. One dp is one design unit at any window size."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from kivy.clock import Clock
from kivy.core.window import Window
from kivy.lang import Builder
from kivy.properties import BooleanProperty, ListProperty, NumericProperty, ObjectProperty, StringProperty
from kivy.uix.behaviors import ButtonBehavior
from kivy.uix.boxlayout import BoxLayout
from kivy.uix.label import Label
from kivy.uix.textinput import TextInput
from kivy.uix.widget import Widget

from liftoff.graphics import theme
from liftoff.graphics.box import Box
from solar_conquest.ui.writer import Writer

LONGEST_ENTRY = 60
WINDOW_KEYS = {"enter", "numpadenter", "escape", "tab", "up", "down", "f1"}
Job = Callable[[], object]


def load_kv(module_file: str) -> None:
    """The kv file of the same name."""
    path = Path(module_file).with_suffix(".kv")
    Builder.load_string(path.read_text(encoding="utf-8"), filename=str(path))


def inside(widget: Any) -> Iterator[Any]:
    """The widget and all within it, in reading order."""
    yield widget
    for child in reversed(widget.children):
        yield from inside(child)


def show_only(parent: Any, children: Sequence[Any]) -> None:
    """Widgets are built once and put in or taken out, since building them takes longer than a click may."""
    present = parent.children[::-1]
    pairs = enumerate(zip(present, children, strict=False))
    same = next((index for index, (old, new) in pairs if old is not new), min(len(present), len(children)))
    for child in present[same:]:
        parent.remove_widget(child)
    for child in children[same:]:
        parent.add_widget(child)


def pool(parent: Any, spare: list[Any], count: int, make: Callable[[], Any]) -> list[Any]:
    """Give the parent this many of the spare widgets, making more if need be."""
    spare += [make() for _ in range(count - len(spare))]
    show_only(parent, spare[:count])
    return spare[:count]


class Button(NamedTuple):
    label: str
    job: Job | None
    keys: Sequence[str] = ()
    look: str = "plain"
    hint: str = ""


def show_buttons(parent: Any, spare: list[Any], buttons: Sequence[Button], make: Callable[[], Any]) -> None:
    for push, button in zip(pool(parent, spare, len(buttons), make), buttons, strict=True):
        push.text, push.job, push.keys, push.look, push.hint = button


class Framed(Widget):
    fill = ObjectProperty(theme.PANEL)
    edge = ObjectProperty(None, allownone=True)
    radius = NumericProperty("8dp")


class Panel(Framed, BoxLayout):
    pass


class Phrase(Label):
    """One line, cut short if need be. It is never read as markup."""

    hint = StringProperty()
    fits = BooleanProperty(False)  # whether its text takes the room that it needs


class Words(Phrase):
    """As many lines as it takes."""


class Pressable(ButtonBehavior, Framed):
    """It is disabled while it has no job."""

    job = ObjectProperty(None, allownone=True)
    keys = ListProperty()
    name = StringProperty()  # where its text does not tell it from others
    hint = StringProperty()
    selected = BooleanProperty(False)

    def on_touch_down(self, touch: Any) -> bool:
        is_left = "button" not in touch.profile or touch.button == "left"
        if not (is_left and self.collide_point(*touch.pos)):
            return False
        is_taken = Widget.on_touch_down(self, touch)  # by an entry inside it
        return bool((self.job and super().on_touch_down(touch)) or is_taken)

    def on_press(self) -> None:
        self.job()

    def offer(self, job: Job, refusal: str | None, hint: str = "") -> None:
        """A refusal disables it, and becomes its hint."""
        self.job, self.hint = (job, hint) if refusal is None else (None, refusal or hint)


class Push(Pressable, Phrase):
    look = StringProperty("plain")  # or primary, danger, bare or tick


class Tick(Push):
    """A box that is ticked while it is selected."""


class Item(Pressable, BoxLayout):
    """A row of a list."""


class Entry(TextInput):
    name = StringProperty()
    hint = StringProperty()
    faulty = BooleanProperty(False)
    entered: Job | None = None  # in place of the window's own use of the key
    longest = NumericProperty(LONGEST_ENTRY)

    def take_focus(self) -> None:
        self.focus = True
        self.select_all()

    def on_touch_down(self, touch: Any) -> bool:
        if self.focus or self.disabled or not self.collide_point(*touch.pos):
            return bool(super().on_touch_down(touch))
        self.take_focus()
        return True

    def on_text(self, *_: object) -> None:
        self.faulty = False

    def insert_text(self, substring: str, from_undo: bool = False) -> None:
        room = max(0, self.longest - len(self.text))
        super().insert_text("".join(filter(str.isprintable, substring[:room])), from_undo)

    def keyboard_on_key_down(self, window: Any, keycode: tuple[int, str], text: str, modifiers: list[str]) -> bool:
        return keycode[1] not in WINDOW_KEYS and super().keyboard_on_key_down(window, keycode, text, modifiers)

    def _update_cutbuffer(self, *_: object) -> None:
        """An entry opens selected. Kivy would start xclip each time, and overwrite what the user last selected."""


class Drawing(Widget):
    """A picture that is made with the shared pen, and made again only when it has changed."""

    def __init__(self, **kwargs: Any) -> None:
        self.repaint = Clock.create_trigger(self._paint, -1)
        self.words: list[str] = []
        self._showing: Any = None
        super().__init__(**kwargs)
        self.fbind("pos", self.repaint)
        self.fbind("size", self.repaint)

    def show(self, paint: Callable[..., object], *subject: Any) -> None:
        """`paint` is given the pen, this widget's box and the subject."""
        if (paint, subject) != self._showing:
            self._showing = paint, subject
            self.repaint()

    def paint(self, pen: Writer, box: Box) -> None:
        if self._showing:
            self._showing[0](pen, box, *self._showing[1])

    def _paint(self, *_: object) -> None:
        pen = Writer(Window.size)
        self.canvas.clear()
        with self.canvas:
            self.paint(pen, pen.box_of(self))
        self.words = pen.words


class Figure(Panel):
    """A caption over a value."""

    caption = StringProperty()
    value = StringProperty()


class Pair(BoxLayout):
    """A caption beside a value."""

    caption = StringProperty()
    value = StringProperty()


class Choice(BoxLayout):
    """A row of buttons, of which one is selected."""

    value = ObjectProperty(None, allownone=True)

    def __init__(self, **kwargs: Any) -> None:
        self._buttons: dict[Any, Push] = {}
        self._spare: list[Push] = []
        super().__init__(**kwargs)

    def offer(self, options: dict[Any, tuple[str, str]], suffix: str = "", font_size: str = "14dp") -> None:
        """Each value's label and hint. The suffix sets its buttons' names apart from another row's."""
        self._buttons = dict(zip(options, pool(self, self._spare, len(options), Push), strict=True))
        for value, button in self._buttons.items():
            button.text, button.hint = options[value]
            button.name, button.font_size = button.text + suffix, font_size
            button.job = lambda value=value: setattr(self, "value", value)
        self.on_value()

    def on_value(self, *_: object) -> None:
        for value, button in self._buttons.items():
            button.selected = value == self.value


load_kv(__file__)
