"""What a stranger, another web page or a slip of the thumb cannot do."""

import asyncio
import contextlib
import socket
from itertools import pairwise

import aiohttp
import pytest

from liftoff import serving
from liftoff.addresses import parse_address
from liftoff.errors import UserError
from tools.rigs.console import fetch
from tools.rigs.console_bench import ConsoleBench
from tools.rigs.rpu.real_commands import wait_for

OWNERS = {
    "table": None,
    "audits": None,
    "backup": None,
    "tournaments/1": None,
    "settings": {"values": {"credits": 5}},
    "profiles": {"action": "apply", "name": "Home"},
    "pulse": {"name": "c_knocker", "seen_at": 0},
    "strength": {"name": "c_knocker", "ms": 30},
    "trial": {"kind": "lamp"},
    "tournaments": {"title": "T", "players": ["A"]},
    "restore": b"x",
}


def fire(owner, name="c_knocker", ago=0, **more):
    return owner.api("owner/pulse", {"name": name, "seen_at": owner.table.cabinet.timeline.clock - ago} | more)


def heard(bench, token, until, **options):
    """The WebSocket's topics, up to this one, and then how it was closed."""

    async def listen():
        async with aiohttp.ClientSession() as session, session.ws_connect(f"{bench.url}/api/live", **options) as ws:
            topics = []
            if token:
                await ws.send_str(token)
            async for message in ws:
                topics.append(message.json()["topic"])
                if topics[-1] == until:
                    break
            return topics, ws.close_code

    return asyncio.run(listen())


def test_nothing_of_the_owners_is_open_to_a_stranger_or_to_a_device_that_is_still_asking(bench):
    before = bench.table.cabinet.storage.values()
    for token in (None, "guess", "\xff", bench.ok("pair", {"name": "Stranger"})["token"]):
        bench.token = token
        assert {bench.api(f"owner/{path}", body)[0] for path, body in OWNERS.items()} == {401}
        assert heard(bench, bench.token or " ", "machine") == (["status", "tournament"], 4001)
    assert (bench.table.cabinet.storage.values(), bench.table.pulses) == (before, [])


def test_pairing_lasts_a_minute_is_for_one_device_and_takes_only_its_own_press(bench):
    bench.token = bench.ok("pair", {"name": "First"})["token"]
    assert "Another device" in bench.api("pair", {"name": "Second"})[1]["error"]
    bench.do(lambda table: table.wait(60))
    bench.press_button()
    wait_for(lambda: bench.ok("pair")["state"] == "unpaired")
    assert (bench.table.cabinet.state, bench.api("pair", {"name": "Third"})[0]) == ("self_test", 409)
    bench.do(lambda table: table.hit("slam"))
    bench.token = bench.ok("pair", {"name": "Fourth"})["token"]
    bench.do(lambda table: (table.start(), table.hit("self_test", "slam", gap=0.3)))
    wait_for(lambda: bench.ok("pair")["state"] == "unpaired")
    bench.pair("Fifth")
    assert (bench.table.cabinet.state, bench.api("pair", {"name": "Sixth"})[0]) == ("attract", 429)
    assert heard(bench, bench.token, "machine")[0][-2:] == ["owner", "machine"]


def test_another_site_can_do_nothing(owner):
    port, order = owner.url.rpartition(":")[2], {"values": {"credits": 5}}
    for headers in (
        *({"Host": host} for host in (f"evil.example:{port}", "localhost.evil.example", "10.9.8.7", "")),
        *({"Origin": origin} for origin in ("http://evil.example", "null", "http://127.0.0.1:1", f"{owner.url}0")),
    ):
        assert (owner.api("owner/settings", order, **headers)[0], owner.api("status", **headers)[0]) == (403, 403)
    assert owner.api("pair", b'{"name": "Form"}', **{"Content-Type": "text/plain"})[0] == 415
    with pytest.raises(aiohttp.WSServerHandshakeError):
        heard(owner, None, "status", origin="http://evil.example")
    assert owner.table.variables["credits"] == 0
    assert owner.api("owner/settings", order, Host=f"LocalHost:{port}", Origin=f"http://localhost:{port}")[0] == 200


def test_coils_fire_once_a_tap_in_the_self_test_and_within_their_limits(owner):
    pulses = owner.table.pulses
    assert "only in the self-test" in fire(owner)[1]["error"]
    assert owner.api("owner/strength", {"name": "c_knocker", "ms": 30})[0] == 409
    owner.press_button()
    for wrong in ({"ms": 84}, {"ms": 0}, {"ms": -1}, {"ago": 2100}, {"ago": -9000}, {"name": "flipper_relay"}):
        assert fire(owner, **wrong)[0] == 409
    assert [fire(owner, ms=ms)[0] for ms in (True, 20.5, "20")] == [400] * 3
    assert pulses == []
    while "Let it cool" not in str(fire(owner, ms=83)):
        owner.do(lambda table: table.wait(0.26))
    assert [pulse[1:] for pulse in pulses] == [("knocker", 83)] * 20
    assert min(later[0] - earlier[0] for earlier, later in pairwise(pulses)) >= 0.499
    owner.press_button(2)
    assert "its own solenoid test" in fire(owner, "c_saucer")[1]["error"]
    owner.do(lambda table: (table.hit("self_test", "slam", gap=0.3), table.start()))
    assert (fire(owner, "c_saucer")[0], owner.api("owner/trial", {"kind": "lamp"})[0]) == (409, 409)


