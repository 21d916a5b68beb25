import pytest
import soundfile

from liftoff.paths import table_folder
from liftoff.sound.card import numbered_files
from tests.liftoff.sound.ears import Ears
from tools.rigs.cabinet import TABLES


def spans(text):
    return {n for span in text.split() for n in range(int(span.split("-")[0]), int(span.split("-")[-1]) + 1)}


# Every effect and prompt in each table's sound map.
PLAYED = {
    "solarsystem23": spans(
        "1 3 7 8 10-14 19 20 23 24 28 30 34 35 37-42 61-63 65 67 70-77 80 134-173 190-194 200-250 500-517 519-558 "
        "560-573"
    ),
    "supersonic2022": spans(
        "1-4 7-18 20-22 34 35 37 39 40 60 61 100-102 133-137 139-165 180-188 190-192 209-214 220-223 318 319 400-404 "
        "406-413 415-419 423-426 428-459 462-475"
    ),
}


@pytest.mark.parametrize("name", TABLES)
def test_every_cue_has_a_file_and_every_file_a_cue(name):
    with Ears(name) as table:
        cue_map = table.sound.cue_map
    files, roles = numbered_files(table_folder(name) / "sounds"), cue_map.roles()
    assert {number for number, role in roles.items() if role != "music"} == PLAYED[name]
    assert PLAYED[name] | set(cue_map.lead_in.sounds if cue_map.lead_in else ()) <= set(files) <= set(roles)
    assert len(files) == len(list((table_folder(name) / "sounds").iterdir()))
    for music in cue_map.music.values():
        assert all(numbers[0] in files for numbers in music.songs or music.loops)


def seconds(name, number):
    return soundfile.info(numbered_files(table_folder(name) / "sounds")[number][0]).duration


def test_ss65_su41_sounds_that_the_ball_waits_for_fit_the_wait():
    assert seconds("solarsystem23", 80) == pytest.approx(16.434, abs=0.02)
    for number, hold in enumerate((8.151, 2.705, 5.101, 4.751, 4.356, 7.944), 452):
        assert seconds("supersonic2022", number) < hold


def test_both_packs_fit_in_20_mb():
    assert sum(path.stat().st_size for name in TABLES for path in (table_folder(name) / "sounds").iterdir()) <= 20e6
