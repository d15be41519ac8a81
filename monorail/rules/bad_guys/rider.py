"""The rider gallops up alongside, fires upward, then boards as a gunman. Watch the ground too."""

from dataclasses import dataclass
from enum import StrEnum, auto

from monorail.rules import collision
from monorail.rules.bad_guys.gunman import Gunman
from monorail.rules.entities import CAMERA_HEIGHT, BadGuy, CommonState, Hero, HitResult, Shot
from monorail.rules.events import EventKind
from monorail.rules.gravity import GRAVITY
from monorail.rules.level.declarations import Property, ThingClass
from monorail.rules.rides import horse
from monorail.rules.state import WorldState
from monorail.rules.systems import bad_guy_health
from monorail.rules.systems.bad_guy_updates import apply_physics
from monorail.rules.units import px, px_per_second, seconds


class RiderState(StrEnum):
    GALLOP = auto()
    AIM = auto()
    FIRE = auto()
    CROUCH = auto()
    BOARD = auto()  # in the air, from the saddle to the roof


SETS_OFF_WITHIN = px(64)  # he sets off when a hero is this near to where he was placed
HORSE_HALF_WIDTH, HORSE_HEIGHT = px(20), px(58)
TOP_SPEED = px_per_second(420)
ACCELERATION = px_per_second(40)
CLOSE_ENOUGH = px(5)
AIM_TICKS = seconds(0.6)
RECOIL_TICKS = seconds(0.2)
RELOAD_TICKS = seconds(0.6)
LEAD_TICKS = AIM_TICKS + 17  # he fires where a hero who changes nothing will be
MUZZLE = px(4), px(68)  # ahead, and up
SHOT_SPEED = px_per_second(180)
SHOT_TICKS = seconds(2)
CROUCH_TICKS = seconds(0.5)
BOARD_TICKS = seconds(0.6)
BOARDS_AHEAD, KEEPS_CLEAR = px(260), px(150)

SHOTS = Property("shots", 2, "How often he fires before he boards.", 0, 20)
LEAVES_HORSE = Property(
    "leaves_horse", True, "Shot from the saddle, he leaves a horse to take.", since_format=2
)


