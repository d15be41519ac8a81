"""The Gatling gun bars the way, and is open to fire only while it cools.

Two phases strip its armour. After that no shot will stop it: run past, and cut its car loose.
"""

from monorail.rules.bad_guys.breed import Breed, become
from monorail.rules.bosses import repertoire
from monorail.rules.bosses.volleys import Volley, keep_firing, take_aim
from monorail.rules.entities import NEVER, BadGuy, Car, Hero, Prop
from monorail.rules.level.declarations import ThingClass
from monorail.rules.state import WorldState
from monorail.rules.things import PIN
from monorail.rules.units import px, seconds

HEALTH, POINTS = 66, 3000
THRESHOLDS = (36, 6)
BARE = 2  # the last phase
BARREL = px(46)
ROOM_PAST_THE_PIN = px(16)

OVERHEAT_TICKS = seconds(2)
CLOSE_TICKS = seconds(0.3)
ADRIFT_TICKS, GONE_TICKS = seconds(1.3), seconds(0.9)

_OVERHEAT = None
_STREAM, _BURST = Volley("high", 7, 0.9, 170), Volley("low", 2, 0.9, 170)
_QUICK_STREAM, _QUICK_BURST = Volley("high", 6, 0.7, 190), Volley("low", 2, 0.7, 190)
PHASES = (
    (_STREAM, _BURST, _OVERHEAT, _BURST, _STREAM, _OVERHEAT),
    (
        *(_QUICK_BURST, _QUICK_BURST, _QUICK_STREAM, _OVERHEAT),
        *(_QUICK_STREAM, _QUICK_BURST, _QUICK_STREAM, _QUICK_BURST, _OVERHEAT),
    ),
    (_QUICK_BURST, _BURST, _STREAM, _OVERHEAT),
)


def think(world: WorldState, guy: BadGuy, hero: Hero) -> None:
    if guy.state in ("panic", "gone"):
        repertoire.bow_out(world, guy, POINTS, GONE_TICKS)
    elif world.is_adrift(guy) or not guy.health:
        repertoire.concede(world, guy, "panic", ADRIFT_TICKS)
    elif repertoire.is_due_a_phase(guy, THRESHOLDS):
        repertoire.enrage(world, guy)
    else:
        volley = repertoire.current(guy, PHASES)
        slipped_past = (hero.middle - guy.middle) * guy.facing < 0
        if volley and guy.state.startswith("aim") and slipped_past:
            take_aim(world, guy, hero, volley)
        elif volley and guy.state.startswith(("aim", "fire")):
            keep_firing(world, guy, hero, volley, BARREL)
        if not guy.timer:
            _carry_on(world, guy, hero)


def _carry_on(world: WorldState, guy: BadGuy, hero: Hero) -> None:
    if guy.state == "overheat" or not world.camera.sees(guy):
        become(world, guy, "close" if guy.state == "overheat" else "idle", CLOSE_TICKS)
    elif volley := repertoire.take_up_next(guy, PHASES):
        take_aim(world, guy, hero, volley)
    elif not fatal_pin(world, guy):  # with no pin to end him, shots must
        become(world, guy, "overheat", OVERHEAT_TICKS)


def fatal_pin(world: WorldState, guy: BadGuy) -> tuple[Car, Prop] | None:
    """Once his armour is gone: the nearest pin ahead that a hero can get past."""
    if guy.phase == BARE and guy.health:
        furthest = repertoire.stage(world).right - ROOM_PAST_THE_PIN
        for car in world.live_cars:
            for prop in car.props:
                unused = prop.kind == PIN.name and prop.used_at == NEVER
                if unused and car.index > guy.car and car.left + prop.x <= furthest:
                    return car, prop
    return None


def vantage(world: WorldState, guy: BadGuy) -> tuple[int, int]:
    if found := fatal_pin(world, guy):
        car, pin = found
        return car.left + pin.x + ROOM_PAST_THE_PIN, car.right
    return (
        repertoire.within(guy, repertoire.PISTOL_RANGE) if guy.health else repertoire.stage(world)
    )


GATLING = Breed(
    ThingClass("gatling", "Boss. Bars the way; a pin on the next car finishes him.", 72, 68),
    health=HEALTH,
    points=POINTS,
    think=think,
    meets_shot=lambda guy, direction: repertoire.open_if(guy, guy.state == "overheat"),
    bars_the_way=lambda guy: guy.health > 0 and (guy.phase < BARE or guy.state == "hurt"),
    flinches=False,
    boss=True,
    vantage=vantage,
)
