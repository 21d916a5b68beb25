"""Works Solar Conquest's real window a frame at a time, for the tests, the screenshots and the benchmark."""

import os
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from solar_conquest.engine import Game, Seat, Settings
from solar_conquest.engine.board import DECK, POSITIONS
from solar_conquest.ui import app

PATIENCE = 60  # seconds


@contextmanager
def virtual_screen() -> Iterator[None]:
    """Open windows on an X server of our own, in silence."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1920x1080x24", "-nolisten", "tcp", "-terminate"]
    server = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
    assert server.stdout
    os.environ.update(DISPLAY=f":{server.stdout.readline().strip()}", SDL_AUDIODRIVER="dummy")
    yield  # the server ends by itself with its last client, which is this process


def staged_game(*levels: Any, pause: bool = False, seed: int = 1, **settings: Any) -> Game:
    """A new game in which player 1 moves first. A level of None is a human."""
    seats = [
        Seat(name, level)
        for name, level in zip(("Ann", "Vega", "Orion", "Lyra", "Draco", "Nova"), levels, strict=False)
    ]
    games = (Game(seats, Settings(pause=pause, **settings), seed * 1000 + attempt) for attempt in range(1000))
    return next(game for game in games if game.first == 1)


def put_card_on_top(game: Game, title: str) -> None:
    index = next(index for index in game.deck if DECK[index].title.startswith(title))
    game.deck.remove(index)
    game.deck.append(index)


class Robot:
    def __init__(self) -> None:
        self.shell = app.create()
        from kivy.base import EventLoop, runTouchApp
        from kivy.clock import Clock

        self.loop = EventLoop
        self.x_pointer = False  # click through the X server rather than straight into Kivy's window
        self.frame_limit, Clock._max_fps = Clock._max_fps, 0
        self.shell._run_prepare()
        runTouchApp(embedded=True)
        self.wait_for(lambda: self.shell.table is not None)
        self.window = self.shell.window
        self.clicks = 0

    @property
    def table(self) -> Any:
        return self.shell.table

    @property
    def desk(self) -> Any:
        return self.shell.desk

    @property
    def top(self) -> str:
        """The name of the top window, or "" if none is open."""
        return self.table.windows[-1].name if self.table.windows else ""

    def stop_drawing(self) -> None:
        """Panes are still painted, but no pixel is filled, which is most of a frame's cost without a GPU."""
        self.window.on_draw = self.window.on_flip = lambda: None

    def frame(self) -> None:
        if self.loop.window:
            self.loop.window.mainloop()
        self.loop.idle()

    def wait_for(self, condition: Callable[[], object]) -> None:
        deadline = time.monotonic() + PATIENCE
        self.frame()
        while not condition():
            assert time.monotonic() < deadline, "the window did not get there"
            time.sleep(0.002)
            self.frame()

    def settle(self) -> None:
        """Skip the animations and wait for the computers, until the game needs a person."""

        def needs_a_person() -> bool:
            self.table.director.skip()
            return not (self.table.director.beat or (self.table.session and self.table.session.busy))

        self.wait_for(needs_a_person)
        self.frame()

    def play(self, game: Game) -> Game:
        self.table.start(game)
        self.settle()
        return game

    def restart(self) -> None:
        """Begin again at Welcome, as if the program had been closed and started."""
        self.table.shut_down()
        for entry in self.desk.dialog.walk(restrict=True) if self.desk.dialog else ():
            entry.focus = False
        self.shell.lay_table()
        self.shell.building.cancel()  # a test opens few windows, and does not time them
        self.settle()

    def screen_text(self) -> list[str]:
        return self.text(self.desk)

    def controls(self) -> dict[str, Any]:
        """What the pointer can reach, by name. The top window's hide the menu bar's of the same name."""
        from solar_conquest.ui.widgets import Entry, Pressable, inside

        parts = reversed(self.desk._reachable())
        found = (one for part in parts for one in inside(part) if isinstance(one, Pressable | Entry) and one.width)
        return {name: one for one in found if (name := one.name or getattr(one, "text", ""))}

    def enabled(self, name: str) -> bool:
        control = self.controls().get(name)
        return bool(control and getattr(control, "job", not control.disabled))

    def text(self, part: Any = None) -> list[str]:
        """Each piece of text in a widget: by default, the top window."""
        from solar_conquest.ui.widgets import inside

        widgets = inside(part or self.desk.dialog)
        return [line for one in widgets for line in getattr(one, "words", [getattr(one, "text", "")]) if line]

    def pixel(self, name: str) -> tuple[int, int]:
        """The middle of a control, or of "position N" on the board, from the window's upper left."""
        if name.startswith("position "):
            x, y = self.desk.board.places.points[int(name.split()[1])]
            zoom = min(self.window.width / 1280, self.window.height / 720)
            return round(x * zoom), round(y * zoom)
        control = self.controls()[name]
        x = control.x + 20 if name.startswith("buyer") else control.center_x
        return round(x), round(self.window.height - control.center_y)

    def press(self, name: str, button: str = "left") -> None:
        """Click a control and run the one frame that answers."""
        x, y = self.pixel(name)
        self.clicks += 1
        if self.x_pointer:
            released: list[object] = []
            handle = self.window.fbind("on_mouse_up", lambda *event: released.append(event))
            left, top = self.window.left, self.window.top
            subprocess.run(
                ["xdotool", "mousemove", str(left + x), str(top + y), "click", "--delay", "0", "1"], check=True
            )
            self.wait_for(lambda: released)
            self.window.unbind_uid("on_mouse_up", handle)
        else:
            self.window.dispatch("on_mouse_down", x, y, button, [])
            self.window.dispatch("on_mouse_up", x, y, button, [])
            self.frame()

    def click(self, *names: str) -> None:
        for name in names:
            self.press(name)
            self.settle()

    def key(self, name: str) -> None:
        from kivy.core.window import Keyboard

        *modifiers, key = name.split("+")
        self.window.dispatch("on_key_down", Keyboard.keycodes[key], 0, None, modifiers)
        self.window.dispatch("on_key_up", Keyboard.keycodes[key], 0)
        self.settle()

    def type(self, field: str, text: str) -> None:
        """Replace what a field holds."""
        self.click(field)
        self.controls()[field].select_all()
        self.key("backspace")
        self.window.dispatch("on_textinput", text)
        self.frame()

    def resize(self, width: int, height: int) -> None:
        self.window.size = width, height
        self.wait_for(lambda: tuple(self.shell.desk.size) == (width, height))
        self.window.left, self.window.top = 0, 0
        self.frame()

    def screenshot(self) -> Any:
        from kivy.graphics.opengl import GL_RGBA, GL_UNSIGNED_BYTE, glReadPixels
        from PIL import Image, ImageOps

        type(self.window).on_draw(self.window)
        size = tuple(self.window.size)
        return ImageOps.flip(
            Image.frombytes("RGBA", size, glReadPixels(0, 0, *size, GL_RGBA, GL_UNSIGNED_BYTE))
        ).convert("RGB")


