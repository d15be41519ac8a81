"""The heroes' ride in a tub. Right leans, Left brakes, Down ducks, and Jump leaps out of it.

A leap is measured from the tub, so he always comes down in it again. Two heroes share one tub.
"""

from dataclasses import dataclass, replace

from monorail.rules import collision, rails
from monorail.rules.buttons import DOWN, JUMP, UP
from monorail.rules.entities import BESIDE_THE_TRAIN, NEVER, Car, Hero, HeroRide, Prop, Shot
from monorail.rules.events import EventKind
from monorail.rules.gravity import apply_gravity, impulse_for
from monorail.rules.guns import GUNS
from monorail.rules.level.declarations import ThingClass
from monorail.rules.level.terrain import Box
from monorail.rules.level.tramway import Tramway
from monorail.rules.outcome import Outcome
from monorail.rules.rides import boarding
from monorail.rules.state import WorldState
from monorail.rules.systems import safe_footing
from monorail.rules.systems.bad_guy_health import bowl_over
from monorail.rules.systems.hero import down_shot, health
from monorail.rules.systems.hero.movement import COYOTE_TICKS, JUMP_BUFFER_TICKS, steering
from monorail.rules.systems.hero.steam import SPEED_PER_NOTCH
from monorail.rules.tubs import framing, rolling, warnings
from monorail.rules.tubs.rolling import Tub
from monorail.rules.units import RUN_SPEED, SUBPIXELS, TICKS_PER_SECOND, px, px_per_second, seconds

TUB = ThingClass(
    "tub",
    "Takes the heroes along the tub_rail that it stands on.",
    36,
    24,
    hangs=True,
    since_format=2,
)
CATCH_MARGIN = Box(0, px(160), px(8), px(16))  # no jump passes over it
RETURNS_AFTER = seconds(4)  # another stands in its place
CHEST, MUZZLE = px(30), (px(16), px(33))  # over the wheels; the muzzle is ahead, and up
RAM_REACH = px(20)
LEAP = impulse_for(64)
THROW, THROW_PUSH = impulse_for(72), px_per_second(150)  # out of a tub that is wrecked
RERAILS_WITHIN = px(960)


