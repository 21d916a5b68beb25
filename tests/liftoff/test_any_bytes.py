"""Whatever a file holds, each of our readers gives a value or our own error."""

import contextlib
import json
import os
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from liftoff.cabinet.storage import switch_log
from liftoff.cabinet.storage.stored_values import StoredValues
from liftoff.cabinet.storage.values import bad_names
from liftoff.errors import UserError
from liftoff.readers.json_files import LaterFormat
from liftoff.readers.yaml_files import read_yaml
from liftoff.sound.card import NUMBERED, Library, may_be_sound
from liftoff.sound.export import card_name
from solar_conquest.engine.saves import SaveError, dumps, load_game, loads
from tests.liftoff.sound.test_cards import write

TESTS = Path(__file__).parents[1]
STORED = (TESTS / "liftoff/cabinet/samples/stored-1.json").read_bytes()
LOG = (TESTS / "liftoff/samples/switch-log-1.log").read_bytes()
SAVE = (TESTS / "solar_conquest/engine/CONQUEST.SAV").read_bytes()
OVERLAY = (
    b"#config_version=6\ncoils:\n  c_saucer: &weak {default_pulse_ms: 33}\n  c_outhole: {<<: *weak}\nmodes: [a, 'b']\n"
)
SETTINGS = {"balls_per_game": [3, 5], "free_play": [0, 1], "price_2": range(9)}
AWKWARD = [
    *(b"NaN", b"-Infinity", b"1e999", b"9" * 5000, b"null", b"true", b"[" * 2000, b'"\\ud800"', b"\xff", b"\0", b"\r"),
    *(b"!!binary ", b"!!set ", b"!!omap ", b"!!int ", b"!!bool ", b"!!timestamp ", b"\n---\n", b"%YAML 9.9\n", b"? "),
    *(bytes([mark]) for mark in b'{}[],:"\n\t -.&*'),
]
quickly = settings(max_examples=300, derandomize=True, deadline=None)
json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["score", "Date", "a"]), inner),
    max_leaves=5,
)


@st.composite
def spliced(draw, content):
    for _ in range(draw(st.integers(1, 3))):
        start = draw(st.integers(0, len(content)))
        insert = draw(st.sampled_from(AWKWARD) | st.binary(max_size=4))
        content = content[:start] + insert + content[start + draw(st.sampled_from([0, 1, 3, 10**6])) :]
    return content


@st.composite
def with_another_value(draw, content):
    """Sound JSON, which gets further than random damage does."""
    fields, end = json.JSONDecoder().raw_decode(content.decode())
    part = draw(st.sampled_from([fields, *(value for value in fields.values() if isinstance(value, dict))]))
    part[draw(st.sampled_from([*part, "release", "made_by_code", "data_faults"]))] = draw(json_values)
    return (json.dumps(fields) + content.decode()[end:]).encode()


def like(content):
    return st.binary(max_size=30) | spliced(content) | with_another_value(content)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("any_bytes")


@quickly
@given(like(STORED), st.just(STORED) | like(STORED))
def test_stored_data(folder, main, spare):
    file = StoredValues(folder, SETTINGS)
    for path, content in zip(file.copies, (main, spare), strict=True):
        path.write_bytes(content)
    with contextlib.suppress(LaterFormat):
        values = file.load()
        assert not bad_names(values, SETTINGS)
        assert all(message.isprintable() for message in file.faults + file.remarks)
        assert spare != STORED or "audit_plays" in values
        assert json.loads(file.text(values))["format"] == 1
    assert [path.read_bytes() for path in file.copies] == [main, spare]


@quickly
@given(like(LOG))
def test_a_switch_log(folder, content):
    (path := folder / "game.log").write_bytes(content)
    try:
        log = switch_log.read(path)
    except UserError as error:
        assert "game.log" in str(error)
    else:
        path.write_text(log.text())
        assert switch_log.read(path).text() == log.text()


@quickly
@given(like(SAVE))
def test_a_saved_game(folder, content):
    (path := folder / "CONQUEST.SAV").write_bytes(content)
    try:
        game = load_game(path)
    except SaveError as error:
        assert "CONQUEST.SAV" in str(error)
    else:
        assert dumps(loads(dumps(game).encode())) == dumps(game)


@quickly
@given(st.binary(max_size=30) | spliced(OVERLAY))
@pytest.mark.filterwarnings("ignore::ruamel.yaml.error.YAMLWarning")
def test_yaml(folder, content):
    (path := folder / "mine.yaml").write_bytes(content)
    try:
        read_yaml(path)
    except UserError as error:
        assert "mine.yaml" in str(error)


@quickly
@given(
    st.sampled_from([b"7", b"007_", b" 7 ", b"9" * 200, b""]),
    st.binary(max_size=20),
    st.sampled_from([b".wav", b".AIFF ", b".m4a", b".txt", b".", b""]),
)
def test_the_name_of_a_file_on_a_card(folder, start, middle, end):
    name = os.fsdecode(start + middle.replace(b"/", b"").replace(b"\0", b"") + end)
    (card := folder / "card").mkdir(exist_ok=True)
    path = write(card / (name if name.strip(".") else "7"), 0.01)
    try:
        library = Library({7: "effects"}, [], card)
        assert all(card_name(sound).isascii() and sound.seconds == 0.01 for sound in library.values())
    finally:
        path.unlink()
    assert all(fault.isprintable() for fault in library.faults)
    assert library or library.faults or library.unused or not NUMBERED.match(name) or not may_be_sound(name)
