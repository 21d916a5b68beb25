"""MPF's playfield, on a machine whose one ball is served by the cabinet."""

from typing import Any

from mpf.devices.playfield import Playfield


class OneBallPlayfield(Playfield):
    on_request: Any = None

    def add_ball(self, balls: int = 1, *args: Any, **kwargs: Any) -> bool:
        self.on_request(balls)
        return True

    def _playfield_switch_hit(self, source: str | None = None, **kwargs: Any) -> None:
        self.machine.events.post(f"{self.name}_active", source=source)
