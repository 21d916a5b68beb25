"""YAML as people name and save it, within limits that aliases cannot get round."""

import os
import re
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML, YAMLError, events

from liftoff.readers.text import MB, BadFile, decode, read_bytes

SUFFIXES = (".yaml", ".yml")
LARGEST = 2 * MB
MOST_VALUES = 200_000
DEEPEST = 30
NO_BREAK_SPACING = re.compile(r"(?:^|(?<=[:,-]))[ \xa0]+", re.MULTILINE)  # as in YAML copied from a web page


def find_yaml(folder: Path, stem: str) -> Path | None:
    """The file of this name, with either suffix and in any letter case. STEM.yaml is the first choice."""
    if (usual := folder / f"{stem}.yaml").is_file():
        return usual
    names = [f"{stem}{suffix}".lower() for suffix in SUFFIXES]
    return next((path for path in sorted(folder.glob("*")) if path.name.lower() in names), None)


def read_yaml(path: Path) -> Any:
    return parse_yaml(decode(read_bytes(path, LARGEST), path), path)


def parse_yaml(text: str, name: os.PathLike[str] | str) -> Any:
    text = NO_BREAK_SPACING.sub(lambda spaces: " " * len(spaces[0]), text)
    try:
        _check_extent(text, name)
        return YAML(typ="safe").load(text)
    except YAMLError as error:
        raise BadFile(f"{name}{_fault(error, text)}.") from None
    except (ValueError, TypeError, LookupError, AssertionError) as error:  # from a value such as 2027-13-45
        raise BadFile(f"{name} has a value that YAML cannot read: {error}.") from None


def _check_extent(text: str, name: object) -> None:
    """Goes by the parser's events, and so builds nothing. An alias counts as all that it stands for."""
    values = 0
    anchors: dict[str, tuple[int, int]] = {}  # how many values each has, and in how many levels
    opened: list[tuple[str, int]] = []  # each open list or mapping: its anchor, and the values before it
    levels = [0]  # in the deepest part so far of each
    for event in YAML(typ="safe").parse(text):
        size = depth = 0
        if isinstance(event, events.ScalarEvent):
            size, _ = anchors[event.anchor] = 1, 0
        elif isinstance(event, events.AliasEvent):
            size, depth = anchors.get(event.anchor, (0, 0))
        elif isinstance(event, events.CollectionStartEvent):
            anchors[event.anchor] = 0, DEEPEST + 1  # an alias inside its own anchor has no end
            opened.append((event.anchor, values))
            levels.append(0)
            size = 1
        elif isinstance(event, events.CollectionEndEvent):
            (anchor, before), depth = opened.pop(), levels.pop() + 1
            anchors[anchor] = values - before, depth
        values, levels[-1] = values + size, max(levels[-1], depth)
        if values > MOST_VALUES or len(opened) + depth > DEEPEST:
            fault = f"has over {MOST_VALUES:,} values" if values > MOST_VALUES else f"is nested over {DEEPEST} deep"
            raise BadFile(f"{name}, line {event.start_mark.line + 1}: the file {fault}, counting each alias in full.")


def _fault(error: Any, text: str) -> str:
    if not (mark := getattr(error, "problem_mark", None)):
        return f": {str(error).splitlines()[0]}"
    line = "".join(text.split("\n")[mark.line : mark.line + 1])
    if "\t" in line[: len(line) - len(line.lstrip())]:
        return f", line {mark.line + 1}: YAML is indented with spaces, and this line has a tab"
    if error.problem.startswith("found duplicate key"):
        key = error.problem.removeprefix("found duplicate key ").partition(" with value")[0]
        return f", line {mark.line + 1}: {key} is there already. Put all that belongs to it in one place"
    if error.problem == "found unexpected ':'":
        return f", line {mark.line + 1}: a colon needs a space after it, or else the text needs quotes round it"
    began = f" ({error.context}, from line {error.context_mark.line + 1})" if error.context_mark else ""
    return f", line {mark.line + 1}: {error.problem}{began}"
