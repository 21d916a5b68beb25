"""MPF's cache of parsed YAML goes by dates, and ignores a file put back from a backup. Ours goes by what files say."""

import contextlib
import hashlib
import os
import pickle
from importlib.resources import files
from pathlib import Path
from typing import Any

from mpf.core.config_processor import ConfigProcessor
from mpf.core.utility_functions import Util

from liftoff import __version__
from liftoff.mpf_ext.patches.edited_yaml import ConfigFiles
from liftoff.mpf_ext.patches.more_sections import SECTIONS, our_sections
from liftoff.paths import cache_folder
from liftoff.readers.text import read_bytes
from liftoff.readers.yaml_files import LARGEST

Digests = dict[str, bytes]

_parse_spec = ConfigProcessor.load_config_spec


def _digest(content: bytes) -> bytes:
    return hashlib.sha256(content).digest()


def _digest_now(path: str) -> bytes:
    return _digest(read_bytes(Path(path), LARGEST))


def _recall(processor: Any, cache: Path) -> Any:
    """What was kept, if every file that it came from still says the same."""
    if processor._load_cache:
        with contextlib.suppress(Exception):  # a damaged pickle can raise anything
            value, digests = pickle.loads(cache.read_bytes())
            if all(_digest_now(path) == digest for path, digest in digests.items()):
                return value
    return None


def _keep(processor: Any, cache: Path, value: Any, digests: Digests) -> Any:
    if processor._store_cache:
        with contextlib.suppress(OSError):  # a full or read-only disk must not stop the game
            cache.parent.mkdir(parents=True, exist_ok=True)
            cache.write_bytes(pickle.dumps((value, digests)))
    return value


def _cache_for(*paths: str) -> Path:
    name = hashlib.sha256(
        b"\0".join([__version__.encode(), *(os.fsencode(Path(path).absolute()) for path in (str(SECTIONS), *paths))])
    ).hexdigest()
    return cache_folder() / f"{name[:32]}.pickle"


def _load_files(
    processor: Any,
    filenames: list[str],
    config_type: str,
    ignore_unknown_sections: bool = False,
    config_spec: Any = None,
) -> Any:
    cache = _cache_for(*filenames)
    if (config := _recall(processor, cache)) is not None:
        return config
    reader = ConfigFiles(processor, config_type, ignore_unknown_sections, config_spec)
    config = reader.merged(list(map(Path, filenames)))
    return _keep(processor, cache, config, {str(path): _digest(content) for path, content in reader.contents})


def _load_spec(processor: Any) -> Any:
    """Our platforms add their own sections to it."""
    platforms = Path(str(files("mpf_platforms"))).glob("*/platform.py")
    sources = [processor._get_config_spec_file(), *map(str, (SECTIONS, *platforms))]
    cache = _cache_for(*sorted(sources))
    if not (spec := _recall(processor, cache)):
        spec = Util.dict_merge(_parse_spec(ConfigProcessor(False, False)), our_sections())
        _keep(processor, cache, spec, {path: _digest_now(path) for path in sources})
    return spec


def use_private_cache() -> None:
    ConfigProcessor.load_config_files_with_cache = _load_files
    ConfigProcessor.load_config_spec = _load_spec
