"""Hosting and joining from the window. CONQUEST_PICTURES names a folder for screenshots."""

import os
import subprocess
import sys

import psutil

from tools.conquest_robot import play_plainly
from tools.rigs.conquest_network import state_of


def listening():
    return [found.laddr for found in psutil.Process().net_connections() if found.status == "LISTEN"]


def test_two_windows_finish_a_game(robot, request, tmp_path, monkeypatch):
    from solar_conquest.net import host

    monkeypatch.setattr(host, "ROLL_S", 0)
    table, pictures = robot.table, os.getenv("CONQUEST_PICTURES", tmp_path)
    robot.click("Host", "Quick", "4 players", "Guest 4")
    robot.type("Round limit", "6")
    robot.type("Listen on", "0")
    robot.screenshot().save(f"{pictures}/host.png")
    assert listening() == []
    robot.key("enter")
    robot.wait_for(lambda: table.remote.known.chairs)
    assert [address.ip for address in listening()] == ["127.0.0.1"] and not robot.enabled("Start")
    shown = robot.desk.dialog.ids.address.value, robot.desk.dialog.ids.code.value
    command = [sys.executable, "-m", "tools.conquest_guest", *shown, f"{pictures}/guest-end.png"]
    with subprocess.Popen(command, cwd=request.config.rootpath, stdout=subprocess.PIPE, text=True) as guest:
        try:
            robot.wait_for(lambda: "Zoë: [b]Hello[/b]" in robot.text())
            robot.screenshot().save(f"{pictures}/lobby.png")
            robot.click("Computer 4")
            robot.wait_for(lambda: robot.enabled("Start"))
            robot.click("Start")
            robot.wait_for(lambda: table.session)
            robot.settle()
            robot.screenshot().save(f"{pictures}/host-playing.png")
            play_plainly(robot)
            assert guest.communicate(timeout=60)[0].splitlines()[-1] == state_of(table.game)
        finally:
            guest.kill()
    robot.screenshot().save(f"{pictures}/host-end.png")
    assert [player.name for player in table.game.players] == ["Captain", "Zoë", "Orion", "Lyra"]
    robot.click("New Game", "OK")
    assert listening() == []


def test_the_host_hands_a_dropped_seat_to_a_computer_and_can_resume(robot):
    table = robot.table
    robot.click("Host", "2 players", "Classic")
    robot.type("Listen on", "0")
    robot.key("enter")
    robot.wait_for(lambda: table.remote.known.chairs)
    words = ["join", table.remote.address, "--code", table.remote.code, "--play-as", "steady"]
    with subprocess.Popen([sys.executable, "-m", "solar_conquest", *words]) as guest:
        try:
            robot.wait_for(lambda: robot.enabled("Start"))
            robot.click("Start")
            robot.wait_for(lambda: table.director.skip() or table.can_act)
        finally:
            guest.kill()
    robot.wait_for(lambda: "Steady has dropped out. Their seat is kept for them." in robot.screen_text())
    robot.click("Let a computer play")
    robot.wait_for(lambda: table.game.player(2).level == "strong")
    robot.click("position 8", "Close")
    before = state_of(table.game)
    robot.restart()
    robot.click("Host", "Resume the last")
    robot.wait_for(lambda: robot.table.can_act)
    assert state_of(robot.table.game) == before


def test_a_refused_guest_is_told_why(robot):
    robot.click("Join", "Join")
    assert "Write it like" in " ".join(robot.text())
    robot.type("Address", "127.0.0.1:1")
    robot.click("Join")
    assert "A code is 1 to 60 letters and digits." in robot.text()
