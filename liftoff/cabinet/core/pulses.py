"""Pulse strengths that the owner has tried and kept, in place of those in the config."""

from typing import Any

from liftoff.cabinet.core.part import Part

LONGEST_MS = 100  # the RPU board's limit


def longest_pulse(coil: Any) -> int:
    return min(LONGEST_MS, coil.config["max_pulse_ms"] or LONGEST_MS)


class Pulses(Part):
    def setup(self) -> None:
        self.machine.events.add_handler("init_phase_3", self.apply)

    def keep(self, coil: Any, ms: int) -> None:
        kept = {name: pulse for name, pulse in self.variables["pulses"].items() if name != coil.name}
        if ms != coil.configured_ms:
            kept[coil.name] = {"ms": ms, "in_place_of": coil.configured_ms}
        self.variables["pulses"] = kept
        self.apply()

    def apply(self, **kwargs: Any) -> None:
        """A config that has been changed since has the last word, for it may have been weakened to spare the coil."""
        for coil in self.machine.coils.values():
            kept = self.variables["pulses"].get(coil.name)
            stands = kept and kept["in_place_of"] == coil.configured_ms
            coil.kept_ms = min(kept["ms"], longest_pulse(coil)) if stands else None
