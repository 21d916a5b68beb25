"""What a table may set in modes/cabinet/config/cabinet.yaml."""

from pydantic import Field

from liftoff.cabinet.tuning import Duration, Ms, Names, Tuning


class KickerOptions(Tuning):
    eject_after: Ms


class StagingOptions(Tuning):
    after_reset: Ms = 125
    step: Duration = 100  # between knock-downs
    pulse: Duration | None = None
    in_place_of: Duration = 25  # a coil of any other strength gets its own, and not `pulse`


class BankOptions(Tuning):
    deaf_at_ball_start: Ms = 400
    reset_coils: dict[str, str] = {}  # by the tag of a bank's switches, where the coil is not named after it
    knock_down_coils: dict[str, str] = {}  # by switch, in the order that targets are spotted
    staging: StagingOptions = StagingOptions()


class BonusOptions(Tuning):
    limit: int = Field(default=39, ge=1)
    unit_points: int = Field(default=1000, ge=0)
    wait: Ms = 200  # before each unit, less `hurry` for every unit left
    hurry: Ms = 3


class SelfTestOptions(Tuning):
    restart_page: int | None = None
    pages_on_credit_digits_from: int | None = None


class EepromCell(Tuning):
    at: int = Field(ge=0)
    size: int = Field(default=1, ge=1, le=4)  # bytes, lowest first
    unset: int | None = None  # besides all ones


class PracticeStart(Tuning):
    name: str
    each: str | None = None  # a lookup: there is a start for each row, whose name stands in for {row}
    variables: dict[str, int | str]  # that each player begins with


class CabinetOptions(Tuning):
    kickers: dict[str, KickerOptions] = {}
    drop_bank: BankOptions = BankOptions()
    bonus: BonusOptions = BonusOptions()
    self_test: SelfTestOptions = SelfTestOptions()
    skill_shot_ignores: Names = []  # switches or tags that leave the skill shot running
    repeat_guards: dict[str, Ms] = {}  # switch or tag: a closure this soon after the last is ignored
    tilt_counts_in_skill_shot: bool = True
    start_heeded_while_tilted: bool = True
    extra_balls_per_ball: int | None = Field(default=None, ge=0)
    ones_digit: str | None = None  # a player variable, 0 to 9, that is shown as the last digit of the score
    ball_search_after: Ms = Field(default=35_000, ge=5000)
    practice: list[PracticeStart] = []
    eeprom: dict[str, EepromCell] = {}  # by page name: where `liftoff import` finds the standalone game's value
