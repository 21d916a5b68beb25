"""A real host, with guests that are well behaved and guests that are not. Everything is on loopback."""

import asyncio
import contextlib
import json
import socket
import subprocess
from collections import Counter
from unittest.mock import patch

import aiohttp
import pytest

from liftoff.errors import UserError
from solar_conquest.engine import Settings
from solar_conquest.net import host as hosts
from solar_conquest.net import windowless
from solar_conquest.net.codes import host_at, own_token
from solar_conquest.net.guest import Guest
from solar_conquest.net.host import Host
from solar_conquest.net.hosted import Hosted, unfinished
from tools.rigs.conquest_network import CODE, COMMAND, hosting, play_game, until

ROLL = {"kind": "roll"}


class Raw:
    """A guest that says whatever it is told to."""

    def __init__(self, link):
        self.link, self.heard = link, []

    async def next(self, *kinds):
        while True:
            self.heard.append(message := await self.link.receive_json(timeout=30))
            if message["type"] in kinds:
                return message

    async def ask(self, message):
        await (self.link.send_json if isinstance(message, dict) else self.link.send_str)(message)
        return await self.next("done", "refused")

    async def act(self, number, seat, action):
        return await self.ask({"type": "act", "id": number, "seat": seat, "action": action})


@contextlib.asynccontextmanager
async def room_of(*kinds, takeover_s=None, settings=None):
    """With seed 1, seat 1 moves first. Yields the room, and a way to join it."""
    hosted = Hosted.new([("Host", kind) for kind in kinds], settings or Settings(), 1, CODE, ("127.0.0.1", 0))
    host = Host(hosted, takeover_s=takeover_s)
    async with host.serving() as room, aiohttp.ClientSession() as session:
        room.address = f"127.0.0.1:{room.hosting.bound_port}"

        async def join(name, token=None, **hello):
            guest = Raw(await session.ws_connect(f"ws://{room.address}/"))
            hello = {"type": "hello", "version": 1, "code": CODE, "name": name, "token": token or name * 16} | hello
            await guest.link.send_json(hello)
            guest.welcome = await guest.next("welcome", "refused")
            return guest

        room.playing = asyncio.create_task(host.play())
        yield room, join
        room.playing.cancel()


def running(test):
    def run(monkeypatch):
        monkeypatch.setattr(hosts, "WRONG_CODE_S", 0.05)
        asyncio.run(test())

    return run


def test_the_commands_play_a_game_and_exit_with_0_or_with_1_and_the_reason(data_folder):
    def join(address, *options):
        return subprocess.Popen([*COMMAND, "join", address, *options], stdout=-1, stderr=-2, text=True)

    async def play():
        async with hosting(data_folder, "--seats", "Remote, remote,strong", "--preset", "quick") as (host, address):
            stranger = join(address, "--code", "WRONG", "--play-as", "steady")
            guests = [join(address, "--code", " test-42", "--play-as", "steady") for _ in range(2)]
            said = (await host.stdout.read()).decode()
            return await host.wait(), said, [(one.communicate()[0], one.returncode) for one in (*guests, stranger)]

    status, said, (first, second, stranger) = asyncio.run(play())
    assert (status, first, unfinished()) == (0, second, []) and first == (said.splitlines()[-1] + "\n", 0)
    assert "Steady 2 has seat 2." in said
    assert stranger[1] == 1 and ("not this game's code" in stranger[0] or "No game answers" in stranger[0])


def test_dropped_links_and_a_killed_host_change_nothing(data_folder):
    tally = Counter()
    (calm, calm_end, _), (rough, end, game) = (asyncio.run(play_game(data_folder, 0, one)) for one in (None, tally))
    assert (len({*calm, *rough}), calm_end, end) == (1, windowless.outcome(game), windowless.outcome(game))
    assert tally["kills"] == 1 and tally["drops"] > 0


@running
async def test_bad_messages_are_refused_and_the_game_goes_on():
    async with room_of("remote", "remote") as (room, join):
        ann = await join("Ann")
        assert "has not begun" in (await ann.act(1, 1, ROLL))["reason"]
        bo, watcher = await join("Bo"), await join("Cy")
        assert [guest.welcome["seats"] for guest in (ann, bo, watcher)] == [[1], [2], []]
        for guest, message, reason in (
            (bo, {"type": "act", "id": 1, "seat": 2, "action": ROLL}, "Ann's turn"),
            (bo, {"type": "act", "id": 1, "seat": 1, "action": ROLL}, "not your seat"),
            (watcher, {"type": "undo", "id": 1, "seat": 0}, "not your seat"),
            (ann, {"type": "act", "id": 1, "seat": 1, "action": {"kind": "go"}}, "Roll before"),
            (ann, {"type": "act", "id": 1, "seat": 1, "action": {"kind": "put_up", "number": 10**9}}, "own property"),
            (ann, {"type": "act", "id": 1, "seat": 1, "action": {"kind": "take_fuel", "number": 1.5}}, "number"),
            (ann, {"type": "act", "id": 1, "seat": 1, "action": {"kind": "win"}}, "kind"),
            (ann, {"type": ["act"]}, "JSON object"),
            (ann, "{", "JSON object"),
            (ann, "[" * 3000, "JSON object"),
            (ann, " " * 100_000, "at most 4,000"),
            (ann, {"type": "chat", "text": "x" * 201}, "at most 200"),
            (ann, {"type": "hand_over", "seat": 2}, "Only the host"),
        ):
            assert reason in (await guest.ask(message))["reason"]
        await watcher.link.send_str(" " * 2**21)
        await until(lambda: len(room.visitors) == 2)
        assert await ann.act(1, 1, ROLL) == {"type": "done", "id": 1}
        assert (await bo.next("game"))["events"][0][0] == "rolled"
        assert not any(f'"{secret}"' in json.dumps(bo.heard) for secret in ("deck", "random", "seed", "loaded_dice"))


