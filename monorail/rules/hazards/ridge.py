"""A ridge: a tunnel through a mountain so low that a hero can run over the top of it.

Its face costs a heart and bowls him up onto the top, where a tunnel's would kill him.
"""

from bisect import bisect_left
from dataclasses import dataclass

from monorail.rules import collision
from monorail.rules.bad_guys.marksman import Marksman
from monorail.rules.entities import Body, Hero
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
from monorail.rules.props.pickups import LOOT, LOOT_POINTS
from monorail.rules.rides import sprint
from monorail.rules.state import WorldState
from monorail.rules.systems.hero import steam
from monorail.rules.systems.hero.down_shot import launch
from monorail.rules.systems.hero.health import hurt_hero, hurt_heroes_in, kill_hero
from monorail.rules.units import LAND_SPEED, TOP_SPEED, px, seconds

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

HARMFUL = Sort.BOULDER, Sort.CHIMNEY
# Half the width, and the height. Each is wide enough that nobody passes it within a tick.
_SIZES = {
    Sort.BOULDER: (px(8), px(14)),
    Sort.CHIMNEY: (px(7), px(24)),
    Sort.GOAT: (px(14), px(24)),
    Sort.SENTRY: (px(12), px(26)),
    Sort.LOOT: (px(10), px(16)),
}


@dataclass(slots=True)
class Ridge(Tunnel):
    thing = RIDGE

    letters: str = ""
    met: tuple[tuple[Feature, int], ...] = ()  # each that has been used up, and the tick
    announced: int = 0  # how many of the features have come within warning distance

    @classmethod
    def summon_by_marker(cls, world: WorldState, y: int, properties: Properties) -> None:
        letters = letters_in(properties)
        cls(0, read_course(letters).length, y, letters).set_off(world)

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

    def update(self, world: WorldState) -> None:
        for hero in world.living_heroes:
            if (top := self.floor_at(hero.middle, hero.half_width)) is not None:
                self._keep_out_of_the_rock(world, hero, top)
        if above := [hero for hero in world.living_heroes if hero.feet <= self.brow]:
            self._announce(world, max(hero.middle for hero in above))
            self._meet_features(world, above)
        self.sweep_bad_guys(world)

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
            if feature.sort in HARMFUL and x > front:
                world.emit(EventKind.SPOUT_AHEAD, front, y, source=self.kind)

    def _meet_features(self, world: WorldState, heroes: list[Hero]) -> None:
        xs = [hero.middle for hero in heroes] + [shot.x for shot in world.shots if shot.gun]
        for feature in self.features_between(min(xs) - STRETCH // 4, max(xs) + STRETCH // 4):
            (x, y), (half_width, height) = self.foot_of(feature), _SIZES[feature.sort]
            box = Box(x - half_width, y - height, x + half_width, y)
            if feature.sort in HARMFUL:
                hurt_heroes_in(world, box, -1, Outcome.STRUCK, self.kind)
            elif all(feature != each for each, _ in self.met):
                hero = next((h for h in heroes if box.overlaps(collision.hitbox_of(h))), None)
                if hero or (feature.sort is Sort.SENTRY and _is_shot(world, box)):
                    self.met += ((feature, world.tick),)
                    self._use(world, feature, hero)

    def _use(self, world: WorldState, feature: Feature, hero: Hero | None) -> None:
        x, y = self.foot_of(feature)
        if feature.sort is Sort.SENTRY:
            points = world.with_steam(Marksman.points)
            world.score_breakdown.bad_guys += points
            world.emit(EventKind.BAD_GUY_DOWN, x, y, 1, amount=points, source=Marksman.thing.name)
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


def _is_shot(world: WorldState, box: Box) -> bool:
    return any(
        shot.gun and box.left <= shot.x <= box.right and box.top <= shot.y <= box.bottom
        for shot in world.shots
    )
