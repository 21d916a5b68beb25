"""Hosting a game, joining one, and the lobby in which its players gather."""

from dataclasses import replace
from functools import partial
from typing import Any

from liftoff.addresses import is_loopback, parse_address
from liftoff.errors import UserError
from liftoff.graphics import theme
from solar_conquest.engine import PRESETS, Seat
from solar_conquest.engine.board import MAX_PLAYERS
from solar_conquest.engine.entries import parse_name
from solar_conquest.engine.settings import SUMMARIES
from solar_conquest.net.codes import USUAL_PORT, host_at, new_code, tidy_code
from solar_conquest.net.hosted import Hosted, unfinished
from solar_conquest.ui import art, networking
from solar_conquest.ui.table import Table
from solar_conquest.ui.views.chat import Chat
from solar_conquest.ui.widgets import Button, Entry, Push, load_kv, show_only
from solar_conquest.ui.windows.dialog import Dialog, SeatLine
from solar_conquest.ui.windows.new_game import PLAYED_BY, NewGameWindow


class HostWindow(NewGameWindow):
    played_by = {None: ("Here", PLAYED_BY[None][1]), "remote": ("Guest", "A person at another computer")}
    played_by |= {level: words for level, words in PLAYED_BY.items() if level}

    def begin(self) -> None:
        seats = [Seat(self.table.preferences.name), Seat("Guest"), Seat("Orion", "strong")]
        self.seat(seats, replace(PRESETS["standard"], pause=False))
        self.rows[1].ids.level.value, self.ids.pause.job = "remote", None
        self.ids.listen.text = self.ids.listen.text or f"0.0.0.0:{USUAL_PORT}"
        self._can_resume = bool(unfinished())

    def buttons(self) -> list[Button]:
        resume = Button("Resume the last", self._resume, hint="Take up the hosted game that was left unfinished")
        return [
            *[resume] * self._can_resume,
            Button("Cancel", self.dismiss),
            Button("Host", self._host, ["enter"], "primary"),
        ]

    def _host(self) -> None:
        if not (chosen := self.read()):
            return
        try:
            listen = parse_address(self.ids.listen.text)
        except UserError as error:
            self.refuse(str(error), self.ids.listen)
        else:
            seats: list[Any] = [(name, kind or "local") for name, kind in chosen[0]]
            networking.host(self.table, Hosted.new(seats, chosen[1], None, new_code(), listen))

    def _resume(self) -> None:
        try:
            networking.host(self.table, Hosted.latest())
        except UserError as error:
            self.refuse(str(error))


class JoinWindow(Dialog):
    def begin(self) -> None:
        liked = self.table.preferences
        self.ids.address.text, self.ids.code.text, self.ids.player.text = liked.address, liked.code, liked.name

    def buttons(self) -> list[Button]:
        return [Button("Cancel", self.dismiss), Button("Join", self._join, ["enter"], "primary")]

    def _join(self) -> None:
        found = []
        for entry, read in ((self.ids.address, host_at), (self.ids.code, tidy_code), (self.ids.player, parse_name)):
            try:
                found.append(read(entry.text))
            except UserError as error:
                self.refuse(str(error), entry)
                return
        self.table.prefer(**dict(zip(("address", "code", "name"), found, strict=True)))
        networking.join(self.table, *found)


class Lobby(Dialog):
    hides_board = True

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self.chat, self._lines = Chat(fill=theme.INK), [SeatLine() for _ in range(MAX_PLAYERS)]
        self._figures = [line.ids.figure.__self__ for line in self._lines]
        self._fillers = [Push(text="Computer", name=f"Computer {n + 1}", font_size="14dp") for n in range(MAX_PLAYERS)]
        self.ids.body.add_widget(self.chat)

    def first_entry(self) -> Entry | None:
        return None

    def refresh(self) -> None:
        remote, ids = self.table.remote, self.ids
        assert remote
        known = remote.known
        self.title = f"Lobby: a {known.preset.capitalize()} game" if known.preset else "Connecting…"
        ids.address.value, ids.code.value = remote.address, remote.code
        is_private = remote.hosted and is_loopback(remote.hosted.hosting.address)
        notes = [SUMMARIES.get(known.preset, ""), "Only this computer can join." if is_private else ""]
        notes += ["Tell your guests the address and the code." if remote.hosted else "The host starts the game."]
        notes += [f"Watching: {', '.join(known.watchers)}."] * bool(known.watchers)
        notes += ["The host is out of reach. Trying again…"] * bool(known.preset and not known.is_connected)
        ids.note.text = " ".join(filter(None, notes))
        for seat, chair in enumerate(known.chairs, 1):
            line, figure, filler = self._lines[seat - 1], self._figures[seat - 1], self._fillers[seat - 1]
            line.ids.ship.show(art.ship_icon, seat, str(seat))
            line.ids.player.text, line.selected = chair.name or "Waiting for a guest…", seat in known.mine
            where = (
                "You"
                if seat in known.mine
                else "The host"
                if chair.kind == "local"
                else "Guest" * (not chair.is_absent)
            )
            figure.text = f"{chair.level.capitalize()} computer" if chair.level else where
            filler.job = partial(remote.say, type="hand_over", seat=seat)
            show_only(line.ids.end, [filler if remote.hosted and chair.is_absent else figure])
        show_only(ids.seats, self._lines[: len(known.chairs)])
        self.chat.refresh(remote)

    def buttons(self) -> list[Button]:
        remote = self.table.remote
        assert remote
        is_full = remote.known.chairs and not any(chair.is_absent for chair in remote.known.chairs)
        start = Button("Start", partial(remote.say, type="start") if is_full else None, ["enter"], "primary")
        return [Button("Leave", self.dismiss), *[start] * bool(remote.hosted)]

    def dismiss(self) -> None:
        self.table.leave_network()


load_kv(__file__)
