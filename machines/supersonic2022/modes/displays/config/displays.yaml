#config_version=6
config:
  - liftoff/config/modes/displays.yaml

mode_settings:
  scroll_after: 2s
  scroll_step: 125ms
  big_awards_join: true
  takeovers:  # SU-80
    - {where: others, when: current_player.multiplier > 1, value: current_player.multiplier, style: bouncing}
    - {where: own, when: current_player.frequent_flier_seconds, value: current_player.super_jackpot, style: shimmering}
    - where: others
      when: current_player.frequent_flier_seconds
      value: current_player.frequent_flier_seconds
      style: centred
    - {where: others, when: current_player.excursion_seconds, value: current_player.excursion_seconds, style: centred}
    - {where: own, when: current_player.skill_shot_climbing, value: current_player.skill_shot_value, style: shimmering}
    - where: own
      when: current_player.skill_shot
      value: current_player.skill_shot_value
      style: shimmering
      alternating: 2s
    - {where: credits, when: current_player.leg_seconds, value: current_player.leg_seconds, style: flickering}
