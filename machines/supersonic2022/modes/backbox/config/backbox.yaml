#config_version=6
# What the monitor says. docs/backbox.md explains each section, and ../../README.md the variables and facts.
config:
  - ../../../../../liftoff/config/modes/backbox.yaml

mode_settings:
  words:
    numbers: the numbers
    left_lane: the left lane
    spinner: the spinner
    drop_targets: the drop targets
    saucer: the saucer
    left: left
    right: right
    bank_completions: Drop bank complete
    number_sets: All five numbers
    landing_jackpot: Landing jackpot
    frequent_flier: Super jackpot

  objectives:
    - when: phase == "skill_shot"
      heading: Skill shot
      text: "Plunge into lane {skill_shot_lane}"
      hint: The star at the top makes the value climb
      figures: {Skill shot: "{skill_shot_value:,}"}
    - when: phase == "lobby"
      heading: Departure lounge
      text: Hit a number to board its flight
      hint: Land all five flights to win an excursion
    - when: phase == "boarding"
      heading: "Flight {flight} is boarding"
      text: Hit numbers for a boarding bonus
      hint: Then take off at the left lane
    # A leg's opening window, in which it pays most, and then the rest of it.
    - &takeoff
      when: phase == "takeoff" and leg_window_seconds
      heading: "Flight {flight}: takeoff"
      text: Shoot the left lane
      hint: Hurry! Every hit pays more just now
      timer: leg_window_seconds
      figures: {Hits to go: "{hits_needed}"}
    - <<: *takeoff
      when: phase == "takeoff"
      hint: A set of numbers or a full bank also does it
      timer: leg_seconds
    - &cruising
      <<: *takeoff
      when: phase == "cruising" and leg_window_seconds
      heading: "Flight {flight}: cruising"
      text: Shoot the spinner
    - <<: *cruising
      when: phase == "cruising"
      hint: A set of numbers or a full bank also does it
      timer: leg_seconds
    - &approach
      <<: *takeoff
      when: phase == "approach" and leg_window_seconds
      heading: "Flight {flight}: approach"
      text: Hit the drop targets
    - <<: *approach
      when: phase == "approach"
      hint: A set of numbers also does it
      timer: leg_seconds
    - when: phase == "landing"
      heading: "Flight {flight}: landing"
      text: Shoot the saucer to land
      hint: The multiplier raises the jackpot
      timer: leg_seconds
      figures: {Jackpot: "{jackpot:,}"}
    - when: phase == "landed" and flights_landed
      heading: Landed
      text: Get ready to hit number 1
      hint: The frequent flier super jackpot comes next
    - when: phase == "frequent_flier"
      heading: Frequent flier
      text: Hit number 1
      hint: The sooner you do, the more it pays
      timer: frequent_flier_seconds
      figures: {Super jackpot: "{super_jackpot:,}"}
    - when: phase == "landed" or phase == "announcement"
      heading: All five flights landed
      text: You have won an excursion!
      hint: Five frenzies follow, starting with the numbers
    - when: phase == "excursion"
      heading: "Excursion: frenzy {excursion_phase}"
      text: "Shoot {excursion_shot}"
      hint: Hit it as often as you can
      timer: excursion_seconds
    - when: phase == "closing"
      heading: Excursion
      text: Welcome home
      hint: A new round of flights is about to begin

  badges:
    - {when: bank_extra_ball_lit, text: "Extra ball: drop bank", tone: accent}
    - {when: bank_special_lit, text: "Special: drop bank", tone: accent}
    - {when: out_lane_special, text: "Special: {out_lane_special} outlane", tone: accent}

  captions:
    flight_resumed: {text: "Flight {flight} resumes", tone: secondary}
    flight_cancelled: {text: "Flight {flight} is cancelled", tone: warning}
    turbulence_began: {text: Turbulence, detail: Shoot the pops and the spinner, tone: warning}
    multiplier_raised: {text: "{multiplier}X scoring", tone: secondary}
    gate_locked: {text: Gate locked open, tone: good}
    excursion_announced:  # as the announcer has them
      - {when: trip == 1, text: Rio, detail: Your excursion}
      - {when: trip == 2, text: Paris, detail: Your excursion}
      - {when: trip == 3, text: Tokyo, detail: Your excursion}
      - {when: trip == 4, text: Hawaii, detail: Your excursion}
      - {when: trip == 5, text: Cairo, detail: Your excursion}
      - {text: Round the world, detail: Your excursion}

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
