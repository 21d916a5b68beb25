"""MPF asks platforms and devices for the spec of their sections, but has no way to learn of a new config player."""

from typing import Any

from mpf.core.config_spec_loader import ConfigSpecLoader
from mpf.core.file_manager import FileManager

from liftoff.mpf_ext.patches.shared_config import SHARED

SECTIONS = SHARED / "sections.yaml"


def our_sections() -> dict[str, Any]:
    return dict(ConfigSpecLoader.process_config_spec(FileManager.load(str(SECTIONS), False, True), "root"))
