"""Both real processes, with the mixer's output captured."""

from itertools import groupby

import numpy as np
import soundfile
from pytest import approx

from tests.liftoff.sound.ears import tone
from tools.rigs.sound.live import RATE, record

SLOW_DRAWING = {"KCFG_GRAPHICS_MAXFPS": "2"}
MUSIC_HZ, VOICE_HZ, EFFECT_HZ = 400, 2000, 5000
BLOCK = RATE // 20


def level_db(samples, hertz):
    """A tone's level in each block, against that of `tone`."""
    blocks = samples[: len(samples) // BLOCK * BLOCK].reshape(-1, BLOCK)
    return 20 * np.log10(np.abs(np.fft.rfft(blocks))[:, hertz // 20] * 2 / BLOCK / 0.3 + 1e-9)


def story(samples):
    """Each steady state in turn: the music's level to the nearest decibel, and whether a prompt is being spoken."""
    music = [round(db) if db > -45 else None for db in level_db(samples, MUSIC_HZ)]
    states = zip(music, (level_db(samples, VOICE_HZ) > -3).tolist(), strict=True)
    return [state for state, _ in groupby(state for state, run in groupby(states) if len(list(run)) >= 5)]


def test_ss98_ss100_a_prompt_ducks_the_music_by_20_db_and_it_recovers_also_after_a_tilt(tmp_path, xvfb):
    card = tmp_path / "solarsystem23" / "sounds"
    card.mkdir(parents=True)
    for name, samples, rate, encoding in (
        ("790_Rally #1, 100% café.WAV", tone(1, MUSIC_HZ, 48000), 48000, "PCM_24"),
        ("542_One.wav", tone(1.5, VOICE_HZ, 22050), 22050, "PCM_16"),
        ("543_Two.wav", tone(30, VOICE_HZ, 8000), 8000, "PCM_U8"),
        ("28 warning.wav", tone(0.5, EFFECT_HZ), RATE, "FLOAT"),
        *((f"{n}_Hush.wav", np.zeros(10), RATE, "PCM_16") for n in (10, 11, 12, 19, 24, 35, 61, *range(500, 504), 547)),
        *((f"{n}_Same.wav", tone(1, MUSIC_HZ), RATE, "PCM_16") for n in range(125, 130)),
        *((f"{n}_Same.wav", tone(20, MUSIC_HZ, 8000), 8000, "PCM_16") for n in range(700, 703)),
    ):
        soundfile.write(card / name, samples, rate, encoding, format="WAV")
    loop = next(card.glob("790*"))
    riff = loop.read_bytes()[8:].replace(b"data", b"iXML\3\0\0\0<a>\0data", 1)  # a tag of odd length
    loop.write_bytes(b"RIFF" + len(riff).to_bytes(4, "little") + riff)
    steps = [["outhole", 1], 1.5, "coin_1", 0.1, "coin_1", "start", 0.7, ["outhole", 0], "centre_rollover", 3.6]
    steps += ["start", 1.5, "tilt", 1, ["outhole", 1], {"await": "ball_began"}, 2, ["outhole", 0], 1.5]
    overlay = {"hardware": {"platform": "virtual"}, "settings": {"tilt_warnings": {"default": 0}}}
    recording = record("solarsystem23", tmp_path, steps, xvfb, overlay, SLOW_DRAWING)
    silence, ducked, full = (None, False), (-20, True), (0, False)
    assert story(recording.samples) == [silence, ducked, full, ducked, silence, full]
    assert level_db(recording.samples, EFFECT_HZ).max() == approx(0, abs=0.5)


def test_with_no_audio_device_the_game_plays_and_says_so_once(tmp_path, xvfb):
    steps = ["coin_1", "start", {"await": "outhole_opened"}, "sling_left"]
    environment = SLOW_DRAWING | {"SDL_DISKAUDIOFILE": str(tmp_path / "no such folder" / "audio")}
    recording = record("solarsystem23", tmp_path, steps, xvfb, environment=environment)
    assert recording.hits[-1][0] == "sling_left"
    assert recording.console.count("no audio device could be opened") == 1


def test_the_demo_plays_the_owner_s_sounds_and_keeps_no_data(tmp_path, xvfb):
    (card := tmp_path / "solarsystem23" / "sounds").mkdir(parents=True)
    for number in range(125, 130):  # the skill shot's music
        soundfile.write(card / f"{number}_Mine.aiff", tone(1, EFFECT_HZ), RATE)
    steps = [{"await": "ball_began"}, 1.5]
    recording = record("solarsystem23", tmp_path, steps, xvfb, environment=SLOW_DRAWING, options=["--demo"])
    assert level_db(recording.samples, EFFECT_HZ).max() > -21  # it may be ducked
    assert list(card.parent.iterdir()) == [card]
