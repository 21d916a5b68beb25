# These modes had Python and `mode_settings:`. A file that still has one of these keys is refused, and told where it is.
bonus_builder:
  centre_rollover_bonus: "`bonus` in its cabinet_player"
  multiplier_limit: the 9 in its variable_player
cargo: {goal: cargo_goal in the mode cargo_goal}
drop_targets:
  points: in its cabinet_player
  in_order_points: in its cabinet_player
  completion_bonus: "`bonus` for bank_completed, in its cabinet_player"
  reset_after: "`after` and `ignore_bank` for bank_completed, in its cabinet_player"
  staging: "under `drop_bank:` in the cabinet mode"
extra_ball: {}
flight:
  launch: the delay of next_leg in the mode launch
  leg_1: the timer in the mode leg_1
  tally: the variable_player of the mode leg_1
  tally_per_boost: pop_boost in the mode leg_1
  leg_2: the timer in the mode leg_2
  leg_2_stalls_after: the timer since_last_hit
  leg_3: the timer in the mode leg_3
  end_shot_reminders: end_shot_reminder in the mode leg_3
  landing: the delay of touch_down in the mode landing
  landing_after_timeout: the delay of touch_down in the mode landing
fuelling: {spin_points: in its cabinet_player}
letters:
  new_points: in its cabinet_player
  repeat_points: in its cabinet_player
  skill_shot_points: in its cabinet_player
  bonus: in its cabinet_player
mid_lanes: {points: in its cabinet_player, lit_points: in its cabinet_player}
multiplier: {limit: the 6 in its mode_vars}
out_lanes: {points: in its variable_player, lit_points: in its variable_player}
passengers: {goal: passengers_goal in the mode passengers_goal, points: in its cabinet_player, bonus: in its cabinet_player}
pirate: {goal: pirate_goal in the mode pirate_goal}
planet_select:
  letter_points: letter_spent in its cabinet_player
  between_letters: the delay of spend_next_letter
  after_last_letter: the delay of set_course
  points: set_course in its cabinet_player
planets: {planets: the rows of its lookup}
rank: {}
refueling: {goal: refueling_goal in the mode refueling_goal}
saucer:
  values: the column `points` of its lookup
  first_step_down: the column `lasts` of its lookup
  further_steps_down: a control event of its timer
saved_progress: {}
side_quests:
  window: the timer in the mode quest_window
  reminder_with: the counter quest_reminders in the mode quest_window
  top_pops_to_start: a counter in the mode quest_window
  run_for: the timer in the mode quest_clock
skill_shot:
  saucer_factor: skill_saucer in the mode skill_shot_saucer
  saucer_cycle: the cycle in the mode skill_shot_saucer
  turnaround_cycle: the cycle in the mode skill_shot_turnaround
  turnaround_step: the cycle in the mode skill_shot_turnaround
  turnaround_holds: "`after` in the mode skill_shot_turnaround"
  first_reminder: a delay of plunge_reminder
  reminder_every: a delay of plunge_reminder
special: {}
spinner:
  points: in its cabinet_player
  streak_goal: the 50 in its event_player
  streak_points: in its event_player
  streak_breaks_after: the timer spinner_gap
  refueling_streak_step: streak_step in the mode refueling
sun_mission:
  window: the timer in the mode sun_window
  window_reminder: the delay of sun_window_reminder in the mode sun_window
  start_points: in the event_player of the mode sun_window
  countdown: the timer in the mode sun_countdown
  saucer_start_steps_down_after: a control event of the timer in the mode saucer
  mission: its timer
  mission_reminder: the delay of sun_mission_reminder
  target_stands: "`every` in its cycle"
  first_jackpot: sun_jackpot in its mode_vars
  jackpot_per_target: in its variable_player
  jackpot_factor: in its event_player
  jackpot_holds: "`after` in its cabinet_player"
  landing: the delay of landed in the mode sun_landing
turnaround: {}
