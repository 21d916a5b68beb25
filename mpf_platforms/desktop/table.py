"""A whole pinball table with no rules: coil pulses and the player's hands go in, and switch changes come out."""

import heapq

from mpf_platforms.desktop import mechanisms
from mpf_platforms.desktop.board import Board
from mpf_platforms.desktop.controls import NUDGES, Plunger, TiltBob
from mpf_platforms.desktop.layout import LENGTH, WIDTH, Layout
from mpf_platforms.desktop.motion import SLICE_MS, Motion, Press
from mpf_platforms.desktop.world import RUBBER, Ball

BUTTON_MS = 60
FLIPPERS = ("left", "right")


class Table(Board):
    """Switches, coils and outputs go by their MPF names. `time` is in milliseconds."""

    def __init__(self, layout: Layout, seed: int | None = None) -> None:
        super().__init__(layout, seed)
        self.energised: set[str] = set()
        self.escapes = 0  # balls that left through a gap in the walls
        self.handled = False  # whether a hand has worked a playfield switch or moved the ball; the owner clears it
        self._on_playfield = dict(layout.switch_places())
        self._parked_from: Ball | None = None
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
        self.motion = Motion(self.world, layout)
        self.flippers = self.motion.flippers
        self.plunger, self._bob = Plunger(self), TiltBob(self)
        self._drain_y, self._lane_x = layout.outhole.at[1], layout.plunger.at[0] - 0.7
        self._cradle_y = layout.flippers[0].at[1] - 2

    def advance(self) -> None:
        """Run for one slice."""
        world = self.world
        self.motion.run_slice(self.time)
        self.time += SLICE_MS
        if world.rolling:
            if not (0 < world.x < WIDTH and 0 < world.y < LENGTH):
                self.escapes += 1
                self.outhole.take()
            elif world.y > self._drain_y and world.x < self._lane_x:
                self.happened("drain")
                self.outhole.take()
            elif world.speed < 0.1 and world.y < self._cradle_y:
                world.throw(self.random.uniform(-2, 2), 0)  # a real ball would roll off a post, not balance on it
        while self._timers and self._timers[0][0] <= self.time:
            heapq.heappop(self._timers)[2]()
        if self._running:
            self._running = [run for run in self._running if run(SLICE_MS / 1000)]

    def stop_everything(self) -> None:
        """Bring the parts to rest, so that nothing is left of the last ball but the drop targets."""
        self.motion.let_go()
        while self._timers:
            heapq.heappop(self._timers)[2]()
        self._running = [run for run in self._running if run(100)]

    # What the machine does.

    def set_output(self, output: str, on: bool) -> None:
        (self.energised.add if on else self.energised.discard)(output)
        self.motion.set_live(self.layout.flipper_relay in self.energised)
        for name, diverter in self._diverters:
            diverter.move(name in self.energised)

    @property
    def flippers_live(self) -> bool:
        return self.motion.live

    # What the player does.

    def control(self, name: str, down: bool, in_ms: int = 0) -> None:
        """Press or release left, right, plunger or a nudge. A flipper may be given a time, to come or just gone."""
        if name in FLIPPERS:
            self.motion.press(Press(self.time + in_ms, FLIPPERS.index(name), down), self.time)
            if self.flippers_live:
                self.happened("flipper_up" if down else "flipper_down")
        elif name == "plunger" and down:
            self._parked_from = None
            self.park(False)
            self.plunger.draw_back()
        elif name == "plunger":
            self.plunger.let_go()
        elif name in NUDGES and down:
            self._bob.nudge(name)

    def press(self, switch: str, down: bool) -> None:
        """Work a switch with a finger. However quick the finger, the machine has time to see it."""
        if down and switch in self._on_playfield:
            self._parked_from, self.handled = None, True
        if switch in self.by_hand:
            if down:
                self.by_hand[switch]()
        elif down:
            self.open(switch)
            self.close(switch)
        elif switch in self.closed:
            self._open_after(switch, BUTTON_MS)

    def park(self, parked: bool) -> None:
        """A parked ball stays off the playfield, except in a hole.

        It comes back where it was if nothing has been touched, and otherwise in the shooter lane.
        """
        if parked == self.parked:
            return
        self.parked = parked
        if parked:
            self._parked_from = self.world.ball if self.world.rolling else None
            if not self.holder:
                self.pick_up()
        elif self._parked_from and not self.holder:
            self.world.put(*self._parked_from)
        elif not self.holder:
            self.handled = True
            self.serve()

    def put_ball_away(self) -> None:
        self.parked = False
        self.outhole.take()
