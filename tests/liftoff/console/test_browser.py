"""Each of the console's jobs, with a thumb on a phone. CONSOLE_PICTURES names a folder for screenshots."""

import csv
import os
import signal

import psutil
import pytest
from playwright.sync_api import expect

from liftoff.cabinet.storage.history import History
from mpf_platforms.rpu.simulator.bench import Bench
from mpf_platforms.rpu.simulator.live import live
from tools.rigs.console import PHONE, address_in, chromium, fetch, made_up_games, playing
from tools.rigs.console_bench import ConsoleBench
from tools.rigs.rpu.games import COINS, START, TABLES
from tools.rigs.rpu.real_commands import LiveRig, listening, wait_for

MARKUP = "<img src=x onerror=alert(1)>"
MISFITS = """() => [...document.querySelectorAll("body *")].filter((one) => {
  const box = one.getBoundingClientRect(), isControl = one.matches("a, button, input, select, summary");
  return box.width && (box.right > 376 || box.left < 0 || (isControl && Math.min(box.width, box.height) < 44));
}).map((one) => one.outerHTML.slice(0, 80))"""


@pytest.fixture(scope="module")
def browser():
    expect.set_options(timeout=30_000)
    with chromium() as browser:
        yield browser


@pytest.fixture
def phone(browser):
    page, faults = browser.new_page(**PHONE), []
    page.on("pageerror", lambda error: faults.append(error))
    page.on("request", lambda request: "127.0.0.1" in request.url or faults.append(request.url))
    page.on("dialog", lambda dialog: dialog.accept() if dialog.type == "confirm" else faults.append(dialog.message))
    yield page
    page.close()
    assert faults == []


def look(page, name):
    if folder := os.getenv("CONSOLE_PICTURES"):
        page.screenshot(path=f"{folder}/{name}.png")
    assert page.viewport_size["width"] > 375 or page.evaluate(MISFITS) == []


def tap(page, name, role="button"):
    page.get_by_role(role, name=name, exact=True).first.tap()


def sees(page, *texts):
    for text in texts:
        expect(page.locator("body")).to_contain_text(text)


def open_as_owner(page, owner, name):
    page.add_init_script(f"localStorage.setItem('token of {owner.table.folder.name} virtual', '{owner.token}')")
    page.goto(f"{owner.url}/#{name}")


def test_anyone_follows_a_game_signs_it_and_reads_the_rules(bench, phone):
    phone.goto(bench.url)
    sees(phone, "SolarSystem23", "No game has been played yet", "0 credits")
    bench.do(lambda table: (table.start(2), table.hit("sling_left", "pop_top")))
    sees(phone, "Ball 1", "Player 2")
    expect(phone.locator(".up .score")).to_have_text("110")
    expect(phone.locator(".objective")).to_contain_text(bench.ok("status")["objective"]["text"])
    look(phone, "live")
    bench.do(lambda table: table.hit("self_test", "slam", gap=0.3))
    first, second = bench.play(120_000, 3000)
    phone.get_by_label("Initials of player 1").fill("<b>")
    look(phone, "signing")
    phone.get_by_label("Initials of player 1").press("Enter")
    expect(phone.get_by_label("Initials of player 1")).to_have_count(0)
    tap(phone, "Scores", "link")
    for board in ("Today", "30 days", "Players", "All time"):
        tap(phone, board)
        expect(phone.locator(".card")).to_contain_text(f"{board}1<B>")
    sees(phone, f"{first:,}", f"{second:,}")
    look(phone, "scores")
    tap(phone, "Games")
    phone.locator("summary").first.tap()
    expect(phone.locator(".bar").first).to_have_text("Gift120,000")
    look(phone, "games")
    tap(phone, "Rules", "link")
    sees(phone, bench.ok("rules")[0]["lines"][0])
    look(phone, "rules")
    phone.set_viewport_size({"width": 1280, "height": 720})
    bench.do(lambda table: (table.start(4), table.hit("sling_left")))
    for view in ("tv", "tv?overlay"):
        phone.goto(f"{bench.url}/{view}")
        sees(phone, "Ball 1", "Player 4", *["<B>"] * (view == "tv"))
        look(phone, view.rpartition("?")[2])
    assert phone.evaluate("getComputedStyle(document.documentElement).backgroundColor") == "rgba(0, 0, 0, 0)"


