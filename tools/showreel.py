"""Makes the manual's screenshots and its animation from the proofs: python -m tools.showreel"""

from collections.abc import Iterator
from itertools import islice
from pathlib import Path

import pygame
from PIL import Image

from monorail.gfx import images
from monorail.gfx.palette import TONES
from monorail.profile.level_catalog import campaign
from monorail.rules.events import EventKind
from monorail.rules.units import VIEW_HEIGHT, VIEW_WIDTH
from tools.automation.proof_frames import play_proof

PICTURES = Path(__file__).resolve().parent.parent / "docs" / "pictures"

# A name, the event to wait for, which of its kind (from 0), and the ticks from it to the picture:
# a row to a train, in order. Events rather than ticks, so that they survive new proofs.
SCREENSHOTS = (
    ("leap", EventKind.LEAPT, 0, -10),
    ("mob", EventKind.PIN_TRIPPED, 2, -60),
    ("gatling", EventKind.BOSS_ENRAGED, 0, -90),
    ("summit", EventKind.CHECKPOINT, 1, -325),
    ("powder", EventKind.CHARGE_FIRED, 2, 16),
    ("circus", EventKind.RIDE_TAKEN, 1, 12),
    ("balloon", EventKind.BOSS_ENRAGED, 0, -160),
    ("tornado", EventKind.RESCUED, 0, -30),
    ("trestle", EventKind.MOVER_LANDED, 0, -70),
    ("monorail", EventKind.BOSS_WARNED, 0, 30),
)
CLIP_TICKS, TICKS_A_FRAME = 66, 3  # a GIF counts in hundredths, so 20 frames a second is exact


def ticks_of(what: EventKind, path: Path) -> list[int]:
    return [world.tick for world, _ in play_proof(path) for e in world.events if e.what is what]


def frames(path: Path, start: int, every: int) -> Iterator[Image.Image]:
    canvas = images.opaque_surface((VIEW_WIDTH, VIEW_HEIGHT))
    palette = Image.new("P", (1, 1))
    palette.putpalette([channel for tone in TONES for channel in tone])
    for _, view in islice(play_proof(path, aftermath=300), max(start, 0), None, every):
        view.draw(canvas, 1)
        frame = Image.frombytes("RGB", canvas.size, pygame.image.tobytes(canvas, "RGB"))
        yield frame.quantize(palette=palette, dither=Image.Dither.NONE)


def main() -> None:
    reel: list[Image.Image] = []
    for path, (name, what, which, offset) in zip(campaign(), SCREENSHOTS, strict=False):
        tick = ticks_of(what, path)[which] + offset
        still = next(frames(path, tick, 1))
        still.resize((2 * VIEW_WIDTH, 2 * VIEW_HEIGHT)).save(
            PICTURES / f"{name}.png", optimize=True
        )
        clip = frames(path, tick - CLIP_TICKS // 2, TICKS_A_FRAME)
        reel += islice(clip, CLIP_TICKS // TICKS_A_FRAME)
    reel[0].save(
        PICTURES / "showreel.gif", save_all=True, append_images=reel[1:], duration=50, loop=0
    )


if __name__ == "__main__":
    main()
