"""Changes to the self-test's pages. They go through the pages themselves, so the menu and the console always agree."""

from liftoff.cabinet.cabinet import Cabinet
from liftoff.cabinet.self_test.pages import OF_SOUND, StoredPage
from liftoff.errors import UserError
from liftoff.names import did_you_mean


class Adjustments:
    def __init__(self, cabinet: Cabinet) -> None:
        self._cabinet = cabinet
        self.pages = {page.name: page for page in cabinet.self_test.pages if isinstance(page, StoredPage)}
        self.waiting: dict[str, int] = {}  # for the game to end
        cabinet.games.on_idle = self._apply_waiting

    def values(self) -> dict[str, int]:
        return {name: page.value for name, page in self.pages.items()}

    def adjust(self, values: dict[str, int]) -> list[str]:
        """All or none. A game keeps the rules that it began with. Returns the names that must wait for its end."""
        for name, value in values.items():
            if name not in self.pages:
                raise UserError(f"There is no setting {name}.{did_you_mean(name, self.pages)}")
            self.pages[name].check(value)
        later = [name for name in values if self._cabinet.games.players_paid and name not in OF_SOUND]
        for name, value in values.items():
            self.waiting.pop(name, None)
            if value == self.pages[name].value:
                continue
            if name in later:
                self.waiting[name] = value
            else:
                self._set(name, value)
        return [name for name in later if name in self.waiting]

    def _apply_waiting(self) -> None:
        while self.waiting:
            self._set(*self.waiting.popitem())

    def _set(self, name: str, value: int) -> None:
        self.pages[name].store(value)
        self._cabinet.self_test.publish()
        if name in OF_SOUND:
            self._cabinet.machine.events.post("sound_setting_changed", name=name)
