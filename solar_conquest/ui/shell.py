"""The media controller, run without MPF: its window, display and slides, with Liftoff's mixer."""

import gc
from pathlib import Path
from string import ascii_lowercase
from typing import Any

from kivy.clock import Clock
from kivy.metrics import Metrics
from mpf.core.config_loader import YamlMultifileConfigLoader
from mpfmc.core.mc import MpfMc
from mpfmc.uix.widget import Widget

from liftoff.graphics import theme
from liftoff.mpf_ext.patches.mc_display import let_touches_in, stop_clipping
from liftoff.sound.host import Host
from solar_conquest.ui.table import Table
from solar_conquest.ui.writer import DESIGN_HEIGHT, DESIGN_WIDTH

SOUNDS, GAIN_DB = Path(__file__).with_name("sounds"), -2
LETTER_KEYS = range(4, 30)  # SDL's positions, from a US keyboard's A to its Z
REPEATING_KEYS = {"up", "down", "left", "right", "pageup", "pagedown", "tab"}


class Stage(Widget):
    """The slide widget that holds the desk."""

    widget_type_name = "Stage"

    def __init__(self, mc: Shell, config: dict[str, Any], key: str | None = None, **_: object) -> None:
        super().__init__(mc=mc, config=config, key=key)
        mc.stage = self


widget_classes = [Stage]


class Shell(MpfMc):
    def __init__(self) -> None:
        config = YamlMultifileConfigLoader(str(Path(__file__).parent), ["config.yaml"], False, False).load_mc_config()
        config.get_config_spec()["widgets"]["stage"] = {}
        self._preprocess_config(config.get_machine_config())
        self.stage: Any = None
        self.desk: Any = None
        self.table: Table | None = None
        self._keys_held: set[int] = set()
        self._host = Host(config.get_machine_config()["sound_system"]["buffer"], self._preload_sounds)
        super().__init__({"bcp": False, "production": True, "force_assets_load": False}, config)
        self.events.add_handler("init_done", self.lay_table)

    def displays_initialized(self, *args: object) -> None:
        from kivy.core.window import Window  # importing this opens the window, so it must follow the configuration

        self.window = Window
        Window.clearcolor = theme.INK
        super().displays_initialized(*args)
        let_touches_in(self.displays["window"])
        self._host.start()
        self._fitting = Clock.create_trigger(self._fit_display, -1)
        self._fitting()
        Window.bind(
            size=lambda *_: self._fitting(),
            mouse_pos=lambda _, pixel: self.desk and self.desk.pointer.move_to(pixel),
            on_key_down=self._key_down,
            on_key_up=lambda _, code, *rest: self._keys_held.discard(code),
            on_request_close=self._request_close,
        )

    def lay_table(self, **kwargs: object) -> None:
        from solar_conquest.ui.desk import Desk  # its widgets need the window

        self.icon = str(Path(__file__).with_name("icon.png"))
        if not self.stage:
            self.events.post("table_opened")
            self.events.process_event_queue()
            for widget in (self.displays["window"], self.displays["window"].current_slide):
                stop_clipping(widget)
        self.table = Table(self.play, lambda: self.stop())
        self.desk = Desk(self.table)
        self.stage.clear_widgets()
        self.stage.add_widget(self.desk)
        self._fit_display()
        self.building = Clock.schedule_interval(self._build_windows, 0)

    def _build_windows(self, *_: object) -> bool:
        if not (more := self.desk.build_another_window()):
            gc.freeze()  # or each full collection would search all of Kivy and MPF, and a click would wait for it
        return bool(more)

    def shut_down(self) -> None:
        self.thread_stopper.set()
        if self.table:
            self.table.shut_down()

    def play(self, sound: str) -> None:
        self._host.take("effects", "play", str(SOUNDS / f"{sound}.ogg"), GAIN_DB, False)

    def _preload_sounds(self) -> None:
        self._host.take("effects", "preload", [str(path) for path in SOUNDS.glob("*.ogg")])

    def open_settings(self, *_: object) -> bool:
        """Kivy would open its own settings on F1."""
        return False

    def _fit_display(self, *_: object) -> None:
        """Give the display the window's own size. MC would scale it, which blurs text and leaves black bars."""
        display, (width, height) = self.displays["window"], self.window.size
        Metrics.density = min(width / DESIGN_WIDTH, height / DESIGN_HEIGHT)
        size = display.native_size = tuple(self.window.size)
        for widget in (display.container, display, *display.slides, *filter(None, [self.desk])):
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
        if self.desk:
            self.desk.press_key("+".join([*held, key]))
        return False

    def _request_close(self, *_: object, **__: object) -> bool:
        if self.table:
            self.table.leave()
        return self.table is not None
