"""The self-test in words, and the faults that cannot wait for it."""

from liftoff.backbox.monitor.scene import Pane
from liftoff.backbox.monitor.state import View
from liftoff.graphics import theme
from liftoff.graphics.box import Box
from liftoff.graphics.pen import Pen

STROBES, RETURNS = 5, 8
FAULTS_AT_ONCE, FAULT_PAGE_S = 3, 5
START_BUTTON = {  # by the step's class
    "LampTest": "steps through the lamps",
    "DisplayTest": "steps through the digits",
    "CoilTest": "repeats this coil, or moves on",
    "AuditPage": "clears it, pressed twice",
    "ScorePage": "adds 1,000 (hold for more, twice to clear)",
    "CreditsPage": "adds a credit",
    "SettingPage": "changes it",
}


def panes(box: Box) -> list[Pane]:
    step, faults, grid = box.rows(170, 118, 316)
    return [Pane(step, _step), Pane(faults, _faults), Pane(grid, _switches)]


def _step(pen: Pen, view: View, box: Box) -> None:
    pen.panel(box, border=pen.secondary)
    left, room = box.x + 20, box.w - 40
    pen.text(f"SELF-TEST  ·  {view.text('self_test_heading').upper()}", left, box.y + 22, 16, pen.secondary, bold=True)
    pen.text(view.text("self_test_title"), left, box.y + 58, 38, theme.WHITE, bold=True, fit=room)
    pen.text(view.text("self_test_meaning"), left, box.y + 105, 34, pen.accent, fit=room)
    start, onward, leave = ("Enter", "Key 7", "Key 9") if view["on_desktop"] else ("Start", "The test button", "Slam")
    helps = [f"{start} {job}." for job in [START_BUTTON.get(view["self_test_kind"])] if job]
    words = "   ".join([*helps, f"{onward} turns the page.", f"{leave} leaves."])
    pen.text(words, left, box.y + 148, 17, theme.MUTED, fit=room)


def _faults(pen: Pen, view: View, box: Box) -> None:
    faults = [*_alarms(view), *(view["faults"] or [])]
    pen.panel(box, border=theme.BAD if faults else theme.LINE)
    if not faults:
        pen.text("No faults found", box.cx, box.cy, 24, theme.GOOD, "centre")
        return
    pages = -(-len(faults) // FAULTS_AT_ONCE)
    page = view.turn("faults", FAULT_PAGE_S) % pages
    heading = f"{len(faults)} fault{'s' * (len(faults) > 1)}" + f"  ·  page {page + 1} of {pages}" * (pages > 1)
    pen.label(heading, box.x + 20, box.y + 16, theme.BAD)
    shown = faults[page * FAULTS_AT_ONCE :][:FAULTS_AT_ONCE]
    rows = Box(box.x + 20, box.y + 26, box.w - 40, box.h - 30).rows(*[1] * len(shown), gap=0)
    for fault, row in zip(shown, rows, strict=True):
        pen.paragraph(fault, row, 18)


def _switches(pen: Pen, view: View, box: Box) -> None:
    """As the matrix is wired: a column for each strobe."""
    wired = {number: (name, label) for number, name, label in view["switches"] or []}
    closed = view["closed"] or []
    strobes = max(STROBES, max(wired, default=0) // RETURNS + 1)
    cells = [cell for column in box.columns(*[1] * strobes, gap=4) for cell in column.rows(*[1] * RETURNS, gap=4)]
    for number, cell in enumerate(cells):
        name, label = wired.get(number, ("", ""))
        lit = name in closed
        pen.panel(cell, theme.GOOD if lit else None if name else theme.INK, radius=5)
        pen.text(str(number), cell.x + 14, cell.cy, 14, theme.INK if lit else theme.MUTED, "centre", bold=True)
        pen.paragraph(label, Box(cell.x + 28, cell.y, cell.w - 30, cell.h), 14, theme.INK if lit else theme.TEXT)


def _alarms(view: View) -> list[str]:
    return [words for name in ("link_fault", "storage_fault") if (words := view.text(name))]


def alarm(pen: Pen, view: View, box: Box) -> None:
    if view["cabinet_state"] == "self_test" or not (alarms := _alarms(view)):
        return
    pen.panel(box, theme.mix(theme.INK, theme.BAD, 0.25), theme.BAD)
    pen.disc(box.x + 28, box.cy, 16, theme.BAD)
    pen.text("!", box.x + 28, box.cy, 24, theme.INK, "centre", bold=True)
    words = alarms[view.turn("link_fault", FAULT_PAGE_S) % len(alarms)]
    pen.paragraph(words, Box(box.x + 56, box.y + 4, box.w - 68, box.h - 8), 19, theme.WHITE)
