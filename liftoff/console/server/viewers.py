"""The WebSocket. Each viewer is sent the latest news when it is ready for it, so a slow one holds up nobody."""

import asyncio
import contextlib

from aiohttp import WSMsgType, web

from liftoff.console.server.console import FOR_THE_OWNER, Console
from liftoff.serving import PATIENCE_S

LONGEST_MESSAGE = 200
NOT_PAIRED = 4001


class Viewers:
    def __init__(self, console: Console) -> None:
        self._console = console
        self._tokens: dict[asyncio.Event, str] = {}  # of the viewers that have shown one

    async def serve(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(heartbeat=2 * PATIENCE_S, max_msg_size=LONGEST_MESSAGE, compress=False)
        await socket.prepare(request)
        self._console.viewers.add(news := asyncio.Event())
        sending = asyncio.create_task(self._send(request, socket, news))
        try:
            async for message in socket:  # the only one is the owner's token
                if message.type != WSMsgType.TEXT or news in self._tokens or not self._console.devices.of(message.data):
                    await socket.close(code=NOT_PAIRED)
                    break
                self._tokens[news] = message.data
                self._console.machine.tell("watch", watched=True)
                news.set()
        finally:
            sending.cancel()
            self._console.viewers.discard(news)
            if self._tokens.pop(news, None) and not self._tokens:
                self._console.machine.tell("watch", watched=False)
                self._console.texts.pop("machine", None)
        return socket

    async def _send(self, request: web.Request, socket: web.WebSocketResponse, news: asyncio.Event) -> None:
        sent: dict[str, str] = {}
        with contextlib.suppress(ConnectionError, TimeoutError):
            while True:
                news.clear()
                is_owner = news in self._tokens
                if is_owner and not self._console.devices.of(self._tokens[news]):
                    await socket.close(code=NOT_PAIRED)
                    return
                for topic, text in list(self._console.texts.items()):
                    if text is not sent.get(topic) and (is_owner or topic not in FOR_THE_OWNER):
                        async with asyncio.timeout(PATIENCE_S):
                            await socket.send_str(text)
                        sent[topic] = text
                await news.wait()
        if request.transport:
            request.transport.abort()
