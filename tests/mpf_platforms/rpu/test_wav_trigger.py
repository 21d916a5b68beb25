import pytest

from mpf_platforms.rpu.errors import RpuError
from mpf_platforms.rpu.simulator.bench import Bench
from tools.rigs.rpu.rig import MachineRig

STOP_ALL = "f0 aa 05 04 55"


@pytest.fixture
def rig():
    with Bench(4) as bench, MachineRig(bench) as rig:
        rig.system = rig.boot(hardware_sound_systems={"default": {"platform": "rpu"}}).hardware_sound_systems["default"]
        rig.wav = rig.system.hw_device
        bench.sound.clear()
        yield rig


def heard(rig, seconds=0.05):
    rig.run(seconds)
    text = rig.bench.sound.hex(" ")
    rig.bench.sound.clear()
    return text


def test_each_command_reaches_the_wav_trigger(rig):
    rig.wav.play(790, loop=True, gain_db=-20, lock=True)
    assert heard(rig) == "f0 aa 09 08 16 03 ec ff 55 f0 aa 09 0d 01 16 03 01 55 f0 aa 08 03 05 16 03 55"
    rig.system.play(24)
    assert heard(rig) == "f0 aa 09 08 18 00 00 00 55 f0 aa 09 0d 01 18 00 00 55 f0 aa 08 03 06 18 00 55"
    rig.wav.fade(790, -20, 500)
    assert heard(rig) == "f0 aa 0c 0a 16 03 ec ff f4 01 00 55"
    rig.wav.set_gain(24, -200)
    assert heard(rig) == "f0 aa 09 08 18 00 ba ff 55"
    rig.wav.stop(24)
    assert heard(rig) == "f0 aa 08 03 04 18 00 55"
    rig.system.set_volume(0.5)
    assert heard(rig) == "f0 aa 07 05 fa ff 55"
    rig.system.stop_all_sounds()
    assert heard(rig) == STOP_ALL
    with pytest.raises(RpuError, match="no sound 4097"):
        rig.wav.play(4097)


def test_a_burst_of_sounds_is_not_lost_and_does_not_hold_up_a_coil(rig):
    for number in range(1, 201):
        rig.wav.stop(number)
    rig.run(0.01)
    rig.machine.coils["c_first"].pulse()
    rig.run(0.015)
    assert rig.bench.coil == 0
    assert heard(rig, 1) == " ".join(f"f0 aa 08 03 04 {number:02x} 00 55" for number in range(1, 201))


def test_music_outlasts_a_short_outage_but_not_a_dead_host(rig):
    rig.cable.pull()
    assert heard(rig, 4) == ""
    assert heard(rig, 1.2) == STOP_ALL
