"""The `solar-conquest` command."""

import json
import sys
from dataclasses import asdict
from importlib import import_module
from typing import Annotated

import typer

from liftoff.errors import UserError

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)


@app.callback(invoke_without_command=True)
def play(context: typer.Context) -> None:
    """Solar Conquest, a game of space real estate. With no command, it opens the game's window."""
    if context.invoked_subcommand is None:
        import_module("solar_conquest.ui.app").run()


@app.command()
def match(
    players: Annotated[list[str], typer.Argument(help="Two to six of strong, steady and random-legal.")],
    games: Annotated[int, typer.Option(min=1, max=10_000_000, help="How many games to play.")] = 1000,
    seed: Annotated[int, typer.Option(min=0, help="The first game's seed. Each later game takes the next.")] = 0,
    laser: Annotated[bool, typer.Option(help="Allow laser battles.")] = True,
    jobs: Annotated[int | None, typer.Option(min=1, max=256, help="Processes to use. [default: one a core]")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Play computer players against each other, with no window."""
    from rich.console import Console
    from rich.progress import Progress

    from solar_conquest.engine import LEVELS
    from solar_conquest.engine.board import MAX_PLAYERS
    from solar_conquest.match import play_match

    known = {str(level): level for level in LEVELS}
    try:
        levels = [known[name.strip().lower().replace("_", "-")] for name in players]
    except KeyError as error:
        raise UserError(f"There is no computer player {error}. Choose from {', '.join(LEVELS)}.") from None
    if not 2 <= len(levels) <= MAX_PLAYERS:
        raise UserError(f"A match needs 2 to {MAX_PLAYERS} players, not {len(levels)}. Try: match strong steady")

    console = Console(stderr=True)
    # No refresh thread: the workers are forked while the bar is up.
    with Progress(console=console, transient=True, auto_refresh=False, disable=not console.is_terminal) as progress:
        task = progress.add_task("Playing", total=games)
        redraw_every = max(1, games // 200)

        def advance() -> None:
            progress.update(task, advance=1, refresh=progress.tasks[0].completed % redraw_every == 0)

        result = play_match(levels, games, seed, laser, jobs, advance)

    if as_json:
        print(json.dumps(asdict(result)))
        return
    print(f"{'Player':<14}{'Wins':>7}   95% interval")
    for standing in result.players:
        low, high = standing.interval
        print(f"{standing.name:<14}{standing.win_rate:>7.1%}   {low:.1%} to {high:.1%}")
    print(f"Games: {games:,}, from seed {seed}. Turns a second on one core: {result.turns_per_second:,.0f}.")


def main() -> None:
    try:
        app(prog_name="solar-conquest")
    except UserError as error:
        sys.exit(f"solar-conquest: {error}")
