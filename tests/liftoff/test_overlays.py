"""An owner's YAML as it is really named, saved and mistyped."""

import resource
import subprocess
import sys

import pytest

from liftoff.errors import UserError
from liftoff.testing import Table

VERSION = "#config_version=6\n"
WEAK_SAUCER = "coils:\n  c_saucer: {default_pulse_ms: 33}\n"
ALIASES = "machine_vars:\n  a0: &a0 [1, 1]\n" + "".join(
    f"  a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 12)
)


def saucer_ms(overlay):
    with Table("solarsystem23", overlays=[overlay]) as table:
        table.start()
        table.hit("saucer", gap=2)
        return table.pulses[-1][2]


def refusal(overlay):
    with pytest.raises(UserError) as caught:
        saucer_ms(overlay)
    return str(caught.value)


@pytest.mark.parametrize("name", ["mine.yml", "MINE.YAML", "mine.yaml.txt", "mine", "Zoë's.Yml"])
def test_its_name_does_not_matter(tmp_path, name):
    (tmp_path / name).write_text(VERSION + WEAK_SAUCER)
    assert saucer_ms(tmp_path / name) == 33


@pytest.mark.parametrize("newline", ["\r\n", "\r"])
def test_nor_do_letter_case_and_line_ends(tmp_path, newline):
    (tmp_path / "mine.yaml").write_text((VERSION + WEAK_SAUCER).upper(), newline=newline)
    assert saucer_ms(tmp_path / "mine.yaml") == 33


def test_nor_do_the_no_break_spaces_of_a_web_page(tmp_path):
    (tmp_path / "mine.yaml").write_text(VERSION + WEAK_SAUCER.replace(" ", "\N{NO-BREAK SPACE}"))
    assert saucer_ms(tmp_path / "mine.yaml") == 33


def test_the_modes_and_shows_beside_it_may_be_named_in_the_same_ways(tmp_path):
    (config := tmp_path / "modes" / "comet" / "config").mkdir(parents=True)
    (config / "Comet.YML").write_text(
        VERSION + "mode: {start_events: ball_started, priority: 9000}\nshow_player: {mode_comet_started: glow}"
    )
    (tmp_path / "shows").mkdir()
    (tmp_path / "shows" / "glow.yml").write_text("#show_version=6\n- {duration: -1, lights: {l_shoot_again: white}}")
    (tmp_path / "mine.yaml").write_text(VERSION + "modes: [comet]")
    with Table("solarsystem23", overlays=[tmp_path / "mine.yaml"], listeners=("lamps",)) as table:
        table.start()
        assert (table.lamp("shoot_again"), table.flash_ms("shoot_again")) == (1, None)


@pytest.mark.parametrize(("encoding", "line"), [("utf-16", 1), ("utf-16-le", 1), ("utf-16-be", 1), ("cp1252", 2)])
def test_another_encoding_is_named_with_the_cure(tmp_path, encoding, line):
    (path := tmp_path / "mine.yaml").write_text(VERSION + "# Zoë\n" * (line == 2) + WEAK_SAUCER, encoding=encoding)
    cure = "Open the file in an editor, and save it as UTF-8."
    assert refusal(path) == f"{path}, line {line}: this is not UTF-8 text. {cure}"


@pytest.mark.parametrize(
    ("yaml", "message"),
    [
        (
            "coils:\n  c_pop_tpo: {default_pulse_ms: 17}",
            "line 3: there is no c_pop_tpo under `coils:`. Did you mean c_pop_top?",
        ),
        ("lights:\n  l_shoot_agian: {x: 0.2}", "Did you mean l_shoot_again?"),
        ("switches:\n  s_sacuer: {debounce: quick}", "Did you mean s_saucer?"),
        ("settings:\n  balls_per_gmae: {default: 5}", "Did you mean balls_per_game?"),
        ("autofire_coils:\n  pop_top: {coil: c_pop_tpo}", "Did you mean c_pop_top?"),
        ("coils:\n  c_saucer: {default_puls_ms: 33}", "Did you mean default_pulse_ms?"),
        ("modes: [flihgt]", "Did you mean flight?"),
        ("modes: flight", "must be a list"),
        ("coils:\n\tc_saucer: {}", "line 3: YAML is indented with spaces"),
        ("coils:\n  c_saucer: {default_pulse_ms:33}", "line 3: a colon needs a space"),
        ("coils:\n  c_saucer:\n    default_pulse_ms:33", "c_saucer: needs `name: value` lines"),
        (WEAK_SAUCER * 2, 'line 4: "coils" is there already'),
        ("config: mine.yaml", "already being read"),
        ("config: absent.yaml", "absent.yaml: No such file"),
    ],
)
def test_a_slip_is_named_with_what_was_meant(tmp_path, yaml, message):
    (tmp_path / "mine.yaml").write_text(VERSION + yaml)
    assert message in refusal(tmp_path / "mine.yaml")


@pytest.mark.parametrize(
    ("yaml", "message"),
    [
        (ALIASES, "over 200,000 values"),
        ("a: " + "[" * 1_000_000, "nested over 30 deep"),
        ("a: &a [*a]", "nested over 30 deep"),
        ("a0: &a0 []\n" + "".join(f"a{n}: &a{n} [*a{n - 1}]\n" for n in range(1, 40)), "nested over 30 deep"),
        ("config: /dev/zero", "over 2 MB"),
        ("config: [" + "0.yaml, " * 9 + "]", "over 200 files"),
    ],
    ids=["aliases", "brackets", "its own alias", "a chain of aliases", "no end", "includes"],
)
def test_a_file_past_the_limits_is_refused_in_little_memory(tmp_path, yaml, message):
    for level in range(10):
        (tmp_path / f"{level}.yaml").write_text(VERSION + f"config: [{f'{level + 1}.yaml, ' * 9}]" * (level < 9))
    (tmp_path / "mine.yaml").write_text(VERSION + yaml)
    result = subprocess.run(
        [sys.executable, "-m", "liftoff", "play", "--rpu", "--no-window", "--config", tmp_path / "mine.yaml"],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (10**9, 10**9)),
        capture_output=True,
        text=True,
    )
    assert (result.returncode, result.stderr.count("\n")) == (1, 1)
    assert message in result.stderr