def test_pairing_settings_profiles_and_removal(bench, phone):
    settings = bench.table.machine.settings
    phone.goto(f"{bench.url}/#owner")
    phone.get_by_label("Name of this device").fill(MARKUP)
    tap(phone, "Pair this device")
    code = phone.locator(".code").inner_text()
    assert code in bench.do(lambda table: table.shown(0, 1))
    look(phone, "pairing")
    bench.press_button()
    sees(phone, "Faults and link")
    look(phone, "menu")
    tap(phone, "Settings", "link")
    sees(phone, "Ball savePage 17A ball that drains this early is served again. Default: 15 seconds.")
    look(phone, "settings")
    phone.get_by_label("Find a setting").fill("replay level 2")
    phone.get_by_label("Replay level 2", exact=True).fill(" 250,000")
    tap(phone, "Set Replay level 2")
    wait_for(lambda: bench.table.variables["replay_level_2"] == 250_000)
    phone.get_by_label("Find a setting").fill("")
    phone.get_by_label("Ball save", exact=True).select_option("5 seconds")
    wait_for(lambda: settings.ball_save == 5)
    phone.get_by_label("Name of the profile").fill("Zoë's")
    tap(phone, "Save these settings")
    sees(phone, "Zoë'sIn use")
    tap(phone, "Apply Tournament")
    wait_for(lambda: (settings.tournament, settings.ball_save) == (1, 0))
    tap(phone, "Apply Zoë's")
    wait_for(lambda: (settings.tournament, settings.ball_save) == (0, 5))
    bench.press_button(5 + 17)
    bench.do(lambda table: table.hit("start"))
    expect(phone.get_by_label("Ball save", exact=True)).to_have_value("10")
    phone.get_by_label("Ball save", exact=True).select_option("20 seconds")
    wait_for(lambda: bench.table.display(0).strip() == "20")
    assert bench.table.variables["self_test_meaning"] == "20 seconds"
    look(phone, "a_setting")
    phone.goto(f"{bench.url}/#devices")
    sees(phone, f"{MARKUP}This device")
    look(phone, "devices")
    tap(phone, "Remove")
    sees(phone, "Pair this device")


def test_diagnostics(owner, phone):
    table = owner.table
    owner.do(lambda table: table.variables.set_machine_var("quiet_games", {"s_saucer": 31, "s_pop_left": 6}))
    open_as_owner(phone, owner, "switches")
    owner.do(lambda table: (table.switch("standup_blue", True, 6), table.hit("spinner", times=3)))
    sees(phone, "4 · Spinner (3×)", "Blue standupis stuck closed", "has not closed in 31 games", "has not closed in 6")
    expect(phone.locator(".playfield .closed.bad")).to_have_attribute("title", "Blue standup")
    phone.wait_for_function("() => document.querySelector('img').naturalWidth")
    look(phone, "switches")
    phone.goto(f"{owner.url}/#lamps")
    tap(phone, "Raised")
    phone.locator(".playfield [title=sun]").tap()
    wait_for(lambda: table.lamp("sun") and sum(table.lamp(name[2:]) for name in table.machine.lights.keys()) == 1)  # noqa: SIM118
    look(phone, "lamps")
    assert owner.do(lambda table: table.flash_ms("sun")) == 400
    tap(phone, "Next")
    wait_for(lambda: table.lamp("turnaround_y") and not table.lamp("sun"))
    phone.goto(f"{owner.url}/#sounds")
    tap(phone, "Count on every digit")
    wait_for(lambda: table.display(4) == table.display(0) == "888888")
    played = []
    table.machine.modes["sound"].desk.output.play = lambda role, sound, *how: played.append((role, sound.number))
    phone.get_by_text("Effects", exact=True).tap()
    phone.locator(".list button").first.tap()
    wait_for(lambda: ("effects", 1) in played)
    look(phone, "sounds")
    phone.goto(f"{owner.url}/#faults")
    sees(phone, "2 faults", "Switch 25 (Blue standup) is stuck closed", "no RPU board")
    look(phone, "faults")


def test_audits_and_a_backup(owner, phone, tmp_path):
    History(owner.folder).store(made_up_games(300, owner.ok("owner/table")["features"], days=40))
    open_as_owner(phone, owner, "audits")
    sees(phone, "300 games in all", "Ball times", "Saucer skill shot", "Level 1 is off")
    look(phone, "audits")
    tap(phone, "Make it level 1")
    level = owner.ok("owner/audits")["replay_level"]["level"]
    sees(phone, f"Level 1 is {level:,}")
    look(phone, "replay_level")
    phone.goto(f"{owner.url}/#backup")
    with phone.expect_download() as download:
        tap(phone, "Download a backup")
    owner.ok("owner/settings", {"values": {"replay_level_1": 0}})
    (tmp_path / "other.zip").write_text("Hello")
    phone.locator("input").set_input_files(tmp_path / "other.zip")
    sees(phone, "not a backup")
    phone.locator("input").set_input_files(download.value.path())
    sees(phone, "has 300 games")
    look(phone, "backup")
    assert owner.table.variables["replay_level_1"] == 0
    tap(phone, "Restore this backup")
    sees(phone, "Restored", "before-restore-")
    assert owner.table.variables["replay_level_1"] == level