@running
async def test_an_action_sent_twice_happens_once_and_only_its_guest_gets_a_seat_back():
    async with room_of("remote", "remote") as (room, join):
        ann, _ = await join("Ann"), await join("Bo")
        room.game.actor.fuel, fuel = 5, {"kind": "take_fuel", "number": 2}
        await ann.act(1, 1, fuel)
        await ann.link.close()
        await until(lambda: room.absent() == [1])
        impostor, ann = await join("Ann", token="other" * 4), await join("Whoever", token="Ann" * 16)
        assert (impostor.welcome["seats"], ann.welcome["seats"], ann.welcome["last_id"]) == ([], [1], 1)
        assert ((await ann.act(1, 1, fuel))["type"], room.game.actor.fuel) == ("done", 7)
        assert Hosted.latest().game.actor.fuel == 7
        await impostor.link.send_json({"type": "chat", "text": " [b]hi[/b]\n\x1b[2J"})
        assert await ann.next("chat") == {"type": "chat", "name": "Ann 2", "text": "[b]hi[/b] ?[2J"}


@running
async def test_the_lobby_keeps_a_dropped_guests_seat_for_a_while_but_not_that_of_one_who_leaves():
    async def gone(guest, is_cut):
        count = len(room.visitors)
        if is_cut:
            guest.link._writer.transport.close()
        else:
            await guest.link.close()
        await until(lambda: len(room.visitors) < count)

    async with room_of("remote", "remote", "remote") as (room, join):
        await gone(await join("Ann"), is_cut=True)
        bo, ann = await join("Bo"), await join("Ann")
        assert (ann.welcome["seats"], bo.welcome["seats"]) == ([1], [2])
        await gone(bo, is_cut=False)
        assert (await join("Cy")).welcome["seats"] == [2]
        await gone(ann, is_cut=True)
        with patch("solar_conquest.net.room.LOBBY_HOLD_S", 0):
            assert (await join("Di")).welcome["seats"] == [1]


@running
async def test_a_computer_minds_a_seat_until_its_guest_returns():
    async with room_of("remote", "remote", takeover_s=0.01) as (room, join):
        ann, _ = await join("Ann"), await join("Bo")
        await ann.link.close()
        await until(lambda: room.game.actor.number == 2)
        await join("Ann")
        assert room.game.player(1).level is None


@running
async def test_joining_is_refused_with_the_reason_and_guesses_are_judged_one_at_a_time():
    async with room_of("remote", "remote") as (room, join):
        for hello, reason in (({"version": 2, "more": 1}, "speaks version 1"), ({"token": "x"}, "token")):
            assert reason in (await join("Ann", **hello)).welcome["reason"]
        assert "at most 60" in (await join("A" * 61, token="A" * 16)).welcome["reason"]
        guesses = [asyncio.create_task(join("Eve", code=f"GUESS{number}")) for number in range(5)]
        await asyncio.wait(guesses, return_when=asyncio.FIRST_COMPLETED)
        assert sum(guess.done() for guess in guesses) < 5
        assert {guest.welcome["reason"] for guest in await asyncio.gather(*guesses)} == {
            "That is not this game's code."
        }
        async with aiohttp.ClientSession() as browser:
            with pytest.raises(aiohttp.WSServerHandshakeError):
                await browser.ws_connect(f"ws://{room.address}/", origin="http://evil.example")
        with pytest.raises(UserError, match="being hosted already"):
            await Host(room.hosted).serving().__aenter__()
        assert room.visitors == []


def test_a_guest_who_stops_reading_is_dropped_and_the_others_finish(monkeypatch):
    async def play():
        async with room_of("remote", "steady", settings=Settings(round_limit=25, safe_rounds=25)) as (room, _):
            with socket.socket() as deaf:
                deaf.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1)
                deaf.connect(("127.0.0.1", room.hosting.bound_port))
                deaf.sendall(
                    b"GET / HTTP/1.1\r\nHost: x\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
                    b"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
                )
                player = Guest(room.address, CODE, "Ann", "A" * 16)
                link = asyncio.create_task(player.run())
                await until(lambda: player.known.game)
                hello = json.dumps({"type": "hello", "version": 1, "code": CODE, "name": "Deaf", "token": "D" * 16})
                deaf.sendall(bytes([0x81, 0x80 | len(hello), 0, 0, 0, 0]) + hello.encode())
                await until(lambda: player.known.watchers == ("Deaf",))
                for _ in range(200):
                    room.visitors[1].send({"type": "chat", "name": "", "text": "x" * 100_000})
                await until(lambda: not player.known.watchers)
                link.cancel()
                assert (await windowless.play_as(Guest(room.address, CODE, "Ann", "A" * 16), "steady")).round == 25

    monkeypatch.setattr(hosts, "PATIENCE_S", 0.5)
    asyncio.run(play())


def test_a_token_is_kept_for_a_restart_and_never_shared():
    with own_token("A", "Ann") as first, own_token("A", "ann") as second, own_token("B", "Ann") as third:
        assert len({first, second, third}) == 3
    with own_token("A", "ANN") as again:
        assert again == first


def test_an_address_as_people_type_it():
    typed = ["pi.local", " 192.168.1.2 : 99 ", "7000", "[::1]"]
    assert list(map(host_at, typed)) == ["pi.local:7580", "192.168.1.2:99", "127.0.0.1:7000", "[::1]:7580"]
