"""What the monitor says, as a table writes it in its `backbox` mode and in each mode's `backbox:` section."""

import logging
import re
from string import Formatter
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, ConfigDict, Field

from liftoff.cabinet.tuning import Names, Tuning
from liftoff.names import in_words

log = logging.getLogger("Backbox")
FIELD = re.compile(r"\{(.+?)\}")
Tone = Literal["accent", "secondary", "good", "warning", "bad"]


class Entry(Tuning):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    when: str = ""


class Objective(Entry):
    heading: str
    text: str
    hint: str = ""
    shots: Names = []  # the switches or tags that it asks for, which may have {fields}
    timer: str = ""  # a player variable that holds seconds
    rounded: Literal["up", "down"] = "up"  # so that the timer agrees with a score display that also shows it
    figures: dict[str, str] = Field(default={}, max_length=2)


class Badge(Entry):
    text: str
    tone: Tone = "secondary"


class Caption(Entry):
    text: str
    detail: str = ""
    tone: Tone = "accent"


class Page(Entry):
    heading: str
    lines: list[str] = Field(min_length=1, max_length=4)


def _listed(value: object) -> object:
    return value if isinstance(value, list) else [value]


class Script(Tuning):
    words: dict[str, str] = {}
    objectives: list[Objective] = []
    badges: list[Badge] = []
    captions: dict[str, Annotated[list[Caption], BeforeValidator(_listed)]] = {}
    pages: list[Page] = []

    def entries(self) -> list[Entry]:
        captions = [caption for choices in self.captions.values() for caption in choices]
        return [*self.objectives, *self.badges, *captions, *self.pages]


class Values(dict[str, Any]):
    """As with MPF's player variables, a name that has not been set is 0."""

    def __contains__(self, name: object) -> bool:
        return True

    def __missing__(self, name: str) -> int:
        return 0


class Writer(Formatter):
    """Fills in a script's entries. A `when`, and each {field} of a text, is an MPF expression."""

    def __init__(self, machine: Any) -> None:
        self._manager = machine.placeholder_manager
        self._words: dict[str, str] = {}
        self._templates: dict[str, Any] = {}
        self._reported: set[str] = set()

    def add(self, script: Script) -> None:
        """Raises ValueError for a text that cannot be parsed."""
        self._words |= script.words
        for entry in script.entries():
            self._compile(entry.when or "True")
            self._each_text(entry.model_dump(exclude={"when"}), self._check)

    def applies(self, entry: Entry, values: Values) -> bool:
        return not entry.when or bool(self._evaluate(entry.when, values))

    def write(self, entry: Entry, values: Values) -> dict[str, Any]:
        texts = {name: part for name, part in vars(entry).items() if name not in ("when", "shots")}
        return self._each_text(texts, lambda text: self._fill(text, values))

    def shots(self, objective: Objective, values: Values) -> list[str]:
        """With each field as it is, and not in words."""
        return [FIELD.sub(lambda field: str(self._evaluate(field[1], values)), shot) for shot in objective.shots]

    def first(self, entries: list[Any], values: Values) -> dict[str, Any] | None:
        return next((self.write(entry, values) for entry in entries if self.applies(entry, values)), None)

    def every(self, entries: list[Any], values: Values) -> list[dict[str, Any]]:
        return [self.write(entry, values) for entry in entries if self.applies(entry, values)]

    def get_field(self, field_name: str, args: Any, kwargs: Any) -> tuple[Any, str]:
        value = self._evaluate(field_name, kwargs)
        if isinstance(value, str):
            value = self._words.get(value) or in_words(value)
        return value, field_name

    def _each_text(self, part: Any, change: Any) -> Any:
        if isinstance(part, dict):
            return {name: self._each_text(item, change) for name, item in part.items()}
        return [change(item) for item in part] if isinstance(part, list) else change(part)

    def _check(self, text: str) -> None:
        try:
            fields = [field for _, field, _, _ in self.parse(text) if field is not None]
        except ValueError:
            raise ValueError(f"the braces in {text!r} do not pair up") from None
        for field in fields:
            self._compile(field)

    def _compile(self, expression: str) -> None:
        try:
            self._templates[expression] = self._manager.build_raw_template(expression, 0)
        except AssertionError, SyntaxError, IndexError:
            raise ValueError(f"{expression!r} is not an expression") from None

    def _fill(self, text: str, values: Values) -> str:
        try:
            return self.vformat(text, (), values) if "{" in text else text
        except (ValueError, TypeError) as error:
            self._report(text, error)
            return text

    def _evaluate(self, expression: str, values: Values) -> Any:
        try:
            return self._templates[expression].evaluate(values)
        except Exception as error:
            self._report(expression, error.__cause__ or error)
            return 0

    def _report(self, text: str, error: BaseException) -> None:
        """A slip in a caption must not end somebody's game."""
        if text not in self._reported:
            self._reported.add(text)
            log.warning("The monitor's %r cannot be worked out: %s", text, error)
