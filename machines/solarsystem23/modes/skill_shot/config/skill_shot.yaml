#config_version=6
# SS-8 to SS-12: until a switch ends the skill shot, the saucer and the Turnaround each pay an award that keeps moving.
# The switches that do not end it are under skill_shot_ignores in the cabinet mode.

mode:
  code: machines.solarsystem23.modes.skill_shot.code.skill_shot.SkillShot
  start_events: ball_will_start
  priority: 390

mode_settings:
  saucer_factor: 10  # times the value of the lit saucer lamp
  saucer_cycle:
    - {lamp: 1, lasts: 2100ms}
    - {lamp: 2, lasts: 300ms}
    - {lamp: 3, lasts: 300ms}
    - {lamp: 4, lasts: 300ms}
    - {lamp: 5, lasts: 300ms}
    - {lamp: 4, lasts: 300ms}
    - {lamp: 3, lasts: 300ms}
    - {lamp: 2, lasts: 300ms}
  turnaround_cycle: [12000, 14000, 30000, 40000, 42000, 16000, 18000, 16000, 42000, 40000, 30000, 14000]
  turnaround_step: 100ms
  turnaround_holds: 2s
  first_reminder: 2s
  reminder_every: 15s
