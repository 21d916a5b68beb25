"""A mode's `cabinet_player:`, which pays awards and works the kickers and drop banks. docs/modes.md lists its keys."""

import re
from typing import Any

from mpf.core.config_player import ConfigPlayer

from liftoff.cabinet.cabinet import Cabinet
from liftoff.errors import mistake_in
from liftoff.mpf_ext.core.expressions import is_expression

BEFORE_VARIABLES = 1  # so an award is worked out before the same mode's variable_player changes anything
NAMING = ("hold", "eject", "bank", "spot", "stage")


class CabinetPlayer(ConfigPlayer):
    config_file_section = "cabinet_player"

    def get_express_config(self, value: Any) -> dict[str, Any]:
        return {"points": value}

    def validate_config_entry(self, settings: Any, name: str) -> dict[str, Any]:
        """Only the keys that were given, each as a function of the event's arguments."""
        given = list(settings) if isinstance(settings, dict) else ["points"]
        config = self._parse_config(settings, name)
        build = self.machine.placeholder_manager.build_value
        self._check(config)
        return {key: getattr(config[key], "evaluate", None) or build(config[key]) for key in given}

    def process_mode_config(self, config: Any, root_config_dict: Any, mode: Any, **kwargs: Any) -> None:
        try:
            super().process_mode_config(config, root_config_dict, mode, **kwargs)
        except ValueError as error:
            raise mistake_in(mode.name, f"cabinet_player: {error}") from None

    def play(self, settings: Any, context: str, calling_context: Any, priority: int = 0, **kwargs: Any) -> Any:
        cabinet: Cabinet = self.machine.cabinet
        if cabinet.state != "play":
            return None
        values = {key: value(kwargs) for key, value in settings.items()}
        self._award(cabinet, values, context, kwargs.get("multiplier", self.machine.game.player.multiplier))
        self._work(cabinet, values, context, kwargs.get("switch", ""))
        if not values.get("claim"):
            return None
        if "claimed" not in kwargs:  # a shot, which hears its switch just before `hit_<tag>` is posted
            cabinet.ball.hits.latest["claimed"] = True
        return {"claimed": True}

    def clear_context(self, context: str) -> None:
        for knock_downs in self._get_instance_dict(context):
            knock_downs.timers.cancel("check")
        self._reset_instance_dict(context)

    def _award(self, cabinet: Cabinet, values: dict[str, Any], mode: str, multiplier: int) -> None:
        big = values.get("big", False)
        cabinet.awards.score(values.get("points", 0), values.get("source", mode), big)
        if values.get("bonus"):
            cabinet.bonus.add(values["bonus"])
        if values.get("extra_ball"):
            cabinet.awards.extra_ball(multiplier, big)
        if values.get("special"):
            cabinet.awards.special(multiplier, big)
        if values.get("ball_save"):
            cabinet.save.until(round(values["ball_save"] * 1000))

    def _work(self, cabinet: Cabinet, values: dict[str, Any], mode: str, switch: str) -> None:
        after_ms = round(values.get("after", 0) * 1000)
        if values.get("await_plunge"):
            cabinet.ball.await_plunge()
        if "hold" in values:
            cabinet.kickers[values["hold"]].hold()
        if "eject" in values:
            cabinet.kickers[values["eject"]].eject(after_ms)
        bank = cabinet.ball.banks.of.get(switch, cabinet.bank)
        knock_downs = cabinet.knock_downs[values.get("bank", bank.name)]
        if "ignore_bank" in values:
            knock_downs.bank.ignore_for(round(values["ignore_bank"] * 1000))
        if values.get("reset_bank"):
            knock_downs.bank.reset(after_ms)
        if "spot" in values:
            knock_downs.spot(str(values["spot"]))
        if "stage" in values:
            knock_downs.stage(str(values["stage"]))
            self._get_instance_dict(mode)[knock_downs] = True

    def _check(self, config: dict[str, Any]) -> None:
        cabinet, points = self.machine.cabinet, config["points"]
        figure = re.match(r"(\d+) *(\*|$)", str(getattr(points, "text", None) or points.value))
        if cabinet.tuning.ones_digit and figure and int(figure[1]) % 10:
            raise ValueError(f"{figure[1]} is not a multiple of 10, and the last digit of a score shows something else")
        targets = list(cabinet.knock_downs.get(config["bank"], cabinet.knock_downs[cabinet.bank.name]).switches)
        spots, stagings = targets and [*targets, "any"], targets and [*targets, "all", "random"]
        for key, known in zip(NAMING, (cabinet.kickers, cabinet.kickers, cabinet.banks, spots, stagings), strict=True):
            if config[key] and not (known and is_expression(config[key])) and config[key] not in known:
                choice = f"choose from {', '.join(known)}" if known else "the cabinet mode sets up none"
                raise ValueError(f"{key}: there is no {config[key]!r}; {choice}")

    def _initialize_mode_handlers(self, **kwargs: Any) -> None:
        self.machine.mode_controller.register_load_method(self.process_mode_config, self.config_file_section)
        self.machine.mode_controller.register_start_method(self.mode_start, self.config_file_section, BEFORE_VARIABLES)
