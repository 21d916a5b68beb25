"""Saved games: versioned JSON, written atomically and checked in full before it is trusted."""

import contextlib
import json
import os
from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from liftoff import __version__
from liftoff.errors import UserError
from liftoff.files import unused_path, write_atomically
from liftoff.names import LONGEST_NAME, printable
from liftoff.paths import data_folder
from liftoff.readers.json_files import LaterFormat, parse_json, place_of, refuse_later
from liftoff.readers.text import MB, BadFile, read_bytes
from solar_conquest.engine import trades
from solar_conquest.engine.actions import Refused
from solar_conquest.engine.board import BANK, DECK, POD_COUNT, POSITIONS, PROPERTIES, SINOPE, TANK
from solar_conquest.engine.events import Event
from solar_conquest.engine.game import Game
from solar_conquest.engine.routes import STOPS, THROWS, Dice
from solar_conquest.engine.settings import Settings
from solar_conquest.engine.state import CHOICE_STAGES, Debt, Elimination, Level, Pitch, Seat, Stage, Talks, WorthPoint

FORMAT = "solar-conquest"
VERSION = 2
SAVE_FILE = Path("CONQUEST.SAV")  # in the current directory
MAX_BYTES = 5 * MB
SAVED_EVENTS = 300

_Count = Annotated[int, Field(ge=0, le=10**15)]
_TURN_FIELDS = ("first", "round", "stage", "debt", "sale", "rolled", "fuelled", "pod_banned", "put_up", "dice")
_PUBLIC_FIELDS = (*_TURN_FIELDS, "talks", "pitches", "pod_supply")
_PLAYER_FIELDS = ("cash", "fuel", "pods", "position", "out")


class SaveError(UserError):
    """A game could not be saved or restored. The message names the file and the cause."""


class _Record(BaseModel):
    model_config = ConfigDict(strict=True)


class _SavedPlayer(_Record):
    name: str
    level: Level | None
    cash: Annotated[int, Field(ge=-(10**15), le=10**15)]
    fuel: Annotated[int, Field(ge=0, le=TANK)]
    pods: _Count
    position: int
    out: Elimination | None
    properties: list[int]


class _SavedGame(_Record):
    settings: Settings
    players: list[_SavedPlayer]
    placed_pods: list[int]
    pod_supply: _Count
    first: int
    current: int
    round: Annotated[int, Field(ge=1, le=10**15)]
    stage: Stage
    debt: Debt | None
    sale: int | None
    rolled: bool
    fuelled: bool
    pod_banned: int | None
    put_up: tuple[int, ...]
    dice: Dice | None
    deck: list[int]
    loaded_dice: list[Dice]
    random: Annotated[tuple[Annotated[int, Field(ge=0, lt=2**32)], ...], Field(min_length=625, max_length=625)]
    history: list[WorthPoint]
    log: list[Event]
    talks: Talks | None = None
    pitches: Annotated[tuple[Pitch, ...], Field(max_length=trades.PITCHES_KEPT)] = ()


def autosave_file() -> Path:
    return data_folder() / "solar-conquest" / "autosave.sav"


def replaced_file(path: Path) -> Path:
    """A free name to keep a save under, when another takes its place."""
    return unused_path(autosave_file().parent / "replaced" / f"{path.stem} {date.today()}", ".sav")


def save_game(game: Game, path: Path = SAVE_FILE) -> None:
    """Whatever the file held is kept."""
    if refusal := later_version(path):
        raise SaveError(f"{refusal} Move it away to save here.")
    text = dumps(game)
    try:
        if os.path.lexists(path) and (earlier := read_bytes(path, MAX_BYTES)) != text.encode():
            write_atomically(replaced_file(path), earlier)
    except (BadFile, OSError) as error:
        reason = getattr(error, "strerror", None) or str(error).rstrip(".")
        raise SaveError(f"{path} was left as it is, since no copy of it could be kept: {reason}.") from None
    write_save(text, path)


def write_save(text: str, path: Path) -> None:
    """The slow half of saving, which may run on another thread."""
    try:
        write_atomically(path, text)
    except OSError as error:
        raise SaveError(f"{path} could not be written: {error.strerror}. Any earlier save is intact.") from None


def later_version(path: Path) -> str:
    """Which release the file needs, or nothing if it is not a game that a later one saved."""
    try:
        _fields(read_bytes(path, MAX_BYTES), str(path))
    except BadFile as error:
        return str(error) if isinstance(error, LaterFormat) else ""
    return ""


