"""A big award on the displays: it blinks in on the next player's display, then counts across into the score."""

from dataclasses import dataclass

from liftoff.cabinet.core.digits import Digits, lit

BLINK_MS = 2000
COUNT_MS = 3000


@dataclass
class RollUp:
    points: int
    source: str
    began_at: int

    def over(self, clock: int) -> bool:
        return clock - self.began_at >= BLINK_MS + COUNT_MS

    def uncounted(self, clock: int) -> int:
        share = min(1, max(0, (clock - self.began_at - BLINK_MS) / COUNT_MS))
        return self.points - int(self.points * share) // 10 * 10

    def text(self, digits: Digits, clock: int) -> str:
        ms = clock - self.began_at
        text = digits.plain(self.uncounted(clock))
        if ms >= BLINK_MS:
            return text
        if self.points > digits.largest:
            return digits.scrolled(self.points, ms, step=125, cycle=0)
        shown = ms * len(text.strip()) // (BLINK_MS * 3 // 4) + 1
        return text[-shown:].rjust(digits.width) if lit(ms, 100) else digits.blank
