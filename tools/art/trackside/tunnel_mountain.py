"""The mountain over a tunnel, cut open: folded beds of rock."""

from random import Random

from monorail.view.scenery.tunnel import BEDROCK, CLIFF_DEPTH, ROCK_TILE
from tools.art.drawing.canvas import Canvas
from tools.art.drawing.masks import despeckled, shifted
from tools.art.drawing.noise import noise_1d, noise_2d, step_noise
from tools.art.drawing.shapes import lens
from tools.art.scenery.strip import TilingStrip

LENGTH, HEIGHT = ROCK_TILE * 72, 288


def slices() -> list[Canvas]:
    return _strata(Random(66)).sliced(ROCK_TILE)


def cliff() -> Canvas:
    """The weathered outside, in daylight. It joins itself top to bottom."""
    rng = Random(67)
    c = Canvas(ROCK_TILE, HEIGHT)
    brink = CLIFF_DEPTH / 2 + noise_1d(rng, HEIGHT, (40, 10), (9, 4))[c.y]
    inner = ROCK_TILE - 12 + noise_1d(rng, HEIGHT, (30, 8), (7, 3))[c.y]
    face = (c.x > brink) & (c.x < inner)
    crags = c.x - brink + noise_2d(rng, face.shape, 7, 2.5) * 12
    c.fill(face, 2)
    c.fill(face & despeckled(crags < 24), 3)
    c.fill(face & despeckled(crags < 9), 4)
    c.fill(face & (c.x <= brink + 1), 0)
    return c


def _strata(rng: Random) -> TilingStrip:
    """Long, quiet bands, which slide by without flicker and leave the eye on the train."""
    strip = TilingStrip(LENGTH, HEIGHT, BEDROCK)
    fold = noise_1d(rng, LENGTH, (420, 30), (130, 7))
    top = 56
    while top < HEIGHT + 30:
        thickness = rng.randint(8, 26)
        upper = top + fold + noise_1d(rng, LENGTH, (170, 6)) + step_noise(rng, LENGTH, (6, 30), 2)
        lower = upper + thickness + noise_1d(rng, LENGTH, (210, 13), (23, 2))
        bed = (strip.y > upper) & (strip.y < lower)
        strip.fill(shifted(bed, 0, 3) & ~bed, 0)
        strip.fill(bed, 2)
        strip.fill(bed & ~shifted(bed, 0, 1) & (noise_1d(rng, LENGTH, (60, 1)) > 0), 3)
        for x in strip.spaced_columns(rng, 40, 190):
            joint = (strip.y[:, 0], (x + strip.y[:, 0] // 3) % LENGTH)
            strip.tones[joint] -= bed[joint]
        top += thickness + rng.randint(12, 24)
    rows = (60, HEIGHT)
    strip.scatter(rng, lambda: lens(rng.randint(8, 30), 3, BEDROCK), (10, 40), rows)
    return strip
