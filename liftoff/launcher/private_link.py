"""Joins MPF to the media controller (MC) with a pair of sockets. There is no port, so no other program can join in."""

import asyncio
import socket
from typing import Any

READY = b"\n"


class Exchange:
    """Made before either process. Each MC that is started gets a new pair, and MPF is sent the other end."""

    def __init__(self) -> None:
        self._supervisors_end, self._mpfs_end = socket.socketpair()

    def socket_for_mc(self) -> socket.socket:
        for_mpf, for_mc = socket.socketpair()
        with for_mpf:
            socket.send_fds(self._supervisors_end, [READY], [for_mpf.fileno()])
        return for_mc

    async def await_mc(self) -> tuple[asyncio.StreamReader, asyncio.StreamWriter]:
        """In MPF: the streams to the next MC that finishes starting."""
        while True:
            reader, writer = await asyncio.open_connection(sock=await self._next_socket())
            if await reader.read(len(READY)):
                return reader, writer
            writer.close()

    async def _next_socket(self) -> socket.socket:
        loop, sent = asyncio.get_running_loop(), asyncio.Event()
        loop.add_reader(self._mpfs_end, sent.set)
        try:
            await sent.wait()
        finally:
            loop.remove_reader(self._mpfs_end)
        _, (descriptor,), _, _ = socket.recv_fds(self._mpfs_end, len(READY), 1)
        return socket.socket(fileno=descriptor)


class Doorstep:
    """Stands in for MC's listening socket, with MPF already waiting."""

    ADDRESS = "the launcher", 0

    def __init__(self, connection: socket.socket) -> None:
        self._connection = connection

    def accept(self) -> tuple[socket.socket, tuple[str, int]]:
        self._connection.sendall(READY)
        return self._connection, self.ADDRESS

    def getsockname(self) -> tuple[str, int]:
        return self.ADDRESS

    def shutdown(self, *args: Any) -> None:
        """MC closes the connection itself."""

    close = shutdown
