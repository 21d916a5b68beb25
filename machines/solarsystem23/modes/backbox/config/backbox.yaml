#config_version=6
# The pages that the monitor shows between games. What it says about a rule is in that rule's mode.
config:
  - liftoff/config/modes/backbox.yaml

mode_settings:
  pages:
    - heading: Fly to a planet
      lines:
        - Shoot the Turnaround, at the top left, to choose a planet.
        - Load fuel at the spinner.
        - Hit the one standing drop target to launch.
    - heading: The journey
      lines:
        - "Leg 1: pop bumpers raise the multiplier."
        - "Cryo Sleep: the ship flies only while you keep hitting things."
        - "Leg 3: build the Mission Bonus, then make the End Shot to land."
    - heading: Spell GALAXY
      lines:
        - The top lanes, the A rollover and the in lanes light the letters.
        - Each letter after the first sends you one planet further out.
        - Far planets take more fuel and more legs, and pay more.
    - heading: Side quests
      lines:
        - Light them with the standups, the spinner, the letters and the drop bank.
        - The saucer starts all that are lit, and each adds 1X.
        - Their clock stops during a mission, so take them with you.
    - heading: Rank and the Sun
      lines:
        - Each planet raises your rank, which is the last digit of your score.
        - Rank lights Extra Ball, Special and the Sun Mission.
        - At the Sun, drop targets build a jackpot and the saucer pays it twice.
    - heading: Skill shots
      lines:
        - Plunge into the saucer for ten times its moving light.
        - Or reach the Turnaround for the total on the bonus lamps.
        - Any other switch but the top pop and the A rollover ends your chance.
