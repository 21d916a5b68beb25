# These modes had Python and `mode_settings:`. A file that still has one of these keys is refused, and told where it is.
bank_awards: {extra_ball_at: in its conditions, special_at: in its conditions}
boarding: {lasts: the delay of begin_next_leg, bonus: in its event_player}
bonus_steps: {steps: its cabinet_player, multipliers: its cycle}
centre_rollovers:
  before_a_set: in its cabinet_player
  per_set: in its cabinet_player
  windy: in its cabinet_player
  steps_if_flying: "`bonus` in its cabinet_player"
  steps_if_landed: "`bonus` in its cabinet_player"
drop_bank: {per_bank: in its event_player, resets_after: "`after` in its cabinet_player"}
excursion:
  announcements: the lookup in the mode announcement
  closing: the delay of lobby_began in the mode closing
  phases: the rows of its lookup
frequent_flier: {lasts: its timer, number: the condition on hit_number, unit: super_jackpot in its mode_vars}
gate: {opens_for: a control event of its timer, closes_after_use: a control event of its timer}
landing:
  per_flight: jackpot in the mode flights
  per_excursion: jackpot in the mode flights
  holds_ball: the delays in the mode landed
left_lane:
  before_a_set: in its cabinet_player
  per_set: in its cabinet_player
  collected: in its cabinet_player
  collected_steps_per_set: "`bonus` in its cabinet_player"
legs:
  legs: the lookup legs in the mode flights
  hits: hits_a_leg in the mode flights
  progressive_hits: hits_a_leg in the mode flights
  time_limits: the lookup time_limits in the mode flights
multiplier: {limit: the 5 in its variable_player, adds: a control event of its timer}
numbers: {before_a_set: in its cabinet_player, after_a_set: in its cabinet_player, per_set: in its event_player}
out_lane_special: {sets_to_light: the 3 in its mode_vars}
skill_shot:
  value: skill_shot_value in its mode_vars
  ceiling: the end_value of the timer climb
  climb: skill_shot_value in its mode_vars
  climb_every: skill_shot_value in its mode_vars
  wrong_number: in its cabinet_player
  first_reminder: the condition on timer_plunge_tick
  reminder_every: the condition on timer_plunge_tick
turbulence: {lasts: its timer, pays: in its event_player}
wind:
  turbulence_at: the condition on player_wind
  spins_per_step: the counter windy_spins
  first_fall: a control event of its timer
  falls_every: a control event of its timer
  stays_windy: a control event of its timer
