import hashlib
import json
import re
from pathlib import Path
from random import Random

import pytest

from solar_conquest.engine import Action
from solar_conquest.engine.saves import SaveError, autosave_file, dumps, load_game, loads, save_game
from solar_conquest.engine.settings import preset_of
from solar_conquest.players import Computers
from tests.solar_conquest.staging import new_game

SAMPLE = Path(__file__).with_name("CONQUEST.SAV")
TEXT = SAMPLE.read_text(encoding="utf-8")


def test_the_version_1_sample_loads_and_plays_on():
    game = load_game(SAMPLE)
    assert [(player.name, player.level) for player in game.players] == [
        ("Zoë [b]李", None),
        ("HAL", "strong"),
        ("Robby", "steady"),
    ]
    assert (game.round, game.stage, game.debt, game.player(1).cash, game.properties(1)) == (
        8,
        "debt",
        (1, 2, 495),
        -135,
        [11, 17, 33, 83],
    )
    game.apply(Action("sell_pods", 1))
    assert game.stage == "play"
    earlier, now = json.loads(TEXT), json.loads(dumps(load_game(SAMPLE)))
    now |= {"version": 1, "log": [event[:-1] for event in now["log"]]}
    assert earlier.pop("settings").items() <= now["settings"].items() and earlier.items() <= now.items()


def test_a_version_1_save_is_classic_and_goes_on_as_it_did_in_its_own_release():
    game = load_game(SAMPLE)
    for player in game.players:
        player.level = "steady"
    Computers().play_out(game)
    story = hashlib.sha256(repr([event[:9] for event in game.log]).encode()).hexdigest()[:16]
    assert (preset_of(game.settings), game.round, len(game.log), story) == ("classic", 75, 1121, "473f925aeffba8f0")


