"""Saved games: versioned JSON, written atomically and checked in full before it is trusted."""

import contextlib
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from liftoff.errors import UserError
from liftoff.files import write_atomically
from liftoff.paths import data_folder
from solar_conquest.engine.actions import Refused
from solar_conquest.engine.board import BANK, DECK, POD_COUNT, POSITIONS, PROPERTIES, SINOPE, TANK
from solar_conquest.engine.events import Event
from solar_conquest.engine.game import Game
from solar_conquest.engine.routes import STOPS, THROWS, Dice
from solar_conquest.engine.state import CHOICE_STAGES, Debt, Elimination, Level, Seat, Settings, Stage, WorthPoint

FORMAT = "solar-conquest"
VERSION = 1
SAVE_FILE = Path("CONQUEST.SAV")  # in the current directory
MAX_BYTES = 5_000_000
SAVED_EVENTS = 300

_Count = Annotated[int, Field(ge=0, le=10**15)]
_TURN_FIELDS = ("first", "round", "stage", "debt", "sale", "rolled", "fuelled", "pod_banned", "put_up", "dice")
_PLAIN_FIELDS = (*_TURN_FIELDS, "pod_supply", "deck", "loaded_dice", "history")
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


def autosave_file() -> Path:
    return data_folder() / "solar-conquest" / "autosave.sav"


def save_game(game: Game, path: Path = SAVE_FILE) -> None:
    write_save(dumps(game), path)


def write_save(text: str, path: Path) -> None:
    """The slow half of saving, which may run on another thread."""
    try:
        write_atomically(path, text)
    except OSError as error:
        raise SaveError(f"{path} could not be written: {error.strerror}. Any earlier save is intact.") from None


def load_game(path: Path = SAVE_FILE) -> Game:
    try:
        with path.open("rb") as file:
            content = file.read(MAX_BYTES + 1)
    except FileNotFoundError:
        with contextlib.suppress(FileNotFoundError):  # the current directory itself may be gone
            path = path.absolute()
        raise SaveError(f"There is no saved game at {path}.") from None
    except OSError as error:
        raise SaveError(f"{path} could not be read: {error.strerror}.") from None
    if len(content) > MAX_BYTES:
        raise SaveError(f"{path} is over {MAX_BYTES // 10**6} MB, too large to be a saved game.")
    return loads(content, str(path))


def dumps(game: Game) -> str:
    """The save's text, with a line for each field."""
    fields: dict[str, Any] = {
        "format": FORMAT,
        "version": VERSION,
        "settings": {name: getattr(game.settings, name) for name in Settings.__slots__},
        "players": [
            {name: getattr(player, name) for name in ("name", "level", *_PLAYER_FIELDS)}
            | {"properties": game.properties(player.number)}
            for player in game.players
        ],
        "placed_pods": [position for position in PROPERTIES if game.has_pod[position]],
        "current": game.current.number,
        **{name: getattr(game, name) for name in _PLAIN_FIELDS},
        "random": game.random.getstate()[1],
        "log": game.log[-SAVED_EVENTS:],
    }
    lines = (f'"{name}": {json.dumps(value, ensure_ascii=False)}' for name, value in fields.items())
    return "{\n" + ",\n".join(lines) + "\n}\n"


def loads(content: str | bytes, name: str = "The file") -> Game:
    try:
        fields = json.loads(content)
    except (ValueError, RecursionError):
        raise SaveError(f"{name} is damaged, or is not a Solar Conquest save.") from None
    if not isinstance(fields, dict) or fields.get("format") != FORMAT:
        raise SaveError(f"{name} is not a Solar Conquest save.")
    if fields.get("version") != VERSION:
        raise SaveError(f"{name} is of an unknown version; this program reads version {VERSION}.")
    try:
        return _restore(_SavedGame.model_validate_json(json.dumps(fields)))
    except ValidationError as error:
        fault = error.errors()[0]
        cause = "the value is not one that the game knows" if fault["type"] == "literal_error" else fault["msg"]
        raise SaveError(f"{name} is damaged: {'.'.join(map(str, fault['loc']))}: {cause}.") from None
    except Refused as error:
        raise SaveError(f"{name} is damaged: {error}") from None


def _restore(saved: _SavedGame) -> Game:
    game = Game([Seat(player.name, player.level) for player in saved.players], saved.settings)
    _require(_sound_references(saved))
    for player, record in zip(game.players, saved.players, strict=True):
        for name in _PLAYER_FIELDS:
            setattr(player, name, getattr(record, name))
        for position in record.properties:
            game.set_owner(position, player.number)
    for position in saved.placed_pods:
        game.has_pod[position] = True
    for name in (*_PLAIN_FIELDS, "log"):
        setattr(game, name, getattr(saved, name))
    game.current = game.player(saved.current)
    game.actor = game.player(saved.debt.debtor) if saved.debt else game.current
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
    named = {saved.first, saved.current, *(saved.debt[:2] if saved.debt else ())}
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
    if stage == "over":
        return
    yield not game.current.out, "it is the turn of a player who is out"
    yield len(game.players_in()) >= min(2, len(game.players)), "the game goes on with only one player left"
    yield stage == "sale" or (stage == "debt") == (debt is not None), "the debt does not fit the stage of the turn"
    yield (stage == "sale") == (game.sale is not None), "the sale does not fit the stage of the turn"
    yield game.sale is None or game.sale in game.properties(actor.number), "the seller does not own the property"
    yield stage not in CHOICE_STAGES or bool(game.choices()), "there is nothing to choose from"
    yield stage != "sinope" or actor.position == SINOPE, "the Sinope choice is offered away from Sinope"
