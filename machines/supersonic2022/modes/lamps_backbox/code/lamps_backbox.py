"""The backbox and apron lamps that the cabinet does not work itself."""

from typing import Any

from liftoff.cabinet.indicator import Indicator

EVENTS = ("machine_var_cabinet_state", "machine_var_credits", "machine_var_free_play", "player_added")


class BackboxLamps(Indicator):
    watches = ("extra_balls",)

    def mode_start(self, **kwargs: Any) -> None:
        for event in EVENTS:
            self.add_mode_event_handler(event, self.draw)
        super().mode_start(**kwargs)

    def draw(self, **kwargs: Any) -> None:
        machine = self.machine
        state, game = machine.cabinet.state, machine.game
        lamps = ["l_credit"] if machine.variables["credits"] or machine.settings.free_play else []
        if game and game.player and state in ("waiting", "play", "bonus"):
            lamps += [f"l_players_{game.num_players}", f"l_player_{game.player.number}_up", "l_ball_in_play"]
            if game.player.extra_balls:
                lamps.append("l_same_player")
        self.light(lamps)
        self.flash("l_ball_in_play" if state == "bonus" else None, 250)
