"""A table's config/simulator.yaml, which lists the features that the simulator and the audits count."""

from pathlib import Path
from typing import Any

import pydantic

from liftoff.errors import UserError, explain
from liftoff.names import in_words
from liftoff.readers.yaml_files import find_yaml, read_yaml


class Feature(pydantic.BaseModel, extra="forbid", coerce_numbers_to_str=True):
    name: str
    event: str  # with a {condition}, if it needs one
    each: str | None = None  # a lookup: there is a feature for each row, whose name stands in for {row}


class FeatureFile(pydantic.BaseModel, extra="forbid"):
    features: list[Feature]


def read_features(folder: Path) -> list[Feature]:
    """A table need not have the file."""
    if not (path := find_yaml(folder / "config", "simulator")):
        return []
    try:
        listed = FeatureFile.model_validate(read_yaml(path)).features
    except pydantic.ValidationError as error:
        fault = error.errors()[0]
        where = "".join(f"entry {key + 1}: " if isinstance(key, int) else f"{key}: " for key in fault["loc"])
        raise UserError(
            f"{path}: {where}{fault['msg']}. It holds `features:`, each with a name and an event."
        ) from None
    if len({feature.name for feature in listed}) < len(listed):
        raise UserError(f"{path}: two features have the same name.")
    return listed


def events_of(listed: list[Feature], machine: Any) -> dict[str, str]:
    """Each feature's event, by its name."""
    events = {}
    for feature in listed:
        try:
            for row in map(str, machine.lookups[feature.each].rows if feature.each else [""]):
                name = feature.name.replace("{row}", in_words(row))
                events[name] = feature.event.replace("{row}", row)
                machine.events.get_event_and_condition_from_string(events[name])
        except Exception as error:
            raise UserError(f"config/simulator.yaml: feature {feature.name!r}: {explain(error)}") from None
    return events


def feature_modes(machine: Any) -> list[str]:
    """The game modes that start on something other than the start of a ball."""
    modes = (mode for mode in machine.modes.values() if mode.is_game_mode)
    return [mode.name for mode in modes if not all(e.startswith("ball_") for e in mode.config["mode"]["start_events"])]
