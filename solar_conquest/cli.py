"""The `solar-conquest` command."""

import asyncio
import contextlib
import io
import json
import sys
from collections.abc import Sequence
from dataclasses import asdict
from importlib import import_module
from typing import Annotated, Any

import typer

from liftoff.addresses import parse_address
from liftoff.errors import UserError
from liftoff.names import printable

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
    preset: Annotated[str, typer.Option(help="quick, standard or classic.")] = "classic",
    laser: Annotated[bool, typer.Option(help="Allow laser battles.")] = True,
    jobs: Annotated[int | None, typer.Option(min=1, max=256, help="Processes to use. [default: one a core]")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Play computer players against each other, with no window."""
    from rich.console import Console
    from rich.progress import Progress

    from solar_conquest.engine import LEVELS, settings
    from solar_conquest.engine.board import MAX_PLAYERS
    from solar_conquest.match import EARLY, play_match

    levels = [_known(name, LEVELS, "computer player") for name in players]
    if not 2 <= len(levels) <= MAX_PLAYERS:
        raise UserError(f"A match needs 2 to {MAX_PLAYERS} players, not {len(levels)}. Try: match strong steady")

    rules = settings.preset(preset)
    console = Console(stderr=True)
    # No refresh thread: the workers are forked while the bar is up.
    with Progress(console=console, transient=True, auto_refresh=False, disable=not console.is_terminal) as progress:
        task = progress.add_task("Playing", total=games)
        redraw_every = max(1, games // 200)

        def advance() -> None:
            progress.update(task, advance=1, refresh=progress.tasks[0].completed % redraw_every == 0)

        result = play_match(levels, games, seed, laser, jobs, advance, rules)

    if as_json:
        print(json.dumps(asdict(result)))
        return
    print(f"{'Player':<14}{'Wins':>7}   95% interval")
    for standing in result.players:
        low, high = standing.interval
        print(f"{standing.name:<14}{standing.win_rate:>7.1%}   {low:.1%} to {high:.1%}")
    early = f"{result.early_exit_share:.1%} lost a player by round {EARLY}"
    print(f"{result.preset.capitalize()}: the median game took {result.median_rounds:g} rounds, and {early}.")
    print(f"Games: {games:,}, from seed {seed}. Turns a second on one core: {result.turns_per_second:,.0f}.")


def _known(name: str, choices: Sequence[str], what: str) -> Any:
    if (plain := name.strip().lower().replace("_", "-")) not in choices:
        raise UserError(f"There is no {what} {plain!r}. Choose from {', '.join(choices)}.")
    return plain


def _say(line: str) -> None:
    with contextlib.suppress(OSError):  # nobody may be reading
        print(printable(line), flush=True)


@app.command()
def host(
    listen: Annotated[
        str, typer.Option(metavar="[ADDRESS:]PORT", help="0.0.0.0:PORT lets other computers in. A bare port does not.")
    ] = "7580",
    seats: Annotated[str, typer.Option(help="One to six of local, remote, strong, steady and random-legal.")] = "",
    code: Annotated[str | None, typer.Option(help="What guests must give. [default: a random one]")] = None,
    preset: Annotated[str, typer.Option(help="quick, standard or classic.")] = "standard",
    seed: Annotated[int | None, typer.Option(min=0, help="Fixes the dice, for anyone who knows it.")] = None,
    window: Annotated[bool, typer.Option(help="With none, the game starts when its seats are filled.")] = True,
    resume: Annotated[bool, typer.Option("--resume", help="Take up the latest unfinished hosted game.")] = False,
    takeover: Annotated[
        float | None,
        typer.Option(min=0.1, help="Seconds until a computer minds a dropped guest's seat. [default: wait]"),
    ] = None,
) -> None:
    """Host a game. After a crash, the same command with the same --code takes it up again."""
    from solar_conquest.engine import LEVELS, settings
    from solar_conquest.engine.entries import USUAL_NAMES
    from solar_conquest.net import codes, hosted, windowless

    if resume:
        game = hosted.Hosted.latest()
    elif not (names := seats.replace(",", " ").split()):
        raise UserError("Say who plays, such as --seats local,remote,strong. Or give --resume.")
    else:
        kinds = [_known(name, ("local", "remote", *LEVELS), "kind of seat") for name in names]
        plan = [(USUAL_NAMES[index % len(USUAL_NAMES)], kind) for index, kind in enumerate(kinds)]
        word = codes.new_code() if code is None else codes.tidy_code(code)
        game = hosted.Hosted.new(plan, settings.preset(preset), seed, word, parse_address(listen))
    if window:
        import_module("solar_conquest.ui.app").run("host", game, takeover)
    elif "local" in game.hosting.kinds:
        raise UserError("A local seat is played in the window, so it cannot go with --no-window.")
    else:
        _say(windowless.outcome(asyncio.run(windowless.host(game, takeover, _say))))


@app.command()
def join(
    address: Annotated[str, typer.Argument(metavar="ADDRESS:PORT", help="As the host shows it.")],
    code: Annotated[str, typer.Option(help="As the host shows it.")],
    name: Annotated[str | None, typer.Option(help="Join under the same name again to get your seat back.")] = None,
    play_as: Annotated[str | None, typer.Option(help="strong, steady or random-legal plays, with no window.")] = None,
) -> None:
    """Join a hosted game. If its seats are taken, you watch."""
    from solar_conquest.engine import LEVELS
    from solar_conquest.engine.entries import parse_name
    from solar_conquest.net import codes, guest, windowless

    where, code, name = codes.host_at(address), codes.tidy_code(code), name and parse_name(name)
    if play_as is None:
        import_module("solar_conquest.ui.app").run("join", where, code, name)
        return
    level = _known(play_as, LEVELS, "computer player")
    with codes.own_token(code, name := name or level.capitalize()) as token:
        _say(windowless.outcome(asyncio.run(windowless.play_as(guest.Guest(where, code, name, token), level))))


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a guest's name may be in any script
    try:
        app(prog_name="solar-conquest")
    except UserError as error:
        sys.exit(f"solar-conquest: {error}")
