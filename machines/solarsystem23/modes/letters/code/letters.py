"""G-A-L-A-X-Y. A set of letters is kept as six characters, such as `G-L--Y`."""

from liftoff.cabinet.rules import Hit, Rules, on_hit
from liftoff.cabinet.tuning import Count, Points, Tuning

LETTERS = ("g", "a1", "l", "a2", "x", "y")
NO_LETTERS = "------"
SWITCHES = {
    "s_top_lane_g": "g",
    "s_top_lane_a": "a1",
    "s_top_lane_l": "l",
    "s_a_rollover": "a2",
    "s_in_lane_left": "x",
    "s_out_lane_left": "x",
    "s_in_lane_right": "y",
    "s_out_lane_right": "y",
}


def letter_of(hit: Hit) -> str:
    return SWITCHES[hit.switch]


def held(word: str) -> list[str]:
    return [letter for letter, mark in zip(LETTERS, word, strict=True) if mark != "-"]


def spell(letters: list[str]) -> str:
    return "".join(letter[0].upper() if letter in letters else "-" for letter in LETTERS)


class LettersTuning(Tuning):
    new_points: Points
    repeat_points: Points
    skill_shot_points: Points
    bonus: Count


class Letters(Rules):
    tuning: LettersTuning

    @on_hit(*SWITCHES)
    def _collect(self, hit: Hit) -> None:
        player, letter = self.player, letter_of(hit)
        lanes, turnaround = held(player.lane_letters), held(player.turnaround_letters)
        new = letter not in lanes
        if not hit.claimed:
            points = self.tuning.new_points if new else self.tuning.repeat_points
            self.score(self.tuning.skill_shot_points if hit.in_skill_shot else points * hit.multiplier, self.name)
            self.cabinet.bonus.add(self.tuning.bonus)
            self.post("letter_collected" if new else "letter_repeated", letter=letter)
        if new or (player.passengers_state == "running" and letter not in turnaround):
            player.turnaround_letters = spell([*turnaround, letter])
            self.post("letter_lit", letter=letter)
        if new:
            if len(lanes) + 1 == len(LETTERS):
                self.post("letters_completed")
            player.lane_letters = spell([*lanes, letter])
