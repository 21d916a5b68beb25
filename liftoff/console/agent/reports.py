"""What the console is told: the table's make-up, the game's status, and for the owner the state of everything."""

from collections import Counter
from pathlib import Path
from typing import Any

from liftoff.backbox.feed.guide import Guide
from liftoff.cabinet.cabinet import Cabinet
from liftoff.cabinet.core.pulses import longest_pulse
from liftoff.cabinet.displays.mode import NAMES
from liftoff.cabinet.self_test.pages import SettingPage, StoredPage
from liftoff.cabinet.self_test.tests import label
from liftoff.console.agent.adjustments import Adjustments
from liftoff.console.agent.trials import Trials
from liftoff.console.lines import Message
from liftoff.names import printable

CLOCK_STEP_MS = 500


class Reports:
    def __init__(self, cabinet: Cabinet, adjustments: Adjustments, trials: Trials) -> None:
        self._cabinet, self._machine, self._variables = cabinet, cabinet.machine, cabinet.machine.variables
        self._adjustments, self._trials = adjustments, trials
        self._guide = getattr(self._machine.modes.get("backbox"), "guide", None) or Guide(self._machine)
        self._objective: Message | None = None
        self._closures: Counter[str] = Counter()  # a closure is too brief to be seen by looking
        self._last_closed = ""
        cabinet.switches.watchers.append(self._switch_changed)

    def table(self) -> Message:
        machine, storage = self._machine, self._cabinet.storage
        return {
            "name": Path(machine.machine_path).resolve().name,
            "platform": storage.platform,
            "folder": storage.folder,
            "features": self._cabinet.historian.features,
            "pages": [_page(page) for page in self._adjustments.pages.values()],
            "switches": [_device(switch) for switch in machine.switches.values()],
            "lamps": [_device(lamp) for lamp in machine.lights.values()],
            "coils": [
                _device(coil) | {"configured_ms": coil.configured_ms, "longest_ms": longest_pulse(coil)}
                for coil in machine.coils.values()
            ],
            "sounds": self._sounds(),
        }

    def rules(self) -> list[Message]:
        pages = [page for script in self._guide.scripts.values() for page in script.pages]
        return self._guide.writer.every(pages, self._guide.variables())

    def status(self, with_objective: bool) -> Message:
        cabinet, variables, game = self._cabinet, self._variables, self._machine.game
        playing = bool(game and game.player and cabinet.games.players_paid)
        if cabinet.state != "play":
            self._objective = None
        elif with_objective:
            self._objective = self._write_objective()
        if playing:
            scores = [cabinet.shown_score(player) for player in game.player_list]
        else:
            scores = [0] * cabinet.games.players_paid or variables["last_game"]
        return {
            "state": cabinet.state,
            "ball": variables["ball_number"],
            "scores": scores,
            "player": game.player.number if playing else 0,
            "objective": self._objective,
            "credits": variables["credits"],
            "free_play": bool(self._machine.settings.free_play),
            "high_score": variables["high_score"],
            "best_scores": variables["best_scores"],
            "unsigned": [
                {"game": key, "player": player, "score": one.entry["score"]}
                for (key, player), one in cabinet.records.just_made().items()
            ],
            "history_writes": cabinet.historian.writes,
        }

    def machine_state(self) -> Message:
        cabinet, machine, trials = self._cabinet, self._machine, self._trials
        step = cabinet.self_test.step
        faults = [trials.link_fault, self._variables["storage_fault"], *cabinet.self_test.faults_on_record()]
        return {
            "clock": cabinet.timeline.clock // CLOCK_STEP_MS * CLOCK_STEP_MS,
            "values": self._adjustments.values(),
            "waiting": dict(self._adjustments.waiting),
            "closed": sorted(cabinet.switches.closed),
            "closures": dict(self._closures),
            "last_closed": self._last_closed,
            "switch_faults": cabinet.health.faults() | (cabinet.self_test.switch_faults if step else {}),
            "quiet_games": cabinet.health.quiet_games(),
            "lit": [name for name, lamp in machine.lights.items() if any(lamp.get_color().rgb)],
            "displays": [machine.segment_displays[name].text for name in NAMES],
            "faults": list(dict.fromkeys(filter(None, [*faults, *(self._variables["faults"] if step else ())]))),
            "link": {"fault": trials.link_fault, "board": self._board()},
            "pulse_ms": {name: coil.get_and_verify_pulse_ms(None) for name, coil in machine.coils.items()},
            "coils_barred": trials.coils_barred(),
            "trying": trials.trying,
        }

    def _board(self) -> list[str]:
        """As it was at boot, and so without its closed switches."""
        platform = self._machine.hardware_platforms.get("rpu")
        return platform.get_info_string().partition("\nClosed")[0].splitlines() if platform else []

    def _write_objective(self) -> Message | None:
        values = self._guide.variables()
        if not (words := self._guide.objective(values)):
            return None
        seconds = values[words["timer"]] - (words["rounded"] == "down") if values[words["timer"]] else None
        return {name: words[name] for name in ("heading", "text", "hint", "figures")} | {"seconds": seconds}

    def _sounds(self) -> list[Message]:
        if not hasattr(mode := self._machine.modes.get("sound"), "library"):
            return []
        roles = mode.cue_map.roles()
        return [
            {"number": number, "label": printable(sound.path.stem), "role": roles.get(number, "effects")}
            for number, sound in sorted(mode.library.items())
        ]

    def _switch_changed(self, name: str, closed: bool) -> None:
        if closed:
            self._closures[name] += 1
            self._last_closed = name


def _device(device: Any) -> Message:
    return {"name": device.name, "number": str(device.config["number"]), "label": label(device)}


def _page(page: StoredPage) -> Message:
    is_setting = isinstance(page, SettingPage)
    return {
        "name": page.name,
        "number": page.number,
        "title": page.title,
        "about": page.about,
        "default": page.default,
        "choices": sorted(page.words().items()),
        "most": None if is_setting else page.allowed()[-1],
        "in_profiles": is_setting or page.name.startswith("replay_level"),
    }
