"""The game in progress, and which windows lie over it."""

from kivy.clock import Clock

from solar_conquest.engine import Action, Game, Refused, Settings
from solar_conquest.engine.state import CHOICE_STAGES
from solar_conquest.players.computer import Offers
from solar_conquest.ui import commands
from solar_conquest.ui.director import Director
from solar_conquest.ui.panes.backdrop import Backdrop
from solar_conquest.ui.panes.board import BoardPane
from solar_conquest.ui.panes.log import LogPane
from solar_conquest.ui.panes.menu_bar import GameMenu, MenuBar
from solar_conquest.ui.panes.ships import ShipsPane
from solar_conquest.ui.panes.sidebar import Sidebar
from solar_conquest.ui.panes.strip import Strip
from solar_conquest.ui.panes.welcome import Welcome
from solar_conquest.ui.shell import Shell
from solar_conquest.ui.storage import Autosave
from solar_conquest.ui.table_pane import TablePane
from solar_conquest.ui.thinker import Thinker
from solar_conquest.ui.windows.card import PropertyCard
from solar_conquest.ui.windows.choices import DisputeWindow, SinopeWindow
from solar_conquest.ui.windows.notices import Message
from solar_conquest.ui.windows.results import Results
from solar_conquest.ui.windows.sale import SaleWindow
from solar_conquest.ui.windows.window import Window

BANNER_SECONDS = 4
DIMMED = 0.42  # the opacity of what lies under a modal window


