"""Stock sections that cannot work in the cabinet, and tuning keys that a table has moved."""

from pathlib import Path
from typing import Any

from liftoff.errors import UserError
from liftoff.paths import tables
from liftoff.readers.yaml_files import read_yaml

ONE_BALL = "the machine has one ball, which the cabinet serves"
KICKERS = f"{ONE_BALL}. Use the cabinet mode's `kickers:`, with `hold` and `eject` in a cabinet_player"
MUSIC = "the media controller's sound system is not installed. Use a sound_player, which has `music`"
REFUSED = {
    **dict.fromkeys(("ball_devices", "ball_holds", "ball_routings"), KICKERS),
    **dict.fromkeys(("multiballs", "multiball_locks"), f"{ONE_BALL}. Use a mode with a timer and a ball_saves entry"),
    "playfield_transfers": f"{ONE_BALL}, on one playfield. Use a shot on the switch",
    "flippers": "the flipper buttons are wired straight to the flippers. The cabinet switches their relay by itself",
    "credits": "the cabinet handles coins. Set the prices on the self-test pages",
    "tilt": "the cabinet handles the tilt. Use the setting `tilt_warnings`, and the events `tilt_warning` and `tilt`",
    "high_score": "there are no buttons for entering initials. The cabinet keeps `high_score` and `best_scores`",
    **dict.fromkeys(("playlists", "playlist_player", "track_player", "sound_loop_sets", "sound_loop_player"), MUSIC),
}
REFUSED_MODES = {
    **{name: REFUSED[name] for name in ("credits", "tilt", "high_score")},
    "match": "the cabinet draws the match itself. Use its events `match_decided` and `match_won`",
    "service": "it needs four buttons and letters. Entries under `settings:` become self-test pages",
}


def refuse_sections(file: str, config: dict[str, Any]) -> None:
    for section in REFUSED:
        if config.get(section):
            raise UserError(f"{file}: `{section}:` cannot work here, because {REFUSED[section]}.")
    if any((playfield or {}).get("enable_ball_search") for playfield in config.get("playfields", {}).values()):
        raise UserError(f"{file}: `enable_ball_search` cannot work here, because {ONE_BALL}. Tag coils `ball_search`.")


def refuse_stock_mode(name: str, config: dict[str, Any]) -> None:
    if name in REFUSED_MODES and str(config["mode"].get("code")).startswith("mpf."):
        raise UserError(f"modes: MPF's own `{name}` mode cannot work here, because {REFUSED_MODES[name]}.")


def refuse_moved_keys(folder: Path, file: str, name: str, config: dict[str, Any]) -> None:
    """A table's modes/moved.yaml says where the `mode_settings` of its earlier modes have gone."""
    code = str(config["mode"].get("code") or "").split(".")
    if code[0] == "machines" and code[1] in tables():
        folder = tables()[code[1]]
    elif code != [""] or not config.get("mode_settings"):
        return
    if (record := folder / "modes" / "moved.yaml").is_file() and name in (modes := read_yaml(record)):
        moved = modes[name]
        keys = [key for key in config.get("mode_settings") or () if key in moved]
        places = "".join(f"\n  {key} is now {moved[key]}" for key in keys)
        if keys or code != [""]:
            raise UserError(f"{file}: this rule is now written in YAML, with no `code:` or `mode_settings:`.{places}")
