"""`liftoff simulate`."""

import contextlib
import json
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from liftoff.cli.options import Overlays
from liftoff.errors import UserError
from liftoff.paths import table_folder

MOST_GAMES = 100_000


class Skill(StrEnum):
    novice = "novice"
    regular = "regular"
    expert = "expert"


def command(
    table: Annotated[str, typer.Argument(help="A table's name, or the path of a machine folder.")],
    games: Annotated[int, typer.Option(min=1, max=MOST_GAMES, help="How many one-player games to play.")] = 100,
    seed: Annotated[int, typer.Option(help="The same seed gives the same games.")] = 1,
    skill: Annotated[Skill, typer.Option(case_sensitive=False, help="The autoplayer's.")] = Skill.regular,
    pages: Annotated[
        list[str] | None,
        typer.Option("--set", metavar="PAGE=VALUE", help="Set a self-test page, by its label, name or number."),
    ] = None,
    config: Overlays = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object instead of tables.")] = False,
    report: Annotated[
        Path | None, typer.Option(metavar="FILE.html", dir_okay=False, help="Also write a page of plots.")
    ] = None,
    jobs: Annotated[int | None, typer.Option(min=1, max=256, help="Cores to use. By default, all.")] = None,
) -> None:
    """Let the autoplayer play whole games with no screen, and report how the rules pay."""
    from rich.console import Console
    from rich.progress import track

    from liftoff.files import write_atomically
    from liftoff.simulation.html_report import html_report
    from liftoff.simulation.run import Plan, Simulator
    from liftoff.simulation.summary import summarise
    from liftoff.simulation.text_report import print_report

    if report and report.suffix.lower() not in (".html", ".htm"):
        raise UserError(f"--report writes a web page, so its name must end in .html. {report} does not.")
    plan = Plan(
        table_folder(table), games, seed, skill.value, dict(map(_page_and_value, pages or [])), tuple(config or ())
    )
    console = Console(stderr=True)
    with contextlib.closing(Simulator(plan)) as simulator:
        playing = simulator.play_all(jobs)
        quiet = not console.is_terminal
        played = list(
            track(playing, "Playing", games, auto_refresh=False, console=console, transient=True, disable=quiet)
        )
    summary = summarise(simulator, played)
    if as_json:
        print(json.dumps(summary, indent=2))
    else:
        print_report(summary)
    if report:
        try:
            write_atomically(report, html_report(summary, played))
        except OSError as error:
            raise UserError(f"Cannot write {report}: {error.strerror}.") from None
        console.print(f"Wrote {report}", markup=False, highlight=False)


def _page_and_value(text: str) -> tuple[str, int | str]:
    page, _, value = (part.strip() for part in text.partition("="))
    if not (page and value):
        raise UserError(f'--set takes a page and a value, such as "Balls per game=5" or 25=5. {text!r} is not that.')
    try:
        return page, int(value.replace(",", ""))
    except ValueError:
        return page, value
