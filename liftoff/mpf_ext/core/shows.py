"""Shows that only light lamps keep the host's time. One that posts events or changes anything keeps the timeline's."""

from typing import Any

from mpf.assets.show import RunningShow, Show
from mpf.core.show_controller import ShowController

ONLY_PRESENTS = {
    *("duration", "time", "lights", "blinkenlights", "flashers", "segment_displays", "sounds", "slides", "widgets"),
}


def takes_part(steps: Any, shows: dict[str, Any]) -> bool:
    """Whether the rules could tell that this show is playing. `shows` has the steps of any that it may play."""
    for step in steps if isinstance(steps, list) else ():
        inner = str(step.get("shows", ""))
        if set(step) - ONLY_PRESENTS - {"shows"} or reports_back(inner):
            return True
        others = {name: steps for name, steps in shows.items() if name not in inner}
        if inner and any(takes_part(shows[name], others) for name in shows.keys() - others.keys()):
            return True
    return False


def reports_back(settings: object) -> bool:
    """Whether these settings of a show_player, as they are written, ask to hear from the show."""
    return "events_when_" in str(settings) or "block_queue" in str(settings)


class ExactRun(RunningShow):
    _delay_handler: Any

    def _run_next_step(self, *args: Any, **kwargs: Any) -> None:
        super()._run_next_step(*args, **kwargs)
        if hasattr(self._delay_handler, "when"):
            self._delay_handler.cancel()
            self._delay_handler = self.machine.timeline.add(round(self.next_step_time * 1000), self._run_next_step)


class ExactShow(Show):
    takes_part = False

    def play_with_config(
        self,
        show_config: Any,
        start_time: float | None = None,
        start_running: bool = True,
        start_callback: Any = None,
        stop_callback: Any = None,
        start_step: Any = None,
    ) -> Any:
        heard = show_config.events_when_stopped or show_config.events_when_completed or show_config.events_when_looped
        if not (heard or stop_callback or self.takes_part):
            return super().play_with_config(show_config, start_time, start_running, start_callback, None, start_step)
        now = self.machine.timeline.now / 1000
        step = int(start_step)
        return ExactRun(self.machine, self, step, start_running, stop_callback, now, start_callback, show_config)


class Shows(ShowController):
    def __init__(self, machine: Any) -> None:
        super().__init__(machine)
        self._steps = {name: machine.mpf_config.get_show_config(name) for name in machine.mpf_config.get_shows()}
        self.taking_part = {name for name, steps in self._steps.items() if takes_part(steps, self._steps)}

    def register_show(self, name: str) -> None:
        super().register_show(name)
        show = self.machine.shows[name] = ExactShow(self.machine, name=name)
        show.takes_part = name in self.taking_part
