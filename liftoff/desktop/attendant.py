"""In MPF: does what the desktop's menus ask of the cabinet, and tells the autoplayer what the monitor would."""

from functools import cached_property
from typing import Any

from mpf.core.custom_code import CustomCode

from liftoff.backbox.feed.guide import Guide
from liftoff.cabinet.self_test.pages import OF_SOUND
from liftoff.desktop import ATTENDANT


class Attendant(CustomCode):
    def on_load(self) -> None:
        if not (platform := self.machine.hardware_platforms.get("desktop")):
            return
        platform.runner.objective = lambda: self._guide.wanted()
        self.machine.events.add_handler("desktop_handled", lambda **kwargs: self.machine.cabinet.practice.begin())
        if self.machine.bcp.interface.configured:
            self.machine.bcp.interface.register_command_callback(ATTENDANT, self._asked)

    @cached_property
    def _guide(self) -> Guide:
        return Guide(self.machine)

    async def _asked(self, client: Any, action: str, details: dict[str, Any], **kwargs: Any) -> None:
        cabinet = self.machine.cabinet
        pages = {page.name: page for page in cabinet.self_test.pages}
        if action == "new_game":
            cabinet.timeline.add(cabinet.timeline.clock, lambda: self._start_afresh(details.get("practice")))
        elif action == "sign":
            cabinet.records.sign(details["player"], details["initials"])
        elif action == "step" and details["name"] in OF_SOUND:
            page = pages[details["name"]]
            values = list(page.allowed())
            place = values.index(page.value) if page.value in values else 0
            page.enter_value(values[min(max(place + details["by"], 0), len(values) - 1)])
            self.machine.events.post("sound_setting_changed", name=page.name)
        settings = [[name, pages[name].title, pages[name].meaning()] for name in OF_SOUND if name in pages]
        offers = {"settings": settings, "practice": list(cabinet.practice.starts)}
        self.machine.bcp.transport.send_to_client(client, ATTENDANT, offers=offers)

    def _start_afresh(self, practice: str | None) -> None:
        cabinet, table = self.machine.cabinet, self.machine.hardware_platforms["desktop"].runner.table
        cabinet.self_test.leave()
        if cabinet.games.buy_game(cabinet.practice.starts.get(practice)):
            table.put_ball_away()
