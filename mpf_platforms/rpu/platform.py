"""The MPF platform for the RPU board."""

from mpf.core.platform import BasePlatform

CONFIG_SPEC = """
__valid_in__: machine
__type__: config
port: single|str|None
extra_scans: single|bool|false
connect_timeout: single|secs|8s
display_flash_frequency: single|float(0.1,20)|1.0
display_flash_duty: single|float(0.05,0.95)|0.5
debug: single|bool|false
console_log: single|enum(none,basic,full)|basic
file_log: single|enum(none,basic,full)|basic
"""


class RpuPlatform(BasePlatform):
    @classmethod
    def get_config_spec(cls) -> tuple[str, str]:
        return CONFIG_SPEC, "rpu"