def plain_click(robot: Robot) -> str:
    """What a player would press who takes the amber button, and turns down every offer."""
    game, controls = robot.table.game, robot.controls()
    if robot.table.choosing and not robot.table.picked and not robot.top:
        return "Stay on Sinope" if game.stage == "sinope" else POSITIONS[game.choices()[0]].name
    if robot.top == "calculator" and not robot.enabled("SELL"):
        return POSITIONS[game.properties(game.actor.number)[0]].name
    wishes = ("Declare Bankruptcy", "Sell pods…", "Sell property…", "SELL", "No offer", "Refuse", "Roll anyway")
    amber = (name for name, one in controls.items() if getattr(one, "look", "") == "primary")
    return next(name for name in (*wishes, *amber) if robot.enabled(name))


def play_plainly(robot: Robot, settle: Callable[[], None] | None = None) -> None:
    """Until the results."""
    table, told, deadline = robot.table, 0, time.monotonic() + PATIENCE
    while (settle or robot.settle)() or robot.top != "results":
        if table.session and len(table.game.log) != told:
            told, deadline = len(table.game.log), time.monotonic() + PATIENCE
        assert time.monotonic() < deadline, f"the game has stalled at {robot.screen_text()}"
        if table.can_act or robot.top not in ("", "lobby"):
            robot.press(plain_click(robot))
        else:
            time.sleep(0.005)  # for someone at another screen
