#config_version=6
# What the monitor says. docs/backbox.md explains each section, and ../../README.md the variables and facts.
config:
  - ../../../../../liftoff/config/modes/backbox.yaml

mode_settings:
  words:
    drop: the drop targets
    lower_pop: the lower pops
    standup: the star standups
    top_lane: the top lanes
    top_pop: the top pop
    sling: the slings
    spinner: the spinner
    turnaround: the Turnaround
    left: left
    right: right
    pirate: Pirate Encounter
    refueling: Refueling Opportunity
    passengers: Welcoming Passengers
    cargo: Collect Cargo
    skill_shot_saucer: Saucer skill shot
    skill_shot_turnaround: Turnaround skill shot
    drops_in_order: Drop targets in order
    arrival: Planet reached
    sun_start: Sun Mission

  objectives:
    - when: phase == "skill_shot"
      heading: Skill shot
      text: Time your plunge
      hint: Either shot pays what it shows
      figures: {Saucer: "{skill_saucer:,}", Turnaround: "{skill_turnaround:,}"}
    - when: phase == "normal" and quest_window_seconds
      heading: Side quest lit
      text: Shoot the saucer
      hint: "Start now for {quests_qualified + 1}X scoring, or light more quests first"
      timer: quest_window_seconds
    - when: phase == "normal" and quests_running
      heading: Side quests
      text: "Everything scores {multiplier}X"
      hint: Shoot the Turnaround to take the multiplier on a mission
      timer: quest_seconds
      rounded: down
    - when: phase == "normal"
      heading: Choose a planet
      text: Shoot the Turnaround
      hint: "Next is {planet_pointer}. GALAXY letters take you further out"
    - when: phase == "planet_select"
      heading: Planet Select
      text: "Setting course for {planet_pointer}"
      hint: Each letter after the first moves one planet on
    - when: phase == "fuelling"
      heading: "Fuelling for {destination}"
      text: Shoot the spinner
      hint: Each spin loads one unit
      figures: {Fuel needed: "{fuel_needed}"}
    - when: phase == "ready"
      heading: "Ready for {destination}"
      text: Hit the standing drop target
      hint: The tanks are full, and that target launches the ship
    - when: phase == "launch"
      heading: Launch
      text: "Lift-off for {destination}!"
    - when: phase == "leg_1"
      heading: Leg 1
      text: Shoot the pop bumpers
      hint: A high tally raises the multiplier
      figures: {Pop tally: "{pop_tally}"}
      timer: leg_seconds
      rounded: down
    - when: phase == "leg_2" and leg_stalled
      heading: Cryo Sleep, stalled
      text: Hit anything to fly on
      hint: The saucer wakes the crew at once
      timer: leg_seconds
      rounded: down
    - when: phase == "leg_2"
      heading: Cryo Sleep
      text: Keep the ball moving
      hint: "Extra points at {feature_shot}. The saucer wakes the crew"
      timer: leg_seconds
      rounded: down
    - when: phase == "leg_3"
      heading: "Leg 3 to {destination}"
      text: "Shoot {end_shot} to land"
      hint: "First build the bonus at {feature_shot}"
      figures: {Mission Bonus: "{mission_bonus:,}"}
      timer: leg_seconds
      rounded: down
    - when: phase == "landing"
      heading: Landing
      text: "Welcome to {destination}"
    - when: phase == "sun_window"
      heading: Sun Mission lit
      text: Shoot the saucer or the Turnaround
      hint: The saucer pays more
      timer: sun_seconds
      rounded: down
    - when: phase == "sun_countdown"
      heading: Sun Mission
      text: Stand by for launch
      hint: Drop targets build the jackpot, and either kicker collects it
      timer: sun_seconds
    - when: phase == "sun_mission" and sun_jackpot
      heading: Sun Mission
      text: Shoot the saucer for double
      hint: The Turnaround pays it once. Drop targets add to it
      figures: {Jackpot: "{sun_jackpot:,}"}
      timer: sun_seconds
    - when: phase == "sun_mission"
      heading: Sun Mission
      text: Hit the standing drop target
      hint: It builds the next jackpot
      timer: sun_seconds
    - when: phase == "sun_landing"
      heading: Sun Mission
      text: Mission complete

  badges:
    - {when: extra_ball_lit, text: "Extra Ball: {extra_ball_lit} mid lane", tone: accent}
    - {when: special_lit, text: "Special: {special_lit} out lane", tone: accent}
    - {when: spot_target_lit, text: Spot Target}

  captions:
    quest_qualified: {text: "{quest}", detail: Side quest lit, tone: secondary}
    quests_started: {text: Side quests running, detail: "{count + 1}X scoring", tone: good}
    quest_window_missed: {text: Side quests missed, tone: warning}
    progress_resumed: {text: Mission resumed, tone: secondary}
    mission_launched: {text: Lift-off, detail: "Bound for {planet}"}
    rank_rose: {text: "Rank {rank}", tone: secondary}
    extra_ball_lit: {text: Extra Ball is lit, tone: good}
    special_lit: {text: Special is lit, tone: good}
    sun_window_missed: {text: The Sun has set, tone: warning}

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
