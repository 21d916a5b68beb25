"""A player who does just what the monitor says gets what it promised, through every phase of both tables."""

import random
import re

import pytest

from liftoff.testing import Table

EVERY_HEADING = {
    "solarsystem23": "Skill shot, Choose a planet, Planet Select, Fuelling, Ready, Launch, Leg 1, Cryo Sleep, Leg 3, "
    "Landing, Side quest lit, Side quests, Sun Mission lit, Sun Mission",
    "supersonic2022": "Skill shot, Departure lounge, is boarding, takeoff, cruising, approach, landing, Landed, "
    "Frequent flier, All five flights landed, frenzy 1, frenzy 2, frenzy 3, frenzy 4, frenzy 5, Excursion",
}
PAYS = {  # each figure that is an award: the switch that collects it, and how many times over
    "Saucer": ("s_saucer", 1),
    "Turnaround": ("s_turnaround", 1),
    "Skill shot": (None, 1),
    "Jackpot": (None, {"solarsystem23": 2, "supersonic2022": 1}),
}
COUNTS_DOWN = ("Fuel needed", "Hits to go")


def figure(objective, name):
    return int(objective["figures"][name].replace(",", ""))


def hit_and_check(table, objective, switch):
    guide, name = table.machine.modes["backbox"].guide, table.folder.name
    awards, multiplier = table.facts("player_score"), table.player.multiplier
    awards.clear()
    table.switch(switch[2:], True)
    paid, after = [award["change"] for award in awards], guide.objective(guide.variables())
    if not table.stays_closed(switch[2:]):
        table.switch(switch[2:], False)
    assert sum(paid) > 0 or after["heading"] == "Planet Select", objective
    for shown in objective["figures"]:
        collector, times = PAYS.get(shown, ("", 0))
        if shown == "Super jackpot":  # it falls all the time, and is shown as it was up to 10 ms ago
            assert figure(objective, shown) - max(paid) in (0, 10_000), objective
        elif collector in (None, switch):
            assert figure(objective, shown) * (times[name] if isinstance(times, dict) else times) in paid, objective
        elif shown in COUNTS_DOWN and after["heading"] == objective["heading"]:
            assert figure(after, shown) == max(0, figure(objective, shown) - 1), objective
        elif shown == "Mission Bonus":
            arrival = table.machine.lookups["planets"].rows[table.player.destination]["arrival_points"]
            assert arrival * multiplier + figure(objective, shown) in paid
    if promise := re.search(r"Start now for (\d)X", objective["hint"]):
        assert table.player.multiplier == int(promise[1])
    if re.search("to land|Turnaround$|standing drop|board its", objective["text"]) or "Side" in objective["heading"]:
        assert (after["heading"], after["text"]) != (objective["heading"], objective["text"])


@pytest.mark.parametrize("name", EVERY_HEADING)
def test_each_instruction_works_and_each_figure_is_paid(name):
    dice, headings = random.Random(0), set()
    with Table(name, listeners=("backbox",)) as table:
        table.start()
        guide = table.machine.modes["backbox"].guide
        objective = guide.objective(guide.variables())
        for _ in range(900):
            before, objective = objective, guide.objective(guide.variables())
            headings.add(objective["heading"])
            if before["heading"] != objective["heading"]:  # the bank may be on its way up
                table.wait(0.8)
                continue
            standing = [one for one in objective["shots"] if not table.closed(one[2:])]
            if name == "solarsystem23" and objective["heading"] == "Choose a planet" and dice.random() < 0.5:
                table.hit("standup_blue", "standup_yellow", "standup_black")
            elif "lounge" not in " ".join(headings) and "Frequent" in objective["heading"]:
                table.wait(11)
            elif standing and not any(kicker.occupied for kicker in table.cabinet.all_kickers):
                hit_and_check(table, objective, dice.choice(standing))
            table.wait(dice.uniform(0.9, 1.3))
            table.hit("sling_left", gap=0.2)  # as a ball would, between two visits to a kicker
    missing = [one for one in EVERY_HEADING[name].split(", ") if not any(one in seen for seen in headings)]
    assert missing == []