def test_sc81_save_goes_to_the_current_directory_and_keeps_what_it_replaces(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    save_game(new_game(cash=1))
    save_game(new_game(cash=2))
    assert [path.name for path in tmp_path.glob("*.*")] == ["CONQUEST.SAV"]
    assert [load_game(path).player(1).cash for path in autosave_file().parent.glob("replaced/CONQUEST *")] == [1]
    assert load_game().player(1).cash == 2


def test_sc81_a_failed_write_leaves_the_earlier_file(tmp_path, monkeypatch):
    def disk_full(descriptor):
        raise OSError(28, "No space left on device")

    path = tmp_path / "CONQUEST.SAV"
    save_game(new_game(cash=1), path)
    monkeypatch.setattr("os.fsync", disk_full)
    with pytest.raises(SaveError, match=r"CONQUEST\.SAV was left as it is.*No space"):
        save_game(new_game(cash=2), path)
    assert load_game(path).player(1).cash == 1


def test_the_autosave_lives_in_the_data_folder(data_folder):
    save_game(new_game(), autosave_file())
    assert list(data_folder.rglob("*.sav")) == [autosave_file()]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_save_rewritten_by_an_editor_loads(encoding):
    text = json.dumps(json.loads(TEXT), indent="\t", ensure_ascii=False, sort_keys=True).replace("\n", "\r\n")
    assert dumps(loads(text.encode(encoding))) == dumps(loads(TEXT))


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (None, "no saved game"),
        (b"", "damaged"),
        (TEXT[:900].encode(), "damaged"),
        (bytes(4000), "damaged"),
        (b"\x89PNG\xff", "damaged"),
        (b"[" * 100_000, "damaged"),
        (b'{"scores": []}', "not a Solar Conquest save"),
        (b"[1]", "not a Solar Conquest save"),
        (TEXT.replace('"version": 1', '"version": 3').encode(), "needs a later release"),
        (TEXT.replace('"version": 1', '"version": 1,').encode(), "damaged at line 3"),
        (TEXT.replace('"round": 8', '"round": 0').encode(), r"damaged on line \d+: round"),
        (TEXT.encode() + b" " * 5_000_000, "over 5 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_sc83_a_bad_file_is_refused_by_name(tmp_path, content, reason):
    path = tmp_path / "CONQUEST.SAV"
    if content is not None:
        path.write_bytes(content)
    with pytest.raises(SaveError, match=reason) as caught:
        load_game(path)
    assert "CONQUEST.SAV" in str(caught.value)


def test_restoring_in_a_folder_that_has_been_deleted_says_so(tmp_path, monkeypatch):
    (tmp_path / "gone").mkdir()
    monkeypatch.chdir(tmp_path / "gone")
    (tmp_path / "gone").rmdir()
    with pytest.raises(SaveError, match="no saved game"):
        load_game()


def test_a_name_with_its_accents_stored_apart_reads_the_same():
    assert dumps(loads(TEXT.replace("ë", "e\N{COMBINING DIAERESIS}"))) == dumps(loads(TEXT))


def changed(path, value):
    part = fields = json.loads(TEXT)
    for key in path[:-1]:
        part = part[key]
    part[path[-1]] = value
    return json.dumps(fields)


@pytest.mark.parametrize(
    ("path", "value", "reason"),
    [
        (["pod_supply"], 45, "Fuel Pods instead of 46"),
        (["players", 1, "fuel"], 26, "players.1.fuel"),
        (["players", 1, "cash"], "12", "players.1.cash"),
        (["players", 1, "cash"], -1, "only a debtor"),
        (["players", 1, "position"], 24, "Gravity"),
        (["players", 1, "properties"], [2, 2], "two owners"),
        (["placed_pods"], [3], "misplaced"),
        (["current"], 4, "not in the list"),
        (["deck"], [1, 1], "deck"),
        (["stage"], "play", "stage"),
        (["log", 0, 0], "Turn", "log.0.0: the value is not one that the game knows.$"),
        (["history", 1, 0], -1, "history"),
        pytest.param(["history", 1, 1, 0], 10**400, "history", id="worth"),
    ],
)
def test_sc83_broken_invariants_are_named(path, value, reason):
    with pytest.raises(SaveError, match=reason):
        loads(changed(path, value))


def paths(value, path=()):
    if path:
        yield path
    if isinstance(value, dict | list):
        for key, part in value.items() if isinstance(value, dict) else enumerate(value[:9]):
            yield from paths(part, (*path, key))


def test_sc83_any_altered_save_is_refused_or_playable():
    random, everywhere, refused = Random(1), list(paths(json.loads(TEXT))), 0
    for _ in range(300):
        value = random.choice([None, -1, 0, 1, 3, 99, 10**30, 1.5, True, "", "sale", "\ud800", [], [0], {}])
        try:
            game = loads(changed(random.choice(everywhere), value))
        except SaveError:
            refused += 1
            continue
        for player in game.players:
            player.level = "steady"
        game.settings.round_limit = game.round + 1
        Computers().play_out(game)
        assert all(isinstance(game.describe(event), str) for event in game.log)
        loads(dumps(game).encode())
    assert 100 < refused < 300


def test_an_endless_game_keeps_a_small_save():
    game = new_game(6)
    for completed in range(1, 7000):
        game.history.append(game.history[0]._replace(round=completed))
        if completed % 500 == 0:
            game.record_worths(completed)
    game.log *= 50_000
    restored = loads(dumps(game))
    assert len(dumps(game)) < 200_000
    assert (restored.history[0].round, restored.history[-1].round) == (0, 6999)


def test_the_letter_case_of_a_key_does_not_matter():
    assert dumps(loads(re.sub(r'"\w+":', lambda key: key[0].upper(), TEXT))) == dumps(loads(TEXT))


def test_a_later_release_s_save_is_never_overwritten(tmp_path):
    later = '{"format": "solar-conquest", "version": 3, "release": "1.4"}'
    (path := tmp_path / "CONQUEST.SAV").write_text(later)
    with pytest.raises(SaveError, match=r"needs Liftoff 1\.4 or later"):
        save_game(new_game(), path)
    assert path.read_text() == later
