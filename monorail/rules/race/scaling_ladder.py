"""The scaling ladder stands on one train and leans on the rival, and a hero runs up it.

With nobody on it, its top slides along the rival's deck. Under a load it hooks on, and is drawn out
or reared up as the trains part, until it springs free and throws everyone.
"""

from dataclasses import dataclass, replace
from math import isqrt

from monorail.rules import collision
from monorail.rules.buttons import DOWN, JUMP
from monorail.rules.entities import CAMERA_WIDTH, NEVER, Car, Hero, HeroRide, Prop
from monorail.rules.events import EventKind
from monorail.rules.gravity import impulse_for
from monorail.rules.level.declarations import Property, ThingClass
from monorail.rules.race.rival import cars_of_rival
from monorail.rules.rides import boarding
from monorail.rules.state import WorldState
from monorail.rules.systems.hero.down_shot import launch
from monorail.rules.systems.hero.movement import JUMP_IMPULSE, steering
from monorail.rules.systems.hero.steam import SPEED_PER_NOTCH
from monorail.rules.systems.hero.throwing import throw
from monorail.rules.units import RUN_SPEED, px, px_per_second, seconds

HEIGHT = Property("height", 112, "How many pixels it throws him up.", 64, 640)
PUSH = Property("push", 240, "Pixels a second that it adds to his speed forward.", 0, 600)
CREW = Property("crew", 0, "How many of the gang are on it, to be thrown first.", 0, 4)
SCALING_LADDER = ThingClass(
    "scaling_ladder",
    "Leans on the rival train, and throws whoever is on it when the trains draw apart.",
    16,
    16,
    (HEIGHT, PUSH, CREW),
    since_format=2,
)
WHOLE = 1 << 12  # of the way from its foot to its top
LEAN = px(144)  # from its foot across to its top, at rest
LEAST_RISE, MOST_RISE = px(32), px(192)
BRIDGES = px(48)  # its top is held this far past the end of a car
MOST_STRETCH, MOST_REAR = px(176), px(112)  # of its top, ahead and back
RELAXES = px(8)  # a tick
RAISING_TICKS, SPRUNG_TICKS = 8, seconds(0.4)
CATCHES_WITHIN = px(8)  # above or below it
HOP = impulse_for(32)  # off its top, which may be between two cars
CREW_SHOWN_BY = px(140)  # they are not thrown until so much of the screen is ahead of its foot
POINTS_PER_MAN = 100


