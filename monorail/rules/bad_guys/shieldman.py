"""The shieldman bars the way and stops every shot from the front. Get behind him, or use a keg."""

from monorail.rules.bad_guys.breed import Breed, Contact, become
from monorail.rules.bad_guys.footwork import swing, way_is_clear
from monorail.rules.entities import BadGuy, Hero
from monorail.rules.events import EventKind
from monorail.rules.level.declarations import ThingClass
from monorail.rules.state import WorldState
from monorail.rules.units import px, px_per_second, seconds

MARCH_SPEED = px_per_second(30)
MARCHES_WITHIN = px(96)  # further off he keeps his post, and so stays by a designer's keg
BASHES_WITHIN = px(34)
SLOW_TO_NOTICE = seconds(0.7)  # that the hero is behind him
TURN_TICKS = seconds(0.3)
WINDUP_TICKS = seconds(0.45)
BASH_TICKS = 8
RECOVER_TICKS = seconds(0.5)


def think(world: WorldState, guy: BadGuy, hero: Hero) -> None:
    guy.vx = 0
    if guy.state == "bash":
        swing(world, guy, guy.height, 0)
    if guy.timer:
        return
    ahead = (hero.middle - guy.middle) * guy.facing
    level = abs(hero.feet - guy.feet) < guy.height
    if guy.state == "windup" and world.camera.sees(guy):
        become(world, guy, "bash", BASH_TICKS)
        world.report_of(guy, EventKind.PUNCHED)
    elif guy.state == "bash":
        become(world, guy, "recover", RECOVER_TICKS)
    elif ahead < 0 and guy.state == "recover":
        guy.facing = -guy.facing
        become(world, guy, "turn", TURN_TICKS)
    elif ahead < 0:
        become(world, guy, "recover", SLOW_TO_NOTICE)
    elif level and ahead < BASHES_WITHIN and world.camera.sees(guy):
        become(world, guy, "windup", WINDUP_TICKS)
        world.report_of(guy, EventKind.WOUND_UP)
    elif level and ahead < MARCHES_WITHIN and way_is_clear(world, guy):
        become(world, guy, "march")
        guy.vx = guy.facing * MARCH_SPEED
    else:
        become(world, guy, "idle")


def meets_shot(guy: BadGuy, direction: int) -> Contact:
    return Contact.BLOCK if direction == -guy.facing and guy.state != "panic" else Contact.WOUND


SHIELDMAN = Breed(
    ThingClass("shieldman", "Bars the way and stops all shots from the front.", 20, 34),
    health=1,
    points=250,
    think=think,
    meets_shot=meets_shot,
    bars_the_way=lambda guy: guy.state != "panic",
)
