"""A boss's arena holds the camera and the heroes, and puts out the fuses, until he is beaten."""

from dataclasses import dataclass

from monorail.rules.bosses.boss import Boss, bosses
from monorail.rules.entities import CAMERA_HEIGHT, CAMERA_WIDTH, NEVER, BadGuy, Car, Prop
from monorail.rules.events import EventKind
from monorail.rules.level.declarations import Property, ThingClass
from monorail.rules.state import Arena, WorldState
from monorail.rules.units import px, seconds

CUTS = Property("cuts", False, "A down-shot may cut couplings in the fight.", since_format=2)
ENCORE = Property(
    "encore",
    0.0,
    "Seconds for which it stays closed after its boss has gone. A checkpoint is taken first.",
    high=60,
    since_format=2,
)
ARENA = ThingClass(
    "arena",
    "A rectangle, up to 640 px wide, that holds the heroes until the boss in it is beaten.",
    16,
    16,
    (CUTS, ENCORE),
    is_area=True,
)
CLOSES_AFTER = px(32)  # how far in every hero must be
LEAST_TIME = seconds(45)  # the deadline is put back to leave this much
CARD_TICKS = seconds(2)  # for which a boss with a title waits, while his name card is shown


@dataclass(frozen=True, slots=True)
class ArenaMarker(Prop):
    """An arena that has yet to close. Closing removes the marker, and sets `world.arena`."""

    def update(self, world: WorldState, car: Car) -> None:
        arena, heroes = self.bounds(car), world.living_heroes
        if world.arena or any(hero.middle <= arena.left + CLOSES_AFTER for hero in heroes):
            return
        if all(hero.middle > arena.camera_left + CAMERA_WIDTH for hero in heroes):
            return  # they began beyond it, and would be held off screen
        # Only with a hero standing on a coupled car, because a checkpoint is taken here.
        if not any(hero.on_ground and not world.is_on_loose_car(hero) for hero in heroes):
            return
        car.replace_prop(self, None)
        world.arena_bosses = tuple(boss.id for boss in bosses(world) if _stands_in(boss, arena))
        world.arena_bosses = world.arena_bosses or _pursuer(world, arena)
        if world.arena_bosses:
            world.arena_allows_cuts = bool(CUTS.read(self.properties))
            world.encore_ticks = seconds(float(ENCORE.read(self.properties)))
            _close(world, arena)

    def bounds(self, car: Car) -> Arena:
        width = min(px(float(dict(self.properties)["width"])), CAMERA_WIDTH)
        middle = car.left + self.x
        return Arena(middle - width // 2, middle + width // 2)


def open_when_won(world: WorldState) -> None:
    """Once its own bosses are gone, whatever others are alive."""
    arena = world.arena
    if arena is None:
        return
    world.arena_ticks += 1
    for boss in bosses(world):
        # His car may have been loaded only as the camera moved to frame the arena.
        if boss.is_idle and _stands_in(boss, arena) and boss.id not in world.arena_bosses:
            world.arena_bosses += (boss.id,)
    if arena_bosses(world):
        return
    if world.encore_ticks:
        world.checkpoint_due |= bool(world.arena_bosses)
        world.arena_bosses, world.encore_ticks = (), world.encore_ticks - 1
    else:
        world.arena, world.arena_bosses = None, ()


def arena_bosses(world: WorldState) -> list[Boss]:
    """Those whom the closed arena is waiting for."""
    return [boss for boss in bosses(world) if boss.id in world.arena_bosses]


def announced_boss(world: WorldState) -> Boss | None:
    """The one whose name card is being shown."""
    if world.tick >= world.arena_closed_at + CARD_TICKS:
        return None
    return next((boss for boss in arena_bosses(world) if boss.title), None)


def is_waiting(world: WorldState, boss: BadGuy) -> bool:
    """A boss in an arena does nothing, and takes no harm, until it closes and any card is gone."""
    if boss.id in world.arena_bosses:
        # Any other arena that he stands in has to wait for this one.
        return announced_boss(world) is not None
    arenas = (
        prop.bounds(car)
        for car in world.live_cars
        for prop in car.props
        if isinstance(prop, ArenaMarker)
    )
    return any(_stands_in(boss, arena) for arena in arenas)


def is_in_view(world: WorldState, boss: BadGuy) -> bool:
    """Whether he may attack. A camera that his arena holds will never go to him.

    So once it is at rest, he may overlap a side of the screen, or fly in from above.
    """
    camera, arena = world.camera, world.arena
    if arena and boss.id in world.arena_bosses and camera.left == arena.camera_left:
        return boss.flies or boss.height <= boss.feet - camera.top <= CAMERA_HEIGHT
    return camera.sees(boss)


def _stands_in(boss: BadGuy, arena: Arena) -> bool:
    return arena.left <= boss.middle <= arena.right and not boss.pursues


def _pursuer(world: WorldState, arena: Arena) -> tuple[int, ...]:
    """He takes any arena that has no boss of its own, even as a ride begins inside it."""
    for boss in bosses(world):
        if boss.pursues and boss.middle < arena.right and (boss.awake or not boss.tags):
            return (boss.id,)
    return ()


def _close(world: WorldState, arena: Arena) -> None:
    world.arena, world.arena_closed_at = arena, world.tick
    if world.deadline:
        given = max(world.tick + LEAST_TIME - world.deadline, 0)
        world.deadline += given
        if not world.level.classic:  # or time wasted on the way here would cost no points
            world.time_given += given
    for car in world.live_cars:
        if car.coupled and car.right > arena.left:
            car.reached, car.lit_at, car.cut_at = False, NEVER, NEVER
    world.emit_from(world.living_heroes[0], EventKind.ARENA_ENTERED)
