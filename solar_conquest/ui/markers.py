"""How a position looks and reads: the colour, size and shape codes, and a line about it."""

from liftoff.graphics import theme
from liftoff.graphics.box import Point
from liftoff.graphics.theme import Color, Surface
from solar_conquest.engine import Game
from solar_conquest.engine.board import BANK, LAND_ON_EARTH, PASS_EARTH, POSITIONS, Position
from solar_conquest.engine.events import dollars
from solar_conquest.ui import art
from solar_conquest.ui.writer import CENTER, Writer

GREEN, BLUE, BROWN = theme.rgb("4fdc7c"), theme.rgb("5c9fff"), theme.rgb("c08552")
YELLOW, WHITE, GRAY = theme.rgb("ffe14d"), theme.WHITE, theme.rgb("9ba0aa")
FOR_SALE = theme.rgb("c4b29c")

SMALL, MEDIUM, LARGE = 8.0, 11.0, 15.0
_RADII = {
    "poor": SMALL,
    "average": MEDIUM,
    "best": LARGE,
    "gravity": 5.0,
    "space": 9.0,
    "station": MEDIUM,
    "earth": LARGE,
}
SYMBOLS = {"dock": "⚓", "lab": "⚗", "station": "★"}
_PLAIN = Surface(("d8d8d8", "ffffff", "ffffff"))
_GRAY_EARTH = Surface(("5a606b", "6b717c", "7a808b", "c4c8d0", "d8dbe0", "ffffff"), "clouds", 11)


def code_color(game: Game | None, position: int, by_turn: bool) -> Color:
    """`by_turn` gives the manual's code, as the player who is acting sees it. Otherwise only owners have colours."""
    place = POSITIONS[position]
    if not place.price:
        return GRAY
    if game and (owner := game.owner[position]) != BANK:
        return (GREEN if owner == game.actor.number else BLUE) if by_turn else art.player_color(owner)
    return {"dock": YELLOW, "lab": WHITE}.get(place.kind, BROWN) if by_turn else FOR_SALE


def radius_of(place: Position) -> float:
    return _RADII[place.size or place.kind]


def draw_token(pen: Writer, center: Point, radius: float, color: Color, mark: str = "") -> None:
    pen.disc(*center, radius, color)
    pen.sphere(*center, radius, _PLAIN, theme.with_alpha(color, 0.55))
    pen.write(mark, center, min(radius * 1.55, radius + 6), theme.INK, CENTER, bold=mark.isalnum())


def draw_pod_ring(pen: Writer, center: Point, radius: float) -> None:
    pen.ring(*center, radius + 5, 3, YELLOW)


def draw_marker(pen: Writer, game: Game | None, position: int, center: Point, by_turn: bool, zoom: float = 1) -> None:
    """An owned property shows its owner's mark, and a man-made place a symbol. Close up, bodies show a face."""
    place, color = POSITIONS[position], code_color(game, position, by_turn)
    radius = radius_of(place) * zoom
    owner = game.owner[position] if game else BANK
    if place.kind in ("space", "gravity"):
        pen.ring(*center, radius, 1.6, color)
    elif zoom > 1 and place.is_surface:
        pen.sphere(*center, radius, art.surface_of(place.name))
    elif place.kind == "earth":
        pen.glow(*center, radius * 3.4, theme.rgb("5cb8ff"))
        pen.sphere(*center, radius, _GRAY_EARTH)
    else:
        mark = owners_mark(game, owner, by_turn) if game and owner and zoom == 1 else SYMBOLS.get(place.kind, "")
        draw_token(pen, center, radius, color, mark)
    if game and game.has_pod[position]:
        draw_pod_ring(pen, center, radius)


def draw_portrait(pen: Writer, position: int, center: Point, radius: float) -> None:
    place = POSITIONS[position]
    if place.is_surface:
        pen.sphere(*center, radius, art.surface_of(place.name))
    else:
        draw_token(pen, center, radius, code_color(None, position, by_turn=True), SYMBOLS.get(place.kind, ""))


def owners_mark(game: Game, owner: int, by_turn: bool) -> str:
    return str(owner) if by_turn else art.mark_of(game, owner)


def owner_name(game: Game, position: int) -> str:
    return game.player(game.owner[position]).name if game.owner[position] != BANK else "The Bank"


def facts(game: Game, position: int) -> list[str]:
    """What landing here means for the player who is acting, in a line or two."""
    place, visitor = POSITIONS[position], game.actor.number
    if place.kind == "earth":
        lines = [f"Land {dollars(LAND_ON_EARTH)}, pass {dollars(PASS_EARTH)}"]
    elif place.kind == "station":
        lines = [f"Bonus: {dollars(place.bonus_cash) if place.bonus_cash else 'a Fuel Pod'}"]
    elif not place.price:
        lines = ["No landing" if place.kind == "gravity" else "Nothing happens"]
    elif game.owner[position] == BANK:
        lines = [f"For sale: {dollars(game.value(position))}"]
    elif game.owner[position] == visitor:
        lines = [f"Yours, rent {dollars(game.rent(position))}"]
    else:
        lines = [f"Rent {dollars(game.rent(position))} to {owner_name(game, position)}"]
    price = game.fuel_price(position, visitor)
    if price is not None:
        lines.append(f"Fuel {dollars(price)} a unit" if price else "Free fuel")
    return lines


def long_name(position: int) -> str:
    place = POSITIONS[position]
    return place.name + (f" ({place.monopoly})" if place.monopoly not in ("", place.name) else "")


def short_name(position: int) -> str:
    return POSITIONS[position].name.replace("Federation ", "").replace("Research ", "").replace("Space Dock", "Dock")
