"""The minimap in the top bar: which cars are gone or burning, and where each hero is."""

import pygame

from monorail.gfx import images
from monorail.gfx.palette import TONES
from monorail.gfx.sprites import sprite_sheet
from monorail.own_assets import cache_per_assets
from monorail.rules.entities import NEVER, Car
from monorail.rules.systems.couplings import WARNING_BEAT
from monorail.rules.world import World
from monorail.view.train.couplings import is_fuse_warning

LEFT, WIDTH, MAX_CARS = 116, 232, 32  # without the locomotive
FLOOR = 18  # it stands on this row
BODY_HEIGHT, WHEEL_SIZE = 6, 2
GONE_TONE, LOOSE_TONE, COUPLED_TONE = 1, 2, 5


def draw_minimap(canvas: pygame.Surface, world: World, reduced_flashing: bool) -> None:
    car_count = len(world.level.cars) - 1
    first = max(min(world.heroes[0].car - 4, car_count - MAX_CARS), 0)
    shown = range(first, min(first + MAX_CARS, car_count))
    pitch = min(WIDTH // max(len(shown), 1), 16)
    left, top = LEFT + (WIDTH - pitch * len(shown)) // 2, FLOOR - WHEEL_SIZE - BODY_HEIGHT
    loose = tuple(car.index for car in world.live_cars if not car.coupled)
    canvas.blit(_render_cars(shown, pitch, _rearmost_car(world), loose), (left, top))
    for car in world.live_cars:
        if car.coupled and car.cut_at != NEVER and car.index in shown and not world.outcome:
            box = pygame.Rect(left + pitch * (car.index - first), top, pitch - 2, BODY_HEIGHT)
            _draw_fuse(canvas, box, world, car, reduced_flashing)
    if shown.stop == car_count:
        sprite_sheet("hud").draw(canvas, left + pitch * len(shown), FLOOR - 16, "locomotive")
    for hero in world.living_heroes:
        index = hero.car
        if hero.mover < 0:  # off the train, he has left his last car behind
            index = next(
                (car for car in world.live_cars if hero.middle < car.right), world.live_cars[-1]
            ).index
        plan, under = world.level.cars[index], world.car(index)
        along = min(max((hero.x - (under.x if under else plan.x)) / plan.width, 0), 1)
        x = left + round(pitch * (index - first) + (pitch - 3) * along)
        tip = FLOOR if hero.player else 6  # the partner's is under the train, so both show
        base = tip + (3 if hero.player else -3)
        pygame.draw.polygon(canvas, TONES[7], [(x - 3, base), (x + 3, base), (x, tip)])


def _rearmost_car(world: World) -> int:
    """An unloaded car is shown as gone as soon as its fuse is lit."""
    lit = (each.car.index for each in reversed(world.unloaded_cars) if each.cut_at != NEVER)
    return min(next(lit, world.first_coupled_car - 1) + 1, world.live_cars[0].index)


@cache_per_assets(2)
def _render_cars(shown: range, pitch: int, rearmost: int, loose: tuple[int, ...]) -> pygame.Surface:
    row = images.transparent_surface((pitch * len(shown), BODY_HEIGHT + WHEEL_SIZE))
    for column, index in enumerate(shown):
        tone = GONE_TONE if index < rearmost else LOOSE_TONE if index in loose else COUPLED_TONE
        box = row.fill(TONES[tone], (pitch * column, 0, pitch - 2, BODY_HEIGHT))
        for x in (box.left + 1, box.right - 3):
            row.fill(TONES[min(tone, 3)], (x, BODY_HEIGHT, WHEEL_SIZE, WHEEL_SIZE))
    return images.rle_encode(row)


def _draw_fuse(
    canvas: pygame.Surface, box: pygame.Rect, world: World, car: Car, reduced_flashing: bool
) -> None:
    """A lit car darkens towards its coupling, which blinks just before the car is cut loose."""
    unburnt = box.width * (car.cut_at - world.tick) // max(car.cut_at - car.lit_at, 1)
    canvas.fill(TONES[7], box)
    canvas.fill(TONES[3], (box.x, box.y, box.width - unburnt, box.height))
    lit = reduced_flashing or (world.tick - car.cut_at) % WARNING_BEAT < 8
    if lit and is_fuse_warning(world, car):
        canvas.fill(TONES[7], (box.right, box.top - 3, 2, 13))
