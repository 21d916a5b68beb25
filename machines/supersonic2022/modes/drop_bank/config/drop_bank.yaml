#config_version=6
# SU-5, SU-19, SU-20: the five drop targets and the rubber behind them. Completing the bank pays 5,000 for every
# completion on this ball, raises the multiplier and spots a leg.

mode:
  start_events: ball_will_start
  priority: 118

mode_vars:
  banks: 0

event_player:
  hit_drop:
    drop_target_fell: {boosted: (claimed and (current_player.leg_window_seconds > 0 or phase == "excursion"))}
  hit_drop{last_target}:
    bank_completed: {banks: (current_player.banks + 1), points: (5000 * (current_player.banks + 1) * multiplier)}
    raise_multiplier: {}
    spot_leg|0ms: {}  # once this hit has had its effect on the flight

cabinet_player:
  bank_completed: {points: points, source: bank_completions, big: true, reset_bank: true, after: 500ms}

variable_player:
  hit_drop{not claimed}:
    score: 500 * multiplier
  hit_drop{last_target}:
    banks: 1
  hit_bank_rubber{not claimed}:
    score: 100 * multiplier

sound_player:
  drop_target_fell{not boosted}: {effect: 11}
  bank_completed: {effect: 12}
  hit_bank_rubber{not claimed}: {effect: 16}

backbox:
  words: {bank_completions: Drop bank complete}
