"""Stops time for everything on an asyncio loop."""

import asyncio


class Pause:
    """While it is on, the loop's clock stands still: no timer fires, but sockets are still served."""

    def __init__(self, loop: asyncio.AbstractEventLoop) -> None:
        self._loop, self._host_time = loop, loop.time
        self._lost = 0.0
        self._frozen_at: float | None = None

    @property
    def on(self) -> bool:
        return self._frozen_at is not None

    def set(self, on: bool) -> None:
        if on and self._frozen_at is None:
            self._frozen_at = self._time()
            self._loop.time = self._time  # type: ignore[method-assign]
        elif not on and self._frozen_at is not None:
            self._lost, self._frozen_at = self._host_time() - self._frozen_at, None

    def _time(self) -> float:
        return self._host_time() - self._lost if self._frozen_at is None else self._frozen_at
