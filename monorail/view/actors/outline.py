"""The look of somebody from another ride: a ghost, or a passenger who is safe already."""

from functools import lru_cache

import pygame

from monorail.gfx import images
from monorail.gfx.palette import COLORKEY, TONES
from monorail.view.actors.hit_flash import erode


@lru_cache(maxsize=128)
def hollow_outline(frame: pygame.Surface) -> pygame.Surface:
    """A hollow outline, which hides nothing and cannot be taken for the hero or a bad guy."""
    shape = pygame.mask.from_surface(frame)
    hollow = erode(shape)
    shape.erase(hollow, (0, 0))
    outline = shape.to_surface(
        images.transparent_surface(frame.size), setcolor=TONES[3], unsetcolor=COLORKEY
    )
    for y in range(0, frame.height, 2):
        for x in range(frame.width):
            if hollow.get_at((x, y)):
                outline.set_at((x, y), TONES[7])
    return images.rle_encode(outline)
