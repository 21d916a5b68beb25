"""The shots that each table's rules ask for, and their windows from a cradle."""

from liftoff.paths import table_folder
from mpf_platforms.desktop.layout import read_layout
from mpf_platforms.desktop.shots import Shots, Window, waits_for
from tools.monitor_layouts import machine_config

ASKED_FOR = {  # a switch or a tag; each drop target is added, as the last one standing
    "solarsystem23": [
        *("turnaround", "spinner", "saucer", "top pop", "lower pop", "top lane", "sling"),
        *("standup blue", "standup yellow", "standup black"),
    ],
    "supersonic2022": ["left lane", "spinner", "saucer", "centre rollover", "pop", *(f"number {n}" for n in "12345")],
}


def windows(table: str) -> dict[str, Window]:
    config = machine_config(table_folder(table))
    layout, found = read_layout(config), {}
    shots = Shots(layout, waits_for(layout))
    for shot in ASKED_FOR[table]:
        name = shot.replace(" ", "_")
        found[shot] = shots.window(
            [s for s, one in config["switches"].items() if s == f"s_{name}" or name in one.get("tags", ())]
        )
    targets = {target.switch for target in layout.drop_targets}
    for target in sorted(targets):
        near = shots.window([target]).opens_ms
        alone = Shots(layout, range(near - 15, near + 45), targets - {target})
        found[target[2:].replace("_", " ")] = alone.window([target])
    return found
