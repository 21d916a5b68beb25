"""`liftoff replay`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from liftoff.cli.options import Overlays


def command(
    file: Annotated[Path, typer.Argument(help="A switch log, from the `games` folder in a table's data.")],
    table: Annotated[str | None, typer.Option(help="The machine folder, if the table is not an installed one.")] = None,
    config: Overlays = None,
) -> None:
    """Play a recorded game through the rules again, and print where every point came from."""
    from liftoff.replay import replay

    result = replay(file, table, config or ())
    lines = [f"{'Time':>10}  Player  Ball  {'Points':>11}  {'Score':>13}  For"]
    for award in result.awards:
        minutes, ms = divmod(award.ms, 60_000)
        lines.append(
            f"{minutes:3}:{ms / 1000:06.3f}  {award.player:6}  {award.ball:4}  "
            f"{award.points:11,}  {award.score:13,}  {award.source}{f' ({award.switch})' if award.switch else ''}"
        )
    lines += [f"Player {number}: {score:,}" for number, score in enumerate(result.scores, 1)]
    print("\n".join(lines))
    if result.scores != result.recorded:
        recorded = "; ".join(f"{score:,}" for score in result.recorded)
        sys.exit(f"These differ from the recorded scores ({recorded}): the rules, the overlay or the log have changed.")
    print("These are the recorded scores.")
