"""Stands where the media controller would, and keeps what the feed tells it."""

from mpf.core.bcp.bcp_socket_client import decode_command_string, encode_command_string

from liftoff.backbox.feed import COMMAND, CONNECTED
from liftoff.backbox.monitor.state import State


class Watcher:
    def __init__(self, table, state=None):
        self.state = state or State()
        self.messages = []
        table.machine.events.post(CONNECTED, send=self._receive)
        table.wait(0.06)

    def _receive(self, arguments):
        _, message = decode_command_string(encode_command_string(COMMAND, **arguments))
        self.messages.append(message)
        self.state.receive(**message)

    def __getitem__(self, name):
        return self.state.values.get(name)
