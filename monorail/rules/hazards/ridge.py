"""A ridge: a tunnel through a mountain so low that a hero can run over the top of it.

Its face costs a heart and bowls him up onto the top, where a tunnel's would kill him.
"""

from bisect import bisect_left
from dataclasses import dataclass

from monorail.rules import collision
from monorail.rules.bad_guys.gunman import Gunman
from monorail.rules.bad_guys.marksman import Marksman
from monorail.rules.entities import CAMERA_WIDTH, BadGuy, Body, Hero
from monorail.rules.events import EventKind
from monorail.rules.gravity import impulse_for
from monorail.rules.hazards.ridge_course import (
    COURSE,
    STRETCH,
    Course,
    Feature,
    Sort,
    letters_in,
    read_course,
)
from monorail.rules.hazards.tunnel import PORTAL_TOLERANCE, Tunnel, ceiling_of
from monorail.rules.level.declarations import Properties, ThingClass
from monorail.rules.level.terrain import Box
from monorail.rules.outcome import Outcome
from monorail.rules.props.brake import BRAKE
from monorail.rules.props.checkpoint import CHECKPOINT
from monorail.rules.props.pickups import LOOT, LOOT_POINTS
from monorail.rules.rides import sprint
from monorail.rules.state import WorldState
from monorail.rules.systems import bad_guy_health
from monorail.rules.systems.hero import steam
from monorail.rules.systems.hero.down_shot import launch
from monorail.rules.systems.hero.health import hurt_hero, hurt_heroes_in, kill_hero
from monorail.rules.units import LAND_SPEED, RUN_SPEED, TOP_SPEED, px, seconds

RIDGE = ThingClass(
    "ridge",
    "Once passed, brings a tunnel through a mountain that can be run over.",
    16,
    16,
    (COURSE,),
    takes_signal=True,
    since_format=2,
)
BROW = px(48)  # from the ceiling up to the ground at the mouth
SCRAMBLE = px(20)  # with his feet this far under the top, he still gets onto it
BOWLING_SPEED = px(12)  # a tick, up the face
BUTT = impulse_for(88)
WARNED_WITHIN = seconds(1.6) * (LAND_SPEED + TOP_SPEED)
ENDING = 4  # the letters at the end of a course, which are kept if it is cut short
LEAP_TICKS = seconds(1.25)  # from its end until he has landed, and has had time to see where

OBSTACLES = Sort.BOULDER, Sort.CHIMNEY
HARMFUL = *OBSTACLES, Sort.BANDIT
_BREEDS: dict[Sort, type[BadGuy]] = {Sort.SENTRY: Marksman, Sort.BANDIT: Gunman}
# Half the width, and the height. Each is wide enough that nobody passes it within a tick.
_SIZES = {
    Sort.BOULDER: (px(8), px(14)),
    Sort.CHIMNEY: (px(7), px(24)),
    Sort.GOAT: (px(14), px(24)),
    Sort.SENTRY: (px(12), px(26)),
    Sort.BANDIT: (px(10), px(26)),
    Sort.LOOT: (px(10), px(16)),
}


