"""Starts both processes and ends them together. On the real machine a dead monitor is restarted instead."""

import logging
import multiprocessing
import os
import signal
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
from liftoff.launcher.processes import links, on_stop_signal, run_mc, run_mpf

STOP_WITHIN_S = 10
FIRST_RESTART_S, SLOWEST_RESTART_S = 1, 60
TITLES = {"mpf": "MPF", "mc": "The media controller"}


class Worker:
    def __init__(self, name: str, launch: Launch, body: Callable[[], None]) -> None:
        self._name, self._launch = name, launch
        context = multiprocessing.get_context("fork")
        self._reasons = context.SimpleQueue()
        self.process = context.Process(target=self._run, args=(body,), name=name)
        self.process.start()

    def _run(self, body: Callable[[], None]) -> None:
        on_stop_signal(lambda: os._exit(0))  # until there is something to shut down
        threading.Thread(target=self._stop_if_orphaned, daemon=True).start()
        status = 0
        with logging_for(self._name, self._launch):
            try:
                body()
            except (Exception, SystemExit) as error:
                logging.exception("%s crashed", TITLES[self._name])
                self._reasons.put(explain(error)[:4000])
                status = 1
        sys.stdout.flush()
        os._exit(status)  # MC leaves threads that never end

    @staticmethod
    def _stop_if_orphaned() -> None:
        parent = multiprocessing.parent_process()
        assert parent
        parent.join()
        os.kill(os.getpid(), signal.SIGINT)

    def ask_to_stop(self) -> None:
        if self.process.is_alive():
            self.process.terminate()

    def failure(self) -> str | None:
        """Wait for the end, and say why if it was not a clean one."""
        self.process.join(STOP_WITHIN_S)
        if self.process.is_alive():
            self.process.kill()
            self.process.join()
        if not (status := self.process.exitcode):
            return None
        reason = f"it was ended by {signal.Signals(-status).name}" if status < 0 else f"its exit status was {status}"
        reason = reason if self._reasons.empty() else self._reasons.get()
        return f"{TITLES[self._name]} stopped: {reason}\nIts log is {self._launch.log_path(self._name)}"


def supervise(launch: Launch) -> None:
    """Run until the player quits. Raises UserError if either process crashes."""
    stopping, exchange = threading.Event(), Exchange()
    on_stop_signal(stopping.set)
    outlive_the_terminal()
    workers = {"mc": _start_mc(launch, exchange)} if launch.bcp else {}
    try:
        config = _load(launch)  # while MC starts
        outlives_mc = not any(link["exit_on_close"] for link in links(config))
        workers = {"mpf": Worker("mpf", launch, lambda: run_mpf(launch, config, exchange)), **workers}
        _watch(workers, lambda: _start_mc(launch, exchange), stopping, outlives_mc)
    finally:
        for worker in workers.values():
            worker.ask_to_stop()
        failures = [failure for worker in workers.values() if (failure := worker.failure())]
    if failures:
        raise UserError("\n".join(failures))


def _start_mc(launch: Launch, exchange: Exchange) -> Worker:
    with exchange.socket_for_mc() as connection:
        return Worker("mc", launch, lambda: run_mc(launch, connection))


def _load(launch: Launch) -> Any:
    logging.root.addHandler(logging.NullHandler())
    try:
        return launch.load("load_mpf_config")
    except Exception as error:
        raise UserError(explain(error)) from error


def _watch(
    workers: dict[str, Worker], start_mc: Callable[[], Worker], stopping: threading.Event, outlives_mc: bool
) -> None:
    pause, restart_at = FIRST_RESTART_S, None
    while not stopping.is_set() and workers["mpf"].process.is_alive():
        if "mc" in workers and not workers["mc"].process.is_alive():
            if not (outlives_mc and workers["mc"].process.exitcode):
                return
            failure = workers.pop("mc").failure()
            print(f"{failure}\nThe game goes on.", file=sys.stderr)
            restart_at, pause = time.monotonic() + pause, min(2 * pause, SLOWEST_RESTART_S)
        if restart_at and time.monotonic() >= restart_at:
            workers["mc"], restart_at = start_mc(), None
        wait([worker.process.sentinel for worker in workers.values()], timeout=0.2)
