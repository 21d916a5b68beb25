"""MPF's end of the link to the console. The game never waits for it, and nothing here may stop the game."""

import asyncio
import inspect
import logging
from collections.abc import Callable
from typing import Any

from liftoff.console.agent.adjustments import Adjustments
from liftoff.console.agent.pairing import Pairing
from liftoff.console.agent.reports import Reports
from liftoff.console.agent.stored_data import StoredData
from liftoff.console.agent.trials import Trials
from liftoff.console.lines import Message, messages, send
from liftoff.errors import UserError

log = logging.getLogger("Console")
LOOK_EVERY_S = 0.025
LOOKS_FOR_EACH_DETAILED = 4


class Agent:
    """One of MPF's core modules, which the launcher adds for --console."""

    def __init__(self, machine: Any) -> None:
        self._machine = machine
        self._tasks: set[asyncio.Future[None]] = set()
        machine.events.add_handler("mode_cabinet_started", lambda **kwargs: self._start(self._keep_connected()))
        machine.events.add_handler("shutdown", self._shut_down)

    def _start(self, job: Any) -> None:
        self._tasks.add(task := self._machine.clock.loop.create_task(job))
        task.add_done_callback(self._ended)

    def _ended(self, task: asyncio.Future[None]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log.error("The console's agent failed, and the game goes on: %r", error, exc_info=error)

    def _shut_down(self, **kwargs: Any) -> None:
        for task in self._tasks:
            task.cancel()

    async def _keep_connected(self) -> None:
        cabinet = self._machine.cabinet
        adjustments, trials, pairing = Adjustments(cabinet), Trials(cabinet), Pairing(cabinet)
        data, self._reports = StoredData(cabinet), Reports(cabinet, adjustments, trials)
        self._orders: dict[str, Callable[..., Any]] = {
            "show_address": self._show_address,
            "watch": self._watch,
            "rules": self._reports.rules,
            "sign": data.sign,
            "stored_text": data.text,
            "restore": data.restore,
            "ask_to_pair": pairing.ask,
            "await_pairing": pairing.outcome,
            "settings": lambda: adjustments.values() | adjustments.waiting,
            "adjust": adjustments.adjust,
            "pulse": trials.pulse,
            "keep_pulse": trials.keep_pulse,
            "try_out": trials.try_out,
        }
        while True:
            reader, writer = await self._machine.options["await_console"]()
            self._watched = False
            try:
                send(writer, topic="table", news=self._reports.table())
                self._start(self._report(writer))
                async for message in messages(reader):
                    self._start(self._obey(message, writer))
            finally:
                writer.transport.abort()
            self._show_address("", [])
            pairing.end(False)
            trials.stop()

    async def _report(self, writer: asyncio.StreamWriter) -> None:
        """On a timer, so that a switch costs nothing. A console that is behind gets only the latest news."""
        sent: dict[str, Message] = {}
        looks = 0
        while not writer.is_closing():
            if not writer.transport.get_write_buffer_size():
                detailed = looks % LOOKS_FOR_EACH_DETAILED == 0
                topics = {"status": self._reports.status(detailed)}
                if not self._watched:
                    sent.pop("machine", None)
                elif detailed:
                    topics["machine"] = self._reports.machine_state()
                for topic, news in topics.items():
                    if news != sent.get(topic):
                        send(writer, topic=topic, news=news)
                sent |= topics
                looks += 1
            await asyncio.sleep(LOOK_EVERY_S)

    async def _obey(self, message: Message, writer: asyncio.StreamWriter) -> None:
        try:
            answer = self._orders[message["order"]](**message["details"])
            send(writer, id=message["id"], answer=await answer if inspect.isawaitable(answer) else answer)
        except UserError as refusal:
            send(writer, id=message["id"], refusal=str(refusal))
        except Exception:
            send(writer, id=message["id"], refusal="The machine could not do that. Its log says why.")
            raise

    def _show_address(self, address: str, code: list[str]) -> None:
        """For the monitor. `code` has the QR code's rows."""
        self._machine.variables["console_address"], self._machine.variables["console_code"] = address, code

    def _watch(self, watched: bool) -> None:
        self._watched = watched
