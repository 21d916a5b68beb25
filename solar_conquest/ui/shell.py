"""The media controller, run without MPF: its window, display and slides, with Liftoff's mixer."""

import gc
from pathlib import Path
from string import ascii_lowercase
from typing import TYPE_CHECKING, Any

from kivy.clock import Clock
from mpf.core.config_loader import YamlMultifileConfigLoader
from mpfmc.core.mc import MpfMc
from mpfmc.uix.widget import Widget

from liftoff.graphics import theme
from liftoff.mpf_ext.patches.mc_display import let_touches_in, stop_clipping
from liftoff.sound.host import Host
from solar_conquest.ui import storage

if TYPE_CHECKING:
    from solar_conquest.ui.table import Table

SOUNDS, GAIN_DB = Path(__file__).with_name("sounds"), -2
LETTER_KEYS = range(4, 30)  # SDL's positions, from a US keyboard's A to its Z
REPEATING_KEYS = {"up", "down", "left", "right", "pageup", "pagedown", "tab"}


class Stage(Widget):
    """The slide widget that holds one of the shell's desks."""

    widget_type_name = "Stage"

    def __init__(self, mc: "Shell", config: dict[str, Any], key: str | None = None, **_: object) -> None:
        super().__init__(mc=mc, config=config, key=key)
        desk = mc.desks[config["desk"]]
        if desk.parent:  # MC builds a slide anew each time it is played
            desk.parent.remove_widget(desk)
        self.add_widget(desk)


widget_classes = [Stage]


class Shell(MpfMc):
    def __init__(self) -> None:
        config = YamlMultifileConfigLoader(str(Path(__file__).parent), ["config.yaml"], False, False).load_mc_config()
        config.get_config_spec()["widgets"]["stage"] = {"desk": ["single", "str", ""]}
        self._preprocess_config(config.get_machine_config())
        self.desks: dict[str, Any] = {}
        self.desk: Any = None
        self.table: Table | None = None
        self.muted = storage.read_muted()
        self._keys_held: set[int] = set()
        self._host = Host(config.get_machine_config()["sound_system"]["buffer"], self._preload_sounds)
        super().__init__({"bcp": False, "production": True, "force_assets_load": False}, config)
        self.events.add_handler("init_done", self.lay_table)

    def displays_initialized(self, *args: object) -> None:
        from kivy.core.window import Window  # importing this opens the window, so it must follow the configuration

        from solar_conquest.ui.kit.desk import Desk

        self.window = Window
        Window.clearcolor = theme.INK
        self.desks = {name: Desk(lambda: self.play("click")) for name in ("welcome", "table")}
        self.desk = self.desks["welcome"]
        super().displays_initialized(*args)
        let_touches_in(self.displays["window"])
        self._host.start()
        self._fitting = Clock.create_trigger(self._fit_display, -1)
        self._fitting()
        Window.bind(
            size=lambda *_: self._fitting(),
            mouse_pos=lambda _, pixel: self.desk.point_at(pixel),
            on_key_down=self._key_down,
            on_key_up=lambda _, code, *rest: self._keys_held.discard(code),
            on_request_close=self._request_close,
        )

    def lay_table(self, **kwargs: object) -> None:
        from solar_conquest.ui.table import Table

        self.icon = str(Path(__file__).with_name("icon.png"))
        self.table = Table(self)
        gc.freeze()  # or each full collection would search all of Kivy and MPF, and a click would wait for it

    def shut_down(self) -> None:
        self.thread_stopper.set()
        if self.table:
            self.table.shut_down()

    def show(self, name: str) -> None:
        self.desk = self.desks[name]
        self.events.post(f"{name}_opened")
        self.events.process_event_queue()
        display = self.displays["window"]
        for widget in (display, display.current_slide):
            stop_clipping(widget)

    def play(self, sound: str) -> None:
        if not self.muted:
            self._host.take("effects", "play", str(SOUNDS / f"{sound}.ogg"), GAIN_DB, False)

    def _preload_sounds(self) -> None:
        self._host.take("effects", "preload", [str(path) for path in SOUNDS.glob("*.ogg")])

    def open_settings(self, *_: object) -> bool:
        """Kivy would open its own settings on F1."""
        return False

    def _fit_display(self, *_: object) -> None:
        """Give the display the window's own size. MC would scale it, which blurs text and leaves black bars."""
        display = self.displays["window"]
        size = display.native_size = tuple(self.window.size)
        for widget in (display.container, display, *display.slides, *self.desks.values()):
            widget.size = size
        output = display.parent
        output.scale, output.size, output.pos = 1, size, (0, 0)
        self.window.children[0].size = size

    def _key_down(self, window: Any, code: int, position: int, _text: str, modifiers: list[str]) -> bool:
        from kivy.core.window import Keyboard

        key = next((name for name, number in Keyboard.keycodes.items() if number == code), "")
        if not key and position in LETTER_KEYS:  # of an alphabet that has none of our shortcuts
            key = ascii_lowercase[LETTER_KEYS.index(position)]
        key = "enter" if key == "numpadenter" else key
        if code in self._keys_held and key not in REPEATING_KEYS:
            return False  # a key held down must not play turn after turn
        self._keys_held.add(code)
        held: list[str] = [name for name in ("ctrl", "alt") if name in modifiers]
        if key == "tab" and "shift" in modifiers:
            held.append("shift")
        self.desk.press_key("+".join([*held, key]))
        return False

    def _request_close(self, *_: object, **__: object) -> bool:
        if self.table:
            self.table.leave()
        return self.table is not None
