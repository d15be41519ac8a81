"""Puts the heroes on the train at the start of a ride."""

from monorail.rules import collision
from monorail.rules.entities import HERO, Hero
from monorail.rules.flood.marker import flood_at
from monorail.rules.level.plan import CarPlan
from monorail.rules.level.terrain import Terrain
from monorail.rules.state import WorldState
from monorail.rules.systems import camera, couplings, safe_footing, streaming
from monorail.rules.units import px

HALF_WIDTH, HEIGHT = px(HERO.width) // 2, px(HERO.height)
PARTNER_GAP = px(20)
CLEAR_OF_THE_END = px(24)  # the best place to start, from the rear of a car


def spawn_heroes(world: WorldState, players: int, car: int | None) -> None:
    level = world.level
    index = level.start_car if car is None else car
    plan = level.cars[index]
    x, y = map(px, level.start) if index == level.start_car else standing_room(plan)
    x, y = x + px(plan.x), y + px(plan.y)
    world.heroes = [Hero(x, y, HALF_WIDTH, HEIGHT, index, player=n) for n in range(players)]

    camera.place_camera(world)
    streaming.reload_cars(world)
    if index != level.start_car and not level.classic:
        world.flood = flood_at(level, x)
        for hero in world.heroes:
            if collision.is_in_wall(world, collision.hitbox_of(hero)):  # of a mover
                safe_footing.set_down(world, hero, x, y)
    for partner in world.heroes[1:]:
        if collision.floor_under(world, partner, -PARTNER_GAP):
            collision.slide(world, partner, -PARTNER_GAP)
    for body in world.heroes:
        collision.move_vertically(world, body)
    couplings.light_fuses(world)


def standing_room(plan: CarPlan) -> tuple[int, int]:
    """A spawn point: the floor nearest to CLEAR_OF_THE_END where a hero fits, lowest first."""
    terrain = streaming.spawn_car(plan, 0).terrain
    spots = [
        (x, floor.top)
        for floor in terrain.solids + terrain.platforms
        for x in range(floor.left + HALF_WIDTH, floor.right - HALF_WIDTH + 1, px(2))
    ]
    spots.sort(key=lambda spot: (abs(spot[0] - CLEAR_OF_THE_END), -spot[1]))
    return next((spot for spot in spots if has_room(terrain, *spot)), (px(plan.width) // 2, 0))


def has_room(terrain: Terrain, x: int, y: int) -> bool:
    """Whether a hero fits with his feet there."""
    left, right = x - HALF_WIDTH, x + HALF_WIDTH
    return not any(
        wall.left < right and wall.right > left and wall.top < y and wall.bottom > y - HEIGHT
        for wall in terrain.near(left, right).solids
    )
