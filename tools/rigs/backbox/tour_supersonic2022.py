from tools.rigs.supersonic2022 import moves


def tour(table):
    table.set(flight_difficulty=4)
    yield "skill_shot"
    table.hit("number_1")
    yield "big_award"
    moves.land(table)
    yield "landed"
    moves.await_phase(table, "frequent_flier")
    table.wait(3.3)
    yield "frequent_flier"
    moves.await_phase(table, "lobby")
    yield "lobby"
    table.hit("number_2")
    yield "boarding"
    moves.await_phase(table, "takeoff")
    table.wait(2)
    yield "takeoff"
    moves.land_and_wait(table, 2)
    table.hit("number_4")
    moves.await_phase(table, "takeoff")
    table.hit("number_3", "number_5", "number_1")
    table.hit("centre_1", "centre_2", times=2)
    table.wait(4.2)
    yield "cruising"
    moves.fly_to(table, "approach")
    moves.start_turbulence(table)
    yield "turbulence_begins"
    table.wait(5)
    yield "approach_in_turbulence"
    moves.fly_to(table, "landing")
    table.wait(28)
    yield "landing"
    moves.land_and_wait(table, 4, 3)
    moves.land(table, 5)
    moves.await_phase(table, "announcement")
    yield "announcement"
    for number in range(1, 6):
        moves.await_excursion_phase(table, number)
        table.wait(3)
        yield f"excursion_{number}"
    moves.await_phase(table, "closing")
    yield "closing"
