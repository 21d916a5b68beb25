"""Keeps MPF's persistent machine variables in the user's data folder, in place of MPF's own data manager."""

import contextlib
import os
from collections.abc import Callable, Collection
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import Any

from liftoff.cabinet.core.part import Part
from liftoff.cabinet.storage.stored_values import StoredValues
from liftoff.cabinet.storage.values import defaults
from liftoff.paths import data_folder

CHECK_MS = 50
RETRY_MS = 5000
LAST_SCORES = [f"player{number}_score" for number in range(1, 5)]  # MPF makes these persistent as a game ends


class Storage(Part):
    def setup(self) -> None:
        self.folder = self._choose_folder()
        self.notices: list[str] = []  # what was wrong with the files at this boot
        self.remarks: list[str] = []  # what in them was passed over
        self._writer = ThreadPoolExecutor(1)  # a slow SD card must not stall the game
        self._writing: Future[None] | None = None
        self._claim = contextlib.ExitStack()
        self._unsaved: dict[str, Any] | None = None
        self.allowed: dict[str, Collection[Any]] = {
            entry.machine_var: [*entry.values, entry.default] for entry in self.settings.get_settings()
        }
        self._declared = [*self.values(), *LAST_SCORES]
        values = {name: value for name, value in defaults().items() if not self.variables.is_machine_var(name)}
        if self.folder:
            values |= self._load(self.folder)
        self._set(values)
        self.variables["storage_fault"] = ""
        if self.folder:
            self.variables.machine_var_data_manager = self
            self.machine.events.add_handler("shutdown", self._shut_down, priority=-1000)
            if self._file.faults:
                self._changed(self.values())

    @property
    def platform(self) -> str:
        return self.machine.options["force_platform"] or self.machine.config["hardware"]["platform"][0]

    def _choose_folder(self) -> Path | None:
        """Each table and platform has its own. Under MPF's test runner nothing is kept unless LIFTOFF_DATA is set."""
        under_test = hasattr(self.machine, "test_config_patches")
        if not self.machine.config["mpf"]["save_machine_vars_to_disk"] or (
            under_test and not os.getenv("LIFTOFF_DATA")
        ):
            return None
        return data_folder() / Path(self.machine.machine_path).resolve().name / self.platform

    def file_in(self, folder: Path) -> StoredValues:
        return StoredValues(folder, self.allowed, self._declared)

    def values(self) -> dict[str, Any]:
        return {name: entry["value"] for name, entry in self.variables.machine_vars.items() if entry["persist"]}

    def save_all(self, data: object) -> None:
        """MPF calls this whenever a persistent variable changes."""
        self._changed(self.values())

    def text(self) -> str:
        """What stored.json holds, or is about to."""
        return self._file.text(self.values())

    def take_over(self, file: StoredValues, values: dict[str, Any]) -> None:
        """Replace everything with the values that were loaded from another file."""
        self._file.keep_unknown_of(file)
        settings = {entry.machine_var: entry.default for entry in self.settings.get_settings()}
        unset = {name: value for name, value in settings.items() if self.variables.is_machine_var(name)}
        self._set(defaults() | unset | values)
        self._changed(self.values())

    def _set(self, values: dict[str, Any]) -> None:
        for name in (*defaults(), *values):
            self.variables.configure_machine_var(name, persist=True)
        for name, value in values.items():
            self.variables[name] = value

    def in_background(self, job: Callable[[], None]) -> None:
        self._writer.submit(job)

    def _load(self, folder: Path) -> dict[str, Any]:
        self._file = self.file_in(folder)
        with contextlib.ExitStack() as claim:
            claim.enter_context(self._file.claimed())
            values = self._file.load()
            self._claim = claim.pop_all()
        self.notices, self.remarks = self._file.faults, self._file.remarks
        for notice in (*self.notices, *self.remarks):
            self.cabinet.warning_log("%s", notice)
        return values

    def _changed(self, values: dict[str, Any]) -> None:
        if self._unsaved is None:  # all that one switch changes goes into one write
            self.machine.clock.loop.call_soon(self._write)
        self._unsaved = values

    def _write(self) -> None:
        if self._unsaved is not None:
            if self._writing:
                self._writing.cancel()  # still queued, and now out of date
            self._writing = self._writer.submit(self._file.save, self._unsaved)
            self._unsaved = None
            self.machine.delay.reset(CHECK_MS, self._check, "storage")

    def _check(self) -> None:
        assert self._writing
        if not self._writing.done():
            self.machine.delay.reset(CHECK_MS, self._check, "storage")
        elif error := self._writing.exception():
            fault = f"Cannot save to {self.folder}: {getattr(error, 'strerror', error)}"
            if fault != self.variables["storage_fault"]:
                self.cabinet.warning_log("%s", fault)
            self.variables["storage_fault"] = fault
            self.machine.delay.reset(RETRY_MS, lambda: self._changed(self.values()), "storage")
        else:
            self.variables["storage_fault"] = ""
            self.post("data_saved")

    def _shut_down(self, **kwargs: Any) -> None:
        if self.variables["storage_fault"]:
            self._unsaved = self.values()
        self._write()
        self._writer.shutdown()
        self.machine.delay.remove("storage")
        self._claim.close()
