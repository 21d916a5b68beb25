"""Plays a switch log through the rules again."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from liftoff.cabinet.core.tolerances import BY_LOG_FORMAT
from liftoff.cabinet.storage import switch_log
from liftoff.cabinet.storage.values import bad_names, defaults
from liftoff.errors import UserError, explain
from liftoff.headless import Headless
from liftoff.names import did_you_mean, respelt
from liftoff.paths import table_folder, tables

BEGINS_AT_MS = 100_000


class Award(NamedTuple):
    ms: int
    player: int
    ball: int
    points: int
    score: int
    source: str
    switch: str | None  # None if a timer paid it


@dataclass
class Replayed:
    awards: list[Award]
    scores: list[int]
    recorded: list[int]


def replay(path: Path, table: str | None = None, overlays: Sequence[Path] = ()) -> Replayed:
    log = switch_log.read(path)
    if not table and log.header.table.strip().lower() not in tables():
        raise UserError(
            f"{path}, line 1: {log.header.table!r} is not an installed table. Give its folder with --table."
        )
    with Headless(table_folder(table or log.header.table), overlays=overlays) as game:
        _check(game, log, path)
        awards = _watch_score(game)
        _restore(game, log.header)
        players = game.machine.modes["game"]
        report = game.machine.switch_controller.process_switch

        def play(index: int) -> None:
            if index < len(log.changes):
                ms, switch, closed, _ = log.changes[index]
                game.loop.call_at((BEGINS_AT_MS + ms) / 1000, change, index, switch, closed)

        def change(index: int, switch: str, closed: bool) -> None:
            report(switch, closed, logical=True)
            play(index + 1)

        play(0)
        try:
            game.wait((BEGINS_AT_MS + log.ended_at + 0.5) / 1000 - game.loop.time())
        except Exception as error:
            raise UserError(f"The rules crashed while playing {path}: {explain(error)}") from error
        return Replayed(awards, [player.score for player in players.player_list][: len(log.scores) or None], log.scores)


def _check(game: Headless, log: switch_log.SwitchLog, path: Path) -> None:
    """Also spells each switch as the table does."""
    names = {switch.name.lower(): switch.name for switch in game.machine.switches.values()}

    def spelt(name: str, line: int) -> str:
        if name.lower() not in names:
            raise UserError(
                f"{path}, line {line}: {game.folder.name} has no switch {name[:80]!r}.{did_you_mean(name, names)}"
            )
        return names[name.lower()]

    log.header.closed = [spelt(name, 1) for name in log.header.closed]
    log.changes = [change._replace(switch=spelt(change.switch, change.line)) for change in log.changes]
    log.header.values = respelt(log.header.values, [*defaults(), *game.cabinet.storage.allowed])
    if bad := bad_names(log.header.values, game.cabinet.storage.allowed):
        raise UserError(f"{path}, line 1: bad values for {', '.join(sorted(bad))}.")


def _restore(game: Headless, header: switch_log.Header) -> None:
    cabinet = game.cabinet
    cabinet.tolerances = BY_LOG_FORMAT[header.format]
    for name in header.closed:  # set, not closed: a coin switch that was already down buys nothing
        game.machine.switches[name].state = 1
        cabinet.switches.closed.add(name)
    for name, value in header.values.items():
        game.machine.variables[name] = value
    cabinet.tilt.touched_at = BEGINS_AT_MS - header.bob_still_for
    cabinet.games.players_paid = header.players
    cabinet.timeline.add(BEGINS_AT_MS, lambda: cabinet.games.begin(header.seed))


def _watch_score(game: Headless) -> list[Award]:
    awards: list[Award] = []
    timeline = game.cabinet.timeline
    last_closure: dict[int, str] = {}
    totals: Counter[int] = Counter()  # MPF may tell of two awards in the other order, so their `value` would not add up

    def switch_changed(name: str, closed: bool) -> None:
        if closed:
            last_closure.clear()
            last_closure[timeline.now] = name

    def scored(change: int, player_num: int, source: str = "", **kwargs: Any) -> None:
        if change:
            ball, switch = game.machine.game.player.ball, last_closure.get(timeline.now)
            totals[player_num] += change
            ms = timeline.now - BEGINS_AT_MS
            awards.append(Award(ms, player_num, ball, change, totals[player_num], source, switch))

    game.cabinet.switches.watchers.append(switch_changed)
    game.machine.events.add_handler("player_score", scored)
    return awards
