#config_version=6
# SS-86: the shows that take over the whole playfield. They share one key, so each replaces the last.

mode:
  code: liftoff.cabinet.lamps.Lamps
  start_events: ball_will_start
  priority: 500

mode_settings:
  sweeps:
    rings_from_bank: {shape: rings, centre: [s_drop_blue, s_drop_yellow]}
    rings_from_top_pop: {shape: rings, centre: s_pop_top}
    rings_from_bonus: {shape: rings, centre: l_bonus_10}
    beam: {shape: beam, centre: l_bonus_10}
    rising_band: {shape: band}
    falling_band: {shape: band, reverse: true, duration: 2s}
    rings_on_bank: {shape: rings, centre: [s_drop_blue, s_drop_yellow], reverse: true}
    rings_on_lower_pops: {shape: rings, centre: [s_pop_left, s_pop_right], reverse: true}
    rings_on_top_pop: {shape: rings, centre: s_pop_top, reverse: true}
    rings_on_standups: {shape: rings, centre: s_standup_yellow, reverse: true}

show_player:
  ready_began:
    rings_on_bank: {key: playfield}
  mission_launched:
    rising_band: {key: playfield}
  leg_began{leg == 1}:
    rings_on_lower_pops: {key: playfield}
  player_leg_seconds{value == 10 and current_player.leg == 3}:
    turnaround_y_to_g{current_player.end_shot == "turnaround"}: {key: playfield, speed: 2}
    rings_on_top_pop{current_player.end_shot == "top_pop"}: {key: playfield}
    rings_on_standups{current_player.end_shot == "standup"}: {key: playfield}
  planet_reached:
    falling_band: {key: playfield}

  sun_countdown_began:
    sun_countdown: {key: playfield, loops: 0}
  sun_mission_began:
    sun_mission: {key: playfield}
  sun_mission_ended:
    falling_band: {key: playfield}

  leg_began{leg > 1}: {playfield: stop}
  landed: {playfield: stop}
  ball_over: {playfield: stop}
