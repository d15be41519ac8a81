"""What a pursuer spits and throws. It fells bad guys, and in a fight it is aimed at the heroes."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from monorail.rules import collision, rails
from monorail.rules.entities import CAMERA_WIDTH, BadGuy, CommonState, Hero, HitResult
from monorail.rules.events import EventKind
from monorail.rules.level.declarations import ThingClass
from monorail.rules.outcome import Outcome
from monorail.rules.props.ammunition import GOODS, Goods
from monorail.rules.state import WorldState
from monorail.rules.systems import bad_guy_health
from monorail.rules.systems.explosions import explode
from monorail.rules.systems.hero.health import hurt_heroes_in
from monorail.rules.units import px, px_per_second, px_per_second_squared, seconds

Point = tuple[int, int]  # on the map

GRAVITY = px_per_second_squared(900)
OVERHEAD_GRAVITY = 3 * GRAVITY  # for a quick lob that still goes well over the heroes
HARMLESS_TICKS = seconds(0.4)  # at first, so that none can hurt before it has been seen
HARMLESS_EDGE = px(3)
GONE_AFTER = px(200)  # past the screen's edge
BOUNCE = px_per_second(330)
BOWLING_SPEED = px_per_second(420)  # of one that is after bad guys, ahead of a hero at full steam
BRIDGES = px(20)  # to either side, in looking for a floor to bounce off


class Motion(Enum):
    """What a piece does once it has been lobbed to its mark."""

    SMASHES = auto()
    BOUNCES = auto()
    SKIMS = auto()  # level, and in front of the cars


class Sort(NamedTuple):
    motion: Motion
    width: int  # pixels
    height: int
    speed: int = 0  # pixels a second, after its mark
    blast: int = 0  # pixels
    is_fragile: bool = False  # a level shot breaks it


WHEEL, WRIT, CHAIR = "wheel", "writ", "chair"
SORTS: dict[str, Sort] = {
    Goods.ANVILS: Sort(Motion.SMASHES, 28, 18),
    Goods.CROCKERY: Sort(Motion.SKIMS, 18, 10, speed=250, is_fragile=True),
    Goods.MOLASSES: Sort(Motion.BOUNCES, 20, 20, speed=150, is_fragile=True),
    Goods.POWDER: Sort(Motion.SMASHES, 16, 20, blast=44),
    Goods.PIANOS: Sort(Motion.SMASHES, 52, 40),
    WHEEL: Sort(Motion.SMASHES, 22, 22),
    WRIT: Sort(Motion.SKIMS, 16, 10, is_fragile=True),
    CHAIR: Sort(Motion.SKIMS, 18, 18, is_fragile=True),
}


class WreckageState(StrEnum):
    LOBBED = auto()
    LOOSE = auto()


@dataclass(slots=True)
class Wreckage(BadGuy):
    """A bad guy, so that it can be shot and bounced on. It scores nothing."""

    thing = ThingClass("wreckage", "", 16, 16)
    points = 0
    flies = True
    flinches = False

    state: WreckageState | CommonState = WreckageState.LOOSE
    sort: Sort = SORTS[WHEEL]
    hostile: bool = True
    mark: Point = (0, 0)
    thrown_at: int = 0

    def update(self, world: WorldState, hero: Hero) -> None:
        is_lobbed, motion = self.state is WreckageState.LOBBED, self.sort.motion
        if self.vy >= 0 or not is_lobbed:
            self._strike(world)
        if is_lobbed and not self.timer:
            self._land(world)
        elif is_lobbed:
            self.vy += GRAVITY if self.hostile else OVERHEAD_GRAVITY
        elif motion is Motion.BOUNCES:
            self.vy += GRAVITY
            self._bounce(world)
        on_screen = -GONE_AFTER < self.middle - world.camera.left < CAMERA_WIDTH + GONE_AFTER
        if not (on_screen or is_lobbed) or self.feet > rails.fatal_depth(world, self.middle):
            world.remove_bad_guy(self)

    def update_alone(self, world: WorldState) -> None:
        self.smash(world)

    def on_checkpoint(self, world: WorldState) -> None:
        if self.hostile:
            self.smash(world)

    def meets_shot(self, direction: int) -> HitResult:
        return HitResult.WOUND if self.sort.is_fragile and self.hostile else HitResult.MISS

    def meets_down_shot(self) -> HitResult:
        return HitResult.WOUND

    def smash(self, world: WorldState) -> None:
        world.remove_bad_guy(self)
        place = self.middle, self.feet
        world.emit(EventKind.SMASHED, *place, source=self.kind, properties=self.properties)

    def _land(self, world: WorldState) -> None:
        sort = self.sort
        if sort.motion is not Motion.SMASHES:
            self.enter(world, WreckageState.LOOSE)
            self.vx = px_per_second(sort.speed) if self.hostile else BOWLING_SPEED
            self.vy = 0
            return
        self.smash(world)
        if sort.blast:
            y = self.feet - self.height // 2
            explode(world, self.middle, y, px(sort.blast), self.hostile, source=self.kind)

    def _bounce(self, world: WorldState) -> None:
        left, right, feet = self.middle - BRIDGES, self.middle + BRIDGES, self.feet - px(2)
        if self.vy > 0 and collision.floor_below(world, left, right, feet, self.vy + px(2)):
            self.vy = -BOUNCE if self.hostile else -BOUNCE // 2

    def _strike(self, world: WorldState) -> None:
        box = left, top, right, feet = collision.hitbox_of(self)
        for guy in world.live_bad_guys[:]:
            is_near = guy.points and box.overlaps(collision.hitbox_of(guy))
            if is_near and not guy.is_boss and guy.meets_shot(0) is not HitResult.MISS:
                bad_guy_health.kill(world, guy, 1, guy.points)
        is_seen = world.tick - self.thrown_at >= HARMLESS_TICKS and world.camera.sees(self)
        if self.hostile and is_seen:
            hitbox = left + HARMLESS_EDGE, top + HARMLESS_EDGE, right - HARMLESS_EDGE, feet
            hurt_heroes_in(world, hitbox, collision.sign(self.vx), Outcome.BEATEN, self.kind)


def send(world: WorldState, name: str, start: Point, vx: int, vy: int = 0) -> Wreckage:
    """In a straight line."""
    piece = Wreckage.spawn(world.new_id(), *start, 0, ((GOODS.name, str(name)),))
    piece.sort, piece.thrown_at, piece.state_since = SORTS[name], world.tick, world.tick
    piece.half_width, piece.height = px(piece.sort.width) // 2, px(piece.sort.height)
    piece.vx, piece.vy, piece.facing = vx, vy, collision.sign(vx) or 1
    world.live_bad_guys.append(piece)
    return piece


def lob(
    world: WorldState, name: str, start: Point, mark: Point, ticks: int, hostile: bool = True
) -> None:
    """In an arc, to reach the mark after so many ticks."""
    vx, vy = (mark[0] - start[0]) // ticks, (mark[1] - start[1]) // ticks
    gravity = GRAVITY if hostile else OVERHEAD_GRAVITY
    piece = send(world, name, start, vx, vy - gravity * (ticks - 1) // 2)
    piece.mark, piece.hostile = mark, hostile
    piece.enter(world, WreckageState.LOBBED, ticks)


def pieces(world: WorldState) -> list[Wreckage]:
    return [guy for guy in world.live_bad_guys if isinstance(guy, Wreckage)]
