"""The host's side of a game, with no sockets: who is here, what each may do, and what each is told."""

import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from liftoff.names import printable
from liftoff.serving import Allowance
from solar_conquest.engine import Action, Level, Refused
from solar_conquest.engine.entries import parse_name
from solar_conquest.engine.saves import SAVED_EVENTS, SaveError, view_of
from solar_conquest.engine.settings import preset_of
from solar_conquest.net import messages
from solar_conquest.net.codes import digest
from solar_conquest.net.hosted import Hosted
from solar_conquest.net.messages import CHAT_KEPT, Message, encode
from solar_conquest.referee import Referee

MOST_WATCHERS = 20
LOBBY_HOLD_S = 60  # or a guest who crashed before the start would keep the game from ever starting
HOST = "host"  # in place of a digest, for the host's own window


@dataclass(eq=False)
class Visitor:
    key: str
    name: str
    has_window: bool
    send: Callable[[Message], None]
    dismiss: Callable[[str], None]


class Room:
    def __init__(self, hosted: Hosted, host_token: str | None) -> None:
        """With no token there is no host's window, and the game starts when its seats are filled."""
        self.hosted, self.hosting, self.game = hosted, hosted.hosting, hosted.game
        self.referee = Referee(hosted.game)
        self.referee.bids = dict(self.hosting.bids)
        self.visitors: list[Visitor] = []
        self.on_change: Callable[[], None] = lambda: None
        self.on_news: Callable[[str], None] = lambda line: None
        self._host_key = host_token and digest(host_token)
        self._chat: deque[Message] = deque(maxlen=CHAT_KEPT)
        self._dropped_at: dict[str, float] = {}  # by key
        self._chatting = Allowance(5, 1)
        self._told, self._can_save = len(self.game.log), True

    def key_of(self, token: str) -> str:
        return HOST if digest(token) == self._host_key else digest(token)

    def seats_of(self, key: str) -> list[int]:
        if key == HOST:
            return [seat for seat, kind in enumerate(self.hosting.kinds, 1) if kind == "local"]
        return [seat for seat, holder in self.hosting.holders.items() if holder == key]

    def absent(self) -> list[int]:
        """The remote seats that nobody is playing: neither their guest nor a computer."""
        here = {visitor.key for visitor in self.visitors}
        remote = (p for p, kind in zip(self.game.players, self.hosting.kinds, strict=True) if kind == "remote")
        return [p.number for p in remote if not (p.level or p.out) and self.hosting.holders.get(p.number) not in here]

    def enter(self, visitor: Visitor) -> None:
        """Raises Refused."""
        visitor.name, hosting = parse_name(visitor.name, "Your name"), self.hosting
        for earlier in [other for other in self.visitors if other.key == visitor.key]:
            self.visitors.remove(earlier)
            earlier.dismiss("You have joined again from another program.")
        free = [] if hosting.has_begun else [seat for seat in self.absent() if not self._is_held(seat)]
        if free and visitor.key != HOST and not self.seats_of(visitor.key):
            hosting.holders[free[0]] = visitor.key
            self.game.player(free[0]).name = self._unique(visitor.name)
        seats = self.seats_of(visitor.key)
        if not seats and visitor.key != HOST and len(self._watchers()) >= MOST_WATCHERS:
            raise Refused(f"The seats are taken, and {MOST_WATCHERS} people are watching already.")
        for seat in seats:
            self.game.player(seat).level = None  # a computer may have been minding it
        visitor.name = self.game.player(seats[0]).name if seats else self._unique(visitor.name)
        if seats:
            self.referee.forget(keep_bids=True)
        self._save()
        self.visitors.append(visitor)
        last_id = hosting.last_ids.get(visitor.key, 0)
        visitor.send({"type": "welcome", "version": messages.VERSION, "seats": seats, "last_id": last_id})
        for line in self._chat:
            visitor.send(line)
        self.on_news(f"{visitor.name} {f'has seat {seats[0]}' if seats else 'is watching'}.")
        self._tell_room()
        if hosting.has_begun:
            self._tell_game(fresh_for=[visitor])
        self.begin_if_due()

    def leave(self, visitor: Visitor, on_purpose: bool) -> None:
        if visitor not in self.visitors:
            return
        self.visitors.remove(visitor)
        if not self.hosting.has_begun and not on_purpose and self.seats_of(visitor.key):
            self._dropped_at[visitor.key] = time.monotonic()
        elif not self.hosting.has_begun:
            self.hosting.holders = {seat: key for seat, key in self.hosting.holders.items() if key != visitor.key}
        if self.game.stage != "over":
            self.on_news(f"{visitor.name} has left.")
        self._tell_room()

    def begin_if_due(self) -> None:
        if not (self._host_key or self.hosting.has_begun or self.absent()):
            self._begin()

    def take(self, visitor: Visitor, sent: messages.Sent) -> None:
        """Raises Refused."""
        if isinstance(sent, messages.Numbered):
            self._take_move(visitor, sent)
        elif isinstance(sent, messages.Chat):
            if not self._chatting.spend(visitor.key):
                raise Refused("That is too much chat at once. Wait a moment.")
            if text := printable(" ".join(sent.text.split())):
                self._say(visitor.name, text)
        elif isinstance(sent, messages.Hello):
            raise Refused("You have joined already.")
        elif visitor.key != HOST:
            raise Refused("Only the host can do that.")
        elif isinstance(sent, messages.HandOver):
            self.hand_over(sent.seat, sent.level)
        elif self.hosting.has_begun or self.absent():
            raise Refused("The game starts once, when every seat is filled.")
        else:
            self._begin()

    def hand_over(self, seat: int, level: Level) -> None:
        """Its guest gets it back by returning."""
        if seat not in self.absent():
            raise Refused("Only an empty seat can go to a computer.")
        self.game.player(seat).level = level
        self.referee.forget(keep_bids=True)
        self._save()
        self._tell_room()
        if self.hosting.has_begun:
            self._say("", f"A computer is playing for {self.game.player(seat).name}.")
            self._tell_game()

    def play_for_computer(self) -> Action:
        self.referee.act(self.game.actor.number, action := self.referee.decide())
        self._save()
        self._tell_game()
        return action

    def _take_move(self, visitor: Visitor, sent: messages.Numbered) -> None:
        if sent.id > self.hosting.last_ids.get(visitor.key, 0):  # or else it has been done already
            if sent.seat not in self.seats_of(visitor.key):
                raise Refused("That is not your seat.")
            if not self.hosting.has_begun:
                raise Refused("The game has not begun.")
            if isinstance(sent, messages.Act):
                self.referee.act(sent.seat, sent.action.action())
            else:
                self.referee.undo(sent.seat)
            self.hosting.last_ids[visitor.key] = sent.id
            self._save()
            self._tell_game()
        visitor.send({"type": "done", "id": sent.id})

    def _begin(self) -> None:
        self.hosting.has_begun = True
        self._save()
        self.on_news("The game has begun.")
        self._tell_room()
        self._tell_game(fresh_for=self.visitors)

    def _save(self) -> None:
        """Before anyone is told, so that nothing which was confirmed can be lost."""
        self.hosting.bids = dict(self.referee.bids)
        try:
            if self.hosting.has_begun:
                self.hosted.save()
            self._can_save = True
        except SaveError as error:
            if self._can_save:
                self.on_news(str(error))
                self._say("", "The host cannot save, so this game could not be resumed from here.")
            self._can_save = False

    def _is_held(self, seat: int) -> bool:
        """Whether an empty seat in the lobby is being kept for a guest who has dropped."""
        key = self.hosting.holders.get(seat)
        return key in self._dropped_at and time.monotonic() - self._dropped_at[key] < LOBBY_HOLD_S

    def _watchers(self) -> list[str]:
        return [visitor.name for visitor in self.visitors if not self.seats_of(visitor.key)]

    def _unique(self, name: str) -> str:
        """So that nobody can chat under another's name."""
        seated = (p.name for p in self.game.players if p.level or self.hosting.kinds[p.number - 1] == "local")
        others = (self.game.player(seat).name for seat in self.hosting.holders if self.hosting.has_begun)
        taken = {one.casefold() for one in (*seated, *others, *(visitor.name for visitor in self.visitors))}
        return next(
            one for n in range(1, 99) if (one := name if n == 1 else f"{name[:57]} {n}").casefold() not in taken
        )

    def _say(self, name: str, text: str) -> None:
        self._chat.append(line := {"type": "chat", "name": name, "text": text})
        for visitor in self.visitors:
            visitor.send(line)

    def _tell_room(self) -> None:
        absent, seats = self.absent(), []
        for player, kind in zip(self.game.players, self.hosting.kinds, strict=True):
            is_empty = player.number in absent and player.number not in self.hosting.holders
            name, is_absent = "" if is_empty else player.name, player.number in absent
            seats.append({"name": name, "kind": kind, "level": player.level, "is_absent": is_absent})
        room = {"seats": seats, "watchers": self._watchers(), "preset": preset_of(self.game.settings)}
        for visitor in self.visitors:
            visitor.send({"type": "room", "has_begun": self.hosting.has_begun} | room)
        self.on_change()

    def _tell_game(self, fresh_for: list[Visitor] | None = None) -> None:
        game, referee = self.game, self.referee
        told, self._told = self._told, len(game.log)
        shared: dict[str, Any] = {
            "type": "game",
            "view": view_of(game),
            "awaited": referee.awaited(),
            "undoer": referee.undoer(),
            "history": game.history if game.stage == "over" else [],
        }
        for visitor in self.visitors:
            is_fresh, is_acting = visitor in (fresh_for or ()), game.actor.number in self.seats_of(visitor.key)
            offers = referee.offers() if is_acting else {}  # bids are sealed from all but the seller
            legal = [one for one in game.legal_actions() if one.kind != "accept"] if is_acting else []
            legal += [one for bid in offers.items() if not game.refusal(one := Action("accept", *bid))]
            own = {
                "is_fresh": is_fresh,
                "undone": 0 if is_fresh else max(0, told - len(game.log)),
                "events": game.log[-SAVED_EVENTS:] if is_fresh else game.log[told:],
                "offers": list(offers.items()),
                "legal": list(map(encode, legal)),
            }
            visitor.send(shared | own)
        self.on_change()
