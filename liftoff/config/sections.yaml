# The config spec of the sections that Liftoff adds to MPF's. docs/modes.md explains them.
lookups:
  __valid_in__: mode
  __type__: device
  rows: ignore
  row: single|str|None
  shots: list|str|None
cycles:
  __valid_in__: mode
  __type__: device
  values: ignore
  every: ignore
  loop: single|bool|true
  skip: single|machine(checklists)|None
  step_events: event_handler|event_handler:ms|None
  reset_events: event_handler|event_handler:ms|None
  start_events: event_handler|event_handler:ms|None
checklists:
  __valid_in__: mode
  __type__: device
  items: ignore
  separator: ignore
  spells: single|str|None
  argument: single|str|which
  ticked_argument: single|str|None
  current: single|str|None
  goal: single|template_int|1
  tick_events: event_handler|event_handler:ms|None
  untick_events: event_handler|event_handler:ms|None
  clear_events: event_handler|event_handler:ms|None
  count_events: event_handler|event_handler:ms|None
  events_when_complete: list|event_posted|None
  events_when_goal_reached: list|event_posted|None
  ticked_lights: single|str|None
  unticked_lights: single|str|None
  unticked_color: single|str|white
mode_vars:
  __valid_in__: mode
  __type__: config_dict
backbox:
  __valid_in__: mode
  __type__: config
cabinet_player:
  __valid_in__: mode
  __type__: config_player
  points: single|template_int|0
  source: single|template_str|None
  big: single|template_bool|False
  claim: single|template_bool|False
  bonus: single|template_int|0
  extra_ball: single|bool|false
  special: single|bool|false
  ball_save: single|template_secs|None
  await_plunge: single|bool|false
  hold: single|str|None
  eject: single|str|None
  bank: single|str|None
  reset_bank: single|template_bool|False
  ignore_bank: single|template_secs|None
  spot: single|str|None
  stage: single|str|None
  after: single|template_secs|0
widgets:
  monitor:
    part: single|enum(whole,displays,game)|whole
    wide: single|float|None
settings:
  about: single|str|None
