#config_version=6
# SS-87: the general illumination is on except in these phases, and from a tilt until the drain.

mode:
  code: lamps_gi.GeneralIllumination
  start_events: ball_will_start
  priority: 100

mode_settings:
  phases:
    skill_shot: {starts_off: true, unless_setting: skill_shot_light}
    planet_select: {starts_off: true}
    ready:
      changes_at: [0.75s, 1s, 3.25s, 3.5s]
      repeats_every: 10s
    sun_countdown:  # in time with sound 080
      starts_off: true
      changes_at: [4s, 4.2s, 4.3s, 4.45s, 4.8s, 5s, 5.7s, 6.5s, 6.7s, 7.05s, 10s, 10.75s, 11.7s, 11.85s, 12s, 12.15s,
                   12.3s, 12.45s, 12.55s, 12.7s, 15s, 15.2s, 16.2s]
