"""A hatch that lets out a pack of brawlers once a hero has gone by."""

from monorail.rules.bad_guys.brawler import BRAWLER
from monorail.rules.bad_guys.breed import become
from monorail.rules.entities import NEVER, Car, Prop
from monorail.rules.events import EventKind
from monorail.rules.state import WorldState
from monorail.rules.units import px

SPRINGS_AFTER = px(32)  # how far past a hatch the hero is when it starts to rattle
KEEPS_CLEAR = px(28)  # nobody climbs out this near a hero
RATTLE_TICKS = 18
EMERGE_TICKS = 14


def spring(world: WorldState, car: Car, hatch: Prop) -> None:
    if not car.coupled or hatch.worn == hatch.order("count"):
        return
    x, y = car.left + hatch.x, car.top + hatch.y
    if hatch.used_at == NEVER:
        passed = any(hero.middle > x + SPRINGS_AFTER for hero in world.standing)
        if passed and x > world.camera.left:
            car.change_prop(hatch, hatch._replace(used_at=world.tick))
            world.report(EventKind.AMBUSHED, x, y)
        return
    waited = world.tick - hatch.used_at - RATTLE_TICKS
    due = waited >= 0 and waited % EMERGE_TICKS == 0
    if due and all(abs(hero.middle - x) > KEEPS_CLEAR for hero in world.standing):
        car.change_prop(hatch, hatch._replace(worn=hatch.worn + 1))
        guy = BRAWLER.make(world.new_id(), x, y, car.index)
        guy.facing = 1
        become(world, guy, "emerge", EMERGE_TICKS)
        world.live_bad_guys.append(guy)
