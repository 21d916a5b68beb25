import os
import wave

import numpy as np
import pytest
import soundfile
from hypothesis import given, settings
from hypothesis import strategies as st

from liftoff.cli.sounds import command
from liftoff.errors import UserError
from liftoff.paths import data_folder, table_folder
from liftoff.sound.card import Library
from liftoff.sound.export import export
from tests.liftoff.sound.ears import Ears, make_card, tone

TABLE = "solarsystem23"
PACK = table_folder(TABLE) / "sounds"
ROLES = {7: "effects", 34: "effects", 700: "music", 706: "music"}


def write(path, seconds=0.5, rate=44100, channels=1, **options):
    with path.open("wb") as file:
        samples = np.tile(tone(seconds, rate=rate)[:, None], channels)
        soundfile.write(file, samples, rate, **{"format": "WAV"} | options)
    return path


@pytest.mark.parametrize(
    "name",
    [
        "007_Pop.wav",
        "7_Pop.WAV",
        "0007_pop.Wav",
        "007.wav",
        '007 Crème brûlée #2 100% "live".wav',
        "007-Pop.wav.wav",
        os.fsdecode(b"007_caf\xe9.wav"),
    ],
)
def test_ss96_su89_only_the_number_matters(tmp_path, name):
    write(tmp_path / name)
    for stray in ("._007_Pop.wav", ".DS_Store", "wavtrigr.ini", "007_Pop.wav.asd", "Pop.wav", "034_notes.txt"):
        (tmp_path / stray).write_bytes(b"\0\5\26\7")
    (tmp_path / "034_old.wav").mkdir()
    library = Library(ROLES, [PACK], tmp_path)
    assert (library[7].path.name, library[7].seconds, library.faults) == (name, 0.5, [])
    assert library[34].path.parent == PACK


def cut_short(path):
    path.write_bytes(write(path).read_bytes()[:9000])


@pytest.mark.parametrize(
    ("spoil", "fault"),
    [
        (lambda path: path.touch(), "is empty"),
        (lambda path: write(path, seconds=0), "is empty"),
        (lambda path: path.write_text("<html>Not found</html>"), "is damaged"),
        (cut_short, "its end is missing"),
        (lambda path: path.symlink_to("gone"), "cannot be read"),
        (os.mkfifo, "is empty"),
        (lambda path: write(path, channels=6), "6-channel"),
        (lambda path: write(path, seconds=121, rate=4000), "over 120 s"),
    ],
)
def test_a_bad_file_is_named_and_ours_plays(tmp_path, spoil, fault):
    spoil(tmp_path / "007_Pop.wav")
    library = Library(ROLES, [PACK], tmp_path)
    (message,) = library.faults
    assert "007_Pop.wav" in message and fault in message
    assert library[7].path.parent == PACK


def test_a_doubled_number_is_named_and_the_first_good_file_plays(tmp_path):
    (tmp_path / "007_a.wav").touch()
    write(tmp_path / "007_b.wav"), write(tmp_path / "7_c.wav")
    library = Library(ROLES, [PACK], tmp_path)
    assert library[7].path.name == "007_b.wav"
    assert library.faults == [
        "Sound 007: 007_a.wav is empty; 007_b.wav and 7_c.wav have the same number. 007_b.wav plays."
    ]


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.dictionaries(st.integers(0, 47), st.integers(0, 255), max_size=4), st.integers(0, 1000))
def test_any_damage_gives_either_a_length_or_a_message(tmp_path_factory, damage, kept):
    card = tmp_path_factory.getbasetemp() / "damaged"
    card.mkdir(exist_ok=True)
    content = bytearray(write(card / "706_x.wav", 0.01).read_bytes())
    for place, value in damage.items():
        content[place] = value
    (card / "706_x.wav").write_bytes(content[:kept])
    library = Library({706: "music"}, [], card)
    assert library[706].seconds > 0 if library else "706_x.wav" in library.faults[0]


def test_a_bad_card_is_reported_at_boot_and_the_game_plays(caplog):
    (make_card(TABLE, {}) / "034_Sling.wav").write_text("damaged")
    with Ears(TABLE) as table:
        table.start()
        assert table.effects_of("sling_left") == [34]
        table.hit("self_test")
        assert "034_Sling.wav is damaged" in table.variables["faults"][0]
    assert "034_Sling.wav is damaged" in caplog.text


