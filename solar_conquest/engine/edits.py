"""The Players window: checking typed changes to the players, and applying all of them or none."""

from collections.abc import Sequence
from typing import NamedTuple

from solar_conquest.engine import consequences
from solar_conquest.engine.actions import Refused
from solar_conquest.engine.board import BANK, TANK
from solar_conquest.engine.entries import parse_amount, parse_name, parse_position, position_label, read_number
from solar_conquest.engine.events import Event
from solar_conquest.engine.state import Level, Player, State, checked_level

MAX_CASH = 999_999_999


class PlayerRow(NamedTuple):
    """One player's editable fields, as text."""

    name: str
    level: Level | None
    cash: str
    fuel: str
    pods: str
    position: str
    is_in: bool


class _Checked(NamedTuple):
    name: str
    level: Level | None
    cash: int
    fuel: int
    pods: int
    position: int
    is_in: bool


def player_rows(game: State) -> list[PlayerRow]:
    return [
        PlayerRow(p.name, p.level, f"{p.cash:,}", str(p.fuel), str(p.pods), position_label(p.position), not p.out)
        for p in game.players
    ]


def movement_locked(game: State) -> bool:
    """Whether position and in or out are closed to edits, because a choice, sale or debt is waiting."""
    return game.stage != "play"


def edit_players(game: State, rows: Sequence[PlayerRow]) -> None:
    """Apply a row for each player, or raise Refused, naming the field, and change nothing."""
    if game.stage == "over":
        raise Refused("The game is over.")
    edits = list(zip(game.players, _check_rows(game, rows), strict=True))
    for player, edit in edits:
        if edit != _as_stored(player):
            consequences.note(game, Event("edited", player.number))
        game.pod_supply += player.pods - edit.pods
        player.name, player.level, player.cash, player.fuel, player.pods, player.position, _ = edit
        if edit.is_in:
            player.out = None
    for player, edit in edits:
        if not edit.is_in and not player.out:
            consequences.hand_over_estate(game, player, "edited", BANK)
    if game.debt:
        consequences.review_debt(game)
    else:
        consequences.carry_on(game)


def _as_stored(player: Player) -> _Checked:
    return _Checked(player.name, player.level, player.cash, player.fuel, player.pods, player.position, not player.out)


def _check_rows(game: State, rows: Sequence[PlayerRow]) -> list[_Checked]:
    pods_to_share = game.pod_supply + sum(player.pods for player in game.players)
    edits = [_check_row(game, player, row, pods_to_share) for player, row in zip(game.players, rows, strict=True)]
    if not any(edit.is_in for edit in edits):
        raise Refused("In or out: at least one player must stay in.")
    excess = sum(edit.pods for edit in edits if edit.is_in) - pods_to_share
    if excess > 0:
        player = next(player for player, edit in zip(game.players, edits, strict=True) if edit.pods > player.pods)
        raise Refused(f"Player {player.number}'s pods: the edits need {excess} more than the supply can give.")
    return edits


def _check_row(game: State, player: Player, row: PlayerRow, most_pods: int) -> _Checked:
    whose = f"Player {player.number}'s"
    cash_untouched = read_number(row.cash) == player.cash  # a debtor's may stay negative
    edit = _Checked(
        parse_name(row.name, f"{whose} name"),
        checked_level(row.level, player.number),
        player.cash if cash_untouched else parse_amount(row.cash, 0, MAX_CASH, f"{whose} cash"),
        parse_amount(row.fuel, 0, TANK, f"{whose} fuel"),
        parse_amount(row.pods, 0, most_pods, f"{whose} pods"),
        parse_position(row.position, f"{whose} position"),
        row.is_in,
    )
    if movement_locked(game) and (edit.position, edit.is_in) != (player.position, not player.out):
        field = "position" if edit.position != player.position else "in or out"
        raise Refused(f"{whose} {field} cannot change until the pending choice, sale or debt is settled.")
    if player.out and not edit.is_in and (edit.cash or edit.pods):
        raise Refused(f"{whose} cash and pods must stay 0 while they are out.")
    return edit
