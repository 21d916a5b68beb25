"""Plays a table through every state that the monitor shows. Each `yield` names one."""

from importlib import import_module

from liftoff.backbox.monitor.attract import PAGE_S

TEN_DIGIT_SCORES = (9_876_543_210, 1_234_567_890, 5_555_555_550, 1_000_000_000)
LINK_FAULT = "The RPU board has stopped answering on /dev/ttyACM0. Check its USB cable and that the machine is on."


def tour(table):
    table.set(replay_level_1=0, replay_level_2=0, replay_level_3=0)
    yield "attract_first_boot"
    table.hit("start")
    yield "no_credits"
    table.switch("outhole", False, 3)
    table.hit("coin_1", "start")
    table.wait(1)
    yield "waiting"
    table.switch("outhole", True)
    table.await_serve()
    yield from import_module(f"tools.rigs.backbox.tour_{table.folder.name}").tour(table)
    yield from _ball_end(table)
    yield from _four_players(table)
    yield from _self_test(table)


def _ball_end(table):
    table.wait(20)
    table.drain()
    table.wait(2.5)
    yield "bonus"
    table.await_serve()
    table.hit("sling_left")
    table.wait(3)
    table.drain()
    table.wait(0.4)
    yield "ball_saved"
    table.wait(3)
    table.hit("tilt")
    yield "tilt_warning"
    table.wait(1.1)
    table.tilt()
    yield "tilt"
    table.hit("self_test", "slam", gap=0.3)
    table.switch("outhole", True, 1)


def _four_players(table):
    table.start(4)
    for player, score in zip(table.machine.game.player_list, TEN_DIGIT_SCORES, strict=True):
        player.score = score
    table.hit("sling_left")
    table.end_ball()
    table.hit("sling_left")
    table.wait(3)
    yield "four_players"
    table.machine.events.post("rpu_link_lost", reason=LINK_FAULT)
    yield "link_lost"
    table.machine.events.post("rpu_link_restored")
    table.variables["storage_fault"] = "Scores and settings cannot be saved: the disk is full."
    yield "storage_fault"
    table.variables["storage_fault"] = ""
    table.variables["best_scores"] = [
        {"score": 4_812_350 // n // 10 * 10, "date": f"2026-0{n}-1{n}"} for n in range(1, 7)
    ]
    while table.cabinet.state == "play":
        table.hit("sling_left")
        table.end_ball()
    yield "high_score"
    table.wait(4)
    yield "match"
    table.wait_until(lambda: table.variables["match_winners"] or table.cabinet.state == "attract")
    yield "match_over"
    table.wait_until(lambda: table.cabinet.state == "attract")
    for page in range(1, 9):
        yield f"attract_page_{page}"
        table.wait(PAGE_S - 0.3)


def _self_test(table):
    table.switch("sling_right", True, 6)
    table.cabinet.health.report("s_spinner", "chatters")
    for page in ("lamp_test", "display_test", "solenoid_test", "switch_test", "replay_level_1", "credits", "price_1"):
        while table.cabinet.state != "self_test" or table.variables["self_test_page"] != page:
            table.hit("self_test", gap=0.3)
        yield f"self_test_{page}"
