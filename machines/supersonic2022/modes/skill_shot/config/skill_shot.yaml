#config_version=6
# SU-12 to SU-16: each ball opens with the lane of its own number flashing.
# The switches that leave it running are listed under skill_shot_ignores in the cabinet mode.

mode:
  code: machines.supersonic2022.modes.skill_shot.code.skill_shot.SkillShot
  start_events: ball_will_start
  priority: 390

mode_settings:
  value: 5000
  ceiling: 10000
  climb: 10  # from the first hit on the star rollover, this much...
  climb_every: 10ms  # ...this often
  wrong_number: 100
  first_reminder: 5s
  reminder_every: 35s
