"""Starts the processes and ends them together. A dead console, or a real machine's monitor, is restarted instead."""

import contextlib
import logging
import multiprocessing
import os
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from multiprocessing.connection import wait
from typing import Any

from liftoff.errors import UserError, explain
from liftoff.launcher.launch import Launch
from liftoff.launcher.logs import logging_for, outlive_the_terminal
from liftoff.launcher.private_link import Exchange
from liftoff.launcher.processes import links, run_console, run_mc, run_mpf
from liftoff.launcher.stopping import on_stop_request, request_stop
from liftoff.workers import CONTEXT

STOP_WITHIN_S = 10
FIRST_RESTART_S, SLOWEST_RESTART_S = 1, 60
LONGEST_REASON = 2000  # it must fit in the pipe, which is read only after the process has ended
TITLES = {"mpf": "MPF", "mc": "The media controller", "console": "The console"}


class Worker:
    def __init__(self, name: str, launch: Launch, body: Callable[..., object], *arguments: Any) -> None:
        self._name, self._launch = name, launch
        # It carries the request to stop, since Windows has no gentle signal, and brings back the reason for a crash.
        self._line, self._theirs = CONTEXT.Pipe()
        self.process = CONTEXT.Process(target=_work, args=(name, self._theirs, body, launch, *arguments), name=name)
        self.process.start()

    def ask_to_stop(self) -> None:
        self._line.send("stop")

    def answer(self) -> str | None:
        """What its body returned, once it has ended cleanly."""
        return self._line.recv() if self._line.poll() else None

    def failure(self) -> str | None:
        """Wait for the end, and say why if it was not a clean one."""
        self.process.join(STOP_WITHIN_S)
        if self.process.is_alive():
            self.process.kill()
            self.process.join()
        if not (status := self.process.exitcode):
            return None
        reason = f"it was ended by {signal.Signals(-status).name}" if status < 0 else f"its exit status was {status}"
        reason = self._line.recv() if self._line.poll() else reason
        return f"{TITLES[self._name]} stopped: {reason}\nIts log is {self._launch.log_path(self._name)}"


def _work(name: str, line: Any, body: Callable[..., object], launch: Launch, *arguments: Any) -> None:
    on_stop_request(lambda: os._exit(0))  # until there is something to shut down
    outlive_the_terminal()
    threading.Thread(target=_stop_when_asked_or_orphaned, args=(line,), daemon=True).start()
    status = 0
    with logging_for(name, launch):
        try:
            if answer := body(launch, *arguments):
                line.send(answer)
        except (Exception, SystemExit) as error:
            logging.exception("%s crashed", TITLES[name])
            status = 1
            with contextlib.suppress(OSError):
                line.send(explain(error)[:LONGEST_REASON])
    sys.stdout.flush()
    os._exit(status)  # MC leaves threads that never end


def _stop_when_asked_or_orphaned(line: Any) -> None:
    parent = multiprocessing.parent_process()
    assert parent
    wait([line, parent.sentinel])
    request_stop()


def supervise(launch: Launch) -> None:
    """Run until the player quits. Raises UserError if a process that the game needs crashes."""
    stopping, exchanges = threading.Event(), {"mc": Exchange(), "console": Exchange()}
    on_stop_request(stopping.set)
    outlive_the_terminal()

    def start(name: str) -> Worker:
        with exchanges[name].socket_for_peer() as connection:
            if name == "mc":
                return Worker(name, launch, run_mc, connection)
            return Worker(name, launch, run_console, config, connection)

    workers = {"mc": start("mc")} if launch.bcp else {}
    try:
        config = _load(launch)  # while MC starts
        outlives_mc = not any(link["exit_on_close"] for link in links(config))
        workers |= {"console": start("console")} if launch.console else {}
        workers = {"mpf": Worker("mpf", launch, run_mpf, config, exchanges), **workers}
        _watch(workers, start, stopping, outlives_mc)
    finally:
        for worker in workers.values():
            worker.ask_to_stop()
        failures = [failure for name, worker in workers.items() if (failure := worker.failure()) and name != "console"]
    if failures:
        raise UserError("\n".join(failures))
    if "mc" in workers and (game := workers["mc"].answer()):
        _become(game)


def _become(game: str) -> None:
    command = [sys.executable, "-m", "liftoff", "play", game]
    if sys.platform == "win32":  # where exec would return to the prompt at once
        sys.exit(subprocess.call(command))
    os.execv(command[0], command)


def _load(launch: Launch) -> Any:
    logging.root.addHandler(logging.NullHandler())
    try:
        return launch.load("load_mpf_config")
    except Exception as error:
        raise UserError(explain(error)) from error


def _watch(
    workers: dict[str, Worker], start: Callable[[str], Worker], stopping: threading.Event, outlives_mc: bool
) -> None:
    pauses: dict[str, float] = {}
    restarts: dict[str, float] = {}  # when each is due
    said = None
    while not stopping.is_set() and workers["mpf"].process.is_alive():
        for name in [name for name, worker in workers.items() if name != "mpf" and not worker.process.is_alive()]:
            if name == "mc" and not (outlives_mc and workers[name].process.exitcode):
                return
            if (failure := workers.pop(name).failure()) and failure != said:
                print(f"{failure}\nThe game goes on.", file=sys.stderr)
                said = failure
            if sys.platform != "win32":  # where MPF cannot be sent a new socket
                pauses[name] = min(2 * pauses[name], SLOWEST_RESTART_S) if name in pauses else FIRST_RESTART_S
                restarts[name] = time.monotonic() + pauses[name]
        for name in [name for name, due in restarts.items() if time.monotonic() >= due]:
            workers[name] = start(name)
            del restarts[name]
        wait([worker.process.sentinel for worker in workers.values()], timeout=0.2)
