"""What to run, and how."""

import logging
import socket
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from mpf.core.config_loader import YamlMultifileConfigLoader

from liftoff.paths import data_folder


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


@dataclass
class Launch:
    """The fields from `configfile` to `force_assets_load` are MPF's own command-line options."""

    folder: Path
    configfile: list[str] = field(default_factory=lambda: ["config.yaml"])
    bcp: bool = True
    text_ui: bool = False
    force_platform: str | None = None
    no_sound: bool = False
    no_load_cache: bool = False
    force_assets_load: bool = False
    console_level: int = logging.WARNING
    file_level: int = logging.WARNING
    mpf_log: str | None = None
    mc_log: str | None = None
    link_port: int = field(default_factory=free_port)

    def options(self) -> dict[str, Any]:
        return vars(self) | {"production": False, "platform_integration_test": False}

    def log_path(self, process: str) -> Path:
        chosen = self.mpf_log if process == "mpf" else self.mc_log
        return self.folder / chosen if chosen else data_folder() / self.folder.name / "logs" / f"{process}.log"

    def load(self, method: str) -> Any:
        def attempt(store_cache: bool) -> Any:
            loader = YamlMultifileConfigLoader(str(self.folder), self.configfile, not self.no_load_cache, store_cache)
            return getattr(loader, method)()

        try:
            return attempt(store_cache=True)
        except OSError:  # a full or read-only disk must not stop the game
            return attempt(store_cache=False)
