"""Joins MPF to its media controller or its console with a pair of sockets. With no port, no other program can join."""

import asyncio
import socket
import sys

READY = b"\n"


class Exchange:
    """MPF starts with one end of the first peer's pair. Each later peer has a new pair, and MPF is sent its end."""

    def __init__(self) -> None:
        self._supervisors_end, self._mpfs_end = socket.socketpair()
        self._first: socket.socket | None = None
        self._waiter: asyncio.Task[object] | None = None

    def socket_for_peer(self) -> socket.socket:
        for_mpf, for_peer = socket.socketpair()
        if not self._first:
            self._first = for_mpf
        elif sys.platform != "win32":  # which cannot send a socket this way
            with for_mpf:
                socket.send_fds(self._supervisors_end, [READY], [for_mpf.fileno()])
        return for_peer

    async def await_peer(self) -> tuple[asyncio.StreamReader, asyncio.StreamWriter]:
        """In MPF: the streams to the next peer that finishes starting."""
        self._waiter = asyncio.current_task()  # neither MPF nor asyncio holds it, so it could be collected as garbage
        while True:
            connection, self._first = self._first or await self._next_socket(), None
            reader, writer = await asyncio.open_connection(sock=connection)
            if await reader.read(len(READY)):
                return reader, writer
            writer.close()

    async def _next_socket(self) -> socket.socket:
        loop, sent = asyncio.get_running_loop(), asyncio.Event()
        if sys.platform == "win32":
            return await loop.create_future()  # none is ever sent
        loop.add_reader(self._mpfs_end, sent.set)
        try:
            await sent.wait()
        finally:
            loop.remove_reader(self._mpfs_end)
        _, (descriptor,), _, _ = socket.recv_fds(self._mpfs_end, len(READY), 1)
        return socket.socket(fileno=descriptor)
