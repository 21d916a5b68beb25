"""The audit and setting pages."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from liftoff.cabinet.core.part import Core
from liftoff.cabinet.money.credits import FULL_CREDITS, PRICES
from liftoff.cabinet.self_test.step import Menu, Step
from liftoff.cabinet.storage.values import defaults
from liftoff.errors import UserError
from liftoff.names import plain

DOUBLE_PRESS_MS = 400
REPEAT_AFTER_MS = 1300
SLOWEST_REPEAT_MS, FASTEST_REPEAT_MS = 400, 20
SCORE_STEP = 1000
LAST_PAGE = 99
OF_SOUND = ("music_volume", "effects_volume", "voice_volume", "sound")  # no rule depends on these
ABOUT = {  # by how a stored page's name begins
    "replay_level": "A player who reaches this score wins an extra ball or a credit. 0 is off.",
    "high_score": "A game that beats it wins three credits.",
    "credits": "Games that have been paid for or won, and not yet played.",
    "audit": "Counted since it was last set to 0.",
}


class StoredPage(Step):
    """Shows the machine variable of its name."""

    @property
    def about(self) -> str:
        return next(words for start, words in ABOUT.items() if self.name.startswith(start))

    @property
    def default(self) -> int:
        return defaults()[self.name]

    @property
    def value(self) -> int:
        return self.variables[self.name]

    def store(self, value: int) -> None:
        self.variables[self.name] = value

    def allowed(self) -> Sequence[int]:
        return range(10**12)

    def words(self) -> dict[int, str]:
        """What values mean, where they have names."""
        return {}

    def enter_value(self, value: int | str) -> None:
        if isinstance(value, str):
            value = next((number for number, words in self.words().items() if plain(words) == plain(value)), value)
        self.store(self.check(value))

    def check(self, value: int | str) -> int:
        allowed = self.allowed()
        if isinstance(value, str) or value not in allowed:
            choice = f"0 to {allowed[-1]:,}" if isinstance(allowed, range) else ", ".join(map(str, allowed))
            raise UserError(f"Page {self.number} ({self.title}) cannot be {value}. It takes {choice}.")
        return value

    def set(self, value: int) -> None:
        self.store(value)
        self.post("self_test_value_changed", page=self.name, value=value)
        self.changed()

    def digits(self) -> list[int | str]:
        return [self.value]

    def meaning(self) -> str:
        return f"{self.value:,}"


class AuditPage(StoredPage):
    """A double press clears it."""

    def start_pressed(self) -> None:
        if "double" in self.timers:
            self.timers.clear()
            self.set(0)
        else:
            self.timers.start("double", DOUBLE_PRESS_MS, lambda: None)
            self.single_press()

    def single_press(self) -> None:
        pass


class ScorePage(AuditPage):
    """A press adds 1,000, and holding repeats faster and faster."""

    def single_press(self) -> None:
        self.set(self.value + SCORE_STEP)
        self.timers.start("repeat", REPEAT_AFTER_MS, partial(self._repeat, SLOWEST_REPEAT_MS))

    def start_released(self) -> None:
        self.timers.cancel("repeat")

    def _repeat(self, gap: int) -> None:
        self.set(self.value + SCORE_STEP)
        self.timers.start("repeat", gap, partial(self._repeat, max(FASTEST_REPEAT_MS, gap * 9 // 10)))

    def meaning(self) -> str:
        return f"{self.value:,} points" if self.value else "Off" if "level" in self.name else "0 points"


class ChoicePage(StoredPage):
    """A press steps to the next value, and from the last to the first."""

    def start_pressed(self) -> None:
        values = self.allowed()
        self.set(next((value for value in values if value > self.value), values[0]))


class CreditsPage(ChoicePage):
    def allowed(self) -> Sequence[int]:
        return range(FULL_CREDITS + 1)


class SettingPage(ChoicePage):
    """An entry of MPF's `settings:`."""

    @property
    def about(self) -> str:
        return self.machine.config["settings"].get(self.name, {}).get("about") or ""

    @property
    def default(self) -> int:
        return self._entry().default

    def _entry(self) -> Any:
        return next(entry for entry in self.settings.get_settings() if entry.name == self.name)

    @property
    def value(self) -> int:
        return self.settings.get_setting_value(self.name)

    def store(self, value: int) -> None:
        self.settings.set_setting_value(self.name, value)

    def words(self) -> dict[int, str]:
        return self._entry().values

    def allowed(self) -> Sequence[int]:
        return sorted(self.words())

    def digits(self) -> list[int | str]:
        return list(PRICES[self.value]) if self.name.startswith("price_") else [self.value]

    def meaning(self) -> str:
        return self.settings.get_setting_value_label(self.name)


class RestartPage(Step):
    def start_pressed(self) -> None:
        self.menu.leave()

    def digits(self) -> list[int | str]:
        return [8007 if self.cabinet.timeline.clock // 500 % 2 == 0 else ""] * 4

    def meaning(self) -> str:
        return "Start returns to attract"


STORED_PAGES: tuple[tuple[type[Step], str, str], ...] = (
    (ScorePage, "replay_level_1", "Replay level 1"),
    (ScorePage, "replay_level_2", "Replay level 2"),
    (ScorePage, "replay_level_3", "Replay level 3"),
    (ScorePage, "high_score", "High score"),
    (CreditsPage, "credits", "Credits"),
    (AuditPage, "audit_plays", "Plays"),
    (AuditPage, "audit_replays", "Replays"),
    (AuditPage, "audit_high_scores", "Times high score beaten"),
    (AuditPage, "audit_coins_2", "Coins in chute 2"),
    (AuditPage, "audit_coins_1", "Coins in chute 1"),
    (AuditPage, "audit_coins_3", "Coins in chute 3"),
)


def all_pages(cabinet: Core, menu: Menu) -> list[Step]:
    pages = [kind(cabinet, menu, number, name, title) for number, (kind, name, title) in enumerate(STORED_PAGES, 1)]
    # MPF's own brightness and flipper power settings sort past the last page, and mean nothing on this hardware.
    entries = [entry for entry in cabinet.machine.settings.get_settings() if entry.sort <= LAST_PAGE]
    pages += [SettingPage(cabinet, menu, entry.sort, entry.name, entry.label) for entry in entries]
    if number := cabinet.tuning.self_test.restart_page:
        pages.append(RestartPage(cabinet, menu, number, "restart", "Restart"))
    return sorted(pages, key=lambda page: page.number)
