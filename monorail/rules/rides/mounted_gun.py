"""The mounted gun: a hero who walks into it mans it, behind its shield, until he jumps off."""

from dataclasses import dataclass, replace

from monorail.rules import collision
from monorail.rules.buttons import JUMP, UP
from monorail.rules.entities import Car, Hero, HeroRide, Prop, Shot
from monorail.rules.events import NONE, EventKind
from monorail.rules.gravity import impulse_for
from monorail.rules.guns import GUNS
from monorail.rules.level.declarations import Properties, Property, ThingClass
from monorail.rules.rides import boarding
from monorail.rules.state import WorldState
from monorail.rules.systems.hero import barriers
from monorail.rules.systems.hero.down_shot import launch
from monorail.rules.systems.hero.movement import steering
from monorail.rules.systems.hero.shooting import muzzle_of
from monorail.rules.units import RUN_SPEED, px

LOOK = Property("look", "maxim", "What it is.", choices=("maxim", "gatling"), cosmetic=True)
MOUNTED_GUN = ThingClass(
    "mounted_gun",
    "Manned by walking into it, and left by Jump. One that a trigger names appears only then.",
    28,
    24,
    (LOOK,),
    takes_signal=True,
    since_format=2,
)
MUZZLE, MUZZLE_RAISED = (px(22), px(16)), (px(16), px(30))  # ahead, and up
LEAP = impulse_for(48)


@dataclass(frozen=True, slots=True)
class GunSeat(HeroRide):
    """Left and Right turn the gun, and Up raises it to 45 degrees."""

    kind = MOUNTED_GUN.name

    gun_x: int  # on the car or mover that he stands on
    properties: Properties = ()

    def update(self, world: WorldState, hero: Hero) -> None:
        car = world.carrier_of(hero)
        if hero.pressed & JUMP or not (car and collision.floor_under(world, hero)):
            boarding.leave(world, hero, self)
            launch(hero, LEAP if hero.pressed & JUMP else 0)
            return
        hero.facing, hero.aiming_up = steering(hero) or hero.facing, bool(hero.held & UP)
        seat = collision.approach(hero.middle, car.left + self.gun_x, RUN_SPEED)
        barriers.push(world, hero, seat - hero.middle)
        hero.vx = hero.knockback = 0

    def fire(self, world: WorldState, hero: Hero) -> bool:
        gun = GUNS[self.kind]
        x, y = muzzle_of(world, hero, MUZZLE_RAISED if hero.aiming_up else MUZZLE)
        across, up = (gun.speed * 7 // 10,) * 2 if hero.aiming_up else (gun.speed, 0)
        world.shots.append(Shot(x, y, hero.facing * across, -up, gun.flight, self.kind))
        world.emit(
            EventKind.FIRED,
            x,
            y,
            hero.facing,
            source=self.kind,
            player=hero.player,
            properties=self.properties,
        )
        hero.reload_ticks = gun.reload
        return True

    def shields(self, hero: Hero, direction: int) -> bool:
        return direction == -hero.facing


@dataclass(frozen=True, slots=True)
class MountedGun(Prop):
    touchable = True

    gunner: int = NONE  # a player

    def update(self, world: WorldState, car: Car) -> None:
        if self.gunner != NONE and not isinstance(world.heroes[self.gunner].ride, GunSeat):
            car.replace_prop(self, replace(self, gunner=NONE))

    def on_touch(self, world: WorldState, car: Car, hero: Hero) -> None:
        is_free = self.gunner == NONE and not self.tags
        if is_free and hero.on_ground and car.carries(hero) and not hero.ride:
            car.replace_prop(self, replace(self, gunner=hero.player, used_at=world.tick))
            boarding.take(world, hero, GunSeat(world.tick, self.x, self.properties))

    def on_signal(self, world: WorldState, car: Car) -> None:
        world.emit(EventKind.UNLOCKED, *car.position_of(self), source=self.kind)

    def animation(self, tick: int) -> str | None:
        if self.tags:
            return "gone"
        return None if self.gunner == NONE else "manned"
