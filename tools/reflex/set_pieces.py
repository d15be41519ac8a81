"""The reflexes for the down-shot, rides, movers and switches, and the bad guys that go with them.

Each gives the buttons for this tick, or None if it has no cause to act.
"""

from monorail.rules import collision
from monorail.rules.bad_guys.birdman import Birdman, BirdmanState
from monorail.rules.bad_guys.cooper import Barrel
from monorail.rules.bad_guys.lion import Lion, LionState
from monorail.rules.bad_guys.log import Log
from monorail.rules.bad_guys.marksman import Marksman
from monorail.rules.bad_guys.mob import Mob
from monorail.rules.bad_guys.sergeant import Sergeant, SergeantState
from monorail.rules.buttons import DOWN, JUMP, LEFT, RIGHT, SHOOT, UP
from monorail.rules.entities import BadGuy
from monorail.rules.gallop.saddle import Astride, should_jump
from monorail.rules.hazards.gantry_and_pylon import Sweeper
from monorail.rules.hazards.ridge import OBSTACLES, Ridge
from monorail.rules.props.bouncer import Bouncer
from monorail.rules.props.charge import Charge
from monorail.rules.props.house_front import HouseFront
from monorail.rules.props.saw import Saw
from monorail.rules.props.triggers import Switch
from monorail.rules.props.updraught import Updraught, updraught_round
from monorail.rules.race.chef import Pie
from monorail.rules.rides.door import Door
from monorail.rules.rides.hook import ONE, Hook, Swing
from monorail.rules.rides.horse import Horseback, HorseMarker
from monorail.rules.rides.mounted_gun import GunSeat
from monorail.rules.rides.springboard import Springboard
from monorail.rules.rides.sprint import Sprint
from monorail.rules.systems import spark
from monorail.rules.systems.hero import down_shot
from monorail.rules.tubs.ride import TubRide
from monorail.rules.units import px, px_per_second, seconds
from monorail.runs.pilot import tub_tactics
from monorail.runs.pilot.stunts import hook_has_further_to_go
from tools.reflex.running import is_at_a_gap
from tools.reflex.senses import Senses, Span

_LET_GO_AT = ONE * 6 // 10
_LONGEST_AT_A_GUN = seconds(8)
_RECOIL_AT = px_per_second(200)
_DODGE_TICKS = 10  # before a marksman fires
_ANY_HEIGHT = (-400, 400)


def use_a_ride(senses: Senses) -> int | None:
    hero = senses.hero
    match hero.ride:
        case Swing() if hook_has_further_to_go(senses.world):
            return SHOOT
        case TubRide():
            return SHOOT | tub_tactics.reflex(senses.world)
        case Sprint():
            return SHOOT | RIGHT | _press_jump(senses, _ridge_needs_a_jump(senses))
        case Swing(angle=angle, speed=speed):
            lets_go = speed > 0 and (angle > _LET_GO_AT or (angle > 0 and speed < px(1)))
            return SHOOT | (RIGHT if speed > 0 else LEFT) | _press_jump(senses, lets_go)
        case GunSeat(since=since):
            in_line = senses.bad_guys(BadGuy, (0, 380), (-16, 24))
            stays = in_line and senses.world.tick - since < _LONGEST_AT_A_GUN
            return SHOOT | RIGHT | _press_jump(senses, not stays)
        case Astride():
            world = senses.world
            if should_jump(world, world.steeds[hero.player]):
                return SHOOT | RIGHT | _press_jump(senses)
            return SHOOT | (DOWN if senses.sees_shot(60, (-28, 0)) else RIGHT)
        case Horseback(galloping=galloping):
            boards = galloping and _has_landing(senses, (170, 190), rise=100)
            return SHOOT | RIGHT | _press_jump(senses, boards)
    return None


def ride_a_blast(senses: Senses) -> int | None:
    """Stand on a lid, or on what a blast will throw. With no spark coming, fire at the lid."""
    hero, world = senses.hero, senses.world
    floor = world.carrier_of(hero) if hero.on_ground else None
    if spark.is_waiting_for_spark(world, hero) or (floor and spark.is_flying(floor)):
        return SHOOT
    is_stranded = not any(car.is_burning for car in world.live_cars)
    if is_stranded and senses.props(Charge, (-20, 20), (-100, 4)) and not hero.launched:
        return SHOOT | _press_jump(senses)
    return None


