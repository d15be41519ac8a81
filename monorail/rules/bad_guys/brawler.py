"""The brawler runs a little faster than the hero and jumps gaps. Turn and fire, or cut his car."""

from monorail.rules import collision
from monorail.rules.bad_guys.breed import Breed, Contact, become, face
from monorail.rules.bad_guys.footwork import jump_or_step_down, swing, way_is_clear
from monorail.rules.entities import BadGuy, Hero
from monorail.rules.events import EventKind
from monorail.rules.level.declarations import ThingClass
from monorail.rules.state import WorldState
from monorail.rules.units import px, px_per_second, seconds

CHASE_SPEED = px_per_second(195)
LUNGE_SPEED = px_per_second(300)
GRIP = CHASE_SPEED // 8

ROAR_TICKS = seconds(0.4)
WINDUP_TICKS = seconds(0.45)
PUNCH_TICKS = 8
RECOVER_TICKS = seconds(0.55)

WINDS_UP_WITHIN = px(44)
STOPS_WITHIN = px(18)
FIST_TOP, FIST_BOTTOM = px(22), px(14)  # above his feet: a ducking hero is under it


def think(world: WorldState, guy: BadGuy, hero: Hero) -> None:
    if not guy.on_ground:
        return
    if guy.state == "idle":
        face(guy, hero)
        become(world, guy, "roar", ROAR_TICKS)
        world.report_of(guy, EventKind.ROARED)
    elif guy.state == "windup":
        _wind_up(world, guy, hero)
    elif guy.state == "punch":
        _punch(world, guy)
    elif not guy.timer:
        _chase(world, guy, hero)


def _chase(world: WorldState, guy: BadGuy, hero: Hero) -> None:
    become(world, guy, "run")
    distance, level = abs(hero.middle - guy.middle), abs(hero.feet - guy.feet) < FIST_TOP
    if level or distance > WINDS_UP_WITHIN:  # otherwise he paces, above or below the hero
        face(guy, hero)
    guy.vx = collision.approach(guy.vx, guy.facing * CHASE_SPEED, GRIP)
    if way_is_clear(world, guy):
        if level and distance < WINDS_UP_WITHIN and world.camera.sees(guy):
            become(world, guy, "windup", WINDUP_TICKS)
            world.report_of(guy, EventKind.WOUND_UP)
    else:
        jump_or_step_down(world, guy, CHASE_SPEED, may_drop=hero.feet > guy.feet)


def _wind_up(world: WorldState, guy: BadGuy, hero: Hero) -> None:
    """He keeps up with a running hero, but cannot turn: jumping over him makes him miss."""
    behind = (hero.middle - guy.middle) * guy.facing > STOPS_WITHIN
    guy.vx = guy.facing * CHASE_SPEED if behind and way_is_clear(world, guy) else 0
    if not world.camera.sees(guy):
        become(world, guy, "run")
    elif not guy.timer:
        become(world, guy, "punch", PUNCH_TICKS)
        world.report_of(guy, EventKind.PUNCHED)


def _punch(world: WorldState, guy: BadGuy) -> None:
    landed = swing(world, guy, FIST_TOP, FIST_BOTTOM)
    lunging = guy.timer and not landed and way_is_clear(world, guy)
    guy.vx = guy.facing * LUNGE_SPEED if lunging else 0
    if not guy.timer:
        become(world, guy, "recover", RECOVER_TICKS)


BRAWLER = Breed(
    ThingClass("brawler", "Gives chase, jumps gaps and throws punches.", 14, 28),
    health=2,
    points=150,
    think=think,
    meets_shot=lambda guy, _: Contact.MISS if guy.state == "emerge" else Contact.WOUND,
)
