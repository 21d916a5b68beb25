"""Which panes the monitor shows in each of the cabinet's states, and where."""

from functools import partial

from liftoff.backbox.monitor import attract, ball_end, console, displays, play, self_test
from liftoff.backbox.monitor.scene import COMPACT_BELOW, Pane, Scene
from liftoff.graphics.box import GAP, Box

MARGIN = 12


def slide(cabinet_state: str | None, scene: Scene, whole: Box) -> list[Pane]:
    def band(top: float, bottom: float, widest: float = whole.w) -> Box:
        return Box.around(whole.cx, (top + bottom) / 2, min(widest, whole.w - 2 * MARGIN), bottom - top)

    compact = whole.w < COMPACT_BELOW
    body, foot = band(92, 712), band(680, 712)
    title = Pane(band(92, 176), partial(attract.title, scene.title))
    picture = Box(0, 176, whole.w, 140 if compact else 240)
    score_ends, objective_ends = (202, 386) if compact else (160, 264)
    score, stage = Pane(band(90, score_ends), play.score), band(score_ends + GAP, 712)
    match cabinet_state:
        case "play":
            art = band(objective_ends + GAP, 674)
            panes = [
                score,
                Pane(band(score_ends + 4, objective_ends), play.objective),
                *scene.play(art),
                Pane(foot, play.badges),
            ]
            panes.append(Pane(scene.captions(art), play.caption, live=True))
        case "bonus":
            panes = [score, Pane(stage, ball_end.bonus), Pane(band(572, 712), play.caption, live=True)]
        case "tilt":
            panes = [score, Pane(stage, ball_end.tilt)]
        case "game_over":
            scores, match = band(92, 470, widest=860), band(478, 712, widest=860)
            panes = [Pane(scores, ball_end.final_scores), Pane(match, ball_end.match)]
            panes.append(Pane(match, play.caption, live=True))
        case "self_test":
            panes = self_test.panes(body)
        case "attract":
            page = band(picture.bottom + 4, 620 if compact else 656, widest=1000)
            panes = [title, *scene.attract(picture), Pane(page, attract.page)]
            panes += [
                Pane(band(page.bottom + 4, 712, widest=1000), attract.invitation),
                Pane(page, play.caption, live=True),
                Pane(band(picture.y, picture.bottom), console.code, live=True),
                Pane(page, console.pairing, live=True),
            ]
        case "waiting":
            panes = [title, *scene.attract(picture), Pane(band(420, 712), attract.waiting)]
        case _:
            panes = [title, *scene.attract(picture), Pane(band(420, 712), attract.starting)]
    return [*displays.panes(band(8, 86)), *panes, Pane(band(652, 712), self_test.alarm, live=True)]
