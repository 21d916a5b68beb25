"""MC always listens on a port, and obeys the first program that connects."""

import socket
from typing import Any

from mpfmc.core.bcp_server import BCPServer


class Doorstep:
    """Stands in for MC's listening socket, with MPF already waiting."""

    ADDRESS = "the launcher", 0

    def __init__(self, connection: socket.socket, greeting: bytes) -> None:
        self._connection, self._greeting = connection, greeting

    def accept(self) -> tuple[socket.socket, tuple[str, int]]:
        self._connection.sendall(self._greeting)
        return self._connection, self.ADDRESS

    def getsockname(self) -> tuple[str, int]:
        return self.ADDRESS

    def shutdown(self, *args: Any) -> None:
        """MC closes the connection itself."""

    close = shutdown


def listen_only_to(connection: socket.socket, greeting: bytes) -> None:
    BCPServer.setup_server_socket = lambda server, *address: setattr(server, "socket", Doorstep(connection, greeting))
