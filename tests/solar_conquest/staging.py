"""Setting up a situation in a game."""

from dataclasses import replace
from random import Random

import pytest

from solar_conquest.engine import PRESETS, ROLL, Action, Deal, Game, Refused, Seat, Settings
from solar_conquest.engine.board import DECK, POSITIONS
from solar_conquest.engine.saves import dumps
from solar_conquest.players import Computers


def at(name):
    return next(place.number for place in POSITIONS if place.name == name)


def new_game(players=3, level=None, on=None, settings=None, **stats):
    """A game in which player 1 begins, on the named position and with the given cash, fuel or pods."""
    game = Game([Seat(name, level) for name in ["Ann", "Bob", "Cy", "Di", "Ed", "Flo"][:players]], settings, seed=1)
    game.first = 1
    game.current = game.actor = game.player(1)
    stage(game, 1, on, **stats)
    return game


def stage(game, number, on=None, **stats):
    player = game.player(number)
    game.pod_supply += player.pods - stats.get("pods", player.pods)
    for name, value in stats.items():
        setattr(player, name, value)
    if on is not None:
        player.position = at(on) if isinstance(on, str) else on
    return player


def give(game, owner, *names, pod=False):
    for name in names:
        game.set_owner(at(name), owner)
        if pod:
            game.has_pod[at(name)] = True
            game.pod_supply -= 1


def roll(game, total):
    """Roll the total without doubles."""
    game.loaded_dice.append((1, total - 1) if total <= 7 else (total - 6, 6))
    game.apply(ROLL)


def draw(game, title):
    card = next(index for index in game.deck if DECK[index].title == title)
    game.deck.remove(card)
    game.deck.append(card)
    game.loaded_dice.append((2, 2))
    game.apply(ROLL)


def fire(game, target, dice):
    game.loaded_dice.append(dice)
    game.apply(Action("fire", target))


def sell(game, name, buyer, price):
    game.apply(Action("put_up", at(name)))
    game.apply(Action("accept", buyer, price))


def in_debt(*owned, level=None, cash=100, pods=0):
    """Player 1 has landed on player 2's Mercury, whose rent is $1,035."""
    game = new_game(level=level, cash=cash, pods=pods)
    give(game, 2, "Mercury")
    give(game, 1, *owned)
    roll(game, 4)
    return game


def refuses(game, action, reason):
    before = dumps(game)
    with pytest.raises(Refused, match=reason):
        game.apply(action)
    assert dumps(game) == before


def kinds(game):
    return {action.kind for action in game.legal_actions()}


def moments(levels, seed, rounds=60):
    """Yield a game between computers before each action, and at its end."""
    game = Game([Seat(level, level) for level in levels], Settings(round_limit=rounds), seed)
    computers = Computers(seed)
    while game.stage != "over":
        yield game
        game.apply(computers.decide(game))
    yield game


def chaotic_moments(seed):
    """The same for a rough game, in which three actions in ten are random and so reach rare states."""
    random = Random(seed)
    settings = replace(PRESETS["quick" if seed % 3 == 2 else "classic"], round_limit=30)
    game = Game([Seat(f"P{n}", "steady") for n in range(random.randint(1, 6))], settings, seed)
    computers = Computers(seed)
    while game.stage != "over":
        yield game
        offers = [Action("offer", n, deal=Deal(cash=5, pods=-1)) for n in range(1, 7)]
        choices = game.legal_actions() + [offer for offer in offers if not game.refusal(offer)]
        game.apply(random.choice(choices) if random.random() < 0.3 else computers.decide(game))
    yield game
