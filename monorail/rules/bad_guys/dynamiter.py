"""The dynamiter lobs sticks over his cover. Keep moving, or shoot the stick."""

from monorail.rules.bad_guys.breed import Breed, become, face
from monorail.rules.bombs import lob
from monorail.rules.entities import BadGuy, Hero
from monorail.rules.events import EventKind
from monorail.rules.level.declarations import ThingClass
from monorail.rules.state import WorldState
from monorail.rules.units import px, seconds

LIGHT_TICKS = seconds(0.5)
THROW_TICKS = seconds(0.2)
RELOAD_TICKS = seconds(0.9)
RANGE = px(340)
LEADS_BY = 48  # ticks: a hero who keeps running is just past the stick when it goes off


def think(world: WorldState, guy: BadGuy, hero: Hero) -> None:
    if guy.state == "light" and not world.camera.sees(guy):
        become(world, guy, "idle")
    elif guy.timer:
        return
    elif guy.state == "idle":
        face(guy, hero)
        if abs(hero.middle - guy.middle) <= RANGE:
            become(world, guy, "light", LIGHT_TICKS)
            world.report_of(guy, EventKind.STICK_LIT)
    elif guy.state == "light":
        reach = (hero.middle + hero.vx * LEADS_BY - guy.middle) * guy.facing
        lob(world, guy, guy.middle + guy.facing * min(max(reach, px(56)), RANGE), hero.feet)
        become(world, guy, "throw", THROW_TICKS)
    elif guy.state == "throw":
        become(world, guy, "reload", RELOAD_TICKS)
    else:
        become(world, guy, "idle")


DYNAMITER = Breed(
    ThingClass("dynamiter", "Lobs sticks of dynamite in arcs.", 12, 28),
    health=1,
    points=150,
    think=think,
)
