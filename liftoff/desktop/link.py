"""The window's end of its talk with MPF: with the platform about the table, and with the attendant about the rest."""

import socket
from typing import Any

from liftoff.desktop import ATTENDANT
from liftoff.desktop.state import TableState

TABLE = "desktop_table"


class Link:
    def __init__(self, mc: Any) -> None:
        self._mc = mc
        self.state = TableState()
        self.offers: dict[str, Any] = {"settings": [], "practice": []}  # for the menu
        mc.bcp_processor.bcp_commands[TABLE] = self._table_news
        mc.bcp_processor.bcp_commands[ATTENDANT] = self._offered
        mc.events.add_handler("mc_reset_complete", self._connected)  # MPF has finished booting

    @property
    def game(self) -> dict[str, Any]:
        """The player and machine variables, as the monitor has them."""
        return self._mc.monitor.state.values if hasattr(self._mc, "monitor") else {}

    @property
    def in_game(self) -> bool:
        return self.game.get("cabinet_state") in ("waiting", "play", "tilt", "bonus")

    def tell_table(self, action: str, **arguments: Any) -> None:
        self._send(TABLE, action=action, **arguments)

    def ask_attendant(self, action: str, **arguments: Any) -> None:
        self._send(ATTENDANT, action=action, details=arguments)

    def _send(self, command: str, **arguments: Any) -> None:
        if self._mc.bcp_client_connected:
            self._mc.bcp_processor.send(command, **arguments)

    def _connected(self, **kwargs: Any) -> None:
        connection = getattr(self._mc.bcp_processor.socket_thread, "connection", None)
        if connection and connection.family == socket.AF_INET:
            connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # a flip must not wait for an ACK
        self.tell_table("watch")
        self.ask_attendant("offer")

    def _table_news(self, news: dict[str, Any], at: float, **kwargs: Any) -> None:
        self.state.update(news, at)
        for what in dict.fromkeys(what for what, _ in news.get("happenings", ())):
            self._mc.events.post(f"playfield_{what}")

    def _offered(self, offers: dict[str, Any], **kwargs: Any) -> None:
        self.offers = offers