def save_a_fall(senses: Senses) -> int | None:
    """Over a gap or a mob, fire at anything below. Over a gap or under a ledge, for the lift."""
    hero = senses.hero
    if not senses.world.level.down_shot or hero.on_ground or hero.climbing:
        return None
    if hero.vy >= 0 and senses.bad_guys(Mob, (-28, 28), (-90, 0)) and _has_target(senses):
        return SHOOT | RIGHT | _press_jump(senses)
    under_a_ledge = hero.vy >= 0 and senses.has_wall(4)
    if senses.has_floor(0) and senses.has_floor(26) and not under_a_ledge:
        return None
    if _has_target(senses):
        return SHOOT | RIGHT | _press_jump(senses)
    bouncer_ahead = senses.props(Bouncer, (0, 60), (-130, -10))
    is_short = hero.vy >= _RECOIL_AT and not (senses.has_floor(0) or senses.has_floor(20))
    if hero.loaded and (under_a_ledge or (is_short and not bouncer_ahead)):
        return SHOOT | RIGHT | _press_jump(senses)
    return None


def ride_an_updraught(senses: Senses) -> int | None:
    """Stay in it until its top is near."""
    hero = senses.hero
    draught = updraught_round(senses.world, hero)
    if draught is None:
        return None
    is_low = hero.feet - draught.top > draught.right - hero.middle
    return SHOOT if is_low and hero.middle > draught.left + px(8) else SHOOT | RIGHT


def stand_in_a_window(senses: Senses) -> int | None:
    """That of a house front which is falling."""
    fronts = senses.props(HouseFront, (-16, 16), (-160, 1))
    falling = any(isinstance(it, HouseFront) and it.is_falling(senses.world.tick) for it in fronts)
    return SHOOT if falling else None


def bounce_on_anything(senses: Senses) -> int | None:
    hero = senses.hero
    is_falling = senses.world.level.down_shot and not hero.on_ground and hero.vy >= 0
    return SHOOT | RIGHT | _press_jump(senses) if is_falling and _has_target(senses) else None


def wait_at_a_gap(senses: Senses) -> int | None:
    """One with nothing to land on or to catch: take a horse, or stand until a mover comes."""
    hero, world = senses.hero, senses.world
    if not hero.on_ground or world.is_on_loose_car(hero) or senses.has_floor(22, drop=0):
        return None
    if any(senses.has_floor(ahead) for ahead in (22, 42)) or _has_landing(senses, (30, 100), 48):
        return None
    if senses.props(Bouncer, (0, 160), (-130, 40)) or senses.props(Hook, (0, 160), (-60, 110)):
        return None
    if senses.props(Updraught, (0, 200), (-200, 40)):
        return None
    if world.steeds and not world.hazards:
        return None
    if any(abs(horse.middle - hero.middle) < px(20) for horse in world.horses):
        return SHOOT | DOWN | _press_jump(senses)
    something_comes = senses.props(HorseMarker, (-20, 20), _ANY_HEIGHT) or any(
        car.plan.path and (car.vx or car.vy or not car.plan.path.is_finished(car.travelled))
        for car in world.carriers
        if car.right > hero.middle
    )
    return SHOOT if something_comes else None


def change_sides(senses: Senses) -> int | None:
    """Drop through the floor for a gantry. For a pylon, climb, or make for a springboard."""
    hero, world = senses.hero, senses.world
    coming = [
        h for h in world.hazards if isinstance(h, Sweeper) and h.left + h.length > hero.middle
    ]
    if not (coming and hero.on_ground):
        return None
    if (hero.feet - coming[0].y) * coming[0].side < 0:  # he is safe, and stays there
        return None if senses.has_floor(26, drop=0) else SHOOT
    if coming[0].side < 0:
        can_drop = not collision.floor_under(world, hero, solid_only=True)
        is_caught = collision.floor_below(
            world, hero.middle, hero.middle + 1, hero.feet + 1, px(200)
        )
        return SHOOT | DOWN | _press_jump(senses) if can_drop and is_caught else None
    if collision.ladder_at(world, hero.middle, hero.feet - px(28), hero.feet - px(1)):
        return SHOOT | UP
    for way, ahead in ((RIGHT, (0, 240)), (LEFT, (-240, 0))):
        if senses.props(Springboard, ahead, (-8, 8)):
            return SHOOT | way
    return None


