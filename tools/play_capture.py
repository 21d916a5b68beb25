"""Films the autoplayer for the README: `python -m tools.play_capture [TABLE]` writes docs/images/play.gif."""

import sys
import time
from itertools import pairwise

from PIL import Image

from tools.game_window import ROOT, game_window

OUTPUT = ROOT / "docs" / "images" / "play.gif"
SIZE = 960, 540
SECONDS, FRAMES_A_SECOND = 12, 25
WARM_UP = 20  # seconds of play before filming, so that there are lamps lit and an objective
LONGEST_LULL = 1.3  # seconds; if the ball is held or lost for longer, the take starts again
LARGEST = 2_400_000


def film(table: str) -> list[tuple[float, Image.Image]]:
    with game_window(table, "--demo") as window:
        window.wait_for(lambda frame: frame["player"]["score"])
        time.sleep(WARM_UP)
        shots: list[tuple[float, Image.Image]] = []
        ball, moved_at = None, time.monotonic()
        while len(shots) < SECONDS * FRAMES_A_SECOND:
            now = time.monotonic()
            shots.append((now, window.picture()))
            if window.latest["ball"] != ball:
                ball, moved_at = window.latest["ball"], now
            elif now - moved_at > LONGEST_LULL:
                shots.clear()
            time.sleep(max(0, now + 1 / FRAMES_A_SECOND - time.monotonic()))
        return shots


def save(shots: list[tuple[float, Image.Image]]) -> None:
    """With one palette and no dithering, what stands still costs nothing after the first frame."""
    small = [picture.resize(SIZE, Image.Resampling.LANCZOS) for _, picture in shots]
    samples = small[:: len(small) // 8]
    sheet = Image.new("RGB", (SIZE[0], SIZE[1] * len(samples)))
    for row, sample in enumerate(samples):
        sheet.paste(sample, (0, row * SIZE[1]))
    palette = sheet.quantize(255, Image.Quantize.FASTOCTREE)
    frames = [picture.quantize(palette=palette, dither=Image.Dither.NONE) for picture in small[:-1]]
    durations = [max(20, round(after - before, 2) * 1000) for (before, _), (after, _) in pairwise(shots)]
    OUTPUT.parent.mkdir(exist_ok=True)
    for count in range(len(frames), 0, -FRAMES_A_SECOND):
        frames[0].save(OUTPUT, save_all=True, append_images=frames[1:count], duration=durations[:count], loop=0)
        if OUTPUT.stat().st_size <= LARGEST:
            break
    print(f"Wrote {OUTPUT}: {count} frames, {OUTPUT.stat().st_size:,} bytes")


if __name__ == "__main__":
    save(film(sys.argv[1] if sys.argv[1:] else "solarsystem23"))
