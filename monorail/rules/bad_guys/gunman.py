"""The gunman stands, aims, and fires high or low. Jump, duck, or shoot first."""

from monorail.rules.bad_guys.breed import Breed, become, face
from monorail.rules.entities import BadGuy, Hero, Shot
from monorail.rules.events import EventKind
from monorail.rules.level.declarations import Property, ThingClass
from monorail.rules.state import WorldState
from monorail.rules.systems.shooting import muzzle_of
from monorail.rules.units import px, px_per_second, seconds

AIM_TICKS = seconds(0.6)
RECOIL_TICKS = seconds(0.2)
RELOAD_TICKS = seconds(0.8)
RELOAD_DAWDLE = seconds(0.3)  # at most this much longer, so two gunmen drift out of step

SHOT_SPEED = px_per_second(150)
SHOT_TICKS = seconds(3)
MUZZLES = {"high": (px(16), px(21)), "low": (px(16), px(7))}
NOTICES_WITHIN = px(60)  # above or below him


def think(world: WorldState, guy: BadGuy, hero: Hero) -> None:
    doing, _, height = guy.state.partition("_")
    if doing == "aim" and not world.camera.sees(guy):
        become(world, guy, "idle")
    elif guy.timer:
        return
    elif doing == "idle":
        face(guy, hero)
        if abs(hero.feet - guy.feet) <= NOTICES_WITHIN and guy.on_ground:
            height = str(guy.order(AIM.name))
            if height not in MUZZLES:
                height = ("high", "low")[world.rng.below(2)]
            become(world, guy, f"aim_{height}", AIM_TICKS)
            world.report_of(guy, EventKind.GUN_COCKED)
    elif doing == "aim":
        fire_level(world, guy, height)
        become(world, guy, f"fire_{height}", RECOIL_TICKS)
    elif doing == "fire":
        become(world, guy, "reload", RELOAD_TICKS + world.rng.below(RELOAD_DAWDLE))
    else:
        become(world, guy, "idle")


def fire_level(world: WorldState, guy: BadGuy, height: str) -> None:
    """One shot, "high" or "low", the way he faces."""
    x, y = muzzle_of(world, guy, MUZZLES[height])
    world.shots.append(Shot(x, y, guy.facing * SHOT_SPEED, 0, SHOT_TICKS))
    world.report(EventKind.BAD_GUY_FIRED, x, y, guy.facing, guy.id)


AIM = Property(
    "aim",
    "mixed",
    "Where he fires: a high shot can be ducked or jumped, a low one must be jumped.",
    choices=("mixed", "high", "low"),
)
GUNMAN = Breed(
    ThingClass("gunman", "Stands, aims and fires.", 12, 28, (AIM,)),
    health=1,
    points=100,
    think=think,
)
