#config_version=6
# SS-15, SS-77: the centre rollover adds to the bonus. Each mission flown and each quest seen through adds 1 to the
# bonus multiplier, up to 9, and that lasts all game.

mode:
  start_events: ball_will_start
  priority: 110

event_player:
  player_bonus_multiplier{change > 0}:
    bonus_multiplier_rose: {multiplier: (value)}

cabinet_player:
  hit_centre_rollover: {bonus: 1}

variable_player:
  planet_reached{current_player.bonus_multiplier < 9}:
    bonus_multiplier: 1
  sun_mission_ended{current_player.bonus_multiplier < 9}:
    bonus_multiplier: 1
  quests_ended:
    bonus_multiplier: count if current_player.bonus_multiplier + count < 9 else 9 - current_player.bonus_multiplier

sound_player:
  hit_centre_rollover: {effect: 35}
