"""Text for the score displays. Each effect is a function of the time in ms."""


def lit(ms: int, half_period: int) -> bool:
    return ms // half_period % 2 == 0


def without_last(text: str, count: int) -> str:
    return text[:-count] + " " * count


def status(credits: str, ball: str) -> str:
    """The fifth display, from the last two characters of each."""
    return f" {credits[-2:]:>2} {ball[-2:]:>2}"


class Digits:
    def __init__(self, width: int) -> None:
        self.width, self.largest, self.blank = width, 10**width - 1, " " * width

    def plain(self, value: int | str, at_least: int = 2) -> str:
        text = value if isinstance(value, str) else f"{value:0{at_least}}"
        return text[-self.width :].rjust(self.width)

    def scrolled(self, value: int, ms: int, step: int, cycle: int) -> str:
        """The whole number passing through from the right, then its last digits for the rest of the cycle."""
        tape = f"{self.blank}{value}{self.blank}"
        frames = len(tape) - self.width
        frame = ms % max(cycle, frames * step) // step + 1
        return tape[frame : frame + self.width] if frame <= frames else self.plain(value)

    def wiped(self, text: str, ms: int) -> str:
        """Blanked from the left and drawn again, in 0.3 s."""
        edge = (ms // 50 + 1) * self.width // 3
        if edge <= self.width:
            return text[edge:].rjust(self.width)
        return text[: edge - self.width].ljust(self.width)

    def styled(self, value: int, style: str, ms: int) -> str:
        text = self.plain(value)
        if value > self.largest:
            return self.scrolled(value, ms, step=100, cycle=0)
        match style:
            case "centred":
                return text.strip().center(self.width)
            case "bouncing":
                room = self.width - len(str(value))
                return (" " * abs(ms // 250 % max(1, 2 * room) - room) + str(value)).ljust(self.width)
            case "shimmering":
                dark = ms // 50 % self.width
                return f"{text[:dark]} {text[dark + 1 :]}"
            case "flickering":
                return text if ms // 50 % 4 else self.blank
        return text