@dataclass(slots=True)
class Rider(BadGuy):
    thing = ThingClass(
        "rider",
        "Once passed, gallops up, fires upward, then boards.",
        12,
        28,
        (SHOTS, LEAVES_HORSE),
    )
    points = 300
    flies = True

    state: RiderState | CommonState = CommonState.IDLE
    shots_fired: int = 0

    def update(self, world: WorldState, hero: Hero) -> None:
        if self.state is CommonState.IDLE:
            if hero.middle > self.middle - SETS_OFF_WITHIN:
                self._ride_up(world)
        elif self.state is RiderState.GALLOP:
            self._gallop(world, hero)
        elif self.state is RiderState.CROUCH:
            self._steer(hero.middle + BOARDS_AHEAD, hero.vx)
            if not self.timer and abs(self.middle - hero.middle) > KEEPS_CLEAR:
                self._leap_aboard(world)
        elif self.state is RiderState.BOARD:
            self.vy += GRAVITY
            if not self.timer:
                self._become_gunman(world)
        elif not self.timer:
            self._fire_or_gallop(world)

    def meets_shot(self, direction: int) -> HitResult:
        return HitResult.MISS if self.is_idle else HitResult.WOUND

    def on_death(self, world: WorldState) -> None:
        if self.state is RiderState.BOARD or world.level.classic:
            return
        if LEAVES_HORSE.read(self.properties):
            horse.set_free(world, self.middle, self.feet, self.vx)
        else:
            what, source = EventKind.HORSE_RAN_OFF, self.kind
            world.emit(what, self.middle, self.feet, source=source, properties=self.properties)

    def _ride_up(self, world: WorldState) -> None:
        self.half_width, self.height, self.facing = HORSE_HALF_WIDTH, HORSE_HEIGHT, 1
        self.middle = world.camera.left - 2 * HORSE_HALF_WIDTH
        self.feet, self.vx = horse.ground_at(world, self.middle), TOP_SPEED
        self.enter(world, RiderState.GALLOP, RELOAD_TICKS)
        world.emit_from(self, EventKind.RODE_UP)

    def _gallop(self, world: WorldState, hero: Hero) -> None:
        target = hero.middle + hero.vx * self._lead_ticks(world, hero) - MUZZLE[0]
        self._steer(target, hero.vx)
        self.feet = collision.approach(
            self.feet, horse.ground_at(world, self.middle), horse.CLIMB_SPEED
        )
        if self.timer:
            return
        if self.shots_fired == SHOTS.read(self.properties):
            self.enter(world, RiderState.CROUCH, CROUCH_TICKS)
        elif abs(target - self.middle) < CLOSE_ENOUGH and world.camera.sees(self):
            self.vx = 0
            self.enter(world, RiderState.AIM, AIM_TICKS)
            world.emit_from(self, EventKind.GUN_COCKED)

    def _lead_ticks(self, world: WorldState, hero: Hero) -> int:
        """More for a hero who stands above the roofs, since the shot has further to rise."""
        if world.level.classic or not hero.on_ground:
            return LEAD_TICKS
        return max(LEAD_TICKS, AIM_TICKS + (self.feet - MUZZLE[1] - hero.feet) // SHOT_SPEED + 3)

    def _steer(self, target: int, target_speed: int) -> None:
        wanted = min(max(target_speed + (target - self.middle) // 8, -TOP_SPEED), TOP_SPEED)
        self.vx = collision.approach(self.vx, wanted, ACCELERATION)

    def _fire_or_gallop(self, world: WorldState) -> None:
        if self.state is RiderState.AIM and world.camera.sees(self):
            x, y = self.middle + MUZZLE[0], self.feet - MUZZLE[1]
            world.shots.append(
                Shot(x, y, 0, -SHOT_SPEED, SHOT_TICKS, outside=True, source=self.kind)
            )
            world.emit(EventKind.BAD_GUY_FIRED, x, y, source=self.kind, bad_guy=self.id)
            self.shots_fired += 1
            self.enter(world, RiderState.FIRE, RECOIL_TICKS)
        else:
            self.enter(world, RiderState.GALLOP, RELOAD_TICKS)

    def _leap_aboard(self, world: WorldState) -> None:
        """Onto the highest floor above him, if there is one on a coupled car."""
        half, sky = px(Gunman.thing.width) // 2, world.camera.top - CAMERA_HEIGHT
        left, right = self.middle - half, self.middle + half
        roof = collision.floor_below(world, left, right, sky, self.feet - sky)
        if roof and roof.car.coupled and world.camera.sees(self):
            world.emit_from(self, EventKind.BOARDED)
            self.half_width, self.height = half, px(Gunman.thing.height)
            roof.car.take_aboard(self)
            self.feet -= HORSE_HEIGHT - self.height
            # Rounded upward, so that he ends just above the roof and never in it.
            rise = (sky + roof.distance - self.feet) // BOARD_TICKS
            self.vx, self.vy = 0, rise - GRAVITY * (BOARD_TICKS - 1) // 2
            self.enter(world, RiderState.BOARD, BOARD_TICKS)

    def _become_gunman(self, world: WorldState) -> None:
        """The gunman takes over his id, his place in the list and the rest of his tick."""
        gunman = Gunman.spawn(self.id, self.middle, self.feet, self.car)
        gunman.facing, gunman.state_since = self.facing, world.tick
        gunman.mover, gunman.health, gunman.max_health = self.mover, self.health, self.max_health
        car = world.car(self.car)
        if car and not car.coupled:  # the roof slid away under him, and a wall may be where it was
            gunman.feet = min(gunman.feet, car.top)
        world.live_bad_guys = [gunman if guy is self else guy for guy in world.live_bad_guys]
        if not world.level.classic and collision.is_in_wall(world, collision.hitbox_of(gunman)):
            bad_guy_health.kill(world, gunman, -1, points=0)  # the roof has moved
        else:
            apply_physics(world, gunman)