@dataclass(frozen=True, slots=True)
class ScalingLadder(Prop):
    rise: int = 0  # to the deck that it last leant on
    raised: int = 0  # from 0, lying flat, to RAISING_TICKS
    stretch: int = 0  # how far the rival has drawn its top ahead

    @property
    def crew(self) -> int:
        return int(CREW.read(self.properties)) if self.used_at == NEVER else 0

    def point_at(self, car: Car, along: int) -> tuple[int, int]:
        """On the map."""
        x, y = car.position_of(self)
        rise = self.rise * self.raised // RAISING_TICKS
        return x + (LEAN + self.stretch) * along // WHOLE, y - rise * along // WHOLE

    def update(self, world: WorldState, car: Car) -> None:
        rise = self._rise_to_rival(world, car)
        riders = [hero for hero in world.living_heroes if self._holds(car, hero)]
        is_up = self.raised == RAISING_TICKS
        if is_up and not self.is_springing(world.tick):
            for hero in world.living_heroes:
                self._catch(world, car, hero)
        shown = car.left + self.x < world.camera.left + CAMERA_WIDTH - CREW_SHOWN_BY
        if not (is_up and (riders or (self.crew and shown))):
            raised = collision.approach(self.raised, RAISING_TICKS if rise else 0, 1)
            stretch = collision.approach(self.stretch, 0, RELAXES)
            self._change(car, rise or self.rise, raised, stretch)
        elif not rise or self.stretch in (MOST_STRETCH, -MOST_REAR) or (riders and self.crew):
            self._spring(world, car, riders)
        elif world.race and world.race.speed:
            stretch = self.stretch + world.race.speed
            if not self.stretch:
                world.emit(EventKind.STRAINED, *car.position_of(self), source=self.kind)
            self._change(car, rise, self.raised, min(max(stretch, -MOST_REAR), MOST_STRETCH))

    def is_springing(self, tick: int) -> bool:
        return self.used_at != NEVER and tick - self.used_at < SPRUNG_TICKS

    def _change(self, car: Car, rise: int, raised: int, stretch: int) -> None:
        if (rise, raised, stretch) != (self.rise, self.raised, self.stretch):
            car.replace_prop(self, replace(self, rise=rise, raised=raised, stretch=stretch))

    def _rise_to_rival(self, world: WorldState, car: Car) -> int:
        """To the lowest floor of the car that is at its top; 0 if there is none."""
        x, y = self.point_at(car, WHOLE)[0], car.top + self.y
        for each in cars_of_rival(world) if car.coupled else ():
            if each.left - BRIDGES < x < each.right + BRIDGES:
                floors = (*each.terrain.solids, *each.terrain.platforms)
                rise = min((y - each.top - floor.top for floor in floors), default=0)
                return rise if LEAST_RISE <= rise <= MOST_RISE else 0
        return 0

    def _holds(self, car: Car, hero: Hero) -> bool:
        return isinstance(hero.ride, Scaling) and hero.ride.foot == self.x and car.carries(hero)

    def _catch(self, world: WorldState, car: Car, hero: Hero) -> None:
        """One who runs onto its foot, or comes down on it."""
        if hero.ride or hero.vy < 0 or hero.held & DOWN:
            return
        if hero.facing < 0 and hero.feet >= car.top + self.y:  # he is going back past its foot
            return
        along = (hero.middle - car.left - self.x) * WHOLE // (LEAN + self.stretch)
        is_over_it = 0 <= along < WHOLE - WHOLE // 16
        if is_over_it and abs(hero.feet - self.point_at(car, along)[1]) <= CATCHES_WITHIN:
            car.take_aboard(hero)
            hero.on_ground, hero.vy = False, 0
            boarding.take(world, hero, Scaling(world.tick, self.x, along))

    def _spring(self, world: WorldState, car: Car, riders: list[Hero]) -> None:
        car.replace_prop(self, replace(self, used_at=world.tick))
        points = world.with_steam(self.crew * POINTS_PER_MAN)
        world.score_breakdown.bad_guys += points
        x, y = self.point_at(car, WHOLE // 2)
        world.emit(EventKind.CATAPULTED, x, y, 1, amount=points, aboard=self.crew, source=self.kind)
        height, push = int(HEIGHT.read(self.properties)), int(PUSH.read(self.properties))
        for hero in riders:
            throw(world, hero, height, px_per_second(push), self.kind)


@dataclass(frozen=True, slots=True)
class Scaling(HeroRide):
    """Left and Right run along it, Jump leaves it, and Down with Jump drops through."""

    kind = SCALING_LADDER.name

    foot: int  # the ladder's x, on the car that the hero belongs to
    along: int

    def update(self, world: WorldState, hero: Hero) -> None:
        car = world.carrier_of(hero)
        props = car.props if car else ()
        ladder = next((p for p in props if isinstance(p, ScalingLadder) and p.x == self.foot), None)
        if car is None or ladder is None:
            hero.ride = None
            return
        steer = steering(hero)
        hero.facing = steer or hero.facing
        hero.vx = steer * (RUN_SPEED + hero.steam * SPEED_PER_NOTCH)
        length = isqrt((LEAN + ladder.stretch) ** 2 + ladder.rise**2)
        along = min(max(self.along + hero.vx * WHOLE // length, 0), WHOLE)
        x, y = ladder.point_at(car, along)
        is_clear = collision.slide(world, hero, x - hero.middle)
        hero.feet += collision.room_vertically(world, hero, y - hero.feet)
        hero.ride = None
        if hero.pressed & JUMP:
            if not hero.held & DOWN:
                hero.vy = -JUMP_IMPULSE
                world.emit_from(hero, EventKind.JUMPED)
        elif along == WHOLE:
            launch(hero, HOP)
            hero.drift = world.race.speed if world.race else 0
        elif is_clear and (along or steer >= 0):
            hero.ride = Scaling(self.since, self.foot, along)
