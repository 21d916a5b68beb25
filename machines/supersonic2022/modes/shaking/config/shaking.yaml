#config_version=6
# SU-50, SU-51: turbulence shakes the cabinet with taps too short to work a mechanism, as setting 32 allows.
# To keep the coils cool, a tap may last 17ms at most, and a tenth of the fastest interval.

mode:
  code: shaking.Shaking
  start_events: turbulence_began{settings.turbulence_coils}
  stop_events: turbulence_ended, ball_over
  priority: 220

mode_settings:
  coils: [c_knocker, c_pop_left, c_pop_right, c_pop_bottom, c_sling_left, c_sling_right, c_drop_reset]
  most_at_once: 3
  picks_after: [3s, 4s, 5s]  # one of these, at random, before the first choice of coils and between choices
  tap: 8ms
  slowest: 475ms  # between taps, as turbulence begins and ends
  fastest: 100ms  # half way through
