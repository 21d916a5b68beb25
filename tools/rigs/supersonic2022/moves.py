"""Plays Supersonic into any state, by its switches alone."""

SHOTS = {"takeoff": "left_lane_3", "cruising": "spinner"}


def gain(table, *switches, **options):
    """The points that these hits score."""
    before = table.score
    table.hit(*switches, **options)
    return table.score - before


def steps(table, *switches):
    """The bonus steps that these hits add."""
    before = table.player.bonus
    table.hit(*switches)
    return table.player.bonus - before


def await_phase(table, phase):
    table.wait_until(lambda: table.player.phase == phase)


def standing(table):
    return [name[2:] for name in table.cabinet.bank.standing]


def await_bank(table):
    table.wait_until(lambda: not table.cabinet.bank.resetting)


def complete_bank(table, times=1):
    for _ in range(times):
        await_bank(table)
        table.hit(*standing(table))


def complete_set(table, times=1):
    for _ in range(times):
        table.hit(*(f"number_{digit}" for digit in "12345" if digit not in table.player.numbers), gap=0.11)


def start_turbulence(table):
    table.hit("centre_1", "centre_2", times=4)


def shoot(table, leg):
    """One hit for this leg."""
    if leg == "approach":
        await_bank(table)
    table.hit(SHOTS.get(leg) or standing(table)[0])


def fly_to(table, leg, flight=1):
    """Board if need be, and make the legs before this one. It has just begun, so its window is open."""
    if not table.player.flight:
        table.hit(f"number_{flight}")
    while table.player.phase != leg:
        assert table.player.flight, "the flight is over"
        if table.player.hits_needed:
            shoot(table, table.player.phase)
        else:
            table.wait(0.1)


def land(table, flight=1):
    """Fly a whole flight, or the rest of one. The ball has been in the saucer for 0.1 s."""
    fly_to(table, "landing", flight)
    table.hit("saucer")


def land_and_wait(table, *flights):
    for flight in flights:
        land(table, flight)
        table.wait(15)
        assert table.player.phase == "lobby"


def earn_excursion(table):
    """Land five flights, with no multiplier left. The ball has been in the saucer for 0.1 s."""
    land_and_wait(table, 1, 2, 3, 4)
    fly_to(table, "landing", 5)
    table.wait(table.player.multiplier_seconds)
    table.hit("saucer")


def await_excursion_phase(table, number):
    table.wait_until(lambda: table.player.excursion_phase == number)
    table.wait(0.7)
