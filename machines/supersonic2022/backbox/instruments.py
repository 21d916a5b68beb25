"""Wind, the numbers, the gate, frequent flier and the excursion."""

from liftoff.backbox.monitor.state import View
from liftoff.graphics import theme
from liftoff.graphics.box import Box
from liftoff.graphics.pen import Pen

TOP_WIND = 8
EXCURSION_SHOTS = ("Numbers", "Left lane", "Spinner", "Drops", "Saucer")


def wind(pen: Pen, view: View, box: Box) -> None:
    speed, air = view["wind"], view["air"]
    color = theme.BAD if air == "turbulent" else pen.accent if air == "windy" else theme.MUTED
    pen.panel(box, border=color if air == "turbulent" else theme.LINE)
    pen.label(f"Wind {speed}", box.x + 12, box.y + 18)
    words = (
        f"Turbulence {view['turbulence_seconds']} s" if air == "turbulent" else "Windy" if air == "windy" else "Calm"
    )
    pen.text(words, box.right - 12, box.y + 18, 21, color, "right", bold=True, fit=box.w - 80)
    stripes = Box(box.x + 12, box.y + 35, box.w - 24, 34).columns(*[1] * TOP_WIND, gap=3)
    for index, stripe in enumerate(stripes):  # a wind sock
        lit = theme.WHITE if index % 2 else theme.rgb("ff7a45")
        pen.panel(stripe.inset(0, index * 1.4), lit if index < speed else theme.with_alpha(theme.LINE, 0.7), None, 3)


def numbers(pen: Pen, view: View, box: Box) -> None:
    pen.panel(box)
    pen.label("Numbers", box.x + 12, box.y + 17)
    pen.label(f"{view['sets']} set{'' if view['sets'] == 1 else 's'}", box.right - 12, box.y + 17, align="right")
    for digit, cell in zip("12345", Box(box.x + 9, box.y + 32, box.w - 18, 36).columns(*[1] * 5, gap=2), strict=True):
        held = digit in view.text("numbers")
        pen.disc(cell.cx, cell.cy, min(cell.w, cell.h) / 2, pen.accent if held else theme.with_alpha(theme.LINE, 0.7))
        pen.text(digit, cell.cx, cell.cy, 20, theme.INK if held else theme.MUTED, "centre", bold=True)


def gate(pen: Pen, view: View, box: Box) -> None:
    is_open, seconds = view["gate_open"], view["gate_seconds"]
    if is_open:
        note = f"{seconds} s" if seconds else "All game" if view["gate_stage"] == 3 else "This ball"
    else:
        note = "Hit lane 2" if view["settings"]["return_gate"] else ""
    pen.panel(box, border=theme.GOOD if is_open else theme.LINE)
    pen.label("Return gate", box.cx, box.y + 17, align="centre")
    word, color = ("OPEN", theme.GOOD) if is_open else ("CLOSED", theme.MUTED)
    pen.text(word, box.cx, box.y + 40, 22, color, "centre", bold=True)
    pen.text(note, box.cx, box.y + 62, 15, theme.TEXT if is_open else theme.MUTED, "centre")


def frequent_flier(pen: Pen, view: View, box: Box) -> None:
    running = view["phase"] == "frequent_flier"
    pen.panel(box, border=pen.secondary if running else theme.LINE)
    pen.label("Frequent flier", box.x + 12, box.y + 17, pen.secondary if running else theme.MUTED)
    if running:
        pen.text(
            f"{view['super_jackpot']:,}", box.right - 12, box.y + 18, 22, align="right", bold=True, fit=box.w - 140
        )
        share = view.time_left("frequent_flier_seconds", smooth=True)
        pen.bar(Box(box.x + 12, box.y + 37, box.w - 24, 12), share, pen.secondary)
    else:
        pen.text("Lit after each landing", box.x + 12, box.y + 40, 17, theme.MUTED)


def excursion(pen: Pen, view: View, box: Box) -> None:
    phase = view["phase"]
    running = phase in ("announcement", "excursion", "closing")
    reached = len(EXCURSION_SHOTS) + 1 if phase == "closing" else view["excursion_phase"]
    pen.panel(box, border=pen.accent if running else theme.LINE)
    pen.label("Excursion", box.x + 12, box.y + 15, pen.accent if running else theme.MUTED)
    to_go = 5 - len(view.text("flights_landed"))
    note = f"Trip {view['excursions']}" if running else f"{to_go} more flight{'s' * (to_go > 1)}"
    pen.label(note, box.right - 12, box.y + 15, align="right")
    pen.steps(EXCURSION_SHOTS, reached - 1, Box(box.x + 12, box.y + 27, box.w - 24, 25))
