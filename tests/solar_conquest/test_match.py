import json
import subprocess
import sys
from types import SimpleNamespace

import pytest

from solar_conquest.cli import main
from solar_conquest.engine import Settings
from solar_conquest.match import play_game, play_match, seat_game, wilson_interval


@pytest.fixture
def command(monkeypatch, capsys):
    def run(line):
        monkeypatch.setattr(sys, "argv", ["solar-conquest", *line.split()])
        with pytest.raises(SystemExit) as stop:
            main()
        printed = capsys.readouterr()
        return stop.value.code, printed.out + printed.err

    return run


def test_sc126_an_entrant_takes_each_place_in_the_order_in_turn():
    places = []
    for seed in range(8):
        game, numbers = seat_game(["strong", "steady", "steady", "steady"], Settings(), seed, shift=seed)
        assert game.player(numbers[0]).level == "strong"
        places.append((numbers[0] - game.first) % 4)
    assert places == [0, 1, 2, 3] * 2


def test_sc126_a_shared_win_is_split():
    shares = {tuple(play_game(["steady"] * 2, Settings(round_limit=1), seed).shares) for seed in range(30)}
    assert shares == {(1, 0), (0, 1), (0.5, 0.5)}


def test_sc126_the_interval():
    assert wilson_interval(0.5, 2000) == pytest.approx((0.478, 0.522), abs=0.001)
    assert wilson_interval(1, 10) == pytest.approx((0.722, 1), abs=0.001)


def test_the_command_prints_json_without_kivy_or_mpf_and_the_same_on_any_number_of_cores():
    arguments = ["-X", "importtime", "-m", "solar_conquest", "match", "Random_Legal", "steady"]
    options = ["--games", "30", "--seed", "4", "--jobs", "2", "--json"]
    done = subprocess.run([sys.executable, *arguments, *options], capture_output=True, text=True, check=True)
    result, alone = json.loads(done.stdout), play_match(["random-legal", "steady"], 30, seed=4, jobs=1)
    assert result["players"] == [
        {"name": each.name, "win_rate": each.win_rate, "interval": list(each.interval)} for each in alone.players
    ]
    assert result["turns"] == alone.turns and result["turns_per_second"] > 0
    assert not {line.split()[-1] for line in done.stderr.splitlines()} & {"kivy", "mpf", "mpfmc"}


def test_the_presets_are_shorter_and_put_nobody_out_early(command):
    lines = {name: f"match {'steady ' * 4} --games 60 --jobs 1 --json {name}" for name in ("--preset Quick", "")}
    quick, classic = (json.loads(command(line)[1]) for line in lines.values())
    assert (quick["preset"], classic["preset"], quick["early_exit_share"]) == ("quick", "classic", 0)
    assert quick["median_rounds"] < classic["median_rounds"] / 2 and classic["early_exit_share"] > 0


def test_the_command_prints_a_table(command):
    code, text = command("match steady steady --games 4 --no-laser")
    assert (code, text.count("steady")) == (0, 2)
    assert "Games: 4" in text


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("match strong stedy", "no computer player 'stedy'. Choose from strong, steady, random-legal"),
        ("match strong", "2 to 6 players, not 1"),
        ("match" + " steady" * 7, "2 to 6 players, not 7"),
        ("match", "Missing argument"),
        ("match strong steady --games 0", "--games"),
        ("match strong steady --games many", "--games"),
        ("match strong steady --seed -1", "--seed"),
        ("match strong steady --gmes 3", "--gmes"),
        ("match strong steady --preset fast", "no preset 'fast'. Choose from quick, standard, classic"),
        ("mach", "mach"),
    ],
)
def test_a_mistyped_command_names_the_cause(command, line, reason):
    code, text = command(line)
    assert code
    assert reason in f"{code} {text}"


def test_no_arguments_open_the_window(command, monkeypatch):
    monkeypatch.setitem(sys.modules, "solar_conquest.ui.app", SimpleNamespace(run=lambda: print("window")))
    assert command("") == (0, "window\n")
