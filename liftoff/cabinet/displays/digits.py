"""Text for a six-digit display. Each effect is a function of the time in ms."""

WIDTH = 6
LARGEST = 10**WIDTH - 1
BLANK = " " * WIDTH


def plain(value: int | str, at_least: int = 2) -> str:
    text = value if isinstance(value, str) else f"{value:0{at_least}}"
    return text[-WIDTH:].rjust(WIDTH)


def lit(ms: int, half_period: int) -> bool:
    return ms // half_period % 2 == 0


def without_last(text: str, count: int) -> str:
    return text[:-count] + " " * count


def scrolled(value: int, ms: int, step: int, cycle: int) -> str:
    """The whole number passing through from the right, then its last six digits for the rest of the cycle."""
    tape = f"{BLANK}{value}{BLANK}"
    frames = len(tape) - WIDTH
    frame = ms % max(cycle, frames * step) // step + 1
    return tape[frame : frame + WIDTH] if frame <= frames else plain(value)


def wiped(text: str, ms: int) -> str:
    """Blanked from the left and drawn again, in 0.3 s."""
    edge = (ms // 50 + 1) * 2
    if edge <= WIDTH:
        return text[edge:].rjust(WIDTH)
    return text[: edge - WIDTH].ljust(WIDTH)


def styled(value: int, style: str, ms: int) -> str:
    text = plain(value)
    if value > LARGEST:
        return scrolled(value, ms, step=100, cycle=0)
    match style:
        case "centred":
            return text.strip().center(WIDTH)
        case "bouncing":
            figure = str(value)[-WIDTH:]
            room = WIDTH - len(figure)
            return (" " * abs(ms // 250 % max(1, 2 * room) - room) + figure).ljust(WIDTH)
        case "shimmering":
            dark = ms // 50 % WIDTH
            return f"{text[:dark]} {text[dark + 1 :]}"
        case "flickering":
            return text if ms // 50 % 4 else BLANK
    return text


def status(credits: str, ball: str) -> str:
    """The fifth display, from the last two characters of each."""
    return f" {credits[-2:]:>2} {ball[-2:]:>2}"
