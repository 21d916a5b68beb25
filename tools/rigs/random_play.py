"""Random switches on any table, for the property tests and the soak."""

import copy
import random

FAST, SLOW = (0, 0, 0.004, 0.02, 0.1, 0.25, 0.6), (1.1, 2.5, 6, 17, 40)


class RandomPlay:
    """Closes and opens any switch at any time, as no single ball could, and checks what must always hold."""

    def __init__(self, table, seed):
        self.table = table
        self.random = random.Random(seed)
        self.playfield = [name[2:] for name in table.cabinet.switches.named("playfield")]
        self.states = set()
        self._scores = {}
        self._waiting = {}
        table.cabinet.games.seeds.seed(seed)
        table.machine.events.add_handler("player_turn_started", lambda player, **kwargs: self._waiting.pop(player, 0))

    def choose_settings(self):
        for page in self.table.cabinet.self_test.pages:
            if page.number > 12 and page.name != "free_play":
                self.table.set_page(page.number, self.random.choice(page.allowed()))
        self.table.set(replay_level_1=20_000, replay_level_2=90_000, credits=20)

    def step(self, self_test=True):
        table, dice = self.table, self.random
        rare = {"outhole": 5, "start": 2, "tilt": 2, "coin_1": 1, "slam": 1, "self_test": 0.25 * self_test}
        if table.cabinet.state == "self_test":
            rare |= {"self_test": 30, "start": 15}
        elif table.cabinet.state in ("attract", "waiting", "tilt"):
            rare |= {"outhole": 15, "start": 10, "coin_1": 5}
        name = dice.choices([dice.choice(self.playfield), *rare], [100, *rare.values()])[0]
        if dice.random() < 0.1 or name == "outhole":
            table.switch(name, name == "outhole" or not table.closed(name), dice.choice(FAST))
        else:
            table.switch(name, False)
            table.hit(name, gap=dice.choice(FAST))
        if dice.random() < 0.03:
            table.wait(dice.choice(SLOW))
        self.check()

    def check(self):
        table = self.table
        state, game = table.cabinet.state, table.machine.game
        self.states.add(state)
        may_flip = state == "play" or (state == "self_test" and table.variables["self_test_page"] == "solenoid_test")
        assert table.energised["flipper_relay"] == may_flip, state
        assert may_flip or not any(autofire._enabled for autofire in table.machine.autofire_coils.values())
        assert 0 <= table.variables["credits"] <= 99
        for player in game.player_list if game else []:
            assert player.score >= self._scores.get(player, 0)
            assert player.score % 10 == 0
            self._scores[player] = player.score
            if player is not game.player and player.ball:
                values = {name: getattr(value, "value", value) for name, value in player}  # a counter keeps an object
                values = {name: value for name, value in values.items() if not name.startswith("random_")}
                assert self._waiting.setdefault(player, copy.deepcopy(values)) == values

    def finish(self):
        """With one real ball again, the machine must let go of it and play out to attract."""
        table = self.table
        table.switch("slam", False)
        table.hit("slam")
        kickers = list(table.cabinet.kickers)
        for name in ("start", "tilt", *(name for name in self.playfield if name not in kickers)):
            table.switch(name, False)
        for _ in range(400):
            if table.cabinet.state == "attract":
                return
            table.wait_until(lambda: table.cabinet.state == "attract" or not any(map(table.closed, kickers)), 30, 0.5)
            table.hit("sling_left")
            table.switch("outhole", True, 4)
            self.check()
        raise AssertionError(f"the game is stranded in state {table.cabinet.state}")
