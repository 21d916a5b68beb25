import pytest
from pydantic import ValidationError

from liftoff.paths import table_folder
from liftoff.sound.cue_map import Cue, CueMap
from liftoff.sound.messages import READY
from mpf_platforms.rpu.simulator.bench import Bench
from tests.liftoff.sound.ears import Ears
from tools.rigs.rpu.rig import MachineRig

TABLE = "solarsystem23"


def test_the_wav_trigger_gets_the_same_cues_and_ducking():
    with Bench(4) as bench, MachineRig(bench) as rig:
        machine = rig.boot(table_folder(TABLE), "rpu.yaml", hardware_sound_systems={"default": {"platform": "rpu"}})

        def sent(fact=None, **arguments):
            if fact:
                bench.sound.clear()
                machine.events.post(fact, **arguments)
            rig.run(0.1)
            return bench.sound.hex(" ")

        assert "f0 aa 09 0d 01 18 00 00 55" in sent()  # 24, the power-up sound
        play_790_locked_and_looped = "f0 aa 09 0d 01 16 03 01 55 f0 aa 08 03 05 16 03 55"
        assert sent("rally_chosen", level=0).endswith(play_790_locked_and_looped)
        assert sent("ball_saved").endswith("f0 aa 0c 0a 16 03 ec ff f4 01 00 55")  # 790 to -20 dB in 500 ms
        assert sent("rpu_link_restored").endswith("f0 aa 09 08 16 03 00 00 55 " + play_790_locked_and_looped)


def test_power_up_sounds_once_and_a_restarted_monitor_gets_its_music_back():
    with Ears(TABLE) as table:
        table.tell(READY)
        assert table.heard() == [24]
        table.start()
        table.take()
        table.tell(READY)
        assert [(order.number, order.db) for order in table.take("effects", "music")] == [(790, 0)]


def test_a_cue_that_cannot_be_worked_out_is_skipped_and_named(caplog):
    with Ears(TABLE) as table:
        table.start()
        table.hit("sling_left")
        table.hush()
        table.tell("spun")
        table.hit("sling_left")
        assert table.heard() == [34]
    assert "'streak' was skipped" in caplog.text


def test_sound_leaves_the_games_dice_alone():
    states = []
    for selection in (0, 3):
        with Ears(TABLE) as table:
            table.set(sound=selection)
            table.start()
            table.hit("saucer")
            table.wait(5)
            states.append(table.cabinet.timeline.dice.getstate())
    assert states[0] == states[1]


@pytest.mark.parametrize(
    ("cue", "message"),
    [
        ({"effect": "12-10"}, "not a number from 1 to 4096"),
        ({"voice": 5000}, "not a number from 1 to 4096"),
        ({"voice": {"saucer": 5}}, "need a `pick`"),
    ],
)
def test_a_mistake_in_the_cue_map_is_named(cue, message):
    with pytest.raises(ValidationError, match=message):
        CueMap(selections={}, most_waiting=1, cues={"tilt": cue})


def test_numbers_may_be_written_as_people_write_them():
    assert Cue(effect="007, 10 - 12").effect == Cue(effect=[7, "10-12"]).effect == {"": [7, 10, 11, 12]}
