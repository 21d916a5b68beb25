"""The panel under the solar system: fuel, legs, letters, rank, the Sun and the side quests."""

from liftoff.backbox.monitor.state import View
from liftoff.graphics import theme
from liftoff.graphics.box import Box
from liftoff.graphics.pen import Pen

QUESTS = {  # its name, and what its goal counts
    "pirate": ("Pirates", "standups"),
    "refueling": ("Refueling", "spins"),
    "passengers": ("Passengers", "letters"),
    "cargo": ("Cargo", "banks"),
}
STAGES = {"launch": "Launch", "leg_1": "Leg 1", "leg_2": "Cryo Sleep", "leg_3": "Leg 3", "landing": "Landing"}
TOP_RANK = 9
UNLIT = theme.with_alpha(theme.INK, 0.6)


def fuel(pen: Pen, view: View, box: Box) -> None:
    aboard, goal = (view["fuel"], view["fuel_goal"]) if view["destination"] else (0, 0)
    pen.panel(box, border=pen.accent if view["phase"] == "fuelling" else theme.LINE)
    pen.label("Fuel", box.x + 12, box.y + 17)
    reading = f"{min(aboard, goal)} / {goal}" if goal else "Empty"
    pen.text(reading, box.right - 12, box.y + 17, 18, theme.TEXT if goal else theme.MUTED, "right", bold=True)
    cells = Box(box.x + 12, box.y + 32, box.w - 24, 17).columns(*[1] * 20, gap=2)
    full = aboard * len(cells) // goal if goal else 0
    for index, cell in enumerate(cells):
        lit = theme.GOOD if aboard >= goal else theme.mix(theme.rgb("ff6a14"), theme.WARNING, index / len(cells))
        pen.rect(cell, lit if index < full else theme.with_alpha(theme.LINE, 0.7))


def legs(pen: Pen, view: View, box: Box) -> None:
    destination, phase = view.text("destination"), view["phase"]
    flown = view.text("legs") if destination else "123"
    stages = ["launch", *(f"leg_{leg}" for leg in flown), "landing"]
    reached = stages.index(phase) if phase in stages else -1
    pen.panel(box, border=pen.accent if reached >= 0 else theme.LINE)
    idle = "Bound for the Sun" if view.text("phase").startswith("sun_") else "No mission"
    heading = f"Mission to {destination}" if destination else idle
    pen.label(heading, box.x + 12, box.y + 15, pen.accent if destination else theme.MUTED)
    visited = len([name for name in view.text("planets_visited").split(",") if name])
    pen.label(f"{visited} of {len(view.rows('planets'))} planets", box.right - 12, box.y + 15, align="right")
    pen.steps(
        [STAGES.get(stage, stage.replace("_", " ").capitalize()) for stage in stages],
        reached,
        Box(box.x + 12, box.y + 27, box.w - 24, 25),
    )


def letters(pen: Pen, view: View, box: Box) -> None:
    """A lit tile is a letter in the Turnaround, and the bar under it is that letter's lane."""
    pen.panel(box)
    lit, lanes = view.text("turnaround_letters").ljust(6, "-"), view.text("lane_letters").ljust(6, "-")
    tiles = Box(box.x + 10, box.y + 7, box.w - 20, box.h - 20).columns(*[1] * 6, gap=4)
    for letter, held, lane, tile in zip("GALAXY", lit, lanes, tiles, strict=True):
        pen.panel(tile, UNLIT if held == "-" else pen.accent, None, 6)
        ink = theme.mix(theme.LINE, theme.MUTED, 0.5) if held == "-" else theme.INK
        pen.text(letter, tile.cx, tile.cy, 27, ink, "centre", bold=True)
        pen.rect(Box(tile.x + 3, tile.bottom + 4, tile.w - 6, 3), theme.LINE if lane == "-" else pen.secondary)


def rank(pen: Pen, view: View, box: Box) -> None:
    pen.panel(box)
    pen.label("Rank", box.x + 12, box.y + 15)
    pen.text(str(view["rank"]), box.x + 28, box.y + 37, 28, theme.WHITE, "centre", bold=True)
    steps = Box(box.x + 58, box.y + 8, box.w - 70, box.h - 16).columns(*[1] * TOP_RANK, gap=3)
    for number, step in enumerate(steps, 1):
        height = step.h * (0.25 + 0.75 * number / TOP_RANK)
        color = pen.secondary if number <= view["rank"] else theme.with_alpha(theme.LINE, 0.7)
        pen.panel(Box(step.x, step.bottom - height, step.w, height), color, None, 3)


def sun(pen: Pen, view: View, box: Box) -> None:
    phase, goal = view.text("phase"), view["settings"]["sun_rank"]
    running = phase.startswith("sun_")
    pen.panel(box, border=pen.accent if running else theme.LINE)
    pen.sphere(box.x + 29, box.cy, 18, theme.PLANETS["sun"], theme.WHITE if running else theme.rgb("77705f"))
    if phase == "sun_mission":
        heading, words = "Sun jackpot", f"{view['sun_jackpot']:,}"
    elif running or view["sun_earned"] or view["saved_phase"] == "sun_window":
        heading, words = "Sun Mission", "Complete" if phase == "sun_landing" else "Lit"
    else:
        heading, words = "Sun Mission", f"At rank {goal}" if view["rank"] < goal <= TOP_RANK else "Not lit"
    pen.label(heading, box.x + 56, box.y + 15)
    color = pen.accent if running else theme.MUTED
    pen.text(words, box.x + 56, box.y + 37, 26 if running else 20, color, bold=True, fit=box.w - 66)


def quests(pen: Pen, view: View, box: Box) -> None:
    """A card for each mode named <quest>_goal that is running."""
    found = [mode.removesuffix("_goal") for mode in view["modes"] if mode.endswith("_goal")]
    for name, card in zip(found, box.columns(*[1] * len(found), gap=6) if found else (), strict=True):
        _quest(name, pen, view, card)


def _quest(name: str, pen: Pen, view: View, box: Box) -> None:
    title, counted = QUESTS.get(name, (name.replace("_", " ").capitalize(), ""))
    running, lit = name in view["modes"], name in view.text("quests_lit").split(",")
    progress, goal = view[f"{name}_progress"], view[f"{name}_goal"]
    if running:
        doing = "Running" if view["phase"] == "normal" else "Paused"
        color, words, share = (
            theme.GOOD,
            f"{doing}: {max(0, view['quest_seconds'] - 1)} s",
            view.time_left("quest_seconds"),
        )
    elif lit:
        color, words, share = pen.accent, "Lit at the saucer" if view["quest_window_seconds"] else "Held for later", 1
    else:
        color, words, share = pen.secondary, f"{progress} / {goal} {counted}", progress / (goal or 1)
    idle = not (running or lit)
    pen.panel(box, None if idle else theme.mix(theme.PANEL, color, 0.16), theme.LINE if idle else color)
    pen.text(title, box.x + 12, box.y + 18, 19, theme.TEXT if idle else color, bold=True, fit=box.w - 24)
    pen.text(words, box.x + 12, box.y + 40, 16, theme.MUTED if idle else theme.TEXT, fit=box.w - 24)
    pen.bar(Box(box.x + 12, box.y + 55, box.w - 24, 8), share, color)
