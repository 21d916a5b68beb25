#config_version=6
# The pages that the monitor shows between games. What it says about a rule is in that rule's mode.
config:
  - liftoff/config/modes/backbox.yaml

mode_settings:
  pages:
    - heading: Catch a flight
      lines:
        - Hit any number, in the top lanes or on a standup, to board that flight.
        - Take off at the left lane, cruise at the spinner, approach at the drop targets.
        - Land in the saucer for the jackpot.
    - heading: Frequent flier
      lines:
        - Each different flight that you land raises the jackpot.
        - After a landing, hit number 1 quickly for the super jackpot.
        - That also boards your next flight.
    - heading: Win an excursion
      lines:
        - Land all five flights to go on holiday.
        - "Five frenzies follow: numbers, left lane, spinner, drop targets and saucer."
        - Every excursion adds to all your later jackpots.
    - heading: Multiply your score
      lines:
        - Collect all five numbers, or drop all five targets, to raise the multiplier.
        - Either one also makes the leg that you are flying, short of the landing.
        - The multiplier is on a clock, and each rise adds time.
    - heading: Wind and turbulence
      lines:
        - The centre stars raise the wind, and the spinner keeps it rising.
        - At speed 8, turbulence begins and the multiplier goes up.
        - In turbulence the pops, the spinner and the bank's rubber pay far more.
    - when: settings.return_gate
      heading: Skill shot and gate
      lines:
        - Plunge into the flashing lane for the skill shot.
        - Roll over the top star first, and its value climbs.
        - Lane 2 opens the gate, which returns a ball from the right outlane.
