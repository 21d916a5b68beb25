"""MPF's connection to the media controller (MC)."""

import asyncio
import contextlib
from functools import partial
from typing import Any

from mpf.core.bcp.bcp_socket_client import BCPClientSocket

from liftoff.backbox.feed import COMMAND, CONNECTED, SLIDE

Message = tuple[str, dict[str, Any]]
Streams = tuple[asyncio.StreamReader, asyncio.StreamWriter]
ONLY_FOR_SLIDES = ("player_vars", "modes", "core_events")
SLIDE_SECTIONS = ("slides", "slide_player", "widgets", "widget_player")
RETRY_S = 0.2
MOST_UNSENT_BYTES = 2**20


class Link(BCPClientSocket):
    """The desktop's: MPF waits for the window, and ends with it."""

    async def connect(self, config: dict[str, Any]) -> bool:
        self.accept_connection(*await self._reach_mc(config))
        return True

    async def _reach_mc(self, config: dict[str, Any]) -> Streams:
        """Our launcher hands over a socket. Started apart, with `mpf game` and `mpf mc`, the two meet on a port."""
        if await_mc := self.machine.options.get("await_mc"):
            return await await_mc()
        while True:
            with contextlib.suppress(OSError):
                reader, writer = await self.machine.clock.open_connection(config["host"], config["port"])
                if writer.get_extra_info("sockname") != writer.get_extra_info("peername"):
                    return reader, writer
                writer.close()  # TCP lets a socket that dials an idle local port reach itself
            await asyncio.sleep(RETRY_S)

    def send(self, bcp_command: str, kwargs: dict[str, Any]) -> None:
        if not self._sender.is_closing():  # MPF would log a warning for each
            super().send(bcp_command, kwargs)

    def send_hello(self) -> None:
        super().send_hello()
        self._announce()

    def _announce(self) -> None:
        self.machine.events.post(CONNECTED, send=partial(self.send, COMMAND))

    async def read_message(self) -> Message:
        """MC asks for a message per player variable, which slows each switch. Only an owner's slides need them."""
        while True:
            try:
                command, arguments = await super().read_message()
            except OSError:
                if self.exit_on_close:
                    self.machine.stop("The window has closed")
                raise
            if command != "monitor_start" or arguments["category"] not in ONLY_FOR_SLIDES or self._has_slides():
                return command, arguments

    def _has_slides(self) -> bool:
        configs = [self.machine.config, *(mode.config for mode in self.machine.modes.values())]
        return any(set(config.get(section) or ()) - {SLIDE} for config in configs for section in SLIDE_SECTIONS)


class CabinetLink(Link):
    """The real machine's: the game never waits for MC, and one that starts late or restarts is brought up to date."""

    def __init__(self, *args: Any) -> None:
        super().__init__(*args)
        self._inbox: asyncio.Queue[Message] = asyncio.Queue()
        self._up = self._behind = False

    async def connect(self, config: dict[str, Any]) -> bool:
        self._keeper = asyncio.ensure_future(self._keep_connected(config))
        return True

    async def read_message(self) -> Message:
        return await self._inbox.get()

    def send(self, bcp_command: str, kwargs: dict[str, Any]) -> None:
        if bcp_command == "reset":  # MPF's boot waits for the answer
            self._inbox.put_nowait(("reset_complete", {}))
            return
        if not self._up or self._sender.is_closing():
            return
        unsent = self._sender.transport.get_write_buffer_size()
        if self._behind and not unsent:
            self._behind = False
            self._announce()
        self._behind |= unsent > MOST_UNSENT_BYTES  # MC is frozen, and must not fill our memory
        if not self._behind:
            super().send(bcp_command, kwargs)

    def stop(self) -> None:
        self._keeper.cancel()
        if self._up:
            super().stop()

    def _receive_goodbye(self) -> None:
        raise ConnectionResetError

    async def _keep_connected(self, config: dict[str, Any]) -> None:
        while True:
            with contextlib.suppress(OSError, ValueError):  # ValueError: a line that MC's death cut short
                self._receiver, self._sender = await self._reach_mc(config)
                try:
                    await self._listen()
                finally:
                    self._up = self._behind = False
                    self._sender.transport.abort()
            await asyncio.sleep(RETRY_S)

    async def _listen(self) -> None:
        self._up = True
        self.send_hello()
        while True:
            self._inbox.put_nowait(await super().read_message())
