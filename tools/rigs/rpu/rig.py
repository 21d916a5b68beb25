"""The real plugin on a pseudo-terminal to the bench, under an event loop whose clock is the simulation's."""

import asyncio
import selectors
from contextlib import suppress
from pathlib import Path

from mpf.core.clock import ClockBase
from mpf.tests.MpfTestCase import TestMachineController as MachineWithoutFiles
from mpf.tests.MpfTestCase import UnitTestConfigLoader

from liftoff.mpf_ext.patches.config_cache import use_private_cache
from mpf_platforms.rpu.link import Link
from mpf_platforms.rpu.simulator.cable import Cable

SMALL_MACHINE = Path(__file__).parent / "machine"


class SimulatingSelector(selectors.PollSelector):
    """Where the loop would wait, the board runs. Unlike epoll, poll sees a terminal's new bytes at once."""

    def __init__(self, cable):
        super().__init__()
        self._cable = cable

    def select(self, timeout=None):
        until = self._cable.bench.now + (1 if timeout is None else timeout)
        while not (ready := super().select(0)) and self._cable.bench.now < until:
            self._cable.step(until)
        return ready


class SimulatedLoop(asyncio.SelectorEventLoop):
    def __init__(self, cable):
        super().__init__(SimulatingSelector(cable))
        self._bench = cable.bench

    def time(self):
        return self._bench.now


class Rig:
    def __init__(self, bench):
        self.bench = bench
        self.cable = Cable(bench)
        self.loop = SimulatedLoop(self.cable)
        self.clock = ClockBase(loop=self.loop)
        self._errors = []
        self.loop.set_exception_handler(lambda loop, context: self._errors.append(context))

    def __enter__(self):
        return self

    def __exit__(self, *details):
        self.shut_down()
        self.cable.close()
        asyncio.set_event_loop(None)

    def shut_down(self):
        if not self.loop.is_closed():
            tasks = asyncio.all_tasks(self.loop)
            for task in tasks:
                task.cancel()
            self.loop.run_until_complete(asyncio.gather(asyncio.sleep(0.001), *tasks, return_exceptions=True))
            self.loop.close()

    def run(self, seconds):
        self.loop.run_until_complete(asyncio.sleep(seconds))
        if self._errors:
            raise self._errors[0].get("exception") or AssertionError(self._errors[0])

    def run_until(self, condition, seconds=10, step=0.005):
        deadline = self.bench.now + seconds
        while not condition():
            assert self.bench.now < deadline, f"still waiting after {seconds} simulated seconds"
            self.run(step)

    def hit(self, switch, closed=0.03, then=0.03):
        self.bench.set_switch(switch, True)
        self.run(closed)
        self.bench.set_switch(switch, False)
        self.run(then)


class LinkRig(Rig):
    """The plugin's link with no MPF above it."""

    def __init__(self, bench, *, extra_scans=False):
        super().__init__(bench)
        self.events = []  # (code, its timestamp, when it arrived)
        self.problems = []
        self.link = Link(self.clock)
        self.loop.run_until_complete(self.link.listen(self.cable.port, 5))
        self.loop.run_until_complete(self.link.declare(bench.options.wiring, 5))
        self.link.start(self._note, self.problems.append, extra_scans=extra_scans)
        self.run_until(lambda: self.link.is_open)
        self.run(0.02)
        self.events.clear()

    def _note(self, code, timestamp):
        self.events.append((code, timestamp, self.bench.now))

    def shut_down(self):
        self.link.stop()
        super().shut_down()


def load_machine(clock, folder, config, sections):
    """An MPF machine with no display and no data files, its config overlaid with these sections."""
    patches = {"bcp": [], "mpf": {"plugins": []}, **sections}
    options = {"force_platform": False, "production": False, "bcp": False, "text_ui": False, "configfile": [config]}
    options |= {"platform_integration_test": False, "no_load_cache": False, "create_config_cache": True}
    use_private_cache()
    loaded = UnitTestConfigLoader(str(folder), [config], {}, patches, {}).load_mpf_config()
    return MachineWithoutFiles(options, loaded, patches, {}, clock, {})


class MachineRig(Rig):
    """A whole MPF machine."""

    machine = None

    def boot(self, folder=SMALL_MACHINE, config="config.yaml", **sections):
        self.load(folder, config, **sections)
        self.start()
        return self.machine

    def load(self, folder, config, **sections):
        sections["rpu"] = {"port": self.cable.port, **sections.get("rpu", {})}
        self.machine = load_machine(self.clock, folder, config, sections)
        return self.machine

    def start(self, when_ready=lambda: None):
        booting = self.loop.create_task(self.machine.initialize())
        booting.add_done_callback(lambda task: when_ready())
        try:
            self.run_until(booting.done, seconds=30, step=0.05)
        except SystemExit:
            self._unwind()
            raise
        booting.result()
        self.run(0.05)

    def _unwind(self):
        """A real process would be gone by now. Here each task above the refusal raises it again."""
        while tasks := asyncio.all_tasks(self.loop):
            for task in tasks:
                task.cancel()
            with suppress(SystemExit):
                self.loop.run_until_complete(asyncio.wait(tasks))

    def watch(self, event):
        """A list that gains the event's arguments each time it is posted."""
        seen = []
        self.machine.events.add_handler(event, lambda **kwargs: seen.append(kwargs))
        return seen

    def shut_down(self):
        if self.machine and not self.loop.is_closed():
            self.machine.shutdown()
        super().shut_down()
