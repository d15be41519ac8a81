"""The camera's height on a train that climbs: a dead zone, and a look down at the landing."""

from monorail.rules import collision, rails
from monorail.rules.entities import CAMERA_HEIGHT, CAMERA_WIDTH, Car, Hero
from monorail.rules.entities.flood import Flood
from monorail.rules.state import WorldState
from monorail.rules.systems import safe_footing
from monorail.rules.systems.motion.paths import is_under_way
from monorail.rules.units import px

EASING_DIVISOR = 6  # the camera closes one part in so many of the distance each tick

# Rows, from the top of the screen.
RAILS_ROW = px(320)  # the camera goes no lower than puts the rails here
HIGHEST_ROW, LOWEST_ROW = px(110), px(230)  # the dead zone for a hero's feet
LANDING_ROW = px(310)
RIDGE_ROW = px(200)  # a ridge's top is no higher, or its rock would fill the screen
BRANCH_ROW = px(212)  # nor are the rails of a branch that he rides
RIDGE_AHEAD = 0, px(160), px(320)  # far enough to see across a cleft
FLOOD_ROW, WAVE_ROW = px(190), px(296)  # of the water, to show the train under it or a wave on it
TOP_EDGE, BOTTOM_EDGE = px(40), px(350)  # the leader's feet never pass these
BELOW_A_DERAILMENT = px(64)  # it looks this much lower, to show the fall
DERAILMENT_BEHIND = px(320)  # and for this far past one, or it would bob between one and the next
BELOW_A_STEED = px(28)  # to show the ground that she gallops on
LEAST_PLUNGE = px(96)  # with less than this still to fall, looking down is only a jolt
LANDING_AHEAD = px(96), px(160)
# With cars on both sides of one rail it keeps both in view, and rises only for a very high leap.
UNDERSIDE_ROW, TWO_SIDED_HIGHEST_ROW = px(356), px(62)


def follow(world: WorldState, heroes: list[Hero]) -> None:
    camera = world.camera
    first, last = heroes[0], heroes[-1]  # there are two at most
    leader = last if last is not first and _rank(last) > _rank(first) else first
    highest, lowest = sorted((first.feet, last.feet))
    if world.level.underside:
        camera.top += eased(two_sided_top(world, highest, lowest) - camera.top)
        return
    floor = _deepest_fall(world, first) - RAILS_ROW
    if last is not first:
        floor = max(floor, _deepest_fall(world, last) - RAILS_ROW)

    wanted = max(camera.top, lowest - LOWEST_ROW, _landing(world, leader) - LANDING_ROW)
    for car in world.live_cars if leader.on_ground else ():
        if car.carries(leader) and car.is_burning:  # the spark is at its foot, however tall it is
            wanted = max(wanted, car.bottom - RAILS_ROW)
    if world.steeds:
        wanted = floor = floor + BELOW_A_STEED
    if _is_derailing_in_view(world):
        wanted = floor = floor + BELOW_A_DERAILMENT
    wanted = _over_water(world.flood, wanted) if world.flood else wanted
    if _is_over_a_plunge(world, leader):
        wanted = floor = highest
    # In a race it keeps as low as it can, so that both trains stay in view.
    wanted = highest - TWO_SIDED_HIGHEST_ROW if world.race else min(wanted, highest - HIGHEST_ROW)
    for y in _ridge(world, leader) if world.hazards else ():
        wanted = min(wanted, y - RIDGE_ROW)
    wanted = _raised_for_a_branch(world, leader, wanted)
    for guy in world.live_bad_guys if world.arena else ():
        if (top := guy.top_to_show()) is not None:
            wanted = min(wanted, top)
    wanted = min(max(wanted, min(lowest - RAILS_ROW, highest - TOP_EDGE)), floor)
    camera.top += eased(wanted - camera.top)
    camera.top = min(max(camera.top, min(leader.feet - BOTTOM_EDGE, floor)), leader.feet - TOP_EDGE)
    if last is not first:
        _bring_straggler(world, first if leader is last else last, leader)


def two_sided_top(world: WorldState, highest: int, lowest: int) -> int:
    """Given the heroes' feet."""
    at_rest = px(world.level.rails) - UNDERSIDE_ROW
    return min(at_rest, max(highest - TWO_SIDED_HIGHEST_ROW, lowest - BOTTOM_EDGE))


def eased(distance: int) -> int:
    """Rounded away from zero, so that it arrives."""
    return distance // EASING_DIVISOR if distance < 0 else -(-distance // EASING_DIVISOR)


def _rank(hero: Hero) -> tuple[int, bool, int]:
    return hero.car, hero.on_ground, -hero.feet


def _deepest_fall(world: WorldState, hero: Hero) -> int:
    """Where he is, or where he may land."""
    ahead = hero.middle + LANDING_AHEAD[1]
    return max(rails.fatal_depth(world, hero.middle), rails.fatal_depth(world, ahead))


def _over_water(flood: Flood, wanted: int) -> int:
    return flood.level - WAVE_ROW if flood.wave else max(wanted, flood.level - FLOOD_ROW)


def _raised_for_a_branch(world: WorldState, hero: Hero, top: int) -> int:
    car = world.car(hero.car)
    is_up = car and car.path_y and car.plan.branch and not car.exploded
    return min(top, car.bottom - BRANCH_ROW) if car and is_up else top


def _is_derailing_in_view(world: WorldState) -> bool:
    left, right = world.camera.left - DERAILMENT_BEHIND, world.camera.left + CAMERA_WIDTH
    for car in world.live_cars:
        if car.plan.derails and is_under_way(car) and car.right > left and car.left < right:
            return True
    return False


def _is_over_a_plunge(world: WorldState, hero: Hero) -> bool:
    """If so, the camera looks as far down as it can."""
    for car in world.live_cars:
        is_moving_under = car.left < hero.middle < car.right and is_under_way(car)
        if is_moving_under and car.plan.plunges and _still_to_fall(car) > LEAST_PLUNGE:
            return True
    return False


def _still_to_fall(car: Car) -> int:
    return car.plan.path.bounds.bottom - car.path_y if car.plan.path else 0


def _landing(world: WorldState, hero: Hero) -> int:
    """The y of the floor that he is heading for, or his own if there is none."""
    near, far = LANDING_AHEAD
    left, right = sorted((hero.middle + hero.facing * near, hero.middle + hero.facing * far))
    floor = collision.floor_below(world, left, right, hero.feet, CAMERA_HEIGHT)
    return hero.feet + floor.distance if floor else hero.feet


def _ridge(world: WorldState, hero: Hero) -> list[int]:
    """The y of its top, at each place ahead where he is above it."""
    tops = (each.floor_at(hero.middle + ahead) for each in world.hazards for ahead in RIDGE_AHEAD)
    return [top for top in tops if top is not None and top >= hero.feet]


def _bring_straggler(world: WorldState, hero: Hero, leader: Hero) -> None:
    """If two heroes no longer fit on the screen, one joins the other, at no cost."""
    row = hero.feet - world.camera.top
    off_screen = not 0 < row < CAMERA_HEIGHT + hero.height
    if off_screen and hero.on_ground and leader.on_ground:
        safe_footing.place(world, hero, leader.middle, leader.feet)
        hero.car, hero.mover = leader.car, leader.mover