def load_game(path: Path = SAVE_FILE) -> Game:
    if not os.path.lexists(path):
        with contextlib.suppress(FileNotFoundError):  # the current directory itself may be gone
            path = path.absolute()
        raise SaveError(f"There is no saved game at {path}.")
    try:
        return loads(read_bytes(path, MAX_BYTES), str(path))
    except BadFile as error:
        raise SaveError(str(error)) from None


def dumps(game: Game, **more: Any) -> str:
    """The save's text, with a line for each field."""
    secret = {"deck": game.deck, "loaded_dice": game.loaded_dice, "random": game.random.getstate()[1]}
    fields = {"format": FORMAT, "version": VERSION, "release": __version__} | view_of(game) | secret
    fields |= {"history": game.history, "log": game.log[-SAVED_EVENTS:]} | more
    lines = (f'"{name}": {json.dumps(value, ensure_ascii=False)}' for name, value in fields.items())
    return "{\n" + ",\n".join(lines) + "\n}\n"


def view_of(game: Game) -> dict[str, Any]:
    """All that lies on the table: nothing in it tells what the dice or the deck will bring."""
    return {
        "settings": {name: getattr(game.settings, name) for name in Settings.__slots__},
        "players": [
            {name: getattr(player, name) for name in ("name", "level", *_PLAYER_FIELDS)}
            | {"properties": game.properties(player.number)}
            for player in game.players
        ],
        "placed_pods": [position for position in PROPERTIES if game.has_pod[position]],
        "current": game.current.number,
        **{name: getattr(game, name) for name in _PUBLIC_FIELDS},
    }


def game_from(view: dict[str, Any], events: list[Any], history: list[Any]) -> Game:
    """One to look at and think about, with dice and a deck that are not the real ones. Raises SaveError."""
    blanks = {"format": FORMAT, "version": VERSION, "deck": [], "loaded_dice": [], "random": [1] * 625}
    return loads(json.dumps(view | blanks | {"log": events, "history": history}), "What the host sent")


def loads(content: str | bytes, name: str = "The file") -> Game:
    try:
        return _restore(_SavedGame.model_validate_json(json.dumps(_fields(content, name))))
    except BadFile as error:
        raise SaveError(str(error)) from None
    except ValidationError as error:
        fault = error.errors()[0]
        cause = "the value is not one that the game knows" if fault["type"] == "literal_error" else fault["msg"]
        where = printable(".".join(map(str, fault["loc"])))[:LONGEST_NAME]
        line = place_of(str(fault["loc"][0]), content) if fault["loc"] else ""
        raise SaveError(f"{name} is damaged{line}: {where}: {cause}.") from None
    except Refused as error:
        raise SaveError(f"{name} is damaged: {error}") from None


def _fields(content: str | bytes, name: str) -> dict[str, Any]:
    fields = _in_lower_case(parse_json(content, name))
    if not isinstance(fields, dict) or str(fields.get("format")).lower() != FORMAT:
        raise BadFile(f"{name} is not a Solar Conquest save.")
    refuse_later(fields, "version", VERSION, name)
    if fields.get("version") not in range(1, VERSION + 1):  # each version's additions have the earlier game's defaults
        raise BadFile(f"{name} is damaged: its version is not from 1 to {VERSION}.")
    if isinstance(players := fields.get("players"), list):
        fields["players"] = list(map(_in_lower_case, players))
    return fields | {"settings": _in_lower_case(fields.get("settings"))}


def _in_lower_case(part: Any) -> Any:
    return {key.strip().lower(): value for key, value in part.items()} if isinstance(part, dict) else part


def _restore(saved: _SavedGame) -> Game:
    game = Game([Seat(player.name, player.level) for player in saved.players], replace(saved.settings, dealt=0))
    game.settings = saved.settings
    game.settings.check()
    _require(_sound_references(saved))
    for player, record in zip(game.players, saved.players, strict=True):
        for name in _PLAYER_FIELDS:
            setattr(player, name, getattr(record, name))
        for position in record.properties:
            game.set_owner(position, player.number)
    for position in saved.placed_pods:
        game.has_pod[position] = True
    for name in (*_PUBLIC_FIELDS, "deck", "loaded_dice", "history", "log"):
        setattr(game, name, getattr(saved, name))
    game.current = game.player(saved.current)
    game.actor = game.player(saved.debt.debtor if saved.debt else saved.talks.partner if saved.talks else saved.current)
    game.random.setstate((game.random.VERSION, saved.random, None))
    _require(_invariants(game))
    return game


