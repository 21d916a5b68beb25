"""The bonus bar and the bonus multiplier."""

from typing import Any

from liftoff.cabinet.indicator import Indicator

REFILL_STEP_MS = 25
SAUCER_FLASH_FOR_MS = 5000
MULTIPLIER_LAMPS = (1, 2, 3, 5)


class BonusLamps(Indicator):
    watches = ("bonus_multiplier", "skill_shot")

    def mode_start(self, **kwargs: Any) -> None:
        self._touched = False
        self._filled = 9
        self.add_mode_event_handler("player_bonus", self._bonus_changed)
        self.add_mode_event_handler("hit_playfield", self._touch)
        self.add_mode_event_handler("hit_saucer", self._saucer_hit)
        super().mode_start(**kwargs)

    def draw(self, **kwargs: Any) -> None:
        player = self.player
        tens, units = divmod(player.bonus if self._touched else 0, 10)
        factor = max(lamp for lamp in MULTIPLIER_LAMPS if lamp <= player.bonus_multiplier)
        saucer_lamp = f"l_bonus_{factor}x"
        bar = [*range(1, min(units, self._filled) + 1), *([10] if tens % 2 else []), *([20] if tens >= 2 else [])]
        self.light([saucer_lamp, *(f"l_bonus_{lamp}" for lamp in bar)])
        self.play("forty", "flash" if tens >= 4 else None, 2.5, 1, lights="l_bonus_20")
        self.flash(saucer_lamp if self.delay.check("saucer") else None, 150)

    def _touch(self, **kwargs: Any) -> None:
        if not self._touched:
            self._touched = True
            self.draw()

    def _bonus_changed(self, change: int, **kwargs: Any) -> None:
        self._fill(1 if change > 0 else 9)

    def _fill(self, filled: int) -> None:
        self._filled = filled
        if filled < self.player.bonus % 10:
            self.delay.reset(REFILL_STEP_MS, self._fill, "fill", filled=filled + 1)
        else:
            self.delay.remove("fill")
        self.draw()

    def _saucer_hit(self, **kwargs: Any) -> None:
        self.delay.reset(SAUCER_FLASH_FOR_MS, self.draw, "saucer")
        self.draw()
