"""What a table stores, and what each value may be."""

import copy
from collections.abc import Collection
from typing import Annotated, Any

import pydantic

from liftoff.cabinet.core.pulses import LONGEST_MS
from liftoff.cabinet.money.credits import MOST_CREDITS

Count = Annotated[int, pydantic.Field(ge=0, lt=10**15)]
Strict = pydantic.ConfigDict(strict=True, validate_assignment=True, extra="allow", defer_build=True)


class BestScore(pydantic.BaseModel):
    model_config = Strict
    score: Count
    date: Annotated[str, pydantic.Field(pattern=r"^\d{4}-\d\d-\d\d$")]
    initials: Annotated[str, pydantic.Field(max_length=3)] = ""


class KeptPulse(pydantic.BaseModel):
    model_config = Strict
    ms: Annotated[int, pydantic.Field(ge=1, le=LONGEST_MS)]
    in_place_of: Count


class Values(pydantic.BaseModel):
    """The cabinet's own stored machine variables. Settings, and a table's persistent variables, stand beside them."""

    model_config = Strict
    replay_level_1: Count = 0
    replay_level_2: Count = 0
    replay_level_3: Count = 0
    high_score: Count = 10_000
    credits: Annotated[int, pydantic.Field(ge=0, le=MOST_CREDITS)] = 0
    audit_plays: Count = 0
    audit_replays: Count = 0
    audit_high_scores: Count = 0
    audit_coins_1: Count = 0
    audit_coins_2: Count = 0
    audit_coins_3: Count = 0
    link_losses: Count = 0
    part_paid: dict[str, Count] = {}
    quiet_games: dict[str, Count] = {}
    unseen_faults: dict[str, str] = {}
    data_faults: list[str] = []
    last_game: Annotated[list[Count], pydantic.Field(max_length=4)] = []
    best_scores: list[BestScore] = []
    pulses: dict[str, KeptPulse] = {}


def defaults() -> dict[str, Any]:
    return {name: copy.copy(field.default) for name, field in Values.model_fields.items()}


def bad_names(values: dict[str, Any], settings: dict[str, Collection[Any]]) -> dict[str, str]:
    """The values that are of the wrong type or out of range, each with what it should be."""
    bad = {
        name: f"it should be one of {', '.join(map(str, dict.fromkeys(allowed)))}"
        for name, allowed in settings.items()
        if name in values and not any(values[name] == one and type(values[name]) is type(one) for one in allowed)
    }
    try:
        Values.model_validate(values)
    except pydantic.ValidationError as error:
        for fault in error.errors():
            is_date = fault["type"] == "string_pattern_mismatch"
            bad[str(fault["loc"][0])] = (
                "a date should be YYYY-MM-DD" if is_date else fault["msg"].replace("Input", "it")
            )
    return bad
