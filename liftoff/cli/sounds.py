"""`liftoff sounds`."""

import sys
from collections import defaultdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from liftoff.cli.options import Overlays
from liftoff.errors import UserError
from liftoff.names import printable
from liftoff.paths import data_folder, table_folder

if TYPE_CHECKING:
    from liftoff.sound.card import Library
    from liftoff.sound.cue_map import CueMap

NAME_WIDTH = 38


def command(
    table: Annotated[str, typer.Argument(help="solarsystem23, supersonic2022, or the path of a machine folder.")],
    card: Annotated[
        Path | None,
        typer.Option(help="Try this folder of NNN_Name.wav files in place of your own.", exists=True, file_okay=False),
    ] = None,
    export: Annotated[
        Path | None, typer.Option(help="Write every sound to this empty folder, ready for a WAV Trigger.")
    ] = None,
    config: Overlays = None,
) -> None:
    """List each sound cue with the file that will play, or export a card."""
    from liftoff.sound.card import unnumbered_sounds

    folder = table_folder(table)
    cue_map, library, card = _load(folder, config or [], card)
    if export:
        from liftoff.sound.export import export as write_card

        size = write_card((library[number] for number in sorted(library)), export)
        print(f"Wrote {len(library)} sounds ({size / 1e6:,.0f} MB) to {printable(export)}.")
    else:
        _list(cue_map, library)
    if card:
        own = sum(sound.from_card for sound in library.values())
        print(f"{own} from the card in {printable(card)}, and {len(library) - own} built in.")
    else:
        print(f"All are built in. To use your own, copy them into {data_folder() / folder.name / 'sounds'}")
    if library.unused:
        print(f"On the card, but never played by this table: {_spans(library.unused)}")
    if card and (names := unnumbered_sounds(card)):
        print(f"On the card, but with no number at the start of the name: {printable(', '.join(names))}")
    sys.stdout.flush()
    for fault in library.faults:
        print(fault, file=sys.stderr)


def _load(folder: Path, overlays: list[Path], card: Path | None) -> tuple[CueMap, Library, Path | None]:
    from liftoff.headless import Headless
    from liftoff.sound.card import card_folder

    patches = {"mpf": {"paths": {"sound_card": str(card.resolve())}}} if card else {}
    with Headless(folder, listeners=("sound",), overlays=overlays, patches=patches) as table:
        if "sound" not in table.machine.modes:
            raise UserError(f"{folder.name} has no mode named sound.")
        sound = table.machine.modes["sound"]
        return sound.cue_map, sound.library, card or card_folder(folder, table.machine.config)


def _list(cue_map: CueMap, library: Library) -> None:
    causes: dict[int, dict[str, None]] = defaultdict(dict)
    for number, _, cause in cue_map.uses():
        causes[number][cause] = None
    print(f"{'No.':>4}  {'Role':<7}  {'From':<8}  {'Seconds':>7}  {'File':<{NAME_WIDTH}}  Played by")
    for number, role in sorted(cue_map.roles().items()):
        if sound := library.get(number):
            origin, name = "card" if sound.from_card else "built in", printable(sound.path.name)
            file = f"{origin:<8}  {sound.seconds:>7.2f}  {name:<{NAME_WIDTH}}"
        elif role != "music":
            file = f"{'':<8}  {'':>7}  {'(none: silence)':<{NAME_WIDTH}}"
        else:
            continue
        print(f"{number:>4}  {role:<7}  {file}  {', '.join(causes[number])}")
    print()
    for kind, music in cue_map.music.items():
        if room := [number for numbers in music.songs or music.loops for number in numbers if number not in library]:
            print(f"Room for more {kind} music: {_spans(room)}")


def _spans(numbers: list[int]) -> str:
    present = set(numbers)
    firsts, lasts = (sorted(n for n in present if n + step not in present) for step in (-1, 1))
    return ", ".join(str(a) if a == b else f"{a}-{b}" for a, b in zip(firsts, lasts, strict=True))
