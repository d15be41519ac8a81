"""What the search needs to know of the world round the hero, apart from the shape of the train."""

from monorail.rules.bad_guys.lion import Lion, LionState
from monorail.rules.collision import sign
from monorail.rules.entities import NEVER, Car
from monorail.rules.props.house_front import HouseFront
from monorail.rules.systems.motion.paths import is_under_way
from monorail.rules.units import px
from monorail.rules.world import World

TEMPER_GRID = 12  # ticks
MOVER_GRID = px(32)
MOVER_MATTERS_WITHIN = px(160)


def state_of_things(world: World) -> tuple[int, ...]:
    """Rounded. A position is worth visiting again once any of this has changed."""
    breakable = [p for car in world.carriers for p in car.props if p.solid or p.shootable]
    return (
        world.heroes[0].hearts,
        sum(guy.health for guy in world.live_bad_guys if world.camera.sees(guy)),
        *(_temper(guy) for guy in world.live_bad_guys if isinstance(guy, Lion)),
        len(world.hazards),
        len(breakable),
        sum(prop.times_used or prop.used_at != NEVER for prop in breakable),
        world.first_coupled_car,
        len(world.signals),
        len(world.horses),
        world.flood.level // MOVER_GRID if world.flood else 0,
        falling_fronts(world),
        *(part for mover in _movers_near(world) for part in _phase(mover)),
    )


def is_something_due(world: World) -> bool:
    """Whether something has begun that will be over if the hero waits long enough."""
    return (
        bool(world.hazards)
        or bool(world.flood and world.flood.level != world.flood.goal)
        or world.last_signal_at > world.tick
        or any(car.coupled and car.cut_at != NEVER for car in world.live_cars)
    )


def is_something_moving(world: World) -> bool:
    return any(map(is_under_way, world.carriers)) or bool(world.race and world.race.speed)


def falling_fronts(world: World) -> int:
    """How many house fronts are on their way down."""
    props = (prop for car in world.carriers for prop in car.props)
    return sum(isinstance(prop, HouseFront) and prop.is_falling(world.tick) for prop in props)


def _temper(lion: Lion) -> int:
    """Rounded: how near he is to his next pounce, which may be what clears the way."""
    if lion.state in (LionState.CROUCH, LionState.POUNCE):
        return -1 - lion.timer // TEMPER_GRID
    return min(lion.patience // (4 * TEMPER_GRID), 2)


def _movers_near(world: World) -> list[Car]:
    if world.level.classic:
        return []
    x, reach = world.heroes[0].middle, MOVER_MATTERS_WITHIN
    return [c for c in world.carriers if c.plan.path and c.left - reach < x < c.right + reach]


def _phase(mover: Car) -> tuple[int, int, int]:
    x, y = round(mover.path_x / MOVER_GRID), round(mover.path_y / MOVER_GRID)
    return x, y, sign(mover.vx or mover.vy) if x or y else 0
