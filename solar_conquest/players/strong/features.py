"""Measures many scenes at once: for each ship its means, the rents and fuel on its way, and its next two rolls.

The weights in `judgement.npz` were learnt on exactly these figures, so any change here needs them learnt again.
"""

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

import numpy as np

from solar_conquest.engine.board import (
    BANK,
    BANK_DOCK_FUEL_PRICE,
    EARTH,
    EARTH_FUEL_PRICE,
    MONOPOLIES,
    POD_PRICE,
    POSITIONS,
    PROPERTIES,
    STRANDED_BELOW,
    TANK,
)
from solar_conquest.players.strong import odds
from solar_conquest.players.strong.odds import FUELS
from solar_conquest.players.strong.scene import Scene, Ship

FLOAT = np.float32
DEEDS = [POSITIONS[number] for number in PROPERTIES]
RUNGS = max(map(len, MONOPOLIES.values())) + 2


def _ladders(ladders: list[tuple[int, ...]]) -> np.ndarray:
    """Flat, so that a deed's figure for an owner of n is at its FOOT + n."""
    return np.array([(0, *rungs, *(rungs[-1:] or (0,)) * RUNGS)[:RUNGS] for rungs in ladders], dtype=FLOAT).ravel()


FOOT = RUNGS * np.arange(len(DEEDS))
RENTS, FUEL_PRICES = _ladders([deed.rent for deed in DEEDS]), _ladders([deed.fuel for deed in DEEDS])
PRICES = np.array([deed.price for deed in DEEDS], dtype=FLOAT)
BANK_FUEL_PRICES = np.array([deed.fuel[0] if deed.takes_pod else BANK_DOCK_FUEL_PRICE for deed in DEEDS], dtype=FLOAT)
TAKES_POD = np.array([deed.takes_pod for deed in DEEDS])
IS_DOCK = np.array([deed.kind == "dock" for deed in DEEDS])
IN_MONOPOLY = np.array([[deed.monopoly == name for name in MONOPOLIES] for deed in DEEDS], dtype=FLOAT)
MONOPOLY_OF, MONOPOLY_SIZES = IN_MONOPOLY.argmax(axis=1), IN_MONOPOLY.sum(axis=0)
AHEAD, USUAL_VISITS = np.ascontiguousarray(odds.AHEAD[:, :, PROPERTIES]), odds.USUAL_VISITS[[*PROPERTIES]]
AT_EARTH, ELSEWHERE = len(DEEDS), len(DEEDS) + 1
DEED_AT = np.array([PROPERTIES.index(n) if n in PROPERTIES else ELSEWHERE - (n == EARTH) for n in odds.PLACES])
DEED_UNDER, FILLED = DEED_AT[odds.STATE_POSITION], odds.STATE_POSITION * FUELS + TANK  # by state, as is the next
_STRANDED = odds.IS_SURFACE[odds.STATE_POSITION] & (odds.STATE_FUEL < STRANDED_BELOW)
PLIGHTS = np.column_stack([odds.DRY_RISKS, odds.STATE_FUEL / TANK, _STRANDED]).astype(FLOAT)
TWO_ROLL_ODDS = np.outer(odds.ODDS, odds.ODDS).ravel()


class Measures(NamedTuple):
    rows: np.ndarray  # one for each rival in each scene: the thinker, that rival, the two together, and the table
    scene_of: np.ndarray  # for each row


class _Steps:
    """Turns each value into how far it has got from each knot to the next, from 0 to 1."""

    def __init__(self, *knots: float) -> None:
        self._lows, self._widths = np.array(knots[:-1], dtype=FLOAT), np.diff(knots).astype(FLOAT)

    def __call__(self, values: np.ndarray) -> np.ndarray:
        return np.minimum(1, np.maximum(0, (values.astype(FLOAT)[:, None] - self._lows) / self._widths))


FUEL_STEPS = _Steps(0, 2, 3, 6, 9, 12, 16, 20, 24, TANK)
CASH_STEPS = _Steps(-500, 0, 200, 500, 1000, 2000, 4000, 10_000, 40_000)
POD_STEPS = _Steps(0, 1, 2, 3, 4, 6, 12)
WORTH_STEPS = _Steps(0, 1500, 3000, 6000, 12_000, 24_000, 80_000)
TARGET_STEPS, LEAD_STEPS = _Steps(0, 0.5, 0.7, 0.85, 1, 1.1, 1.5), _Steps(0, 0.5, 0.8, 1)
SAFE_STEPS, SUPPLY_STEPS, SHIP_STEPS = _Steps(0, 1, 2, 4, 8), _Steps(0, 3, 12, 40), _Steps(2, 3, 4, 6)


