from liftoff.backbox.monitor.state import State, View


def captions_shown(state, seconds):
    shown = []
    for _ in range(round(seconds * 10)):
        state.advance(0.1)
        shown.append((state.values.get("caption") or {}).get("text"))
    return shown


def test_a_drawing_goes_stale_only_when_something_it_read_changes():
    state = State()
    view = View(state)
    assert view["fuel"] == 0
    state.receive({"score": 500}, [])
    state.advance(60)
    assert not view.stale
    state.receive({"fuel": 1}, [])
    assert view.stale


def test_an_animation_is_drawn_at_its_own_rate_and_stands_still_in_a_pause():
    state = State()
    view = View(state)
    view.clock(fps=2)
    state.advance(0.4)
    assert not view.stale
    state.receive({"paused": 1}, [])
    state.advance(5)
    assert not view.stale
    state.receive({"paused": 0}, [])
    state.advance(0.1)
    assert view.stale


def test_captions_take_turns_and_then_go():
    state = State()
    state.receive({}, [{"text": "one"}, {"text": "two"}, {"text": "two"}])
    shown = captions_shown(state, 7)
    assert shown[0] == "one"
    assert shown[15] == shown[48] == "two"
    assert shown[-1] is None


def test_a_flood_of_captions_never_leaves_the_monitor_far_behind():
    state = State()
    state.receive({}, [{"text": number} for number in range(100)])
    assert list(dict.fromkeys(captions_shown(state, 8))) == [96, 97, 98, 99, None]


def test_a_tilt_sweeps_captions_away():
    state = State()
    state.receive({}, [{"text": "one"}, {"text": "two"}])
    state.advance(0.1)
    state.receive({"cabinet_state": "tilt"}, [])
    assert set(captions_shown(state, 3)) == {None}


def test_a_timers_dial_is_full_again_when_time_is_added():
    state, shares = State(), []
    for seconds in (60, 30, 90, 9):
        state.receive({"quest_seconds": seconds}, [])
        shares.append(View(state).time_left("quest_seconds"))
    assert shares == [1, 0.5, 1, 0.1]
