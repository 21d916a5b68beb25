"""A whole pinball table with no rules: coil pulses and the player's hands go in, and switch changes come out."""

import heapq
import itertools
import random
from collections import defaultdict, deque
from collections.abc import Callable
from functools import partial

from mpf_platforms.desktop import mechanisms
from mpf_platforms.desktop.controls import NUDGES, Plunger, TiltBob
from mpf_platforms.desktop.flipper import Flipper
from mpf_platforms.desktop.layout import LENGTH, WIDTH, Layout
from mpf_platforms.desktop.world import RUBBER, World

SLICE_MS = 4  # physics steps between looks at the parts
STEPS = range(SLICE_MS)
TAP_MS = 32
BUTTON_MS = 60
WEAKEST_PULSE_MS = 15  # a shorter one only makes a noise
FLIPPERS = ("left", "right")


class Table:
    """Switches, coils and outputs go by their MPF names. `time` is in milliseconds."""

    def __init__(self, layout: Layout, seed: int | None = None) -> None:
        self.layout, self.random = layout, random.Random(seed)
        self.world = World(layout.gravity)
        self.time = 0
        self.closed: set[str] = set()
        self.changes: list[tuple[str, bool]] = []  # for the owner to take
        self.happenings: deque[tuple[str, str]] = deque(maxlen=20)  # (what, where), for the window to take
        self.autofire: dict[str, tuple[str, int]] = {}  # switch: (coil, ms)
        self.energised: set[str] = set()
        self.by_hand: dict[str, Callable[[], None]] = {}  # parts that a click does more to than tap
        self.holder: mechanisms.Hole | None = None
        self.parked = False
        self.escapes = 0  # balls that left through a gap in the walls
        self._buttons = [False, False]
        self._closed_at: dict[str, int] = {}
        self._coils: dict[str, list[Callable[[], None]]] = defaultdict(list)
        self._timers: list[tuple[int, int, Callable[[], object]]] = []
        self._order = itertools.count()
        self._running: list[Callable[[float], bool]] = []
        self._build()
        self.outhole.take()
        self.world.x, self.world.y = layout.outhole.at

    def _build(self) -> None:
        layout = self.layout
        for wall in layout.walls:
            mechanisms.add_wall(self, wall)
        for post in layout.posts:
            self.world.circle(post.at, post.radius, RUBBER)
        for rollover in layout.rollovers:
            mechanisms.add_rollover(self, rollover)
        for standup in layout.standups:
            mechanisms.add_standup(self, standup)
        for gate in layout.one_way_gates:
            mechanisms.add_one_way_gate(self, gate)
        for pop in layout.pops:
            mechanisms.Bumper(self, pop)
        for sling in layout.slings:
            mechanisms.Bumper(self, sling)
        for target in layout.drop_targets:
            mechanisms.DropTarget(self, target)
        for kicker in layout.kickers:
            mechanisms.Kicker(self, kicker)
        self.spinners = [mechanisms.Spinner(self, part) for part in layout.spinners]
        self._diverters = [(part.output, mechanisms.Diverter(self, part)) for part in layout.diverters]
        self.outhole = mechanisms.Outhole(self, layout.outhole)
        self.flippers = [Flipper(self.world, place, side) for side, place in enumerate(layout.flippers)]
        self.plunger, self._bob = Plunger(self), TiltBob(self)
        self._drain_y, self._lane_x = layout.outhole.at[1], layout.plunger.at[0] - 0.7
        self._cradle_y = layout.flippers[0].at[1] - 2

    def advance(self) -> None:
        """Run for one slice."""
        world, (left, right) = self.world, self.flippers
        self.time += SLICE_MS
        if left.moving or right.moving:
            for _ in STEPS:
                if left.moving:
                    left.drive()
                if right.moving:
                    right.drive()
                world.step()
        elif world.rolling:
            step = world.step
            for _ in STEPS:
                step()
        world.settle()
        if world.rolling:
            if not (0 < world.x < WIDTH and 0 < world.y < LENGTH):
                self.escapes += 1
                self.outhole.take()
            elif world.y > self._drain_y and world.x < self._lane_x:
                self.happened("drain")
                self.outhole.take()
            elif -0.1 < world.vy < 0.1 and -0.1 < world.vx < 0.1 and world.y < self._cradle_y:
                world.throw(self.random.uniform(-2, 2), 0)  # a real ball would roll off a post, not balance on it
        while self._timers and self._timers[0][0] <= self.time:
            heapq.heappop(self._timers)[2]()
        if self._running:
            self._running = [run for run in self._running if run(SLICE_MS / 1000)]

    # What the machine does.

    def pulse(self, coil: str, ms: int) -> None:
        if ms >= WEAKEST_PULSE_MS:
            for move in self._coils[coil]:
                move()

    def set_output(self, output: str, on: bool) -> None:
        (self.energised.add if on else self.energised.discard)(output)
        self._power_flippers()
        for name, diverter in self._diverters:
            diverter.move(name in self.energised)

    @property
    def flippers_live(self) -> bool:
        return self.layout.flipper_relay in self.energised

    # What the player does.

    def control(self, name: str, down: bool) -> None:
        """Press or release left, right, plunger or a nudge."""
        if name in FLIPPERS:
            self._buttons[FLIPPERS.index(name)] = down
            self._power_flippers()
        elif name == "plunger" and down:
            self.park(False)
            self.plunger.draw_back()
        elif name == "plunger":
            self.plunger.let_go()
        elif name in NUDGES and down:
            self._bob.nudge(name)

    def press(self, switch: str, down: bool) -> None:
        """Work a switch with a finger. However quick the finger, the machine has time to see it."""
        if switch in self.by_hand:
            if down:
                self.by_hand[switch]()
        elif down:
            self.open(switch)
            self.close(switch)
        elif switch in self.closed:
            self._open_after(switch, BUTTON_MS)

    def park(self, parked: bool) -> None:
        """A parked ball stays off the playfield, except in a hole. It comes back in the shooter lane."""
        if parked != self.parked:
            self.parked = parked
            if not parked:
                self.serve()
            elif not self.holder:
                self.pick_up()

    def _power_flippers(self) -> None:
        for flipper, pressed in zip(self.flippers, self._buttons, strict=True):
            if (on := pressed and self.flippers_live) != flipper.powered:
                flipper.power(on)
                self.happened("flipper_up" if on else "flipper_down")

    # What the parts use.

    def pick_up(self) -> None:
        if self.holder:
            self.open(self.holder.switch)
        self.holder = None
        self.world.lift()

    def serve(self) -> None:
        if not (self.parked or self.holder or self.world.rolling):
            x, y = self.layout.plunger.at
            self.world.put((x, y - 0.4))

    def set_switch(self, switch: str, closed: bool) -> None:
        if closed == (switch in self.closed):
            return
        self.changes.append((switch, closed))
        if not closed:
            self.closed.remove(switch)
            return
        self.closed.add(switch)
        self._closed_at[switch] = self.time
        if switch in self.autofire:
            self.pulse(*self.autofire[switch])

    def close(self, switch: str) -> None:
        self.set_switch(switch, True)

    def open(self, switch: str) -> None:
        self.set_switch(switch, False)

    def tap(self, switch: str, ms: int = TAP_MS) -> None:
        self.close(switch)
        self._open_after(switch, ms)

    def _open_after(self, switch: str, ms: int) -> None:
        """Open it once this closure has lasted that long."""
        closed_at = self._closed_at[switch]
        self.after(closed_at + ms - self.time, partial(self._end_closure, switch, closed_at))

    def _end_closure(self, switch: str, closed_at: int) -> None:
        if self._closed_at[switch] == closed_at:
            self.open(switch)

    def on_pulse(self, coil: str, move: Callable[[], None]) -> None:
        self._coils[coil].append(move)

    def after(self, ms: int, action: Callable[[], object]) -> None:
        heapq.heappush(self._timers, (self.time + ms, next(self._order), action))

    def keep_running(self, run: Callable[[float], bool]) -> None:
        """Call this with the seconds in each slice, until it returns False."""
        if run not in self._running:
            self._running.append(run)

    def happened(self, what: str, where: str = "") -> None:
        self.happenings.append((what, where))