class _Fleet:
    """Every ship of every scene. Arrays are by ship, and then by deed."""

    def __init__(self, scenes: Sequence[Scene]) -> None:
        ships = [ship for scene in scenes for ship in (scene.me, *scene.rivals)]
        table = np.fromiter(chain.from_iterable(ships), np.int64).reshape(-1, len(Ship._fields))
        number, self.position, self.fuel, cash, self.pods = table.T.copy()
        self.sizes = np.array([1 + len(scene.rivals) for scene in scenes])
        self.thinkers = np.cumsum(self.sizes) - self.sizes
        self.scene = np.repeat(np.arange(len(scenes)), self.sizes)
        facts = chain.from_iterable((*s.terms, s.pod_supply, s.will_roll, s.may_fire) for s in scenes)
        self.facts = np.fromiter(facts, FLOAT).reshape(len(scenes), -1)
        self.cash, rent_factor = cash.astype(FLOAT), self.facts[self.scene, 1:2]

        boards = np.frombuffer(b"".join([scene.owner + scene.has_pod for scene in scenes]), np.uint8)
        owner, has_pod = boards.reshape(len(scenes), 2, -1).take(PROPERTIES, axis=2)[self.scene].transpose(1, 0, 2)
        self.owns, self.banks, self.has_pod = owner == number.astype(np.uint8)[:, None], owner == BANK, has_pod > 0
        self.owned = self.owns.astype(FLOAT)
        self.held = self.owned @ IN_MONOPOLY
        rung = self.held.astype(np.intp).take(MONOPOLY_OF, axis=1) + FOOT
        self.rents, self.next_rents = RENTS[rung] * self.owned * rent_factor, RENTS[rung + 1] * rent_factor
        self.sells = self.has_pod | IS_DOCK
        self.fuel_prices = FUEL_PRICES[rung] * (self.owns & self.sells)
        self.rents_due = self._of_rivals(self.rents)
        self.fuel_costs = self._of_rivals(self.fuel_prices) + BANK_FUEL_PRICES * (self.banks & self.sells)
        self.placed = (self.owned * self.has_pod).sum(axis=1)
        self.worth = self.cash + self.owned @ PRICES + POD_PRICE * (self.placed + self.pods.astype(FLOAT))
        self.sites = TAKES_POD & ~self.has_pod

    def _of_rivals(self, values: np.ndarray) -> np.ndarray:
        return np.add.reduceat(values, self.thinkers)[self.scene] - values

    def means(self) -> list[np.ndarray]:
        target, share = self.facts[self.scene, 5], self.held / MONOPOLY_SIZES
        growth = self.next_rents * self.owned - self.rents
        incomes = np.stack([income @ USUAL_VISITS for income in (self.rents, growth, self.fuel_prices)], axis=1)
        return [
            FUEL_STEPS(self.fuel),
            CASH_STEPS(self.cash),
            POD_STEPS(self.pods),
            WORTH_STEPS(self.worth),
            TARGET_STEPS(self.worth * (target > 0) / target.clip(1)),
            np.log1p(incomes / 50),
            self.placed[:, None] / 10,
            share,
            share**3,
            odds.SCENERY[self.position],
        ]

    def way_ahead(self) -> np.ndarray:
        due, worth, owns, sites = self.rents_due, self.worth[:, None], self.owns, self.sites
        meets = [np.minimum(due, worth) / 500, due > worth, due > self.cash[:, None], self.fuel_costs / 50]
        meets += [self.next_rents * self.banks / 500, owns & self.sells, self.sells & ~owns]
        meets += [sites & owns, sites & self.banks, sites & ~(owns | self.banks)]
        return (np.stack(meets, axis=1, dtype=FLOAT) @ AHEAD[self.position].transpose(0, 2, 1)).reshape(len(due), -1)

    def voyage(self) -> list[np.ndarray]:
        """Flies every pair of totals, refuelling wherever cash or a pod allows. Sets what `threats` needs."""
        cash = self.cash.clip(0)[:, None]
        by_pod = self.sites & (self.owns | self.banks & (cash >= PRICES)) & (self.pods > 0)[:, None]
        bought = (cash - self.rents_due + 0.5).clip(0) / (self.fuel_costs + 0.001) * self.sells
        on_offer = np.zeros((len(cash), ELSEWHERE + 1), dtype=np.int8)
        on_offer[:, :AT_EARTH] = np.where(by_pod, TANK, bought.clip(0, TANK))
        on_offer[:, AT_EARTH] = (cash[:, 0] / EARTH_FUEL_PRICE).clip(0, TANK)
        rows = on_offer.shape[1] * np.arange(len(cash))[:, None]

        def refuelled(states: np.ndarray) -> np.ndarray:
            return np.minimum(states + on_offer.take(rows + DEED_UNDER.take(states)), FILLED.take(states))

        here = (self.position * FUELS + self.fuel)[:, None]
        self.landed = landed = odds.NEXT_STATES.take(here[:, 0], axis=0)
        once = refuelled(landed)
        twice = refuelled(odds.NEXT_STATES.take(once, axis=0).reshape(len(cash), -1))
        pod_offered = np.zeros(on_offer.shape, dtype=FLOAT)
        pod_offered[:, :AT_EARTH] = by_pod
        pods_used = pod_offered.take(rows + DEED_UNDER.take(landed)) * (1 - PLIGHTS[landed, 3])
        after_one = odds.ODDS @ PLIGHTS.take(once, axis=0)
        return [
            PLIGHTS[here[:, 0], :3],
            PLIGHTS[refuelled(here)[:, 0], :4],
            after_one[:, :3],
            odds.ODDS @ PLIGHTS[landed, :3],
            after_one[:, 3:4],
            ((landed // FUELS == self.position[:, None]) @ odds.ODDS)[:, None],
            (pods_used @ odds.ODDS)[:, None],
            after_one[:, 4:],
            (TWO_ROLL_ODDS @ PLIGHTS.take(twice, axis=0))[:, :4],
        ]

    def threats(self, one: np.ndarray, other: np.ndarray) -> list[np.ndarray]:
        """The shots that `one` has at `other`, now and after its roll, and the rents that it will charge `other`."""
        target, laser = self.position[other], self.facts[self.scene[one], 0]
        now = self.fuel[one] // odds.SHOT_FUEL[self.position[one], target]
        landing, fuel_left = np.divmod(self.landed[one], FUELS)
        rolled = fuel_left // odds.SHOT_FUEL[landing, target[:, None]] @ odds.ODDS
        soon = odds.ENCOUNTERS[self.position[one], target, 1:4] * (self.fuel[one] / TANK)[:, None]
        rents = np.einsum("nsd,nd->ns", AHEAD[target], self.rents[one])
        return [np.column_stack([now, rolled, soon]) * laser[:, None], np.log1p(rents / 200)]

    def table(self) -> list[np.ndarray]:
        """By scene."""
        laser, rent_factor, rise, safe, left, target, supply, will_roll, may_fire = self.facts.T
        lead = np.maximum.reduceat(self.worth, self.thinkers) * (target > 0) / target.clip(1)
        nearness = np.exp(-left[:, None] / np.array([2, 6, 20], dtype=FLOAT)) * (left > 0)[:, None]
        return [
            np.column_stack([laser, np.log(rent_factor), np.log1p(rise) / 2, will_roll, may_fire, nearness]),
            SAFE_STEPS(safe),
            LEAD_STEPS(lead),
            SUPPLY_STEPS(supply),
            SHIP_STEPS(self.sizes),
            self.banks[self.thinkers].astype(FLOAT) @ IN_MONOPOLY / MONOPOLY_SIZES,
        ]


def measure(scenes: Sequence[Scene]) -> Measures:
    fleet = _Fleet(scenes)
    ships = np.hstack([*fleet.means(), fleet.way_ahead(), *fleet.voyage()], dtype=FLOAT)
    rival = np.delete(np.arange(len(ships)), fleet.thinkers)
    scene = fleet.scene[rival]
    me = fleet.thinkers[scene]
    meetings = odds.ENCOUNTERS[fleet.position[me], fleet.position[rival]] * fleet.facts[scene, :1]
    pairs = [*fleet.threats(me, rival), *fleet.threats(rival, me), meetings, (rival == me + 1)[:, None]]
    table = np.hstack(fleet.table(), dtype=FLOAT)
    return Measures(np.hstack([ships[me], ships[rival], *pairs, table[scene]], dtype=FLOAT), scene)
