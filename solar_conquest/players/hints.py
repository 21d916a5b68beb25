"""What `strong` would do in a person's place, and why, in a sentence."""

from solar_conquest.engine import Action, Game
from solar_conquest.engine.board import BANK, MONOPOLIES, POSITIONS, TANK
from solar_conquest.engine.events import dollars, given_in, pods_in_words
from solar_conquest.engine.preview import stranding_chance
from solar_conquest.players.computer import Offers
from solar_conquest.players.strong import Strong, bargaining, search


def hint(game: Game, offers: Offers) -> tuple[Action, str]:
    """For the actor. `offers` are those made in an open sale."""
    strong = Strong()
    if game.stage == "sale":
        action = strong.close_sale(game, offers)
    else:
        action = bargaining.answer(game) if game.talks else strong.decide(game)
    return action, _reason(game, action)


def _reason(game: Game, action: Action) -> str:
    me, number = game.actor, action.number
    place, risk = POSITIONS[me.position], stranding_chance(game, me)
    danger = f"with {me.fuel} fuel there is a {risk:.0%} chance of running dry in three rolls"
    match action.kind:
        case "roll" | "go":
            verb = "Roll" if action.kind == "roll" else "End the turn"
            if game.can("buy"):
                return f"{verb}, because you need the {dollars(game.value(me.position))} more than {place.name}."
            if game.can("fire"):
                return f"{verb}, because a shot is not worth the fuel that it burns."
            return f"{verb}, because there is nothing {'worth paying for' if me.fuel < TANK else 'to gain'} here."
        case "buy":
            return f"Buy {place.name}, because {_holding(game, me.position)}."
        case "place_pod":
            return f"Place a pod here, because {danger if risk >= 0.01 else 'your fuel here will be free from now on'}."
        case "take_fuel":
            why = danger if risk >= 0.01 else "it may be a long way to the next fuel"
            return f"Take {number} fuel, because {why if game.fuel_price(me.position, me.number) else 'it is free'}."
        case "buy_pods":
            return f"Buy {pods_in_words(number)}, because each can turn a moon of yours into a free fuel stop."
        case "sell_pods":
            why = "that settles the debt at least cost" if game.debt else "you will need the cash more"
            return f"Sell {pods_in_words(number)}, because {why}."
        case "fire":
            return f"Fire at {game.player(number).name}, because one shot in six hits, and you can spare the fuel."
        case "choose":
            return _choice(game, number)
        case "put_up":
            return f"Sell {POSITIONS[number].name}, because {_why_sell(game)}."
        case "accept":
            buyer = game.player(number).name if number != BANK else "the Bank"
            return (
                f"Take {dollars(action.price)} from {buyer}, because that is best once the buyer's rents are counted."
            )
        case "cancel_sale":
            return "Keep it, because no offer makes up for what you would lose."
        case "declare_bankruptcy":
            return "Declare bankruptcy, because selling everything would not pay the debt."
        case "offer" | "counter":
            assert action.deal
            partner = game.player(game.talks.proposer if game.talks else number)
            terms = f"{given_in(action.deal)} for {given_in(action.deal.turned())}"
            why = "that is the price at which you gain" if game.talks else "it raises your rents by more than it costs"
            return f"Make {partner.name} an offer of {terms}, because {why}."
        case "agree":
            return "Accept, because you get more in value and rent than you give."
    return "Refuse, because what you get does not make up for what you give."


def _why_sell(game: Game) -> str:
    if game.debt:
        return "you lose least by it for the money"
    if search.is_short_of_cash(game):
        return "its value in cash would do you more good now"
    return "your rival would miss the cash more than you would miss the property"


def _holding(game: Game, position: int) -> str:
    place = POSITIONS[position]
    held = game.actor.held[place.monopoly]
    rent = dollars(game.risen(place.rent[held]))
    if held:
        return f"with {held + 1} of the {len(MONOPOLIES[place.monopoly])} in {place.monopoly} its rent is {rent}"
    return f"it earns {rent} a visit and keeps its value"


def _choice(game: Game, position: int) -> str:
    name = POSITIONS[position].name
    if game.stage == "sinope":
        return f"Choose {name}, because it is the better for rent and fuel on the way ahead."
    if game.stage == "lose_bank":
        return f"Give up {name}, because you will miss it least."
    return f"Take {name}, because {_holding(game, position)}."
