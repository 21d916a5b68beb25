"""All that the views may read and ask for. It knows no view: windows are opened by name."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from kivy.clock import Clock

from solar_conquest.engine import GO, ROLL, Action, Game, Player
from solar_conquest.engine.edits import PlayerRow, edit_players
from solar_conquest.engine.saves import SAVE_FILE, SaveError, load_game, save_game
from solar_conquest.engine.state import CHOICE_STAGES
from solar_conquest.players.hints import hint
from solar_conquest.players.suggestions import suggest_offer
from solar_conquest.ui import landing
from solar_conquest.ui.director import Director, Opened
from solar_conquest.ui.guide import Guide, guided_game
from solar_conquest.ui.narrator import Narrator
from solar_conquest.ui.preferences import SPEEDS, Preferences
from solar_conquest.ui.remote import RemoteSession
from solar_conquest.ui.session import LocalSession, Move, Session
from solar_conquest.ui.storage import Autosave

BANNER_SECONDS = 4
BESIDE_THE_BOARD = ("new_player",)  # every other window is modal


class Table:
    def __init__(self, play: Callable[[str], None], stop: Callable[[], None]) -> None:
        self._play, self.stop = play, stop
        self.on_update: Callable[[], None] = lambda: None
        self.on_motion: Callable[[], None] = lambda: None  # an animation has moved on
        self.preferences = Preferences.load()
        self.autosave = Autosave(lambda fault: Clock.schedule_once(lambda _: self.announce(fault)))
        self.session: Session | None = None
        self.remote: RemoteSession | None = None  # from the lobby on
        self.failure = ""  # why it ended
        self.at_welcome = True
        self.view = "map"  # or "nav"
        self.windows: list[Opened] = []
        self.picked: int | None = None  # the property selected in a dispute
        self.banner = ""
        self.advice: tuple[str, str] | None = None  # a hint or a lesson, with its heading
        self.guide: Guide | None = None
        self.exiting = False  # the program closes when Results does
        self.director = Director(self.windows, lambda: self.on_motion(), self.advance)
        self._question: tuple[object, Opened] | None = None  # the window that the game's stage calls for
        self._just_rolled = False
        self._banner_timer = Clock.create_trigger(lambda _: self.announce(""), BANNER_SECONDS)

    @property
    def game(self) -> Game:
        """Like `shown` and `told`, only for when there is a session."""
        assert self.session
        return self.session.game

    @property
    def shown(self) -> Game:
        return self._narrator.shown

    @property
    def told(self) -> int:
        return self._narrator.told

    @property
    def running(self) -> bool:
        return self.session is not None and self.game.stage != "over"

    @property
    def local(self) -> LocalSession | None:
        return self.session if isinstance(self.session, LocalSession) else None

    @property
    def can_act(self) -> bool:
        """Whether the game is waiting for a person at this screen."""
        session = self.session
        return bool(session and self.running and session.is_mine(self.game.actor.number) and not self._held)

    @property
    def _held(self) -> bool:
        waiting = self.session and self.session.busy and not self.local
        return bool(waiting or self.director.busy or any(window.name == "players" for window in self.windows))

    @property
    def top(self) -> Opened | None:
        """The modal window on screen. Any beneath it wait unseen."""
        return next((window for window in reversed(self.windows) if window.name not in BESIDE_THE_BOARD), None)

    @property
    def forecasting(self) -> bool:
        return self.can_act and self.game.stage == "play" and not self.game.rolled

    @property
    def choosing(self) -> bool:
        return self.can_act and self.game.stage in CHOICE_STAGES

    @property
    def viewer(self) -> Player:
        """Whoever "you" is: the person here who is acting, or else the first of them."""
        assert self.session
        people = (one for one in (self.game.actor, *self.game.players) if self.session.is_mine(one.number))
        return next(people, self.game.actor)

    @property
    def can_undo(self) -> bool:
        return bool(
            self.session and self.session.is_mine(self.session.undoer()) and (self.local or not self.session.busy)
        )

    def play(self, sound: str) -> None:
        if not self.preferences.muted:
            self._play(sound)

    def start(self, game: Game, is_continued: bool = False) -> None:
        """Put a new or restored game on the table."""
        if not is_continued:
            self.autosave.set_aside()
        self.autosave.write(game)
        session = LocalSession(game)
        session.may_go_on = lambda: not self.top
        self.sit_at(session)

    def start_guided(self) -> None:
        self.start(guided_game(self.preferences.name))
        self.guide = Guide()
        self.advance()

    def sit_at(self, session: Session) -> None:
        if self.remote is not session:
            self.leave_network()
        if self.session and self.session is not session:
            self.session.close()
        self.session, self.at_welcome, self.exiting, self.guide = session, False, False, None
        session.on_change, session.on_refusal = self._changed, self._refused
        self._narrator = Narrator(session, self.director, self.preferences, self.play, self.announce)
        self._start_afresh()
        if not session.game.rolled and session.game.stage == "play":
            self.director.steps.append(self._narrator.introduce_turn)
        self.advance()

    def leave_network(self) -> None:
        if not self.remote:
            return
        self.remote.close()
        self.windows[:] = [one for one in self.windows if one.name not in ("lobby", "host", "join")]
        if self.session is self.remote:
            self.director.reset()
            self.windows.clear()
            self.session, self.at_welcome = None, True
        self.remote = None
        self.advance()

    def refresh(self) -> None:
        self._start_afresh()
        self.advance()

    def _start_afresh(self) -> None:
        """Drop every window, animation and thought, so that all is worked out again from the game."""
        self.windows.clear()
        self._question = self.picked = self.advice = None
        self._just_rolled = False
        self._narrator.catch_up()
        if self.local:
            self.local.interrupt()

    def act(self, *actions: Action) -> None:
        """For the player who is acting."""
        if actions:
            self.send(*((self.game.actor.number, action) for action in actions))

    def send(self, *moves: Move) -> None:
        assert self.session
        self._just_rolled, self.advice, self.picked = moves[-1][1] == ROLL, None, None
        self.session.send(moves)

    def roll(self) -> None:
        if self.game.roll_would_strand() and not self.game.is_safe():
            text = (
                "There is too little fuel to take off. If you roll, your ship is stranded and you are out of the game."
            )
            self.open("message", title="Roll without fuel?", text=text, answers={"Roll anyway": lambda: self.act(ROLL)})
        else:
            self.act(ROLL)

    def end_turn(self) -> None:
        self.act(*(() if self.preferences.every_window else landing.free_fuel(self.game)), GO)

    def undo(self) -> None:
        assert self.session
        self._start_afresh()
        self.session.undo()

    def give_hint(self) -> None:
        assert self.session
        game, bidders = self.game, [seat for seat in self.session.awaited() if self.session.is_mine(seat)]
        if self.can_act:
            self.advice = "Hint", hint(game, self.session.offers())[1]
        elif bidders and game.sale:
            price = suggest_offer(game, game.player(bidders[0]), game.sale)
            why = "it is worth more than that to you" if price else "it is not worth its price to you"
            self.advice = "Hint", f"Offer {f'${price:,}' if price else 'nothing'}, because {why}."
        self.on_update()

    def _refused(self, reason: str) -> None:
        self.play("refuse")
        self.announce(reason)

    def _changed(self) -> None:
        if self.local:
            self.autosave.write(self.game)
        if self.shown.debt and not self.game.debt:
            self.windows[:] = [one for one in self.windows if one.name not in ("calculator", "card", "pods")]
        if self._question and self._question[0] != self._question_due():
            self.close(self._question[1], then_advance=False)
            self._question = None
        self._narrator.tell()
        self.advance()

    def advance(self) -> None:
        """Go on with the animation, ask the question that is due, end an empty turn or let a computer play."""
        self.director.proceed()
        if self.session and not self._held:
            if not self._question and (due := self._question_due()):
                self._question = due, Opened(due[0])
                self.windows.append(self._question[1])
            if self.guide and self.can_act:
                self.advice = self.guide.lesson(self.game) or self.advice
            if self._turn_is_empty():
                self.end_turn()
            elif self.local and not self.top:
                self.local.let_computers_play(unseen=not SPEEDS[self.preferences.speed])
        self.on_update()

    def _turn_is_empty(self) -> bool:
        if not (self._just_rolled and self.can_act and self.game.rolled and self.game.stage == "play"):
            return False
        self._just_rolled = False
        return not (self.preferences.every_window or self.advice or self.top or landing.has_a_choice(self.game))

    def _question_due(self) -> tuple[str, int] | None:
        assert self.session
        name = {"over": "results", "sale": "sale", "trade": "offer"}.get(self.game.stage)
        is_due = name == "results" or any(map(self.session.is_mine, self.session.awaited()))
        return (name, len(self.game.log)) if name and is_due else None

    def open(self, name: str, /, **details: Any) -> None:
        """Put a window on top, in place of the menu, and of any other of its kind that play is not waiting on."""
        self.windows[:] = [one for one in self.windows if one.name not in (name, "menu") or one is self.director.window]
        self.windows.append(Opened(name, details))
        self.on_update()

    def close(self, window: Opened, then_advance: bool = True) -> None:
        if window in self.windows:
            self.windows.remove(window)
        if then_advance:
            self.advance()

    def inspect(self, position: int) -> None:
        """Answer a click on a property: select it in a dispute, and otherwise open its card."""
        if self.choosing and self.game.stage != "sinope" and position in self.game.choices():
            self.picked = position
            self.on_update()
        else:
            self.open("card", position=position)

    def look_at(self, view: str) -> None:
        self.view = view
        self.windows[:] = [one for one in self.windows if one.name not in ("calculator", "results") or self.exiting]
        self.advance()

    def announce(self, news: str) -> None:
        """Show a line over the board for a few seconds, without stopping play."""
        self.banner = news
        self._banner_timer.cancel()
        if news:
            self._banner_timer()
        self.on_update()

    def prefer(self, **choices: Any) -> None:
        vars(self.preferences).update(choices)
        self.preferences.save()
        self.on_update()

    def change_setting(self, name: str, value: bool) -> None:
        assert self.local
        setattr(self.game.settings, name, value)
        self.local.interrupt()
        self._changed()

    def edit_players(self, rows: list[PlayerRow]) -> None:
        """Raises Refused."""
        assert self.local
        edit_players(self.game, rows)
        self.local.referee.forget()
        self.windows.clear()
        self._question = None
        self.local.interrupt()
        self._changed()

    def save(self, path: Path = SAVE_FILE) -> bool:
        try:
            save_game(self.game, path)
        except SaveError as error:
            self.open("message", title="The game was not saved", text=str(error))
            return False
        self.announce(f"Saved as {path.name}." if path == SAVE_FILE else "Saved.")
        return True

    def restore(self, path: Path = SAVE_FILE) -> None:
        try:
            game = load_game(path)
        except SaveError as error:
            self.open("message", title="Nothing was restored", text=str(error))
        else:
            self.start(game)
            self.announce("Restored.")

    def leave(self) -> None:
        """The autosave has the game, so there is nothing to ask unless it has failed."""
        if self.local and self.running and (fault := self.autosave.settled_fault()):
            text = f"The game will be lost unless you cancel and choose Save. {fault}"
            self.open("message", title="Leave without saving?", text=text, answers={"Leave": self.stop})
        else:
            self.stop()

    def end_game(self) -> None:
        """The autosave keeps the game as it was before it ended, so Continue is offered next time."""
        self.game.end()
        self.exiting = True
        if self.local:
            self.local.referee.forget()
        self.refresh()

    def shut_down(self) -> None:
        self.director.reset()
        self._banner_timer.cancel()
        for session in filter(None, (self.session, self.remote)):
            session.close()
        self.autosave.finish()
