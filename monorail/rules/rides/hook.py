"""The hook: a pendulum. A hero catches it in mid-air, pumps it by steering, and leaves by Jump."""

from dataclasses import dataclass, replace
from math import isqrt
from typing import Self

from monorail.rules import collision
from monorail.rules.buttons import JUMP
from monorail.rules.entities import NEVER, Car, Hero, HeroRide, HitResult, Prop
from monorail.rules.gravity import GRAVITY, impulse_for
from monorail.rules.level.declarations import Property, ThingClass
from monorail.rules.level.terrain import Box
from monorail.rules.rides import boarding
from monorail.rules.state import WorldState
from monorail.rules.systems import bad_guy_health
from monorail.rules.systems.hero.barriers import limit_move
from monorail.rules.systems.hero.down_shot import launch
from monorail.rules.systems.hero.movement import steering
from monorail.rules.units import TOP_SPEED, px, px_per_second, px_per_second_squared

LENGTH = Property("length", 80, "Pixels of rope, up to its pivot.", 32, 320)
LOOK = Property("look", "hook", "What it is.", choices=("hook", "trapeze"), cosmetic=True)
SWING = Property(
    "swing",
    300,
    "The least pixels a second that a catch swings him at.",
    120,
    600,
    is_addition=True,
)
KICKS = Property("kicks", False, "He fells any bad guy whom he swings into.", is_addition=True)
MOUNT = Property(
    "mount",
    "cords",
    "What it hangs from: cords that go up, a thing in the tiles, or a trolley on a cable.",
    choices=("cords", "tiles", "cable"),
    cosmetic=True,
)
HOOK = ThingClass(
    "hook",
    "Caught in mid-air and swung from. Jump lets go.",
    16,
    16,
    (LENGTH, LOOK, SWING, KICKS, MOUNT),
    hangs=True,
    since_format=2,
)
# He reaches out for it, and a jump that is too high catches the rope.
CATCH_MARGIN = Box(px(8), px(40), px(8), px(20))
PUMP = px_per_second_squared(300)
LEAP = impulse_for(32)  # added to the swing when he lets go
REGRAB_TICKS = 30
HAND_SPEED = px(8)  # a tick: how quickly he is drawn to the rope's end, on top of its own speed
LOSES_GRIP = px(48)  # if a wall keeps him this far from it
KICK_SPEED, KICK_REACH = px_per_second(120), px(14)  # he gets there before a shield can stop him

ONE = 1 << 14  # fixed point, for angles in radians and their sines
WIDEST_ANGLE = ONE * 7 // 5  # 80 degrees


