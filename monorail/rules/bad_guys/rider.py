"""The rider gallops up alongside, fires upward, then boards as a gunman. Watch the ground too."""

from monorail.rules import collision
from monorail.rules.bad_guys.breed import Breed, Contact, become
from monorail.rules.bad_guys.gunman import AIM, GUNMAN
from monorail.rules.entities import VIEW_DROP, BadGuy, Hero, Shot
from monorail.rules.events import EventKind
from monorail.rules.gravity import GRAVITY
from monorail.rules.level.declarations import Property, ThingClass
from monorail.rules.state import WorldState
from monorail.rules.units import px, px_per_second, seconds

SETS_OFF_WITHIN = px(64)  # of where he was placed
HOOVES_BELOW_RAILS = px(10)
HORSE_HALF_WIDTH, HORSE_HEIGHT = px(20), px(58)
TOP_SPEED = px_per_second(420)
SPUR = px_per_second(40)
CLOSE_ENOUGH = px(5)

AIM_TICKS = seconds(0.6)
RECOIL_TICKS = seconds(0.2)
RELOAD_TICKS = seconds(0.6)
LEADS_BY = AIM_TICKS + 17  # ticks: he fires where a hero who changes nothing will be
MUZZLE = px(4), px(68)
SHOT_SPEED = px_per_second(180)

CROUCH_TICKS = seconds(0.5)
BOARD_TICKS = seconds(0.6)
BOARDS_AHEAD, KEEPS_CLEAR = px(260), px(150)


def think(world: WorldState, guy: BadGuy, hero: Hero) -> None:
    if guy.state == "idle":
        if hero.middle > guy.middle - SETS_OFF_WITHIN:
            _ride_up(world, guy)
    elif guy.state == "gallop":
        _gallop(world, guy, hero)
    elif guy.state == "crouch":
        _steer(guy, hero.middle + BOARDS_AHEAD, hero.vx)
        if not guy.timer and abs(guy.middle - hero.middle) > KEEPS_CLEAR:
            _leap_aboard(world, guy)
    elif guy.state == "board":
        guy.vy += GRAVITY
        if not guy.timer:
            _dismount(world, guy)
    elif not guy.timer:
        _pull_trigger(world, guy)


def _ride_up(world: WorldState, guy: BadGuy) -> None:
    guy.half_width, guy.height, guy.facing = HORSE_HALF_WIDTH, HORSE_HEIGHT, 1
    guy.middle = world.camera.left - 2 * HORSE_HALF_WIDTH
    guy.feet, guy.vx = px(world.level.rails) + HOOVES_BELOW_RAILS, TOP_SPEED
    become(world, guy, "gallop", RELOAD_TICKS)
    world.report_of(guy, EventKind.RODE_UP)


def _gallop(world: WorldState, guy: BadGuy, hero: Hero) -> None:
    mark = hero.middle + hero.vx * LEADS_BY - MUZZLE[0]
    _steer(guy, mark, hero.vx)
    if guy.timer:
        return
    if guy.done == guy.order(SHOTS.name):
        become(world, guy, "crouch", CROUCH_TICKS)
    elif abs(mark - guy.middle) < CLOSE_ENOUGH and world.camera.sees(guy):
        guy.vx = 0
        become(world, guy, "aim", AIM_TICKS)
        world.report_of(guy, EventKind.GUN_COCKED)


def _steer(guy: BadGuy, mark: int, marks_speed: int) -> None:
    wanted = marks_speed + (mark - guy.middle) // 8
    guy.vx = collision.approach(guy.vx, min(max(wanted, -TOP_SPEED), TOP_SPEED), SPUR)


def _pull_trigger(world: WorldState, guy: BadGuy) -> None:
    if guy.state == "aim" and world.camera.sees(guy):
        x, y = guy.middle + MUZZLE[0], guy.feet - MUZZLE[1]
        world.shots.append(Shot(x, y, 0, -SHOT_SPEED, seconds(2), outside=True))
        world.report(EventKind.BAD_GUY_FIRED, x, y, 0, guy.id)
        guy.done += 1
        become(world, guy, "fire", RECOIL_TICKS)
    else:
        become(world, guy, "gallop", RELOAD_TICKS)


def _leap_aboard(world: WorldState, guy: BadGuy) -> None:
    """Onto the highest floor above him, if there is one on a car that is staying."""
    half, sky = px(GUNMAN.thing.width) // 2, world.camera.top - VIEW_DROP
    roof = collision.floor_below(world, guy.middle - half, guy.middle + half, sky, guy.feet - sky)
    if roof and roof[1].coupled and world.camera.sees(guy):
        world.report_of(guy, EventKind.BOARDED)
        guy.half_width, guy.height, guy.car = half, px(GUNMAN.thing.height), roof[1].index
        guy.feet -= HORSE_HEIGHT - guy.height
        # Rounded upward, so that he ends a hair above the roof and never in it.
        rise = (sky + roof[0] - guy.feet) // BOARD_TICKS
        guy.vx, guy.vy = 0, rise - GRAVITY * (BOARD_TICKS - 1) // 2
        become(world, guy, "board", BOARD_TICKS)


def _dismount(world: WorldState, guy: BadGuy) -> None:
    car = world.car(guy.car)
    guy.breed, guy.orders, guy.vy = GUNMAN.thing.name, ((AIM.name, AIM.default),), 0
    if car and not car.coupled:  # the roof slid away under him, and a wall may be where it was
        guy.feet = min(guy.feet, car.top)
    become(world, guy, "idle")


SHOTS = Property("shots", 2, "How often he fires before he boards.", 0, 20)
RIDER = Breed(
    ThingClass("rider", "Once passed, gallops up, fires upward, then boards.", 12, 28, (SHOTS,)),
    health=1,
    points=300,
    think=think,
    meets_shot=lambda guy, _: Contact.MISS if guy.state == "idle" else Contact.WOUND,
    flies=True,
)
