"""Makes a poster's picture, from a pack's own or from a view of a train."""

import pygame

from monorail.gfx import images
from monorail.gfx.palette import TONES
from monorail.packs import Pack
from monorail.packs.contents import find_picture
from monorail.rules.units import VIEW_HEIGHT, VIEW_WIDTH
from monorail.rules.world import World
from monorail.scenes.play.scenery_and_music import initial_scroll
from monorail.tiled import LevelError, Train
from monorail.view.ride_view import RideView
from monorail.view.train.level_graphics import LevelGraphics

PICTURE_SIZE = (128, 96)
VIEW_SIZE = (256, 192)  # of the part of a ride's screen that is shown
HERO_X, BELOW_RAILS, MIN_HEADROOM = 56, 12, 64  # in that part


def pack_picture(pack: Pack) -> pygame.Surface | None:
    """None if it has none, or one that cannot be used. `check` says why."""
    try:
        region = find_picture(pack, pack.context())
        return _fill_poster(images.decode(region.image)) if region else None
    except (LevelError, OSError, pygame.error):
        return None


def train_picture(train: Train) -> pygame.Surface:
    """The hero on the middle car, since most trains begin with the same caboose."""
    level = train.level
    number = 0 if level.endless else (len(level.cars) - 1) // 2
    world, car = World(level, car=number), level.cars[number]
    screen = images.opaque_surface((VIEW_WIDTH, VIEW_HEIGHT))
    drawn = RideView(LevelGraphics(train.art), world, None, initial_scroll(train, 0)).draw(
        screen, 1
    )
    hero, view = world.heroes[0], pygame.Rect((0, 0), VIEW_SIZE)
    view.x = hero.x - drawn.left - HERO_X
    view.y = min(car.y + car.height + BELOW_RAILS - view.height, hero.y - MIN_HEADROOM) - drawn.top
    return _fill_poster(screen.subsurface(view.clamp(screen.get_rect())))


def _fill_poster(image: pygame.Surface) -> pygame.Surface:
    """As much of its middle as has the poster's shape, in the eight greys."""
    middle = pygame.Rect((0, 0), PICTURE_SIZE).fit(image.get_rect())
    flat = images.opaque_surface((max(middle.width, 1), max(middle.height, 1)))
    flat.fill(TONES[6])  # behind whatever is transparent
    flat.blit(image, (-middle.x, -middle.y))
    is_small = flat.width <= PICTURE_SIZE[0]  # and so may be pixel art, which must not be blurred
    scale = pygame.transform.scale if is_small else pygame.transform.smoothscale
    return images.from_indexed(images.to_indexed(scale(flat, PICTURE_SIZE)))
