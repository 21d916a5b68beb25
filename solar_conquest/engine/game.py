"""The game as its users see it: ask what is legal, and apply an action."""

from collections.abc import Iterable

from solar_conquest.engine import consequences, trades
from solar_conquest.engine.actions import Action, ActionKind, Refused
from solar_conquest.engine.board import BANK
from solar_conquest.engine.rules import OUT_OF_STAGE, RULES
from solar_conquest.engine.state import State


class Game(State):
    __slots__ = ()

    def apply(self, action: Action) -> None:
        """Do the action for `actor`, or raise Refused and change nothing."""
        try:
            check, effect = RULES[self.stage][action.kind]
        except KeyError:
            raise Refused(OUT_OF_STAGE[self.stage]) from None
        if reason := check(self, self.actor, action):
            raise Refused(reason)
        effect(self, self.actor, action)

    def refusal(self, action: Action) -> str | None:
        """Why the action is illegal now, or None if it is legal."""
        rule = RULES[self.stage].get(action.kind)
        return rule[0](self, self.actor, action) if rule else OUT_OF_STAGE[self.stage]

    def can(self, kind: ActionKind) -> bool:
        """Whether some action of this kind is legal now."""
        if kind in ("offer", "counter"):
            return kind in RULES[self.stage] and not trades.why_no_talk(self)
        return kind in RULES[self.stage] and any(not self.refusal(action) for action in self._candidates(kind))

    def legal_actions(self, kind: ActionKind | None = None) -> list[Action]:
        """Every legal action, or those of one kind. "accept" appears once a buyer, at the lowest legal price.

        Offers of trades are too many to list: ask `can` whether one may be made, and `refusal` about a given one.
        """
        kinds = [each for each in RULES[self.stage] if kind in (None, each)]
        return [action for each in kinds for action in self._candidates(each) if not self.refusal(action)]

    def end(self) -> None:
        """Stop the game as it stands, as Exit does."""
        if self.stage != "over":
            consequences.finish(self)

    def _candidates(self, kind: ActionKind) -> Iterable[Action]:
        numbers: Iterable[int] = (0,)
        match kind:
            case "take_fuel":
                numbers = range(1, self.most_fuel() + 1)
            case "buy_pods":
                numbers = range(1, self.most_pods() + 1)
            case "sell_pods":
                numbers = range(1, self.actor.pods + 1)
            case "fire":
                numbers = [target.player for target in self.targets()]
            case "choose":
                numbers = self.choices()
            case "put_up":
                numbers = self.properties(self.actor.number)
            case "offer" | "counter":
                numbers = ()
            case "accept" if self.sale is not None:
                bids = [Action(kind, rival.number, self.least_offer(self.sale)) for rival in self.rivals(self.actor)]
                return [Action(kind, BANK, self.bank_offer(self.sale)), *bids]
        return (Action(kind, number) for number in numbers)