@dataclass(slots=True)
class Ridge(Tunnel):
    thing = RIDGE

    letters: str = ""
    ends_before: int | None = None  # the x of the next checkpoint or brake
    met: tuple[tuple[Feature, int], ...] = ()  # each that has been used up, and the tick
    announced: int = 0  # how many of the features have come within warning distance

    @classmethod
    def summon_by_marker(cls, world: WorldState, y: int, properties: Properties) -> None:
        letters = letters_in(properties)
        cls(0, read_course(letters).length, y, letters, _next_stop(world)).set_off(world)

    @property
    def course(self) -> Course:
        return read_course(self.letters)

    @property
    def brow(self) -> int:
        return ceiling_of(self) - BROW

    def floor_at(self, x: int, half_width: int = 0) -> int | None:
        course = self.course
        for at in (x, x + half_width, x - half_width):
            if (height := course.height_at(at - self.left)) is not None:
                return self.brow - height
        return None

    def overlaps(self, body: Body) -> bool:
        return self.floor_at(body.middle, body.half_width) is not None

    def foot_of(self, feature: Feature) -> tuple[int, int]:
        """On the map."""
        return self.left + feature.x, self.brow - feature.height

    def features_between(self, left: int, right: int) -> tuple[Feature, ...]:
        features = self.course.features
        first, last = (bisect_left(features, (x - self.left,)) for x in (left, right))
        return features[first:last]

    def is_met(self, feature: Feature) -> bool:
        return any(feature == each for each, _ in self.met)

    def update(self, world: WorldState) -> None:
        self._end_in_time(world)
        for hero in world.living_heroes:
            if (top := self.floor_at(hero.middle, hero.half_width)) is not None:
                self._keep_out_of_the_rock(world, hero, top)
        if above := [hero for hero in world.living_heroes if hero.feet <= self.brow]:
            self._announce(world, max(hero.middle for hero in above))
            self._meet_features(world, above)
        self.sweep_bad_guys(world)

    def sweep_bad_guys(self, world: WorldState) -> None:
        """It passes under any who are higher than its top."""
        for guy in bad_guy_health.exposed_to(world, self):
            top = self.floor_at(guy.middle, guy.half_width)
            if top is not None and guy.feet > top and not self.push_under_ceiling(world, guy):
                bad_guy_health.kill(world, guy, -1, guy.points)

    def _end_in_time(self, world: WorldState) -> None:
        """Skip, out of sight, to the course's ending, if more of it would carry him too far."""
        in_sight = max((world.camera.left + CAMERA_WIDTH - self.left) // STRETCH + 2, 0)
        if self.ends_before is None or in_sight + ENDING >= len(self.letters):
            return
        front = max((hero.middle for hero in world.living_heroes), default=world.camera.left)
        speed = RUN_SPEED + world.steam * steam.SPEED_PER_NOTCH
        ticks_left = (self.left + (in_sight + ENDING) * STRETCH - front) // (LAND_SPEED + speed)
        if front + (ticks_left + LEAP_TICKS) * speed >= self.ends_before:
            self.letters = self.letters[:in_sight] + self.letters[-ENDING:]
            self.length = self.course.length

    def _keep_out_of_the_rock(self, world: WorldState, hero: Hero, top: int) -> None:
        depth = hero.feet - top
        if depth < 0 and not (isinstance(hero.ride, sprint.Sprint) and depth >= -sprint.HOLDS_ON):
            return
        if depth <= SCRAMBLE:
            if collision.room_vertically(world, hero, -depth) == -depth:
                sprint.land(world, hero, top)
            return
        too_high = ceiling_of(self) - (hero.feet - hero.height)
        if too_high <= PORTAL_TOLERANCE and self.push_under_ceiling(world, hero):
            return
        if collision.headroom(world, hero, BOWLING_SPEED) < BOWLING_SPEED:
            kill_hero(world, hero, Outcome.STRUCK)
            return
        hero.ride, hero.on_ground, hero.climbing = None, False, False
        hero.feet, hero.vy = hero.feet - BOWLING_SPEED, 0
        hurt_hero(world, hero, 0, Outcome.STRUCK, self.kind)

    def _announce(self, world: WorldState, front: int) -> None:
        for feature in self.course.features[self.announced :]:
            x, y = self.foot_of(feature)
            if x > front + WARNED_WITHIN:
                break
            self.announced += 1
            if feature.sort in HARMFUL and x > front and self.course.leads_its_letter(feature):
                world.emit(EventKind.SPOUT_AHEAD, front, y, source=self.kind)

    def _meet_features(self, world: WorldState, heroes: list[Hero]) -> None:
        xs = [hero.middle for hero in heroes] + [shot.x for shot in world.shots if shot.gun]
        for feature in self.features_between(min(xs) - STRETCH // 4, max(xs) + STRETCH // 4):
            (x, y), (half_width, height) = self.foot_of(feature), _SIZES[feature.sort]
            box = Box(x - half_width, y - height, x + half_width, y)
            if feature.sort in OBSTACLES:
                hurt_heroes_in(world, box, -1, Outcome.STRUCK, self.kind)
            elif self.is_met(feature):
                continue
            elif feature.sort in _BREEDS and _is_shot(world, box):
                self._use(world, feature, None)
            elif feature.sort is Sort.BANDIT:
                hurt_heroes_in(world, box, -1, Outcome.BEATEN, self.kind)
            elif hero := next((h for h in heroes if box.overlaps(collision.hitbox_of(h))), None):
                self._use(world, feature, hero)

    def _use(self, world: WorldState, feature: Feature, hero: Hero | None) -> None:
        self.met += ((feature, world.tick),)
        x, y = self.foot_of(feature)
        if breed := _BREEDS.get(feature.sort):
            points = world.with_steam(breed.points)
            world.score_breakdown.bad_guys += points
            world.emit(EventKind.BAD_GUY_DOWN, x, y, 1, amount=points, source=breed.thing.name)
        elif hero and feature.sort is Sort.LOOT:
            points = world.with_steam(LOOT_POINTS)
            world.score_breakdown.loot += points
            world.emit(EventKind.LOOTED, x, y, amount=points, source=LOOT.name, player=hero.player)
        elif hero:
            hero.ride, hero.loaded = None, True
            launch(hero, BUTT)
            world.emit(EventKind.SPRUNG, x, y, source=self.kind, player=hero.player)
            if world.level.down_shot:
                steam.add_notch(world, hero)


def _next_stop(world: WorldState) -> int | None:
    if world.level.endless:
        return None
    front = max(hero.middle for hero in world.living_heroes)
    stops = (
        px(car.x + spawn.x)
        for car in world.level.cars
        for spawn in car.spawns
        if spawn.kind in (CHECKPOINT.name, BRAKE.name)
    )
    return min((x for x in stops if x > front), default=None)


def _is_shot(world: WorldState, box: Box) -> bool:
    return any(
        shot.gun and box.left <= shot.x <= box.right and box.top <= shot.y <= box.bottom
        for shot in world.shots
    )
