"""How `strong` bids, sells, trades pods and picks in a dispute."""

from solar_conquest.engine import CANCEL_SALE, DECLARE_BANKRUPTCY, Action, Game, Player
from solar_conquest.engine.board import BANK, POD_PRICE, POSITIONS
from solar_conquest.players.computer import Offers, acceptable
from solar_conquest.players.steady import Steady
from solar_conquest.players.strong.appraisal import advantage, transfer_weight
from solar_conquest.players.strong.stopover import Stopover

POD_SITES = [place.number for place in POSITIONS if place.takes_pod]
POD_USE = (1200, 620, 320, 150, 60, 25)  # what carrying a first, second... pod is worth, beyond its resale price
POD_LIFE = 20_000  # that doubles when its life is worth this much, if there are places to put pods
BID_SHARE = 0.01  # how much of its own gain a bid passes on to the seller, when one other player could bid
BID_LIMIT = 0.9  # the most of its gain that it gives up to top a rival's likely bid
SALE_MARGIN = 100  # the least gain for which the table is troubled with a sale
SALES_PER_TURN = 2
VALUE_WEIGHT = 0.35  # in a dispute, how much a property's resale value counts beside its rents


def _pod_use(stop: Stopover, pods: int) -> float:
    """The more places there are to put them, the more they are worth."""
    game, me = stop.game, stop.me
    sites = sum(game.owner[n] in (BANK, me.number) and not game.has_pod[n] for n in POD_SITES)
    return sum(POD_USE[:pods]) * (1 + stop.stakes.own_life / POD_LIFE * min(1, sites / 10))


def pods_to_trade(game: Game) -> int:
    """How many pods to buy on a station, or to sell if negative."""
    me, stop = game.actor, Stopover(game)
    return max(
        sorted(range(-me.pods, min(game.most_pods(), len(POD_USE)) + 1), key=abs),
        key=lambda count: _pod_use(stop, me.pods + count) + stop.stakes.comfort(me.cash - POD_PRICE * count),
    )


def dispute_pick(game: Game) -> int:
    me = game.actor
    new_owner = BANK if game.stage == "lose_bank" else me.number
    weight = {"lose_bank": -1, "win_bank": 1, "win_player": transfer_weight(game)}[game.stage] * VALUE_WEIGHT
    stop = Stopover(game)
    refuge = stop.refuges() if game.stage == "win_player" else {}

    def gain(position: int) -> float:
        rents = weight * game.value(position) + advantage(game, me, position, new_owner)
        return rents + refuge.get(position, 0)

    return max(game.choices(), key=gain)


def bid(game: Game, bidder: Player, position: int) -> int:
    """The property's value and a share of the gain from having it, instead of whoever else might."""
    seller, value = game.owner[position], game.value(position)
    if bidder.cash < value:
        return 0
    others = [rival.number for rival in game.rivals(bidder) if rival.number != seller and rival.cash >= value]
    otherwise = min(advantage(game, bidder, position, owner) for owner in [BANK if game.debt else seller, *others])
    stop = Stopover(game, player=bidder)
    gain = advantage(game, bidder, position, bidder.number) - otherwise
    gain += stop.stakes.comfort(bidder.cash - value) - stop.stakes.comfort(bidder.cash)
    if gain <= 0:
        return 0
    share = BID_SHARE * (1 + len(others)) / 2
    likely_bids = (Steady().offer(game, game.player(number), position) for number in others)  # whoever they are
    price = max([value + int(share * gain), *likely_bids])
    return min(bidder.cash, 1 + (price if price - value <= BID_LIMIT * gain else value + int(share * gain)))


def settle_debt(game: Game) -> Action:
    """Sell whatever gives up least for each dollar that is still needed."""
    if not game.refusal(DECLARE_BANKRUPTCY):
        return DECLARE_BANKRUPTCY
    me, stop = game.actor, Stopover(game)
    options = [
        (-advantage(game, me, position, BANK), game.value(position), Action("put_up", position))
        for position in game.properties(me.number)
    ]
    if me.pods:
        options.append((_pod_use(stop, me.pods) - _pod_use(stop, me.pods - 1), POD_PRICE, Action("sell_pods", 1)))

    def loss_per_dollar(option: tuple[float, int, Action]) -> float:
        loss, raised, _ = option
        spare = max(0, raised + me.cash)
        return (loss - stop.stakes.comfort(spare) + stop.stakes.comfort(0)) / (raised - spare)

    return min(options, key=loss_per_dollar)[2]


def _cash_gain(stop: Stopover, raised: int) -> float:
    """What more cash would add: at this stop, and on a station for the voyage ahead too."""
    me = stop.me
    if stop.place.kind == "station":
        return max(
            _pod_use(stop, me.pods + count) + stop.stakes.comfort(me.cash + raised - POD_PRICE * count)
            for count in range(min((me.cash + raised) // POD_PRICE, stop.game.pod_supply) + 1)
        ) - (_pod_use(stop, me.pods) + stop.stakes.comfort(me.cash))
    now, richer = stop.plan(me.fuel, me.cash), stop.plan(me.fuel, me.cash + raised)
    return richer.value - now.value if (richer.buy, richer.units) != (now.buy, now.units) else 0


def sale_to_raise_cash(stop: Stopover) -> Action | None:
    """Put up a property, if its bare value in cash would do more good than it does."""
    game, me = stop.game, stop.me
    if len(game.put_up) >= SALES_PER_TURN or _cash_gain(stop, 2 * POD_PRICE) < SALE_MARGIN:
        return None
    best, choice = float(SALE_MARGIN), None
    for position in game.properties(me.number):
        value = game.value(position)
        buyers = [BANK] if game.bank_buys() else [rival.number for rival in game.rivals(me) if rival.cash >= value]
        if buyers and position != me.position and position not in game.put_up:
            gain = _cash_gain(stop, value)
            if gain > best and (gain := gain + max(advantage(game, me, position, n) for n in buyers)) > best:
                best, choice = gain, Action("put_up", position)
    return choice


def close_sale(game: Game, offers: Offers) -> Action:
    """Take the offer that is best once the buyer's new rents are counted, which may be the Bank's lower one."""
    me, position, stop = game.actor, game.sale, Stopover(game)
    assert position is not None

    def gain(action: Action) -> float:
        premium = (action.price - game.value(position)) * transfer_weight(game)
        use = 0 if game.debt else _cash_gain(stop, action.price)
        return premium + use + advantage(game, me, position, action.number)

    best = max(acceptable(game, offers), key=gain, default=None)
    return best if best and (game.debt or gain(best) > 0) else CANCEL_SALE