def _require(conditions: Iterator[tuple[bool, str]]) -> None:
    for holds, fault in conditions:
        if not holds:
            raise Refused(f"{fault}.")


def _sound_references(saved: _SavedGame) -> Iterator[tuple[bool, str]]:
    """Each number in the file stands for something that exists."""
    numbers = set(range(1, len(saved.players) + 1))
    owned = [position for player in saved.players for position in player.properties]
    named = {
        saved.first,
        saved.current,
        *(saved.debt[:2] if saved.debt else ()),
        *(saved.talks[:2] if saved.talks else ()),
    }
    deals = [event.deal for event in saved.log if event.deal] + ([saved.talks.deal] if saved.talks else [])
    traded = {position for deal in deals for position in (*deal.gives, *deal.gets)}
    yield traded <= set(PROPERTIES), "a trade names something that is not a property"
    yield named <= numbers, "it names a player who is not in the list"
    yield set(owned) <= set(PROPERTIES), "a player owns something that is not a property"
    yield len(set(owned)) == len(owned), "a property has two owners"
    yield all(player.position in STOPS for player in saved.players), "a ship is on Gravity or off the board"
    yield all(n in PROPERTIES and POSITIONS[n].takes_pod for n in saved.placed_pods), "a Fuel Pod is misplaced"
    yield len(set(saved.deck) & set(range(len(DECK)))) == len(saved.deck), "the deck has a repeated or unknown card"
    yield {saved.dice, *saved.loaded_dice} <= {None, *THROWS}, "a die shows an impossible number"
    yield saved.random[-1] < len(saved.random) and any(saved.random[1:-1]), "the dice generator's state is impossible"
    yield all(len(point.worths) == len(numbers) for point in saved.history), "the history does not fit the players"
    for completed, worths in saved.history:
        yield 0 <= completed < 10**18 and max(map(abs, worths)) < 10**18, "the history has an impossible entry"
    for event in saved.log:
        known = (
            {event.player, event.other} <= numbers | {BANK}
            and all(0 <= position < len(POSITIONS) for position in (event.position, *event.path))
            and (event.kind != "card" or 0 <= event.amount < len(DECK))
        )
        yield known, "the log has an impossible entry"


def _invariants(game: Game) -> Iterator[tuple[bool, str]]:
    """The state is one that play can reach and go on from."""
    debt, stage, actor = game.debt, game.stage, game.actor
    pods = game.pod_supply + sum(game.has_pod) + sum(player.pods for player in game.players)
    yield pods == POD_COUNT, f"it has {pods} Fuel Pods instead of {POD_COUNT}"
    for player in game.players:
        yield (player.cash < 0) == (debt is not None and player is actor), "only a debtor can have negative cash"
        owns = player.cash or player.pods or game.properties(player.number)
        yield not (player.out and owns), "a player who is out still owns something"
    yield not 0 < game.settings.round_limit < game.round, "the round is past the limit"
    if debt:
        yield debt.creditor != debt.debtor and not game.player(debt.creditor).out, "the debt has no creditor"
        yield 0 <= actor.cash + debt.charge <= 10**15, "the debt does not fit the debtor's cash"
        yield bool(actor.pods or game.properties(actor.number)), "the debtor has nothing to sell"
    yield (stage == "trade") == (game.talks is not None), "the trade does not fit the stage of the turn"
    if talks := game.talks:
        sides = {talks.proposer, talks.partner} & {player.number for player in game.players_in()}
        yield len(sides) == 2 and game.current.number in sides, "the trade is between the wrong players"
    if stage == "over":
        return
    yield not game.current.out, "it is the turn of a player who is out"
    yield len(game.players_in()) >= min(2, len(game.players)), "the game goes on with only one player left"
    yield stage == "sale" or (stage == "debt") == (debt is not None), "the debt does not fit the stage of the turn"
    yield (stage == "sale") == (game.sale is not None), "the sale does not fit the stage of the turn"
    yield game.sale is None or game.sale in game.properties(actor.number), "the seller does not own the property"
    yield stage not in CHOICE_STAGES or bool(game.choices()), "there is nothing to choose from"
    yield stage != "sinope" or actor.position == SINOPE, "the Sinope choice is offered away from Sinope"
