"""What to run, and how."""

import logging
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from mpf.core.config_loader import YamlMultifileConfigLoader

from liftoff.mpf_ext.patches.loading import patch_loading
from liftoff.paths import cache_folder, data_folder


@dataclass
class Launch:
    """The fields from `configfile` to `create_config_cache` are MPF's own command-line options."""

    folder: Path
    configfile: list[str] = field(default_factory=lambda: ["config.yaml"])
    bcp: bool = True
    text_ui: bool = False
    force_platform: str | None = None
    no_sound: bool = False
    no_load_cache: bool = False
    force_assets_load: bool = False
    production: bool = False
    create_config_cache: bool = True
    console_level: int = logging.WARNING
    file_level: int = logging.WARNING
    mpf_log: str | None = None
    mc_log: str | None = None
    monitor: bool = False  # open MPF Monitor's port
    console: tuple[str, int] | None = None  # the address and port of the owner's console
    rpu_port: str | None = None
    keeps_data: bool = True  # or else it neither reads nor writes the table's settings, audits and scores

    def options(self) -> dict[str, Any]:
        return vars(self) | {"platform_integration_test": False}

    def log_path(self, process: str) -> Path:
        chosen = {"mpf": self.mpf_log, "mc": self.mc_log}.get(process)
        home = data_folder() if self.keeps_data else cache_folder()
        return self.folder / chosen if chosen else home / self.folder.name / "logs" / f"{process}.log"

    def load(self, method: str) -> Any:
        patch_loading()
        loader = YamlMultifileConfigLoader(
            str(self.folder), self.configfile, not self.no_load_cache, self.create_config_cache
        )
        return getattr(loader, method)()