def test_a_tournament(phone):
    with ConsoleBench("supersonic2022") as bench:
        open_as_owner(phone, bench.pair(), "tournament")
        phone.get_by_label("Players, one on each line").fill(f" Zoë  B \r\n\n=1+1\n{MARKUP}\n")
        look(phone, "new_tournament")
        tap(phone, "Begin")
        tap(phone, "=1+1 next")
        expect(phone.locator(".row > span").first).to_have_text("=1+1")
        first, second = bench.play(5000, 90_000)
        tap(phone, "=1+1 again")
        sees(phone, f"Zoë B{second:,}")
        expect(phone.locator("s")).to_have_text(f"{first:,}")
        look(phone, "tournament")
        (again,) = bench.play(200_000)
        sees(phone, f"1=1+1{again:,}")
        tap(phone, "Finish")
        sees(phone, "(final)")
        with phone.expect_download() as download:
            tap(phone, "Download CSV")
        assert list(csv.reader(download.value.path().read_text("utf-8-sig").splitlines())) == [
            ["Place", "Name", "Best", "Game 1"],
            ["1", "'=1+1", str(again), str(again)],
            ["2", "Zoë B", str(second), str(second)],
            ["", f"'{MARKUP}", "0"],
        ]


def test_the_real_command_on_the_simulated_mpu(phone, tmp_path):
    table, output = TABLES["solarsystem23"], tmp_path / "output"
    (tmp_path / "mine.yaml").write_text("#config_version=6\nrpu: {connect_timeout: 60s}")
    with Bench(switches=1 << table.outhole) as mpu, live(mpu) as cable:
        rig, words = LiveRig(mpu), ["--rpu", "--no-window", "--port", cable.port, "--config", tmp_path / "mine.yaml"]
        with playing(tmp_path, "solarsystem23", *words) as (game, url):
            assert listening(game) == [("127.0.0.1", int(url.rpartition(":")[2]))]
            phone.goto(f"{url}/#coils")
            tap(phone, "Pair this device")
            code = phone.locator(".code").inner_text()
            wait_for(lambda: mpu.displays[0].strip() == code)
            mpu.self_test_edge()
            sees(phone, "Coils fire only in the self-test")
            expect(phone.get_by_label("Fire Top pop")).to_be_disabled()
            rig.run(0.3)
            mpu.self_test_edge()
            sees(phone, "Coils are live")
            for _ in range(9):
                tap(phone, "Weaken Top pop")
            wait_for(lambda: tap(phone, "Fire Top pop") or rig.run(0.3) or mpu.pulses)
            assert [(pulse.coil, round(pulse.ms * 0.12)) for pulse in mpu.pulses[:1]] == [(2, 3)]  # half-cycles
            tap(phone, "Keep Top pop")
            sees(phone, "In play 24 ms")
            look(phone, "coils")
            phone.goto(f"{url}/#faults")
            sees(phone, "Connected", "60 Hz mains")
            rig.hit(7)
            wait_for(lambda: mpu.outputs == {COINS})
            rig.hit(table.coin, then=0.3)
            rig.hit(START)
            wait_for(lambda: any(pulse.coil == table.outhole_coil for pulse in mpu.pulses))
            mpu.set_switch(table.outhole, False)
            token = phone.evaluate("Object.values(localStorage)[0]")

            (console,) = [child for child in psutil.Process(game.pid).children() if child.net_connections()]
            console.send_signal(signal.SIGKILL)
            mpu.pulses.clear()
            wait_for(lambda: rig.hit(11, then=0.2) or mpu.pulses)
            assert round(mpu.pulses[0].ms * 0.12) == 3
            wait_for(lambda: output.read_text().count("The console is at") == 2)
            url = address_in(output)
            assert fetch(f"{url}/api/pair", Authorization=f"Bearer {token}")[1]["state"] == "paired"
            wait_for(lambda: fetch(f"{url}/api/status")[1]["scores"] >= [100])
    assert "The game goes on" in output.read_text()
    assert not any(token.encode() in path.read_bytes() for path in tmp_path.rglob("*") if path.is_file())
