"""The overcast above the snowy pass."""

from random import Random

from tools.art.drawing.canvas import Canvas
from tools.art.drawing.masks import shifted
from tools.art.drawing.noise import noise_1d
from tools.art.scenery.strip import TilingStrip


def overcast(seed: int, length: int, depth: int, tone: int) -> Canvas:
    """Cloud hanging from the top of the view, each sagging fold lit from beneath by the snow."""
    rng = Random(seed)
    strip = TilingStrip(length, depth + 34)
    hem = depth - 12 + noise_1d(rng, length, (150, 16))
    strip.fill(strip.y < hem, tone)
    for lift in (0, 13):
        for x in strip.spaced_columns(rng, 22 + lift * 2, 46 + lift * 6):
            fold = Canvas(rng.randint(50, 110), rng.randint(20, 30))
            belly = fold.ellipse(fold.width / 2, fold.height / 2, fold.width / 2, fold.height / 2)
            fold.fill(belly, tone)
            fold.fill(belly & ~shifted(belly, -5, -3) & (fold.y > fold.height * 0.55), tone + 1)
            strip.place(fold, x - fold.width // 2, round(hem[x]) + 13 - lift)
    return strip
