"""Ways to play SolarSystem23 into each state, through switches and time alone."""

TARGETS = ("red", "blue", "yellow", "black")
LETTER_SWITCHES = ("top_lane_g", "top_lane_a", "top_lane_l", "a_rollover", "in_lane_left", "in_lane_right")
STANDUPS = ("standup_black", "standup_blue", "standup_yellow")
END_SHOTS = {"turnaround": "turnaround", "top_pop": "pop_top", "standup": "standup_black"}
PLANETS = ("mercury", "venus", "mars", "jupiter", "saturn", "uranus", "neptune", "pluto")


def gain(table, *switches, **options):
    """The points that these hits add."""
    before = table.score
    table.hit(*switches, **options)
    return table.score - before


def gain_in(table, seconds):
    before = table.score
    table.wait(seconds)
    return table.score - before


def shoot(table, kicker):
    """Land in a kicker and wait to be kicked out. Returns all that it paid."""
    before = table.score
    table.hit(kicker)
    table.wait_until(lambda: not table.closed(kicker), step=0.1)
    table.wait(0.3)
    return table.score - before


def spin(table, times):
    before = table.score
    for _ in range(times):
        table.switch("spinner", True)
        table.switch("spinner", False, 0.04)
    return table.score - before


def await_phase(table, phase):
    table.wait_until(lambda: table.player.phase == phase, step=0.1)


def when(table, fact):
    """The times at which this fact is posted, from now on."""
    times = []
    table.machine.events.add_handler(fact, lambda **kwargs: times.append(table.time))
    return times


def heard(table, *facts):
    """These facts' names in the order that they are posted, from now on."""
    names = []
    for fact in facts:
        table.machine.events.add_handler(fact, lambda fact=fact, **kwargs: names.append(fact))
    return names


def wait_till(table, time):
    table.wait(time - table.time)


def standing(table):
    return [target for target in TARGETS if not table.closed(f"drop_{target}")]


def drop_bank(table):
    """Complete the bank out of order, and wait for it to rise."""
    table.hit(*(f"drop_{target}" for target in reversed(standing(table))))
    table.wait(1)


def next_ball(table):
    """End this ball, and end the next one's skill shot without scoring."""
    table.end_ball()
    table.hit("centre_rollover")


def abandon(table):
    """Back to attract by way of the self-test, with the ball in the outhole."""
    table.hit("self_test", "slam", gap=0.3)
    table.switch("outhole", True)


def qualify(table, *quests):
    for quest in quests:
        if quest == "pirate":
            table.hit(*STANDUPS)
        elif quest == "refueling":
            spin(table, 250)
        elif quest == "passengers":
            table.hit(*LETTER_SWITCHES)
        else:
            for _ in range(4):
                drop_bank(table)


def start_quests(table, *quests):
    qualify(table, *quests)
    shoot(table, "saucer")


def select(table, planet=None):
    """Begin Fuelling for the planet that the lit letters give, or in a new game for this one."""
    steps = PLANETS.index(planet) if planet else 0
    if steps:
        table.hit(*LETTER_SWITCHES[: min(steps, 5) + 1])
    shoot(table, "turnaround")
    if steps > 5:
        table.hit(*LETTER_SWITCHES[: steps - 4])
        shoot(table, "turnaround")


def fill_up(table):
    spin(table, table.player.fuel_needed)
    table.wait(0.5)


def launch(table):
    (target,) = standing(table)
    table.hit(f"drop_{target}")


def fly_to_leg(table, leg, planet=None):
    select(table, planet)
    fill_up(table)
    launch(table)
    table.wait(3)
    if leg > 1 and table.player.leg == 1:
        table.wait(15)
    if leg > 2 and table.player.leg == 2:
        shoot(table, "saucer")
    assert table.player.leg == leg


def hit_end_shot(table):
    return gain(table, END_SHOTS[table.player.end_shot])


def fly_missions(table, count=1):
    for _ in range(count):
        fly_to_leg(table, 3)
        hit_end_shot(table)
        table.wait(2)


def open_sun_window(table):
    table.set(sun_rank=table.player.rank + 1)
    fly_missions(table)


def begin_sun_mission(table):
    open_sun_window(table)
    shoot(table, "turnaround")
