"""What follows from an action without anyone choosing: flights, landings, cards, debts and the end of a turn."""

from solar_conquest.engine.board import BANK, DECK, EARTH, POSITIONS, SINOPE, TANK, TOW_FEE
from solar_conquest.engine.events import Cause, Event
from solar_conquest.engine.routes import FLIGHTS, THROWS, Dice, shift_money
from solar_conquest.engine.state import Debt, Elimination, Player, State


def note(game: State, event: Event) -> None:
    """Log the event. Code that runs on every turn tests `recording` itself, to save building one."""
    if game.recording:
        game.log.append(event)


def throw(game: State) -> Dice:
    dice = game.dice = game.loaded_dice.pop(0) if game.loaded_dice else THROWS[int(game.random.random() * 36)]
    return dice


def fly(game: State, player: Player, total: int) -> None:
    burn = total if POSITIONS[player.position].is_surface else 0
    if burn > player.fuel:
        note(game, Event("grounded", player.number, player.position, total))
        return
    landing, earth_money, path = FLIGHTS[player.position][total]
    player.fuel -= burn
    player.position = landing
    if game.recording:
        game.log.append(Event("flew", player.number, landing, burn, path=path))
    if earth_money:
        _collect_earth_money(game, player, earth_money)
    if landing == SINOPE:
        game.stage = "sinope"
    else:
        land(game, player)


def _collect_earth_money(game: State, player: Player, amount: int) -> None:
    player.cash += amount
    if game.recording:
        game.log.append(Event("bonus" if player.position == EARTH else "passed_earth", player.number, EARTH, amount))


def land(game: State, player: Player) -> None:
    position = player.position
    if game.recording:
        game.log.append(Event("landed", player.number, position))
    owner = game.owner[position]
    if owner != BANK:
        if owner != player.number:
            rent = game.rent(position)
            if game.recording:
                game.log.append(Event("rent", player.number, position, rent, owner))
            charge(game, player, game.players[owner - 1], rent)
    elif bonus := POSITIONS[position].bonus_cash:
        player.cash += bonus
        if game.recording:
            game.log.append(Event("bonus", player.number, position, bonus))
    elif POSITIONS[position].bonus_pods and game.pod_supply:
        game.pod_supply -= 1
        player.pods += 1
        note(game, Event("bonus_pod", player.number, position))


def draw_card(game: State, player: Player) -> None:
    if not game.deck:
        game.deck = list(range(len(DECK)))
        game.random.shuffle(game.deck)
    index = game.deck.pop()
    card = DECK[index]
    if game.recording:
        game.log.append(Event("card", player.number, player.position, index))
    if card.fuel > player.fuel:
        run_dry(game, player, "card_fuel")
        return
    player.fuel -= card.fuel
    if card.effect == "move":
        start, player.position = player.position, card.to
        if game.recording:
            game.log.append(Event("shifted", player.number, card.to, path=(start, card.to)))
        if earth_money := shift_money(start, card.to):
            _collect_earth_money(game, player, earth_money)
        land(game, player)
    elif card.effect == "windfall":
        player.cash += card.cash
        game.rolled = False
        note(game, Event("windfall", player.number, amount=card.cash))
    elif card.effect != "stay":
        game.stage = card.effect
        if not game.choices():
            game.stage = "play"
            note(game, Event("no_dispute", player.number))


def run_dry(game: State, player: Player, cause: Cause) -> None:
    if not game.is_safe():
        eliminate(game, player, cause)
        return
    fee, start = min(TOW_FEE, player.cash), player.position
    player.cash -= fee
    player.position, player.fuel, game.rolled = EARTH, TANK, True
    note(game, Event("towed", player.number, EARTH, fee, path=(start, EARTH)))


def charge(game: State, payer: Player, creditor: Player, amount: int) -> None:
    if amount > payer.cash and game.is_safe():
        note(game, Event("spared", payer.number, amount=amount - payer.cash, other=creditor.number))
        amount = payer.cash
    payer.cash -= amount
    if payer.cash >= 0:
        creditor.cash += amount
        return
    game.debt = Debt(payer.number, creditor.number, amount)
    game.stage, game.actor = "debt", payer
    note(game, Event("debt", payer.number, amount=-payer.cash, other=creditor.number))
    review_debt(game)


def review_debt(game: State) -> None:
    """End the debt, if there is one and the debtor can now pay or has nothing left to sell."""
    if game.debt is None:
        return
    debtor = game.actor
    if debtor.cash >= 0:
        debt = _close_debt(game)
        game.player(debt.creditor).cash += debt.charge
        note(game, Event("debt_paid", debt.debtor, amount=debt.charge, other=debt.creditor))
    elif not debtor.pods and not any(debtor.held.values()):
        go_bankrupt(game)


def _close_debt(game: State) -> Debt:
    debt = game.debt
    assert debt is not None
    game.debt, game.sale, game.stage, game.actor = None, None, "play", game.current
    return debt


def go_bankrupt(game: State) -> None:
    debt = _close_debt(game)
    debtor = game.player(debt.debtor)
    debtor.cash += debt.charge
    eliminate(game, debtor, "bankrupt", debt.creditor)


def eliminate(game: State, player: Player, cause: Cause, heir: int = BANK) -> None:
    hand_over_estate(game, player, cause, heir)
    carry_on(game)


def hand_over_estate(game: State, player: Player, cause: Cause, heir: int) -> None:
    if heir == BANK:
        game.pod_supply += player.pods
    else:
        game.player(heir).cash += player.cash
        game.player(heir).pods += player.pods
    for position in game.properties(player.number):
        game.set_owner(position, heir)
    player.cash = player.pods = player.fuel = 0
    player.out = Elimination(cause, game.round)
    note(game, Event("out", player.number, player.position, other=heir, cause=cause))


def carry_on(game: State) -> None:
    """After players have gone out: end the game, or the turn if it was one of theirs."""
    if len(game.players_in()) < min(2, len(game.players)):
        finish(game)
    elif game.current.out:
        next_turn(game)


def next_turn(game: State) -> None:
    players = game.players
    player = game.current
    while True:
        player = players[player.number % len(players)]
        if player.number == game.first:
            if game.round == game.settings.round_limit or (game.settings.target_worth and game.target_reached()):
                finish(game)
                return
            if game.recording:
                game.record_worths(game.round)
            game.round += 1
        if not player.out:
            break
    game.current = game.actor = player
    game.rolled = game.fuelled = False
    game.pod_banned = None
    game.put_up = ()
    if game.recording:
        game.log.append(Event("turn", player.number, player.position, game.round))


def finish(game: State) -> None:
    game.stage, game.sale, game.talks = "over", None, None
    if not game.debt:
        game.actor = game.current
    game.record_worths(game.round)
    note(game, Event("game_over"))
