"""The `rpu` platform with no board. It opens no port, and refuses each config that the real one would."""

from contextlib import AbstractContextManager, nullcontext

from mpf_platforms.rpu.platform import RpuPlatform


class Rehearsal(RpuPlatform):
    def _refusing_to_boot(self) -> AbstractContextManager[None]:  # type: ignore[override]
        return nullcontext()

    async def _meet_board(self) -> None:
        pass

    async def start(self) -> None:
        self._check_devices()
