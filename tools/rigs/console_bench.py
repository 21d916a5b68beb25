"""The real agent and server round a table whose clock a test can wind on. Each runs in a thread."""

import asyncio
import contextlib
import queue
import socket
import threading
from concurrent.futures import Future

from liftoff.console.server.main import serve
from liftoff.headless import LISTENERS
from liftoff.launcher.launch import Launch
from liftoff.testing import Table
from tools.rigs.console import fetch
from tools.rigs.rpu.real_commands import wait_for

STEP_S = 0.01
AGENT = {"mpf": {"core_modules": {"console": "liftoff.console.agent.link.Agent"}}}


class Wire:
    """Stands for both streams, since the loop of MPF's test runner takes no real socket."""

    def __init__(self, end):
        self.end, self.transport, self.reader = end, self, None

    async def streams(self):
        self.reader = asyncio.StreamReader(limit=2**20)
        return self.reader, self

    def pump(self):
        with contextlib.suppress(BlockingIOError):
            if self.reader:
                self.reader.feed_data(self.end.recv(2**16, socket.MSG_DONTWAIT))

    def write(self, data):
        self.end.sendall(data)

    def is_closing(self):
        return False

    def get_write_buffer_size(self):
        return 0

    def abort(self):
        pass


class WiredTable(Table):
    def get_options(self):
        return super().get_options() | {"await_console": self.wire.streams}


class ConsoleBench:
    def __init__(self, name, **options):
        self._jobs, self._booted, self.token = queue.SimpleQueue(), Future(), None
        self._ends = socket.socketpair()
        self.table = WiredTable(name, listeners=LISTENERS, stored=True, patches=AGENT, **options)
        self.table.wire = Wire(self._ends[0])

    def __enter__(self):
        self._threads = [threading.Thread(target=job) for job in (self._run_table, self._run_server)]
        for thread in self._threads:
            thread.start()
        self._booted.result()
        wait_for(lambda: self.table.variables["console_address"])
        self.url, self.folder = f"http://{self.table.variables['console_address']}", self.table.cabinet.storage.folder
        return self

    def __exit__(self, *exception):
        self._jobs.put(None)
        for thread in self._threads:
            thread.join()

    def _run_table(self):
        with self._ends[0], contextlib.ExitStack() as stack:
            _settle(self._booted, lambda: stack.enter_context(self.table))
            while not self._booted.exception():
                with contextlib.suppress(queue.Empty):
                    if not (job := self._jobs.get(timeout=STEP_S)):
                        return
                    _settle(*job)
                self.table.wire.pump()
                self.table.wait(STEP_S)

    def _run_server(self):
        with self._ends[1]:
            if not self._booted.exception():
                config = Launch(self.table.folder).load("load_mpf_config").get_machine_config()
                asyncio.run(serve("127.0.0.1", 0, config, self._ends[1], b""))

    def do(self, job):
        """`job` is given the table, in the table's thread."""
        self._jobs.put((done := Future(), lambda: job(self.table)))
        return done.result(60)

    def api(self, path, body=None, **headers):
        bearer = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        return fetch(f"{self.url}/api/{path}", body, **bearer | headers)

    def ok(self, path, body=None):
        status, answer = self.api(path, body)
        assert status == 200, answer
        return answer

    def press_button(self, times=1):
        self.do(lambda table: table.hit("self_test", times=times, gap=0.3))

    def pair(self, name="Test"):
        self.token = self.ok("pair", {"name": name})["token"]
        self.press_button()
        wait_for(lambda: self.ok("pair")["state"] == "paired")
        return self

    def play(self, *points):
        """A whole game, in which each player is given these points on top of two slings a ball."""

        def game(table):
            table.switch("outhole", True, 1)
            table.start(len(points))
            for _ in range(table.machine.settings.balls_per_game):
                for extra in points:
                    table.hit("sling_left", "sling_right")
                    table.cabinet.awards.score(extra * (table.player.ball == 1), "gift")
                    table.end_ball()
            table.wait_until(lambda: table.cabinet.state == "attract")
            return table.variables["last_game"]

        before = self.ok("status")["history_version"]
        scores = self.do(game)
        wait_for(lambda: (now := self.ok("status"))["history_version"] > before and now["state"] == "attract")
        return scores


def _settle(future, job):
    try:
        future.set_result(job())
    except BaseException as error:
        future.set_exception(error)
