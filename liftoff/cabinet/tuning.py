"""A mode's `mode_settings`, checked at boot and read as typed values."""

from typing import Annotated, Any, get_type_hints

import pydantic
from mpf.core.utility_functions import Util

from liftoff.errors import UserError, mistake_in
from liftoff.mpf_ext.core.modes import OrderlyMode
from liftoff.names import did_you_mean


def _milliseconds(value: object) -> int:
    try:
        return Util.string_to_ms(str(value).replace(" ", ""))
    except ValueError:
        raise ValueError(f"{value!r} is not a time such as 500ms or 2.5s") from None


def _names(value: object) -> object:
    return Util.string_to_list(value) if isinstance(value, str) else value


Ms = Annotated[int, pydantic.BeforeValidator(_milliseconds), pydantic.Field(ge=0)]
Duration = Annotated[Ms, pydantic.Field(gt=0)]
Points = Annotated[int, pydantic.Field(ge=0, multiple_of=10)]  # the match and a rank digit rely on a final 0
Count = Annotated[int, pydantic.Field(ge=0)]
Goal = Annotated[int, pydantic.Field(ge=1)]
Names = Annotated[list[str], pydantic.BeforeValidator(_names)]  # a YAML list, or MPF's comma-separated form


class Tuning(pydantic.BaseModel):
    model_config = pydantic.ConfigDict(extra="forbid", frozen=True, defer_build=True)


def read_tuning(kind: type[Tuning], settings: object, mode: str, *section: str) -> Any:
    try:
        return kind.model_validate(settings)
    except pydantic.ValidationError as error:
        faults = (": ".join(map(str, [*section, *fault["loc"], fault["msg"]])) for fault in error.errors())
        raise mistake_in(mode, "; ".join(faults)) from None


class TunedMode(OrderlyMode):
    """Annotate `tuning` with a Tuning subclass, and it is filled from `mode_settings`."""

    tuning: Tuning

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.tuning = read_tuning(get_type_hints(type(self))["tuning"], self.config["mode_settings"] or {}, self.name)

    def mistake(self, message: str) -> UserError:
        """An error to raise about this mode's YAML."""
        return mistake_in(self.name, message)

    def device(self, collection: str, name: str) -> Any:
        """The device that this mode's YAML names."""
        if name not in (devices := getattr(self.machine, collection)):
            raise self.mistake(f"there is no {name!r} under {collection}:{did_you_mean(name, devices.keys())}")
        return devices[name]