def test_a_kept_strength_lasts_until_the_config_changes(tmp_path):
    def knock(overlay):
        (tmp_path / "mine.yaml").write_text(f"#config_version=6\ncoils: {{c_knocker: {overlay}}}")
        with ConsoleBench("solarsystem23", overlays=[tmp_path / "mine.yaml"]) as bench:
            bench.do(lambda table: table.cabinet.credits.win(1))
            return bench.table.pulses[-1][2]

    with ConsoleBench("solarsystem23") as bench:
        bench.pair().press_button()
        bench.ok("owner/strength", {"name": "c_knocker", "ms": 60})
    assert [knock(text) for text in ("{label: K}", "{max_pulse_ms: 40}", "{default_pulse_ms: 17}")] == [60, 40, 17]


def test_a_trial_ends_by_itself_or_when_a_game_begins(owner):
    for end in (lambda table: table.wait(30), lambda table: table.start()):
        owner.ok("owner/trial", {"kind": "displays"})
        assert "000000" in owner.do(lambda table: table.shown(4, 3))
        owner.do(end)
        assert "000000" not in owner.do(lambda table: table.shown(4, 3))


def test_a_game_keeps_its_settings_and_a_bad_value_changes_none(owner):
    settings = owner.table.machine.settings
    assert "It takes 3, 5" in owner.api("owner/settings", {"values": {"ball_save": 5, "balls_per_game": 4}})[1]["error"]
    assert "Did you mean ball_save" in owner.api("owner/settings", {"values": {"bal_save": 5}})[1]["error"]
    owner.do(lambda table: table.start())
    assert owner.ok("owner/settings", {"values": {"balls_per_game": 5, "music_volume": 3}}) == ["balls_per_game"]
    assert (settings.ball_save, settings.balls_per_game, settings.music_volume) == (15, 3, 3)
    owner.do(lambda table: table.hit("self_test", "slam", gap=0.3))
    assert settings.balls_per_game == 5


def test_initials_go_once_to_a_score_just_made(bench):
    bench.play(1000, 2000)
    (key,) = {score["game"] for score in bench.ok("status")["unsigned"]}
    bench.do(lambda table: table.start())

    def sign(player, initials, game=key):
        return bench.api("initials", {"game": game, "player": player, "initials": initials})[0]

    assert [sign(1, text) for text in ("", "  ", "ABCD", "A\0", "ßßß")] == [400] * 5
    assert [sign(3, "A"), sign(1, "A", "other"), sign(1, " e\u0301j "), sign(1, "B")] == [409, 409, 200, 409]
    bench.do(lambda table: table.wait(600))
    assert sign(2, "B") == 409
    wait_for(lambda: [play["initials"] for play in bench.ok("games")[0]["players"]] == ["ÉJ", ""])
    assert [score["initials"] for score in bench.ok("leaderboards")["all_time"]] == ["", "ÉJ"]


def test_limits(bench, monkeypatch):
    assert bench.api("initials", {"initials": "x" * 40_000})[0] == 413
    assert bench.api("initials", b"[" * 9000, **{"Content-Type": "application/json"})[0] == 400
    assert [bench.api(f"games?before={text}")[0] for text in ("x", "-1", "9" * 30, "5")] == [400, 400, 400, 200]
    assert [fetch(f"{bench.url}/{path}")[0] for path in ("%2e%2e/lines.py", "stored.json")] == [404, 404]
    wait_for(lambda: bench.api("games")[0] == 429, every=0)
    monkeypatch.setattr(serving, "PATIENCE_S", 1)
    address = "127.0.0.1", int(bench.url.rpartition(":")[2])
    with contextlib.ExitStack() as stack:
        silent = [stack.enter_context(socket.create_connection(address, 30)) for _ in range(101)]
        assert {one.recv(12) for one in silent} == {b"", b"HTTP/1.1 503"}
    assert bench.ok("status")["state"] == "attract"


def test_an_address():
    texts = ("8080", " 0.0.0.0 : 80 ", "[::1]:9", "Pi.Local:81", "http://192.168.1.2:8080/")
    found = [("127.0.0.1", 8080), ("0.0.0.0", 80), ("::1", 9), ("pi.local", 81), ("192.168.1.2", 8080)]
    assert list(map(parse_address, texts)) == found
    for text in ("", ":80", "65536", "pi", "a..b:80", "-1", "８０", "a b:1"):
        with pytest.raises(UserError, match="Write it like 8080"):
            parse_address(text)
