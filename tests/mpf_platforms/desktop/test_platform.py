"""The desktop table under MPF and the real rules."""

import asyncio
import subprocess
import sys
import time

import pytest

from liftoff.errors import UserError
from liftoff.headless import Headless
from liftoff.paths import table_folder
from mpf_platforms.desktop.pause import Pause
from tests.mpf_platforms.desktop.bench import GALAXY, TABLES


def desktop(name=GALAXY, **options):
    return Headless(table_folder(name), platform="desktop", **options)


def start_game(headless):
    table = headless.machine.default_platform.runner.table
    table.press("s_start", True)
    table.press("s_start", False)
    headless.wait(2)
    return table


@pytest.mark.parametrize("name", TABLES)
def test_a_newcomer_starts_plunges_and_scores_without_a_coin(name):
    with desktop(name) as headless:
        table = start_game(headless)
        assert table.plunger.loaded and table.flippers_live and table.autofire
        table.control("plunger", True)
        headless.wait(0.5)
        table.control("plunger", False)
        headless.wait(8)
        assert headless.machine.game.player.score > 0


def test_shaking_the_cabinet_tilts_it_and_kills_flippers_and_pops():
    with desktop() as headless:
        table = start_game(headless)
        table.park(True)
        table.tap("s_sling_left")
        for _ in range(12):
            table.control("nudge_up", True)
            headless.wait(0.4)
        assert headless.cabinet.state == "tilt"
        assert not table.flippers_live and not table.autofire


def test_free_play_is_only_a_first_value_and_only_on_the_desktop():
    with Headless(table_folder(GALAXY)) as virtual:
        assert virtual.machine.settings.free_play == 0
    with desktop(stored=True) as first:
        assert first.machine.settings.free_play == 1
        first.set_page("free_play", 0)
    with desktop(stored=True) as second:
        assert second.machine.settings.free_play == 0


def test_an_unknown_first_boot_setting_is_named():
    with (
        pytest.raises(UserError, match="no setting free_beer"),
        desktop(patches={"desktop": {"first_boot_settings": {"free_beer": 1}}}),
    ):
        pass


def test_the_demo_starts_and_plays_games_by_itself():
    with desktop(patches={"desktop": {"autoplayer": "novice"}}) as headless:
        for _ in range(200):
            headless.wait(10)
            if headless.machine.variables["audit_plays"] == 2:
                break
        assert headless.machine.variables["audit_plays"] == 2
        assert len(headless.machine.variables["last_game"]) == 1 and headless.machine.variables["last_game"][0] > 0


def test_a_pause_holds_timers_and_they_go_on_from_where_they_were():
    async def scenario():
        loop = asyncio.get_running_loop()
        pause, fired = Pause(loop), asyncio.Event()
        pause.set(True)
        frozen_at = loop.time()
        loop.call_later(0.02, fired.set)
        await loop.run_in_executor(None, time.sleep, 0.2)
        assert not fired.is_set() and loop.time() == frozen_at
        pause.set(False)
        assert time.monotonic() - loop.time() >= 0.2
        await fired.wait()

    asyncio.run(scenario())


def test_importing_the_platform_leaves_the_physics_alone():
    code = "import sys, mpf_platforms.desktop.platform; print({'pymunk', 'pydantic'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
