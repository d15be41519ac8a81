"""Makes the manual's screenshots and its animation from the proofs: python -m tools.showreel"""

from collections.abc import Callable, Iterator
from itertools import islice
from pathlib import Path

import pygame
from PIL import Image

from monorail.gfx import images
from monorail.gfx.palette import TONES
from monorail.profile.level_catalog import campaign
from monorail.rules.events import EventKind
from monorail.rules.units import VIEW_HEIGHT, VIEW_WIDTH
from monorail.rules.world import World
from tools.automation.proof_frames import play_proof

PICTURES = Path(__file__).resolve().parent.parent / "docs" / "pictures"
Trigger = Callable[[World], bool]


def when(what: EventKind) -> Trigger:
    return lambda world: any(event.what is what for event in world.events)


def in_a_tunnel(world: World) -> bool:
    return any(
        each.kind == "tunnel" and each.left < world.heroes[0].middle for each in world.hazards
    )


# A name, a train's number, the moment to wait for, and the ticks from it to the picture.
# Moments rather than ticks, so that they survive new proofs.
SCREENSHOTS = (
    ("leap", 1, when(EventKind.LEAPT), -10),
    ("mob", 2, when(EventKind.PIN_TRIPPED), 16),
    ("gatling", 3, when(EventKind.BOSS_ENRAGED), -90),
    ("tunnel", 4, in_a_tunnel, -12),
    ("kegs", 5, when(EventKind.EXPLODED), 9),
    ("balloon", 7, when(EventKind.BOSS_ENRAGED), 6),
    ("night", 8, when(EventKind.BAD_GUY_DOWN), 14),
    ("monorail", 10, when(EventKind.BRAKED), 60),
)
CLIP_TICKS, TICKS_A_FRAME = 75, 3  # a GIF counts in hundredths, so 20 frames a second is exact


def frames(number: int, trigger: Trigger, offset: int, every: int) -> Iterator[Image.Image]:
    path = campaign()[number - 1]
    start = next(world.tick for world, _ in play_proof(path) if trigger(world)) + offset
    canvas = images.opaque_surface((VIEW_WIDTH, VIEW_HEIGHT))
    palette = Image.new("P", (1, 1))
    palette.putpalette([channel for tone in TONES for channel in tone])
    for _, view in islice(play_proof(path, aftermath=300), max(start, 0), None, every):
        view.draw(canvas, 1)
        frame = Image.frombytes("RGB", canvas.size, pygame.image.tobytes(canvas, "RGB"))
        yield frame.quantize(palette=palette, dither=Image.Dither.NONE)


def main() -> None:
    reel: list[Image.Image] = []
    for name, number, trigger, offset in SCREENSHOTS:
        still = next(frames(number, trigger, offset, 1))
        still.resize((2 * VIEW_WIDTH, 2 * VIEW_HEIGHT)).save(
            PICTURES / f"{name}.png", optimize=True
        )
        clip = frames(number, trigger, offset - CLIP_TICKS // 2, TICKS_A_FRAME)
        reel += islice(clip, CLIP_TICKS // TICKS_A_FRAME)
    reel[0].save(
        PICTURES / "showreel.gif", save_all=True, append_images=reel[1:], duration=50, loop=0
    )


if __name__ == "__main__":
    main()
