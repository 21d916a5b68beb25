"""Hosting with no window, and a computer that plays a guest's seat."""

import asyncio
import contextlib
from collections.abc import Callable

from liftoff.addresses import is_loopback, reachable_at
from solar_conquest.engine import Action, Game, Level, Refused
from solar_conquest.engine.events import dollars, listed
from solar_conquest.net.guest import Guest
from solar_conquest.net.host import Host
from solar_conquest.net.hosted import Hosted
from solar_conquest.players import Computers

PATIENCE_S = 600


def outcome(game: Game) -> str:
    winners = game.winners()
    worth = dollars(game.worth(winners[0])) if winners else "nothing"
    return f"The game ended in round {game.round:,}. Won by {listed([one.name for one in winners])}, with {worth}."


async def host(hosted: Hosted, takeover_s: float | None, say: Callable[[str], None]) -> Game:
    server = Host(hosted, takeover_s=takeover_s)
    async with server.serving() as room:
        hosting, room.on_news = room.hosting, say
        say(f"Hosting at {reachable_at(hosting.address, hosting.bound_port)} with the code {hosting.code}")
        if is_loopback(hosting.address):
            say(f"Only this computer can join. For others, use --listen 0.0.0.0:{hosting.bound_port}.")
        if hosting.has_begun:
            say(f"Resuming in round {room.game.round:,}.")
        await server.play()
    return room.game


async def play_as(guest: Guest, level: Level) -> Game:
    changed, playing = asyncio.Event(), asyncio.current_task()
    guest.on_change = lambda known: changed.set()
    seat = asyncio.create_task(_play(guest, level, changed))
    seat.add_done_callback(lambda task: task.cancelled() or (playing and playing.cancel()))
    try:
        await guest.run(PATIENCE_S)
    except asyncio.CancelledError:
        if seat.done():
            seat.result()
        raise
    finally:
        seat.cancel()
    assert guest.known.game
    return guest.known.game


async def _play(guest: Guest, level: Level, changed: asyncio.Event) -> None:
    computers = Computers()
    while await changed.wait():
        changed.clear()
        known = guest.known
        if not (known.game and known.is_connected and (due := [seat for seat in known.mine if seat in known.awaited])):
            continue
        game, me = known.game.copy(), due[0]
        game.player(me).level = level
        if game.sale is not None and me != game.actor.number:
            action = Action("bid", price=computers.by_level[level].offer(game, game.player(me), game.sale))
        elif game.sale is not None and known.awaited != [me]:
            continue  # there are bids to come
        else:
            action = computers.decide(game, known.offers)
        with contextlib.suppress(Refused):  # the game has moved on meanwhile
            await guest.act(me, action)