@dataclass(frozen=True, slots=True)
class Swing(HeroRide):
    kind = HOOK.name

    hook_x: int  # the hook's foot at rest, on the car or mover that the hero belongs to
    hook_y: int
    length: int
    angle: int  # from straight down; above 0 is to the right
    speed: int  # along the arc
    kicks: bool = False

    def update(self, world: WorldState, hero: Hero) -> None:
        car = world.carrier_of(hero)
        steer = steering(hero)
        hero.facing = steer or hero.facing
        if car is None or hero.pressed & JUMP:
            self._let_go(world, hero, car)
            return
        speed = self.speed - GRAVITY * _sine(self.angle) // ONE + steer * PUMP
        angle = self.angle + speed * ONE // self.length
        if abs(angle) > WIDEST_ANGLE:
            angle, speed = self.angle, 0
        hero.ride = swing = replace(self, angle=angle, speed=speed)
        if self.kicks and abs(speed) >= KICK_SPEED:
            _kick(world, hero, collision.sign(speed))
        x, hand = swing.hand(car)
        reach = HAND_SPEED + abs(speed) + abs(hero.drift) + abs(car.vy)
        if not _move_towards(world, hero, x, hand + hero.height, reach):
            hero.ride = replace(self, speed=-speed // 3)  # he rebounds from a wall
            if abs(x - hero.middle) + abs(hand + hero.height - hero.feet) > LOSES_GRIP:
                self._let_go(world, hero, car)

    def pivot(self, car: Car) -> tuple[int, int]:
        """On the map."""
        return car.left + self.hook_x, car.top + self.hook_y - px(HOOK.height) // 2 - self.length

    def hand(self, car: Car) -> tuple[int, int]:
        """The end of the rope, on the map."""
        x, y = self.pivot(car)
        across, down = _sine(self.angle), _cosine(self.angle)
        return x + self.length * across // ONE, y + self.length * down // ONE

    def hook_on(self, car: Car) -> "Hook | None":
        hooks = (prop for prop in car.props if isinstance(prop, Hook))
        return next(
            (each for each in hooks if (each.x, each.y) == (self.hook_x, self.hook_y)), None
        )

    def _let_go(self, world: WorldState, hero: Hero, car: Car | None) -> None:
        boarding.leave(world, hero, self)
        vx = self.speed * _cosine(self.angle) // ONE
        hero.vx, hero.vy = min(max(vx, -TOP_SPEED), TOP_SPEED), 0
        launch(hero, LEAP + max(self.speed * _sine(self.angle) // ONE, 0))
        if car and (hook := self.hook_on(car)):
            car.replace_prop(hook, hook.left_by(hero, world.tick))


@dataclass(frozen=True, slots=True)
class Hook(Prop):
    """Two heroes can swing from one, each on his own: nobody falls because it was taken."""

    touchable, touch_margin = True, CATCH_MARGIN

    left_at: tuple[int, int] = (NEVER, NEVER)  # when each player last let go

    def left_by(self, hero: Hero, tick: int) -> Self:
        first, second = self.left_at
        return replace(self, used_at=tick, left_at=(first, tick) if hero.player else (tick, second))

    def on_touch(self, world: WorldState, car: Car, hero: Hero) -> None:
        left_at = self.left_at[hero.player]
        just_left = left_at != NEVER and world.tick - left_at < REGRAB_TICKS
        if hero.on_ground or hero.climbing or hero.ride or just_left:
            return
        length = px(int(LENGTH.read(self.properties)))
        angle = (hero.middle - car.left - self.x) * ONE // length
        least = px_per_second(int(SWING.read(self.properties)))  # so every catch is a good swing
        speed = (collision.sign(hero.vx) or hero.facing) * max(abs(hero.vx), least)
        car.take_aboard(hero)
        kicks = bool(KICKS.read(self.properties))
        boarding.take(world, hero, Swing(world.tick, self.x, self.y, length, angle, speed, kicks))


def _kick(world: WorldState, hero: Hero, direction: int) -> None:
    left, top, right, bottom = collision.hitbox_of(hero)
    boots = Box(left - KICK_REACH, top, right + KICK_REACH, bottom + KICK_REACH)
    for guy in world.live_bad_guys[:]:
        if guy.is_boss or not boots.overlaps(collision.hitbox_of(guy)):
            continue
        if bad_guy_health.hit_result(world, guy, direction) is not HitResult.MISS:
            bad_guy_health.kill(world, guy, direction, guy.points)


def _move_towards(world: WorldState, hero: Hero, x: int, feet: int, reach: int) -> bool:
    """False if anything solid got in the way."""
    dx = collision.approach(hero.middle, x, reach) - hero.middle
    dy = collision.approach(hero.feet, feet, reach) - hero.feet
    across = collision.room_beside(world, hero, limit_move(world, hero, dx))
    hero.middle += across
    down = collision.room_vertically(world, hero, dy)
    hero.feet += down
    hero.vx, hero.vy = across, down
    return (across, down) == (dx, dy)


def _sine(angle: int) -> int:
    """Three terms of its series. `math.sin` may differ between machines, and so spoil a replay."""
    return angle - angle**3 // (6 * ONE**2) + angle**5 // (120 * ONE**4)


def _cosine(angle: int) -> int:
    return isqrt(max(ONE * ONE - _sine(angle) ** 2, 0))