class Table:
    def __init__(self, shell: Shell) -> None:
        self.shell = shell
        self.game: Game | None = None
        self.shown: Game | None = None  # the game as it is drawn: an earlier copy while a move is animated
        self.revision = 0  # counts changes to what is shown
        self.view: str = "map"  # or "nav"
        self.windows: list[Window] = []
        self.menu: GameMenu | None = None
        self.picked: int | None = None  # the property selected in a dispute
        self.banner = ""
        self.exiting = False  # the program closes when Results does
        self._settings_for_next_game = Settings()
        self._question: Window | None = None  # the window that the game's stage calls for
        self._banner_timer = Clock.create_trigger(lambda _: self.announce(""), BANNER_SECONDS)

        self.director = Director(self)
        self.thinker = Thinker(self._computer_decided)
        self.autosave = Autosave(lambda fault: Clock.schedule_once(lambda _: self.announce(fault)))
        self.board, self.ships, self.bar = BoardPane(self), ShipsPane(self), MenuBar(self)
        self._backdrop, self._strip, self._sidebar = Backdrop(self), Strip(self), [Sidebar(self), LogPane(self)]
        self.welcome: Welcome | None = Welcome(self)
        shell.show("welcome")
        self.update()

    @property
    def settings(self) -> Settings:
        return self.game.settings if self.game else self._settings_for_next_game

    @property
    def running(self) -> bool:
        return self.game is not None and self.game.stage != "over"

    @property
    def can_act(self) -> bool:
        """Whether the game is waiting for a human."""
        return self.game is not None and self.running and not self.game.actor.level and not self._held

    @property
    def _held(self) -> bool:
        return self.director.busy or any(window.freezes_game for window in self.windows)

    @property
    def top_window(self) -> Window | None:
        """The modal window on screen. Any beneath it wait unseen."""
        return next((window for window in reversed(self.windows) if window.modal), None)

    @property
    def interrupted(self) -> bool:
        """Whether a window or the menu is holding up play."""
        return self.menu is not None or self.top_window is not None

    @property
    def forecasting(self) -> bool:
        return self.game is not None and self.can_act and self.game.stage == "play" and not self.game.rolled

    @property
    def choosing(self) -> bool:
        return self.game is not None and self.can_act and self.game.stage in CHOICE_STAGES

    def leave_welcome(self) -> None:
        self.welcome = None
        self.windows.clear()
        self.shell.show("table")
        self.update()

    def start(self, game: Game) -> None:
        """Put a new or restored game on the table."""
        if self.welcome:
            self.leave_welcome()
        self.game, self.exiting = game, False
        self.autosave.write(game)
        self.director.begin()
        self.resume()
        if not game.rolled and game.stage == "play":
            self.director.introduce_turn()
        self.advance()

    def resume(self) -> None:
        """Drop every window, animation and thought, so that all is worked out afresh from the game."""
        self.windows.clear()
        self.menu = self._question = None
        self.thinker.forget()
        self.director.reset()
        self.show_present()
        self.board.repaint()

    def act(self, *actions: Action) -> None:
        """Do these for the player who is acting, and show what follows."""
        assert self.game
        before = self.game.copy()
        try:
            for action in actions:
                self.game.apply(action)
        except Refused as refusal:
            self.open(Message(self, "That is not allowed", str(refusal)))
        if before.debt and not self.game.debt:
            self.windows.clear()
        self.changed(before)

    def changed(self, before: Game) -> None:
        assert self.game
        self.thinker.forget()
        self.autosave.write(self.game)
        if self._question:
            self._remove(self._question)
            self._question = None
        if self.shown is self.game:
            self.shown = before
        self.director.stage_events(watched=not before.actor.level or self.settings.pause)
        self.advance()

    def advance(self) -> None:
        """Go on with the animation, ask the question that is due, or let a computer play."""
        self.director.proceed()
        game = self.game
        if game and not self._held:
            question = self._question_due(game)
            unseen = game.actor.level and not question and not self.settings.pause and self.humans_in()
            if self.shown is not game and not unseen:
                self.show_present()
            if question and not self._question:
                self._question = question(self)
                self.windows.append(self._question)
            elif not question and game.actor.level and not self.interrupted:
                self.thinker.think(game)
        self.update()

    def submit_offers(self, offers: Offers) -> None:
        """Let the computer that is selling pick among the offers."""
        assert self.game
        self.act(self.thinker.computers.decide(self.game, offers))

    def humans_in(self) -> bool:
        return self.game is not None and any(not player.level for player in self.game.players_in())

    def show_present(self) -> None:
        self.shown = self.game
        self.revision += 1

    def open(self, window: Window) -> None:
        """Put a window on top, in place of any other of its kind that the game is not waiting on."""
        for other in self.windows.copy():
            if type(other) is type(window) and other is not self.director.window:
                self._remove(other)
        self.windows.append(window)
        self.update()

    def close(self, window: Window, *actions: Action) -> None:
        """Close a window, and then do what was chosen in it."""
        self._remove(window)
        if actions:
            self.act(*actions)
        else:
            self.advance()

    def inspect(self, position: int) -> None:
        """Answer a click on a property: select it in a dispute, and otherwise open its card."""
        if self.game and isinstance(self._question, DisputeWindow) and position in self.game.choices():
            self._question.pick(position)
        else:
            self.open(PropertyCard(self, position))

    def toggle_menu(self) -> None:
        self.menu = None if self.menu else GameMenu(self)
        self.advance()

    def look_at(self, view: str) -> None:
        self.view = view
        if self.top_window and self.top_window.hides_board and not self.exiting:
            self._remove(self.top_window)
        self.advance()

    def announce(self, news: str) -> None:
        """Show a line over the board for a few seconds, without stopping play."""
        self.banner = news
        self._banner_timer.cancel()
        if news:
            self._banner_timer()
        self.ships.repaint()

    def update(self) -> None:
        """Bring the screen up to date before the next frame."""
        self.windows.sort(key=lambda window: window.modal)
        docked = [window for window in self.windows if not window.modal]
        top = [self.top_window] if self.top_window else []
        scene: list[TablePane] = (
            [self.welcome] if self.welcome else [self._backdrop, self.board, self.ships, self._strip]
        )
        for pane in (*scene, *docked):
            pane.opacity = DIMMED if top and not isinstance(pane, DisputeWindow) else 1
        if top and top[0].hides_board:
            scene = []
        panes = [*scene, *top] if self.welcome else [*scene, *self._sidebar, *docked, *top, self.bar]
        if self.menu:
            panes.append(self.menu)
        self.shell.desk.show(panes)
        for pane in panes:
            pane.update()

    def leave(self) -> None:
        self.menu = None
        commands.leave(self)

    def shut_down(self) -> None:
        self.director.reset()
        self._banner_timer.cancel()
        self.thinker.stop()
        self.autosave.finish()

    def _remove(self, window: Window) -> None:
        if window in self.windows:
            self.windows.remove(window)

    def _question_due(self, game: Game) -> type[Window] | None:
        if game.stage == "over":
            return Results
        if game.stage == "sale" and self.humans_in():
            return SaleWindow
        if game.stage in CHOICE_STAGES and not game.actor.level:
            return SinopeWindow if game.stage == "sinope" else DisputeWindow
        return None

    def _computer_decided(self, actions: list[Action]) -> None:
        if not self.interrupted:  # otherwise it thinks again when the window closes
            self.act(*actions)