def shoot_a_switch(senses: Senses) -> int | None:
    """One ahead is hit anyway. It turns for one behind only when a wall stops it."""
    if not senses.hero.on_ground:
        return None
    if _sees_switch(senses, (-8, 14), (30, 240)):
        return SHOOT | UP
    if senses.has_wall(26) and _sees_switch(senses, (-200, 0), (-16, 16)):
        return SHOOT | (LEFT if senses.hero.facing > 0 else 0)
    return None


def leave_a_dead_end(senses: Senses) -> int | None:
    """At a wall that no jump clears: by a door, or else down through the floor."""
    hero, world = senses.hero, senses.world
    is_high = collision.room_beside(world, hero, px(40), px(56)) < px(40)
    if not (hero.on_ground and senses.has_wall(40) and is_high):
        return None
    if senses.props(Door, (-16, 16), (-8, 8)):
        return UP
    ladder = collision.ladder_at(world, hero.middle, hero.feet - px(28), hero.feet - px(1))
    if ladder or collision.floor_under(world, hero, solid_only=True):
        return None
    return SHOOT | (DOWN | _press_jump(senses) if senses.has_wall(2) else RIGHT)


def meet_a_birdman(senses: Senses) -> int | None:
    if not senses.hero.on_ground or is_at_a_gap(senses):
        return None
    swooping = senses.bad_guys(Birdman, (-50, 50), (0, 60))
    if any(guy.state in (BirdmanState.SWOOP, BirdmanState.CLIMB) for guy in swooping):
        return SHOOT | DOWN
    return SHOOT | UP | RIGHT if senses.bad_guys(Birdman, (-10, 50), (30, 200)) else None


def wants_to_jump(senses: Senses) -> bool:
    """Over what rolls, saws or charges, out of a marksman's sight, or at a hook or a switch."""
    sergeants = senses.bad_guys(Sergeant, (0, 100))
    marksmen = (guy for guy in senses.world.live_bad_guys if isinstance(guy, Marksman))
    return (
        bool(senses.bad_guys(Barrel, (0, 60)) or senses.bad_guys(Sergeant, (0, 50)))
        or bool(senses.bad_guys(Mob, (0, 56)))
        or any(pie.vy > 0 for pie in senses.bad_guys(Pie, (-48, 72), (8, 72)))
        or any(log.vx < 0 for log in senses.bad_guys(Log, (0, 84)))
        or bool(senses.props(Saw, (0, 56), (-20, 12)))
        or any(guy.state is SergeantState.CHARGE for guy in sergeants)
        or any(guy.state is LionState.POUNCE for guy in senses.bad_guys(Lion, (-90, 120)))
        or any(guy.locked and guy.sight() and 0 < guy.timer < _DODGE_TICKS for guy in marksmen)
        or _sees_switch(senses, (40, 160), (16, 70))
        or bool(senses.props(Hook, (20, 60), (30, 110)))
    )


def _ridge_needs_a_jump(senses: Senses) -> bool:
    x = senses.hero.middle
    for ridge in (each for each in senses.world.hazards if isinstance(each, Ridge)):
        if any(each.sort in OBSTACLES for each in ridge.features_between(x, x + px(190))):
            return True
        if ridge.floor_at(x + px(40)) is None and x + px(40) < ridge.left + ridge.length:
            return True
    return False


def _press_jump(senses: Senses, wanted: bool = True) -> int:
    """A button that is down must first come up."""
    return JUMP if wanted and not senses.hero.held & JUMP else 0


def _has_target(senses: Senses) -> bool:
    target = down_shot.find_target(senses.world, senses.hero)
    return target is not None and not down_shot.glances_off(senses.world, target)


def _has_landing(senses: Senses, ahead: Span, rise: int) -> bool:
    left, right = (senses.hero.middle + px(each) for each in ahead)
    top = senses.hero.feet - px(rise)
    return collision.floor_below(senses.world, left, right, top, px(rise + 200)) is not None


def _sees_switch(senses: Senses, ahead: Span, above: Span) -> bool:
    return any(switch.destructible for switch in senses.props(Switch, ahead, above))