@dataclass(frozen=True, slots=True)
class TubRide(HeroRide):
    """In a leap the hero's `vy` is measured from the tub. Otherwise it is 0."""

    kind = TUB.name
    outside = True

    tub: Tub
    leap: int = 0  # how far above his seat he is
    is_lifted: bool = False  # the tub has had the lift of being empty, in this flight

    def update(self, world: WorldState, hero: Hero) -> None:
        """The first of the riders moves the tub, and all who are in it."""
        aboard = riders(world)
        if hero is not aboard[0][0] or world.level.tramway is None:
            return
        leaps = [_leap(world, each, ride) for each, ride in aboard]
        speed = rolling.next_speed(self.tub, _wanted_speed([each for each, _ in aboard]))
        tub = rolling.roll(world.level.tramway, self.tub, speed)
        if tub is None or (tub.is_flying and _strikes_a_car(world, self.tub, tub)):
            _wreck(world, self.tub)
            return
        _announce(world, world.level.tramway, self.tub, tub)
        is_lifted = self.is_lifted and tub.is_flying
        just_left = tub.is_flying and tub.along <= COYOTE_TICKS
        if just_left and any(leaps) and not (is_lifted or tub.is_steep):
            tub, is_lifted = rolling.lifted(tub), True
        for (each, ride), leap in zip(aboard, leaps, strict=True):
            _seat(each, TubRide(ride.since, tub, leap, is_lifted))
        if world.live_bad_guys:
            x, y = tub.above(CHEST // 2)
            bowl_over(world, Box(x - RAM_REACH, y - CHEST // 2, x + RAM_REACH, y + CHEST // 2), 1)
        if tub.is_flying and tub.y > rails.fatal_depth(world, tub.x):
            _fall(world, world.level.tramway, tub)

    def fire(self, world: WorldState, hero: Hero) -> bool:
        """Along the rail, or straight up from it, and with the tub's speed on top."""
        if hero.ducking:  # he has his head down, and the gun too
            return True
        tub, gun, (ahead, up) = self.tub, GUNS[hero.gun], MUZZLE
        way = (tub.vy, -tub.vx) if hero.aiming_up else (tub.vx, tub.vy)
        across, down = way
        x, y = tub.above(up)
        x, y = x + across * ahead // tub.speed, y + down * ahead // tub.speed - self.leap
        for aside in gun.spread:
            vx = tub.vx + (across * gun.speed - down * aside) // tub.speed
            vy = tub.vy + (down * gun.speed + across * aside) // tub.speed
            world.shots.append(Shot(x, y, vx, vy, gun.flight, hero.gun, outside=True))
        facing = collision.sign(across) if abs(across) > abs(down) else 0
        world.emit(EventKind.FIRED, x, y, facing, source=hero.gun, player=hero.player)
        hero.reload_ticks = gun.reload
        return True

    def shields(self, hero: Hero, direction: int) -> bool:
        return hero.ducking

    def camera_corner(self, world: WorldState) -> tuple[int, int] | None:
        tramway = world.level.tramway
        return framing.corner_for(world, tramway, self.tub) if tramway else None


@dataclass(frozen=True, slots=True)
class WaitingTub(Prop):
    """It takes a partner too: the screen could not hold both if it left him behind."""

    touchable, touch_margin = True, CATCH_MARGIN

    def on_touch(self, world: WorldState, car: Car, hero: Hero) -> None:
        if hero.ride or self.animation(world.tick):
            return
        speed = rolling.within_limits(hero.vx + hero.drift)
        if not (tub := rolling.set_on_rail(world.level.tramway, *car.position_of(self), speed)):
            return
        car.replace_prop(self, replace(self, used_at=world.tick))
        leap, vy = max(tub.y - CHEST + hero.height // 2 - hero.feet, 0), max(hero.vy, 0)
        for each in world.living_heroes:
            if each.ride:
                boarding.leave(world, each, each.ride)
            each.on_ground = each.was_on_loose_car = False
            each.mover, each.drift, each.lift, each.vy = BESIDE_THE_TRAIN, 0, 0, vy * bool(leap)
            boarding.take(world, each, ride := TubRide(world.tick, tub, leap))
            _seat(each, ride)

    def animation(self, tick: int) -> str | None:
        return "gone" if self.used_at != NEVER and tick < self.used_at + RETURNS_AFTER else None


def riders(world: WorldState) -> list[tuple[Hero, TubRide]]:
    return [(hero, hero.ride) for hero in world.living_heroes if isinstance(hero.ride, TubRide)]


def heroes_tub(world: WorldState) -> Tub | None:
    return next((ride.tub for _, ride in riders(world)), None)


def is_hurrying(hero: Hero) -> bool:
    """Ducking is as good as leaning, so that neither needs three keys."""
    return steering(hero) > 0 or (hero.ducking and not steering(hero))


def _wanted_speed(heroes: list[Hero]) -> int:
    """Either of two can brake."""
    if any(steering(hero) < 0 for hero in heroes):
        return rolling.BRAKED
    speed = rolling.LEANING if any(map(is_hurrying, heroes)) else rolling.COASTING
    return speed + heroes[0].steam * SPEED_PER_NOTCH


def _leap(world: WorldState, hero: Hero, ride: TubRide) -> int:
    """One tick of his own buttons. Returns how far above his seat he now is."""
    hero.jump_buffer_ticks = max(hero.jump_buffer_ticks - 1, 0)
    if hero.pressed & JUMP:
        if ride.leap and world.level.down_shot and down_shot.find_target(world, hero):
            down_shot.press_in_air(world, hero)
        else:
            hero.jump_buffer_ticks = JUMP_BUFFER_TICKS + 2
    if ride.leap:
        hero.vy = apply_gravity(hero.vy, apex_hang=True)
    elif hero.jump_buffer_ticks and (ride.tub.is_flying or not ride.tub.is_steep):
        hero.vy, hero.jump_buffer_ticks = -LEAP, 0
        world.emit_from(hero, EventKind.JUMPED)
    leap = max(ride.leap - hero.vy, 0)
    if ride.leap and not leap:
        world.emit_from(hero, EventKind.LANDED)
    if not leap:
        hero.vy, hero.chain, hero.loaded, hero.launched = 0, 0, True, False
    hero.ducking = not leap and hero.held & DOWN != 0
    hero.aiming_up = not hero.ducking and hero.held & UP != 0
    return leap


def _seat(hero: Hero, ride: TubRide) -> None:
    hero.middle, chest = ride.tub.above(CHEST)
    hero.feet = chest + hero.height // 2 - ride.leap
    hero.ride, hero.vx, hero.facing, hero.knockback = ride, ride.tub.vx, 1, 0


def _strikes_a_car(world: WorldState, before: Tub, after: Tub) -> bool:
    """Only in the air: on a rail it passes in front of everything."""
    x, y = before.x, before.y
    if after.y > y and collision.floor_below(world, after.x, after.x + 1, y, after.y - y):
        return True
    return collision.room_across(world, x, y - CHEST, x, y, after.x - x) != after.x - x


def _announce(world: WorldState, tramway: Tramway, before: Tub, after: Tub) -> None:
    if before.is_flying and not after.is_flying:
        fall = max(before.vy - after.vy, 0) * TICKS_PER_SECOND // SUBPIXELS
        world.emit(EventKind.TUB_LANDED, after.x, after.y, amount=fall, source=TUB.name)
    if after.rail != before.rail and not after.is_flying and tramway.rails[after.rail].boost:
        world.emit(EventKind.TUB_FIRED, after.x, after.y, source=TUB.name)
    warnings.announce(world, tramway, before, after)


def _wreck(world: WorldState, tub: Tub) -> None:
    world.emit(EventKind.TUB_WRECKED, tub.x, tub.y, source=TUB.name)
    for hero, ride in riders(world):
        boarding.leave(world, hero, ride)
        hero.vx, hero.vy, hero.ducking, hero.jump_buffer_ticks = RUN_SPEED, 0, False, 0
        down_shot.launch(hero, THROW)
        hero.drift = THROW_PUSH
        if collision.is_in_wall(world, collision.hitbox_of(hero)):
            safe_footing.set_down(world, hero, hero.middle, hero.feet)


def _fall(world: WorldState, tramway: Tramway, tub: Tub) -> None:
    """With the assist it costs a heart, and the tub is put on the next rail."""
    ahead = range(tub.x, tub.x + RERAILS_WITHIN, px(16)) if world.assists.soft_falls else ()
    found = next(filter(None, (tramway.nearest(x, tub.y) for x in ahead)), None)
    for hero, ride in riders(world):
        if found and (hero.hearts > 1 or world.assists.keep_hearts):
            rerailed = rolling.on_rail(tramway, found[0], found[1].start, rolling.COASTING)
            hero.vy = hero.invulnerable_ticks = 0
            _seat(hero, TubRide(ride.since, rerailed))
            world.emit_from(hero, EventKind.SET_DOWN)
            health.hurt_hero(world, hero, 0, Outcome.FELL)
        else:
            boarding.leave(world, hero, ride)
            health.kill_hero(world, hero, Outcome.FELL)
