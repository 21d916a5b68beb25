#config_version=6
# SU-82: the numbers still needed, the flight's number, the skill shot's lane, and collected digits in the left lane.

mode:
  code: machines.supersonic2022.modes.lamps_numbers.code.lamps_numbers.NumberLamps
  start_events: ball_will_start
  priority: 100