def test_the_listing_follows_the_setting_and_names_each_cues_file(tmp_path, capsys):
    card = tmp_path / "my card"
    card.mkdir()
    write(card / "34_[bold]Sling.WAV"), write(card / "706_New.wav"), write(card / "004_Spare.wav")
    overlay = tmp_path / "mine.yaml"
    overlay.write_text(f"#config_version=6\nmpf:\n  paths:\n    sound_card: {card}\n")
    command(TABLE, config=[overlay])
    lines = [" ".join(line.split()) for line in capsys.readouterr().out.splitlines()]
    assert "34 effects card 0.50 34_[bold]Sling.WAV big_award_counted, hit_sling" in lines
    assert "706 music card 0.50 706_New.wav normal" in lines
    assert any(line.startswith("7 effects built in") and "007_pop.ogg" in line for line in lines)
    assert "Room for more normal music: 703-705, 707-724, 803-824" in lines
    assert lines[-1].endswith("never played by this table: 4")
    card.rename(tmp_path / "unplugged")
    command(TABLE, config=[overlay])
    assert "my card cannot be read" in capsys.readouterr().err


def test_a_card_copied_one_folder_too_deep_is_explained(capsys):
    (data_folder() / TABLE / "sounds" / "SDCARD").mkdir(parents=True)
    command(TABLE)
    assert "Folders inside it are not searched" in capsys.readouterr().err


@pytest.mark.parametrize(
    "form",
    [
        {"rate": 8000, "subtype": "PCM_U8"},
        {"rate": 48000, "channels": 2, "subtype": "PCM_24", "format": "WAVEX"},
        {"rate": 96000, "subtype": "FLOAT"},
        {"rate": 22050, "format": "OGG"},
        {"channels": 2},
    ],
)
def test_export_gives_the_wav_triggers_one_format(tmp_path, form):
    write(tmp_path / "7 Crème pop.WAV", **form)
    export([Library(ROLES, [PACK], tmp_path)[7]], tmp_path / "out")
    path = tmp_path / "out" / "007_Creme_pop.wav"
    with wave.open(str(path)) as file:
        assert file.getparams()[:4] == (2, 2, 44100, 22050)
    assert path.stat().st_size == 44 + 4 * 22050
    assert np.abs(soundfile.read(path)[0].T - tone(0.5))[:, 500:-500].max() < 0.03


def test_export_never_overwrites_and_leaves_no_half_card(tmp_path):
    mine = write(tmp_path / "007_Mine.wav")
    before = mine.read_bytes()
    library = Library(ROLES, [PACK], tmp_path)
    with pytest.raises(UserError, match="already holds"):
        export(library.values(), tmp_path)
    assert mine.read_bytes() == before
    mine.write_text("damaged since")
    with pytest.raises(UserError, match=r"007_Mine\.wav is damaged"):
        export([library[34], library[7]], tmp_path / "out")
    assert not list((tmp_path / "out").iterdir())


@pytest.mark.parametrize(
    ("name", "form"),
    [
        ("706_song.aiff", {"format": "AIFF"}),
        ("706_song.AIF", {"format": "AIFF", "subtype": "PCM_24", "channels": 2}),
        ("706_song.opus", {"format": "OGG", "subtype": "OPUS", "rate": 48000}),
    ],
)
def test_aiff_and_opus_play(tmp_path, name, form):
    write(tmp_path / name, **form)
    library = Library(ROLES, [PACK], tmp_path)
    assert (library[706].path.name, library[706].seconds, library.faults) == (name, 0.5, [])


def test_an_aiff_with_its_end_missing_is_named(tmp_path):
    path = write(tmp_path / "706_song.aiff", format="AIFF")
    path.write_bytes(path.read_bytes()[:9000])
    assert "its end is missing" in Library(ROLES, [PACK], tmp_path).faults[0]


@pytest.mark.parametrize("name", ["706_song.m4a", "706_song.WMA", "706_song"])
def test_a_kind_that_cannot_play_is_named_with_the_cure(tmp_path, name):
    (tmp_path / name).write_bytes(b"\0\0\0 ftypM4A ")
    cure = "convert it to WAV, FLAC, AIFF, Ogg or MP3"
    assert Library(ROLES, [PACK], tmp_path).faults == [
        f"Sound 706: {name} is of a kind that cannot be played: {cure}. Nothing plays."
    ]


def test_the_listing_names_a_sound_that_has_no_number(tmp_path, capsys):
    write(tmp_path / "Song 706.wav"), write(tmp_path / "007_Pop.wav")
    command(TABLE, card=tmp_path)
    assert capsys.readouterr().out.endswith("with no number at the start of the name: Song 706.wav\n")
