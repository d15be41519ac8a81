"""The lurker pops out of a hatch or a window, and can only be hit once he has fired."""

from monorail.rules.bad_guys.breed import Breed, Contact, become, face
from monorail.rules.bad_guys.gunman import NOTICES_WITHIN, fire_level
from monorail.rules.entities import BadGuy, Hero
from monorail.rules.events import EventKind
from monorail.rules.level.declarations import Property, ThingClass
from monorail.rules.state import WorldState
from monorail.rules.units import px, seconds

RANGE = px(260)
KEEPS_CLEAR = px(32)  # he never comes up under a hero
# Each state, what follows it, and how long that lasts.
ROUND = {
    "idle": ("peek", seconds(0.3)),
    "peek": ("aim", seconds(0.25)),
    "aim": ("fire", seconds(0.15)),
    "fire": ("gloat", seconds(0.45)),
    "gloat": ("sink", seconds(0.15)),
    "sink": ("idle", seconds(0.5)),
    # The two that the fighting system may put him in.
    "hurt": ("idle", 0),
    "panic": ("idle", 0),
}
CONTACTS = {"idle": Contact.MISS, "peek": Contact.MISS, "aim": Contact.BLOCK}


def think(world: WorldState, guy: BadGuy, hero: Hero) -> None:
    if guy.timer:
        return
    if guy.state == "idle":
        near = KEEPS_CLEAR < abs(hero.middle - guy.middle) <= RANGE
        if not near or abs(hero.feet - guy.feet) > NOTICES_WITHIN:
            return
        face(guy, hero)
        world.report_of(guy, EventKind.GUN_COCKED)
    elif guy.state == "aim":
        if not world.camera.sees(guy):
            become(world, guy, *ROUND["gloat"])
            return
        fire_level(world, guy, "high" if guy.order(HIDES_IN.name) == "window" else "low")
    become(world, guy, *ROUND[guy.state])


HIDES_IN = Property(
    "hides_in",
    "hatch",
    "From a hatch he fires low; from a window, high.",
    choices=("hatch", "window"),
)
LURKER = Breed(
    ThingClass("lurker", "Pops up, fires and ducks back.", 14, 22, (HIDES_IN,)),
    health=1,
    points=200,
    think=think,
    meets_shot=lambda guy, _: CONTACTS.get(guy.state, Contact.WOUND),
)
