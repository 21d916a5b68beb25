import pytest

from tools.rigs.rpu.twins import differences, films


@pytest.mark.parametrize(("name", "revision"), [("solarsystem23", 4), ("supersonic2022", 3)])
def test_the_mpu_shows_and_fires_what_the_desktop_does(name, revision):
    mpu, desktop = films(name, seed=1, attract_seconds=10, hits_a_ball=8, revision=revision)
    assert {state for _, state, _ in mpu.frames} >= {"attract", "play", "tilt", "bonus", "game_over", "self_test"}
    found, compared = differences(mpu, desktop)
    assert found[:20] == []
    assert compared > 300_000

    # The comparison must notice a display that blinks, a lamp left out and a weak pulse.
    for _, _, picture in mpu.frames[1000:1005]:
        picture["display 4"] = "      "
    for _, _, picture in mpu.frames:
        picture.pop("lamp 50", None)
    mpu.pulses[5][0] = mpu.pulses[5][0][0], 2
    text = "\n".join(differences(mpu, desktop)[0])
    assert [fault in text for fault in ("display 4", "lamp 50", "coil 5")] == [True] * 3
