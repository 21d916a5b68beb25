"""A table's config/simulator.yaml, which lists the features to report."""

from pathlib import Path

import pydantic
from ruamel.yaml import YAML, YAMLError

from liftoff.errors import UserError


class Feature(pydantic.BaseModel, extra="forbid", coerce_numbers_to_str=True):
    name: str
    event: str  # with a {condition}, if it needs one


class FeatureFile(pydantic.BaseModel, extra="forbid"):
    features: list[Feature]


def read_features(folder: Path) -> dict[str, str]:
    """Each feature's event, by its name. A table need not have the file."""
    path = folder / "config" / "simulator.yaml"
    if not path.exists():
        return {}
    try:
        listed = FeatureFile.model_validate(YAML(typ="safe").load(path)).features
    except (OSError, YAMLError) as error:
        raise UserError(f"Cannot read {path}: {error}") from None
    except pydantic.ValidationError as error:
        fault = error.errors()[0]
        where = "".join(f"entry {key + 1}: " if isinstance(key, int) else f"{key}: " for key in fault["loc"])
        raise UserError(
            f"{path}: {where}{fault['msg']}. It holds `features:`, each with a name and an event."
        ) from None
    features = {feature.name: feature.event for feature in listed}
    if len(features) < len(listed):
        raise UserError(f"{path}: two features have the same name.")
    return features
