"""The server's end of the link to MPF."""

import asyncio
import itertools
from collections.abc import Callable
from typing import Any

from liftoff.console.lines import Message, messages, send
from liftoff.errors import UserError

ANSWER_WITHIN_S = 10


class Declined(UserError):
    """The machine has said no, and has done nothing."""


class Machine:
    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._reader, self._writer = reader, writer
        self._ids = itertools.count()
        self._asked: dict[int, asyncio.Future[Message]] = {}
        self.news: dict[str, Message] = {}  # the latest, by topic
        self.on_news: Callable[[str], None] = lambda topic: None
        self.ready = asyncio.Event()

    @property
    def table(self) -> Message:
        return self.news["table"]

    @property
    def status(self) -> Message:
        return self.news["status"]

    async def listen(self) -> None:
        """Returns when MPF has gone."""
        async for message in messages(self._reader):
            if topic := message.get("topic"):
                self.news[topic] = message["news"]
                self.on_news(topic)
                if topic == "status":
                    self.ready.set()
            elif (asked := self._asked.get(message["id"])) and not asked.done():
                asked.set_result(message)

    def tell(self, order: str, **details: Any) -> int:
        send(self._writer, id=(number := next(self._ids)), order=order, details=details)
        return number

    async def ask(self, order: str, within: float = ANSWER_WITHIN_S, **details: Any) -> Any:
        number = self.tell(order, **details)
        self._asked[number] = asyncio.get_running_loop().create_future()
        try:
            reply = await asyncio.wait_for(self._asked[number], within)
        except TimeoutError:
            raise UserError("The machine did not answer.") from None
        finally:
            del self._asked[number]
        if "refusal" in reply:
            raise Declined(reply["refusal"])
        return reply["answer"]
