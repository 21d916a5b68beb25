"""A table's real rules on MPF's test runner: no screen, and a clock that runs as fast as the CPU allows."""

from pathlib import Path
from typing import Any, Self

from mpf.tests import MpfTestCase as runner

from liftoff.errors import UserError, explain
from liftoff.mpf_ext.patches.loading import patch_loading

LISTENERS = ("lamps", "displays", "sound", "backbox")


class Headless(runner.MpfTestCase):
    """Use it as a context manager.

    Modes whose names begin with one of LISTENERS only present the game, and are left out unless named in `listeners`.
    Nothing is read from or written to the user's data unless `stored` is set.
    """

    __test__ = False

    def __init__(
        self,
        folder: Path,
        platform: str | None = "virtual",
        listeners: tuple[str, ...] = (),
        stored: bool = False,
        config: str = "config.yaml",
        patches: dict[str, Any] | None = None,
    ) -> None:
        super().__init__()
        self.folder, self._platform, self._config = folder.resolve(), platform, config
        self._left_out = tuple(name for name in LISTENERS if name not in listeners)
        self.machine_config_patches["mpf"]["save_machine_vars_to_disk"] = stored
        self.machine_config_patches.update(patches or {})

    def __enter__(self) -> Self:
        patch_loading()
        try:
            self.setUp()
        except Exception as error:
            raise UserError(explain(error)) from error
        self.cabinet = self.machine.cabinet
        return self

    def __exit__(self, *exception: object) -> None:
        if not self.loop.is_closed():
            self.tearDown()

    def runTest(self) -> None:
        """MPF's runner looks for a test method."""

    def get_machine_path(self) -> str:
        return str(self.folder)

    def get_config_file(self) -> str:
        return self._config

    def get_platform(self) -> str | None:
        return self._platform

    def get_options(self) -> dict[str, Any]:
        return super().get_options() | {"debug": False}

    def _early_machine_init(self, machine: Any) -> None:
        machine.config["modes"] = [name for name in machine.config["modes"] if not name.startswith(self._left_out)]

    @staticmethod
    def unittest_verbosity() -> int:
        return 0

    def wait(self, seconds: float) -> None:
        self.advance_time_and_run(seconds)

    def set_page(self, page: int | str, value: int) -> None:
        """Set a self-test page, by its number or its name."""
        for step in self.cabinet.self_test.pages:
            if str(page).strip().lower() in (str(step.number), step.name):
                step.enter_value(value)
                return
        raise UserError(f"{self.folder.name} has no page {page}. Its pages are listed in docs/operator.md.")
