"""A whole pinball table with no rules: coil pulses and the player's hands go in, and switch changes come out."""

import heapq

from mpf_platforms.desktop import mechanisms
from mpf_platforms.desktop.board import Board
from mpf_platforms.desktop.controls import NUDGES, Plunger, TiltBob
from mpf_platforms.desktop.flipper import Flipper
from mpf_platforms.desktop.layout import LENGTH, WIDTH, Layout
from mpf_platforms.desktop.world import RUBBER

SLICE_MS = 4  # physics steps between looks at the parts
STEPS = range(SLICE_MS)
BUTTON_MS = 60
FLIPPERS = ("left", "right")


class Table(Board):
    """Switches, coils and outputs go by their MPF names. `time` is in milliseconds."""

    def __init__(self, layout: Layout, seed: int | None = None) -> None:
        super().__init__(layout, seed)
        self.energised: set[str] = set()
        self.escapes = 0  # balls that left through a gap in the walls
        self._buttons = [False, False]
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
