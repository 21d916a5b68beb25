#config_version=6
# SS-57, SS-62, SS-63: each mission flown raises the rank, which is shown as one digit. Self-test pages 30 to 32 say
# what each rank earns. Starting the tour of the planets again starts the ranks again.

mode:
  start_events: ball_will_start
  priority: 118

event_player:
  player_rank{change > 0}:
    rank_rose: {rank: (value)}
  tour_restarted: rank_reset

variable_player:
  planet_reached{current_player.rank < 9}:
    rank: 1
  sun_mission_ended{current_player.rank < 9}:
    rank: 1
  tour_restarted:
    rank: {action: set, int: 0}
  rank_rose{rank == settings.sun_rank}:
    sun_earned: {action: set, int: 1}
  sun_window_opened: &spent
    sun_earned: {action: set, int: 0}
  ball_over: *spent

backbox:
  captions:
    rank_rose: {text: "Rank {rank}", tone: secondary}
