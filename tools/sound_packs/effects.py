"""The sound effects, by file name. A name's number is its place on a sound card."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise

import numpy as np

from tools.sound_packs.dsp import (
    RATE,
    Wave,
    band,
    curve,
    dice,
    echo,
    harmonics,
    hertz,
    looped,
    mix,
    noise,
    panned,
    phase,
    reverb,
    shaped,
    swept_noise,
    times,
)
from tools.sound_packs.instruments import bell, brass, drum, pad, piano, pluck, square_lead, steel_pan, vibes

Instrument = Callable[[int, float], Wave]
Recipe = Callable[[], Wave]
# SS-87: when the lights go on and off during the Sun countdown.
FLICKER = (4, 4.2, 4.3, 4.45, 4.8, 5, 5.7, 6.5, 6.7, 7.05, 10, 10.75, 11.7, 11.85, 12, 12.15, 12.3, 12.45, 12.55, 12.7)
LAST_FLICKER, COUNTDOWN_S = (15, 15.2, 16.2), 16.434


def run(instrument: Instrument, notes: Sequence[int], gap: float, last: float = 0.2) -> Wave:
    lengths = [gap] * (len(notes) - 1) + [last]
    return mix(*((gap * place, instrument(note, lengths[place])) for place, note in enumerate(notes)))


def chord(instrument: Instrument, notes: Sequence[int], seconds: float) -> Wave:
    return mix(*(instrument(note, seconds) for note in notes)) / np.sqrt(len(notes))


def fanfare(lead_up: Sequence[int], last: Sequence[int], gap: float = 0.1) -> Wave:
    at = gap * len(lead_up)
    return reverb(mix(run(brass, lead_up, gap, gap), (at, chord(brass, last, 0.55)), (at, drum("crash"))), 1.2, 0.4)


def zap(seconds: float, *pitches: float, rasp: float = 1.5) -> Wave:
    angle = phase(seconds, *pitches)
    return shaped(np.sin(angle + rasp * np.sin(1.5 * angle)), decay=seconds / 2.2, release=seconds / 4)


def buzz(seconds: float, *pitches: float) -> Wave:
    return shaped(harmonics(phase(seconds, *pitches), 2500), 0.005, release=min(0.3, seconds / 4))


def boom(seconds: float) -> Wave:
    blast = swept_noise(seconds, 1400, 260, 130, 80, width=1.4) + 0.5 * np.sin(phase(seconds, 120, 50, 38))
    return shaped(np.tanh(2 * blast), decay=seconds / 3.5, release=seconds / 3)


def whoosh(seconds: float, *centres: float, width: float = 0.6) -> Wave:
    return swept_noise(seconds, *centres, width=width) * np.sin(np.pi * times(seconds) / seconds) ** 2


def clank(pitch: float, seconds: float) -> Wave:
    """Struck metal."""
    t = times(seconds)
    rings = [np.sin(2 * np.pi * pitch * r * t) * np.exp(-4 * t * r**0.5 / seconds) / r for r in (1, 1.59, 2.76, 4.07)]
    return shaped(np.sum(rings, axis=0) + noise(seconds, 1500, 9000) * np.exp(-t / 0.006), 0.0005)


def thud(pitch: float, seconds: float, snap: float = 1) -> Wave:
    click = snap * shaped(noise(0.04, 700, 5000), 0.0003, 0.007)
    return mix(
        zap(seconds, 1.6 * pitch, pitch, pitch, rasp=0.4), shaped(noise(seconds, 150, 900), decay=seconds / 4), click
    )


def coin(pitch: float) -> Wave:
    bounces = [(0.3 * (1 - 0.62**n), 0.8**n * clank(pitch * dice.uniform(0.96, 1.04), 0.16)) for n in range(5)]
    return mix(*bounces, (0.36, 0.7 * thud(170, 0.12)))


def warning() -> Wave:
    return mix(*((at, buzz(0.16, 233, 233) + buzz(0.16, 247, 247)) for at in (0, 0.22)))


def rumble(seconds: float, shake: float) -> Wave:
    gusts = 1 + shake * curve(seconds, *dice.uniform(-1, 1, round(seconds * 7)))
    return (noise(seconds, 45, 260) + 0.25 * noise(seconds, 300, 1400)) * gusts


def lift_off() -> Wave:
    roar = np.tanh(3 * rumble(3, 0.4)) * curve(3, 0.6, 1, 1, 0.5, 0) + 0.6 * whoosh(3, 300, 900, 3500)
    return mix(boom(1.2), shaped(roar, 0.05), 0.12 * buzz(2.8, 70, 160, 620))


def sun_countdown() -> Wave:
    """The ship goes dark, its power arcs in time with the lights, and the engines wind up."""
    parts = [(0.0, 0.5 * buzz(2.6, 420, 110, 36)), (0.0, boom(2.5))]
    parts += [(1.3 + 0.7 * beat + lag, 0.5 * drum("kick")) for beat in range(4) for lag in (0, 0.22)]
    for place, (on, off) in enumerate(pairwise((*FLICKER, *LAST_FLICKER, COUNTDOWN_S))):
        parts.append((on, 0.35 * clank(900 if place % 2 else 1400, 0.08)))
        if place % 2 == 0:
            parts.append((on, 0.3 * buzz(off - on, 120, 120) * (1 + noise(off - on, 2000, 7000))))
    parts += [(COUNTDOWN_S - left, 0.3 * square_lead(81 if left > 3 else 88, 0.12)) for left in range(1, 11)]
    swell = np.tanh(2 * rumble(12.4, 0.3)) + 0.4 * swept_noise(12.4, 200, 500, 3000) + 0.3 * buzz(12.4, 55, 110, 440)
    parts.append((COUNTDOWN_S - 12.4, swell * curve(12.4, 0, 0.15, 0.35, 0.8)))
    return shaped(mix(*parts)[: round(COUNTDOWN_S * RATE)])


def waiting_rocket() -> Wave:
    hum = 0.1 * harmonics(phase(9, 55, 55), 400)
    vents = mix(np.zeros(9 * RATE), (1.5, whoosh(1.8, 5000, 3000)), (5.2, 0.6 * whoosh(1.2, 3500, 5500)))
    pings = mix(np.zeros(9 * RATE), *((at, 0.08 * echo(bell(88, 0.1), 0.25)) for at in (2, 6)))
    return looped(0.7 * rumble(9, 0.15) + hum + 0.3 * vents + pings)


def radio(whistle: Sequence[float], beep: int) -> Wave:
    static = swept_noise(4.5, *dice.uniform(700, 2600, 7), width=0.9) * curve(4.5, *dice.uniform(0.3, 1, 30))
    keyed = [(at, 0.2 * shaped(np.sin(phase(dice.choice((0.05, 0.13)), beep, beep)))) for at in np.arange(0.6, 3, 0.19)]
    signals = mix(0.1 * np.sin(phase(4.5, *whistle)), *(part for part in keyed if dice.random() < 0.7))
    return looped(band(static + signals, 300, 3400), 0.5)


def spin(streak: int) -> Wave:
    pitch = hertz(57 + streak * 0.7)
    return zap(0.09, pitch * 0.8, pitch, pitch * 1.06, rasp=0.9)


def cargo(banks: int) -> Wave:
    notes = (60, 64, 67, 72, 76)[: banks + 1]
    return reverb(mix(thud(90, 0.25), 0.6 * clank(310, 0.5), (0.12, run(square_lead, notes, 0.1, 0.3))), 0.8, 0.3)


def jet_passing() -> Wave:
    level = curve(3.2, 0.1, 0.45, 1, 0.55, 0.2, 0.06, 0)
    whine = 0.1 * np.sin(phase(3.2, 3300, 3250, 2700, 1900, 1750, 1700, 1690))
    roar = swept_noise(3.2, 2400, 2000, 700, 350, 250, width=1.3) + 0.6 * rumble(3.2, 0.3)
    return panned(shaped((roar + whine) * level), curve(3.2, -0.8, 0, 0.7, 0.8))


def touchdown() -> Wave:
    squeal = shaped(swept_noise(0.3, 2100, 1500, width=0.08) + 0.3 * noise(0.3, 1000, 5000), 0.01, 0.15)
    reverse_thrust = whoosh(2.4, 300, 900, 500, 200, width=1.3)
    return mix(thud(65, 0.35), squeal, (0.38, 0.7 * thud(75, 0.3)), (0.38, 0.7 * squeal), (0.5, reverse_thrust))


def turbulence() -> Wave:
    rattles = [(at, 0.12 * clank(dice.uniform(500, 1300), 0.09)) for at in dice.uniform(0.2, 6.6, 34)]
    return looped(mix(rumble(7, 0.7), 0.3 * swept_noise(7, 500, 900, 420, 1100, 500, width=0.25), *rattles))


COINS = [partial(coin, pitch) for pitch in (2350, 2900, 1950)]
SOLARSYSTEM23: dict[str, Recipe] = {
    "001_bonus_count": lambda: zap(0.09, 660, 990, 990, rasp=0.6),
    "003_mid_lane": lambda: echo(run(pluck, (69, 76), 0.06), 0.12),
    "007_pop": lambda: mix(zap(0.22, 900, 220, 110), 0.8 * thud(95, 0.16)),
    "008_skill_shot": lambda: mix(run(bell, (72, 76, 79, 84, 88), 0.05), (0.1, fanfare((67, 72), (67, 76, 79, 84)))),
    **{f"{number:03}_coin": recipe for number, recipe in enumerate(COINS, 10)},
    "013_letter_spent": lambda: reverb(mix(zap(0.3, 300, 1760, rasp=0.5), (0.2, chord(bell, (81, 88), 0.3))), 1, 0.5),
    "014_drop_target": lambda: mix(clank(420, 0.25), zap(0.3, 1500, 300, 150, rasp=2.5)),
    "019_ball_lost": lambda: reverb(mix(run(square_lead, (69, 64, 60, 57), 0.13, 0.4), 0.7 * boom(1)), 1, 0.4),
    "020_game_over": lambda: mix(fanfare((76, 74, 72, 71), (57, 64, 69, 73), 0.26), (1, chord(pad, (45, 57, 64), 1.3))),
    "023_extra_ball": lambda: fanfare((67, 67, 72, 67, 72, 76), (72, 76, 79, 84)),
    "024_power_up": lambda: reverb(
        mix(0.4 * buzz(1.1, 40, 110, 440), (0.9, run(bell, (69, 76, 81, 85, 88), 0.09, 0.7))), 1.5, 0.6
    ),
    "028_tilt_warning": warning,
    "030_match_step": lambda: zap(0.05, 1320, 1320, rasp=0.4),
    "034_sling": lambda: zap(0.11, 2200, 700, 400, rasp=1),
    "035_centre_rollover": lambda: echo(bell(88, 0.05), 0.09, 0.4, 2),
    "037_fuel": lambda: mix(zap(0.08, 200, 330, 700, rasp=0.2), (0.05, 0.7 * zap(0.07, 300, 480, 950, rasp=0.2))),
    "038_launch": lift_off,
    "039_new_letter": lambda: reverb(run(bell, (76, 81, 88), 0.06), 0.8, 0.4),
    "040_letter_again": lambda: run(pluck, (64, 64), 0.08, 0.12),
    "041_turnaround_bounce": lambda: zap(0.55, 700, 180, 120, 260, 900, rasp=1) * curve(0.55, 1, 1, 2, 3),
    "042_feature_shot": lambda: mix(0.8 * boom(0.5), echo(run(square_lead, (76, 83, 88), 0.045, 0.1), 0.14)),
    "061_tilt": lambda: mix(boom(1.6), 0.7 * buzz(2, 330, 110, 30)),
    "062_quests_start": lambda: mix(whoosh(0.5, 400, 5000), (0.15, fanfare((60, 63, 67), (60, 67, 72, 75), 0.09))),
    "063_passenger": lambda: reverb(mix(0.5 * whoosh(0.25, 5000, 2500), run(vibes, (84, 79, 88), 0.11)), 0.7, 0.3),
    "065_pirate_hit": lambda: mix(echo(zap(0.13, 3000, 400, rasp=3), 0.08, 0.8, 2), (0.2, boom(0.7))),
    "067_targets_in_order": lambda: mix(clank(420, 0.3), fanfare((62, 66, 69, 74), (69, 74, 78, 81), 0.075)),
    "070_quests_end": lambda: reverb(run(square_lead, (79, 75, 72, 67, 72), 0.11, 0.4), 1, 0.5),
    "071_landed": lambda: mix(thud(60, 0.5), whoosh(1.1, 6000, 1800), (0.45, 0.8 * chord(bell, (72, 79, 88), 0.6))),
    **{f"{71 + banks:03}_cargo_bank_{banks}": partial(cargo, banks) for banks in range(1, 5)},
    "076_lower_pop_boost": lambda: mix(boom(0.45), zap(0.25, 180, 720)),
    "077_top_pop_boost": lambda: mix(boom(0.7), echo(zap(0.2, 260, 1560), 0.1, 0.7, 2)),
    "080_sun_countdown": sun_countdown,
    "110_rocket_waiting": waiting_rocket,
    "125_radio": partial(radio, (2800, 900, 1500, 400), 880),
    "126_radio": partial(radio, (400, 2400, 2300, 700), 1175),
    "127_radio": partial(radio, (1200, 1250, 300, 3000), 660),
    "128_radio": partial(radio, (3000, 500, 2500, 600, 2000), 988),
    "129_radio": partial(radio, (600, 640, 1900, 1800), 1480),
    **{f"{200 + streak}_spinner": partial(spin, streak) for streak in range(50)},
    "250_spinner_award": lambda: reverb(echo(run(bell, (81, 85, 88, 93, 97), 0.045), 0.23, 0.5, 2), 1, 0.4),
}
SUPERSONIC2022: dict[str, Recipe] = {
    "001_tilt": lambda: mix(boom(1.3), *((0.42 * n, 0.6 * buzz(0.36, 330, 740)) for n in range(3))),
    "002_tilt_warning": warning,
    "003_gate_return": lambda: mix(whoosh(0.8, 400, 1200, 4000), run(vibes, (67, 72, 76, 79, 84), 0.09)),
    "004_outlane": lambda: mix(0.6 * buzz(0.9, 520, 440, 130), whoosh(0.9, 2500, 400)),
    "007_bonus_window": lambda: mix(clank(2100, 0.3), run(piano, (79, 84, 88, 91), 0.05, 0.3)),
    "008_set_complete": lambda: fanfare((65, 69, 72, 77), (69, 72, 76, 81), 0.085),
    "009_number_again": lambda: piano(60, 0.16),
    "010_match_step": lambda: mix(drum("rim"), (0.018, 0.6 * drum("rim"))),
    "011_drop_target": lambda: mix(0.7 * thud(140, 0.1), bell(79, 0.12)),
    "012_bank_complete": lambda: fanfare((67, 70, 74), (70, 74, 77, 82), 0.11),
    "013_seat_belt_chime": lambda: reverb(vibes(81, 0.4), 0.6, 0.3),
    "014_new_number": lambda: reverb(run(vibes, (84, 79), 0.2, 0.35), 0.6, 0.3),
    "015_jet_passing": jet_passing,
    "016_bonus_step": lambda: shaped(bell(84, 0.02), decay=0.06),
    "017_saucer": lambda: mix(thud(100, 0.15), run(piano, (60, 67, 72, 76), 0.07, 0.3)),
    "018_centre_rollover": lambda: run(steel_pan, (76, 83), 0.06, 0.1),
    "020_spinner": lambda: mix(0.5 * drum("rim"), zap(0.06, 520, 780, rasp=0.7)),
    "021_gust": lambda: mix(whoosh(1.1, 450, 1300, 600, width=0.22), 0.5 * whoosh(0.5, 1200, 700, width=1)),
    "022_turbulence": turbulence,
    "034_sling": lambda: mix(0.6 * drum("conga"), pluck(72, 0.04)),
    "035_rollover": lambda: pluck(79, 0.07),
    "037_touchdown": touchdown,
    "039_frenzy": lambda: run(bell, (84, 88, 91, 96), 0.035, 0.1),
    "040_plain_pop": lambda: mix(thud(120, 0.13), 0.5 * pluck(55, 0.08)),
    "060_game_over": lambda: mix(fanfare((77, 76, 74, 67), (60, 64, 71, 74), 0.24), (1, chord(vibes, (76, 79, 83), 1))),
    "061_credit": lambda: mix((0.1, run(vibes, (72, 76, 79), 0.08)), thud(200, 0.08)),
    **{f"{number:03}_coin": recipe for number, recipe in enumerate(COINS, 100)},
    "318_power_up": lambda: mix(
        0.3 * thud(90, 0.15),
        0.5 * whoosh(2, 200, 900, 3500, width=0.3),
        (0.5, reverb(run(vibes, (65, 69, 72, 77), 0.3, 0.7), 1.6, 0.7)),
    ),
    "319_ball_over": lambda: reverb(run(vibes, (77, 72, 69, 65), 0.13, 0.3), 0.8, 0.4),
}
# The noises that a real machine makes by itself, for the desktop table. Each is named for the event that plays it.
MECHANISMS: dict[str, Recipe] = {
    "playfield_flipper_up": lambda: mix(thud(115, 0.09, snap=2.5), 0.3 * clank(820, 0.05)),
    "playfield_flipper_down": lambda: thud(170, 0.05),
    "playfield_plunger": lambda: mix(thud(130, 0.08, snap=2), 0.3 * clank(560, 0.25), 0.3 * whoosh(0.6, 300, 500)),
    "playfield_pop": lambda: mix(thud(90, 0.12, snap=2), 0.3 * clank(640, 0.08)),
    "playfield_sling": lambda: thud(140, 0.08, snap=3),
    "playfield_kicker": lambda: mix(thud(80, 0.14, snap=2), 0.3 * clank(450, 0.1)),
    "playfield_drop": lambda: mix(thud(260, 0.04, snap=3), (0.04, 0.6 * thud(190, 0.05))),
    "playfield_drop_reset": lambda: mix(thud(70, 0.2, snap=2), (0.03, thud(210, 0.06, snap=3))),
    "playfield_drain": lambda: mix(0.5 * clank(380, 0.15), thud(110, 0.1), (0.16, 0.4 * thud(130, 0.08))),
    "playfield_nudge": lambda: thud(55, 0.2, snap=0.2),
    "knocked": lambda: reverb(thud(185, 0.11, snap=5), 0.3, 0.5),
}
EFFECTS = {"solarsystem23": SOLARSYSTEM23, "supersonic2022": SUPERSONIC2022}
BACKGROUNDS = ("rocket_waiting", "radio", "turbulence")  # these loop
