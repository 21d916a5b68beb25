"""The return gate."""

from liftoff.cabinet.rules import Hit, Rules, on_hit
from liftoff.cabinet.tuning import Duration, Tuning

NEVER, TIMED, LIBERAL = range(3)  # setting 29
FOR_A_WHILE, FOR_THE_BALL, FOR_THE_GAME = 1, 2, 3  # the liberal gate's stages


class GateTuning(Tuning):
    opens_for: Duration
    closes_after_use: Duration


class Gate(Rules):
    tuning: GateTuning

    def mode_init(self) -> None:
        self._coil = self.device("digital_outputs", "gate")
        self._closing = self.countdown("gate", self._close)

    def ball_begins(self) -> None:
        if self.player.gate_stage == FOR_THE_GAME:
            self._open()

    def ball_over(self) -> None:
        self._close()
        if self.player.gate_stage < FOR_THE_GAME:
            self.player.gate_stage = 0

    @on_hit("s_number_2")
    def _advance(self, hit: Hit) -> None:
        player, setting = self.player, self.settings.return_gate
        if setting == NEVER or player.gate_stage == FOR_THE_GAME:
            return
        self._open()
        if setting == LIBERAL:
            player.gate_stage += 1
        if player.gate_stage <= FOR_A_WHILE:
            self._closing.start(self.tuning.opens_for)
        else:
            self._closing.cancel()
            self.post("gate_locked", lasting="ball" if player.gate_stage == FOR_THE_BALL else "game")

    @on_hit("out_lane")
    def _out_lane(self, hit: Hit) -> None:
        returned = hit.switch == "s_out_lane_right" and bool(self.player.gate_open)
        if returned:
            self.player.gate_stage = 0
            self._closing.start(self.tuning.closes_after_use)
            self.cabinet.ball.await_plunge()
        self.post("out_lane_taken", returned=returned)

    def _open(self) -> None:
        if not self.player.gate_open:
            self.player.gate_open = 1
            self._coil.enable()
            self.post("gate_opened")

    def _close(self) -> None:
        self._coil.disable()
        if self.player.gate_open:
            self.player.gate_open = 0
            self.post("gate_closed")
