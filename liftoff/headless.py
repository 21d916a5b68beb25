"""A table's real rules on MPF's test runner: no screen, and a clock that runs as fast as the CPU allows."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, Self
from unittest.mock import patch

from mpf.core.config_validator import ConfigValidator
from mpf.core.events import EventManager
from mpf.core.placeholder_manager import BasePlaceholderManager
from mpf.core.utility_functions import Util
from mpf.tests import MpfTestCase as runner
from mpf.tests.MpfTestCase import UnitTestConfigLoader

from liftoff.errors import UserError, explain
from liftoff.mpf_ext.core.modes import OUTPUTS
from liftoff.mpf_ext.patches.loading import patch_loading
from liftoff.names import did_you_mean, plain

LISTENERS = tuple(OUTPUTS)


class Headless(runner.MpfTestCase):
    """Use it as a context manager.

    The LISTENERS only present the game, and are left out unless named in `listeners`. The modes all run.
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
        overlays: Sequence[Path] = (),
    ) -> None:
        super().__init__("wait")  # MPF's runner wants the name of a test method
        self.folder, self._platform, self._config = folder.resolve(), platform, config
        self._overlays = [str(path.resolve()) for path in overlays]
        self._left_out = tuple(name for name in LISTENERS if name not in listeners)
        Util.dict_merge(self.machine_config_patches, {"mpf": {"save_machine_vars_to_disk": stored}}, True, False)
        Util.dict_merge(self.machine_config_patches, patches or {}, False, False)

    def __enter__(self) -> Self:
        patch_loading()
        try:
            with patch.object(runner, "UnitTestConfigLoader", self._loader):
                self.setUp()
        except Exception as error:
            raise UserError(explain(error)) from error
        self.cabinet = self.machine.cabinet
        return self

    def __exit__(self, *exception: object) -> None:
        if not self.loop.is_closed():
            devices = [one for kind in self.machine.device_manager.collections.values() for one in kind.values()]
            self.tearDown()
            # MPF keeps these on its classes, and through them every machine that was ever booted.
            ConfigValidator.build_spec.cache_clear()
            EventManager.get_event_and_condition_from_string.cache_clear()
            BasePlaceholderManager.parse_conditional_template.cache_clear()
            for device in devices:
                for kind in type(device).__mro__:
                    vars(kind).get("attribute_futures", {}).pop(device, None)

    def get_machine_path(self) -> str:
        return str(self.folder)

    def get_config_file(self) -> str:
        return self._config

    def get_platform(self) -> str | None:
        return self._platform

    def get_options(self) -> dict[str, Any]:
        return super().get_options() | {"debug": False, "left_out": self._left_out}

    def _loader(self, folder: str, files: list[str], *patches: Any) -> Any:
        """MPF's runner takes only one config file."""
        return UnitTestConfigLoader(folder, [*files, *self._overlays], *patches)

    @staticmethod
    def unittest_verbosity() -> int:
        return 0

    def wait(self, seconds: float) -> None:
        self.advance_time_and_run(seconds)

    def set_page(self, page: int | str, value: int | str) -> None:
        """Set a self-test page, by its number, name or label. A setting's value may be given in its own words."""
        pages = self.cabinet.self_test.pages
        wanted = plain(page).removeprefix("page").lstrip("0")
        for step in pages:
            if wanted == str(step.number) or plain(page) in (plain(step.name), plain(step.title)):
                step.enter_value(value)
                return
        advice = did_you_mean(page, (name for step in pages for name in (step.name, step.title)))
        raise UserError(f"{self.folder.name} has no page {page}.{advice} Its pages are listed in docs/operator.md.")
