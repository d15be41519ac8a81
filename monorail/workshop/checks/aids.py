"""Where something other than a jump may take the hero: a mover, a ride or a down-shot.

The checks do not follow him there. They take it that once he is in an aid's box he can get to any
part of it, and jump from its top. So each box is generous. Lengths are subpixels.
"""

from bisect import bisect_right
from collections.abc import Iterable, Iterator
from itertools import accumulate, pairwise

from monorail.rules.bad_guys.registry import BREEDS
from monorail.rules.bad_guys.rider import Rider
from monorail.rules.entities import CAMERA_WIDTH
from monorail.rules.flood import bathtub, swimming
from monorail.rules.flood.marker import flooded_stretches
from monorail.rules.gallop.steeds import STEED
from monorail.rules.hazards import ridge, ridge_course
from monorail.rules.level.classes import THINGS
from monorail.rules.level.plan import Level, Spawn
from monorail.rules.level.terrain import Box
from monorail.rules.props import charge
from monorail.rules.props.ambush import AMBUSH
from monorail.rules.props.bouncer import BOUNCER
from monorail.rules.props.crate import CRATE
from monorail.rules.props.keg import KEG
from monorail.rules.props.triggers import SWITCH
from monorail.rules.props.updraught import UPDRAUGHT
from monorail.rules.race import scaling_ladder
from monorail.rules.rides import berth, cannon, door, hook, springboard
from monorail.rules.rides.horse import HORSE
from monorail.rules.systems import demolition
from monorail.rules.systems.couplings import COUPLING_HEIGHT
from monorail.rules.systems.hero import down_shot
from monorail.rules.systems.hero.spawning import HALF_WIDTH, HEIGHT
from monorail.rules.units import LAND_SPEED, TILE, TOP_SPEED, px, px_per_second, seconds
from monorail.workshop.checks.carriers import Carrier, carriers_of, spawns_of

_DRIFT_TICKS = seconds(2)  # for which a jump from a moving floor keeps its speed
_THROWN_UP = px(160)  # by a rising floor or a swing, on top of a jump
_THROWN_ACROSS = CAMERA_WIDTH // 2  # by a swing
_TUB_FLIES = px(1200), px(640)  # across and up, from the end of a rail
_ROAMS = CAMERA_WIDTH // 2  # how far a bad guy or his dynamite is taken to stray
_PROP_TARGETS = (BOUNCER.name, CRATE.name, KEG.name, SWITCH.name)


class Stretches:
    """The parts of the train's length that some boxes cover."""

    def __init__(self, boxes: Iterable[Box]) -> None:
        self._starts: list[int] = []
        self._ends: list[int] = []
        for left, _, right, _ in sorted(boxes):
            if self._ends and left <= self._ends[-1]:
                self._ends[-1] = max(self._ends[-1], right)
            else:
                self._starts.append(left)
                self._ends.append(right)
        self._totals = list(accumulate(map(int.__sub__, self._ends, self._starts)))

    def length_between(self, left: int, right: int) -> int:
        return max(self._length_until(right) - self._length_until(left), 0)

    def _length_until(self, x: int) -> int:
        last = bisect_right(self._starts, x) - 1
        return self._totals[last] - max(self._ends[last] - x, 0) if last >= 0 else 0


def has_doors(level: Level) -> bool:
    """They lead through walls."""
    return not level.classic and any(spawns_of(level, door.DOOR.name))


def has_horses(level: Level) -> bool:
    """A horse passes every wall and gap, for as far as the hero likes."""
    return not level.classic and any(spawns_of(level, HORSE.name, STEED.name, Rider.thing.name))


def aids_of(level: Level) -> list[Box]:
    couplings = _couplings(level) if level.down_shot else ()
    return aids_but_couplings(level) + [_over_target(box) for box in couplings]


def aids_but_couplings(level: Level) -> list[Box]:
    aids = carrying_aids(level)
    for carrier, spawn in spawns_of(level, springboard.SPRINGBOARD.name, berth.BERTH.name):
        throw = px(int(springboard.HEIGHT.read(spawn.properties)))
        aids.append(_grown(_swept_hitbox(carrier, spawn), HALF_WIDTH, throw))
    for carrier, spawn in spawns_of(level, UPDRAUGHT.name):
        aids.append(_grown(_swept_hitbox(carrier, spawn), HALF_WIDTH, 0))
    aids += _waters(level)
    aids += _ridges(level)
    if level.down_shot:
        aids += map(_over_target, _targets(level))
    return aids


def carrying_aids(level: Level) -> list[Box]:
    """Those that can take him along faster than he runs."""
    aids = []
    for carrier in carriers_of(level):
        if carrier.moves and (any(carrier.plan.terrain.boxes) or carrier.plan.spawns):
            left, top, right, bottom = carrier.offsets
            drift = carrier.speed * _DRIFT_TICKS if left != right else 0
            lift = min(carrier.speed * _DRIFT_TICKS, _THROWN_UP) if top != bottom else 0
            aids.append(_grown(carrier.swept, HALF_WIDTH + drift, lift))
    for carrier, spawn in spawns_of(level, cannon.CANNON.name):
        aid = _grown(_swept_hitbox(carrier, spawn), HALF_WIDTH, cannon.MUZZLE[1] + cannon.RISE)
        aids.append(aid._replace(right=aid.right + px(int(cannon.RANGE.read(spawn.properties)))))
    for carrier, spawn in spawns_of(level, bathtub.BATHTUB.name):
        aid = _grown(_swept_hitbox(carrier, spawn), _THROWN_ACROSS, 2 * bathtub.WAVE_HEIGHT)
        reach = px(int(bathtub.RANGE.read(spawn.properties)))
        aids.append(aid._replace(right=aid.right + reach, bottom=px(level.rails)))
    for carrier, spawn in spawns_of(level, scaling_ladder.SCALING_LADDER.name):
        height = px(int(scaling_ladder.HEIGHT.read(spawn.properties))) + scaling_ladder.MOST_RISE
        push = px_per_second(int(scaling_ladder.PUSH.read(spawn.properties)))
        across = 2 * scaling_ladder.LEAN + (push + TOP_SPEED) * _DRIFT_TICKS
        aids.append(_grown(_swept_hitbox(carrier, spawn), across, height))
    for carrier, spawn in spawns_of(level, hook.HOOK.name):
        rope = px(int(hook.LENGTH.read(spawn.properties)))
        across = rope + _THROWN_ACROSS + carrier.speed * _DRIFT_TICKS
        aid = _grown(_swept_hitbox(carrier, spawn), across, 2 * rope + _THROWN_UP)
        aids.append(aid._replace(bottom=aid.bottom + hook.CATCH_MARGIN.bottom))
    for carrier, spawn in spawns_of(level, door.DOOR.name):
        aid = _grown(_swept_hitbox(carrier, spawn), door.REACH, door.REACH)
        aids.append(aid._replace(bottom=aid.bottom + door.REACH))
    for rail in level.tramway.rails if level.tramway else ():
        (xs, ys), (across, up) = zip(*rail.points, strict=True), _TUB_FLIES
        aid = _grown(Box(px(min(xs)), px(min(ys)), px(max(xs)), px(max(ys))), px(2 * TILE), up)
        aids.append(aid._replace(right=aid.right + across, bottom=aid.bottom + up))
    return aids + list(_blasts(level))


def _blasts(level: Level) -> Iterator[Box]:
    for carrier, spawn in spawns_of(level, charge.CHARGE.name):
        height = px(int(charge.HEIGHT.read(spawn.properties))) + charge.REACH_UP
        push = px_per_second(int(charge.PUSH.read(spawn.properties)))
        yield _grown(_swept_hitbox(carrier, spawn), (push + TOP_SPEED) * _DRIFT_TICKS, height)
    height, push = demolition.CAR_THROW
    for carrier in carriers_of(level):
        if carrier.plan.explodes:
            across = demolition.REACH_AHEAD + push * _DRIFT_TICKS
            yield _grown(carrier.swept, across, demolition.REACH_ABOVE + px(height))


def _waters(level: Level) -> Iterator[Box]:
    """A level may still be on its way down well past the next marker, and carries its floats up."""
    floats = [each.plan.height for each in carriers_of(level) if each.plan.floats]
    up = px(max([swimming.HIGHEST_POP, *floats]))
    for left, right, surface in flooded_stretches(level):
        if surface < level.rails:
            yield _grown(Box(px(left), px(surface), px(right), px(level.rails)), CAMERA_WIDTH, up)


def _ridges(level: Level) -> Iterator[Box]:
    """All that he can run past while each is announced and goes by."""
    for carrier, spawn in spawns_of(level, ridge.RIDGE.name):
        course = ridge_course.read_course(ridge_course.letters_in(spawn.properties))
        ticks = ridge.Ridge.warning_ticks + course.length // (LAND_SPEED + TOP_SPEED)
        up = ridge.BROW + max(course.heights) + _THROWN_UP
        aid = _grown(_swept_hitbox(carrier, spawn), CAMERA_WIDTH, up)
        yield aid._replace(right=aid.right + ticks * TOP_SPEED)


def _couplings(level: Level) -> Iterator[Box]:
    """Each is midway between two cars, and moves with them."""
    across, up = down_shot.COUPLING_HALF_WIDTH, down_shot.COUPLING_HALF_HEIGHT
    for rear, front in pairwise(each for each in carriers_of(level) if not each.number):
        x = px(rear.plan.x + rear.plan.width + front.plan.x) // 2
        y = px(rear.plan.y + rear.plan.wheels + front.plan.y + front.plan.wheels) // 2
        yield rear.sweep(front.sweep(Box(x - across, y - COUPLING_HEIGHT - up, x + across, y)))


def _targets(level: Level) -> Iterator[Box]:
    for carrier, spawn in spawns_of(level, *_PROP_TARGETS):
        yield _swept_hitbox(carrier, spawn)
    for carrier, spawn in spawns_of(level, AMBUSH.name, *BREEDS):
        left, top, right, feet = _swept_hitbox(carrier, spawn)
        lowest_deck = max(feet, px(level.rails - TILE))
        yield Box(left - _ROAMS, top - _THROWN_UP, right + _ROAMS, lowest_deck)


def _over_target(target: Box) -> Box:
    """Only a hero who is above it can shoot it."""
    return _grown(target, down_shot.HALF_WIDTH, down_shot.RANGE)._replace(bottom=target.bottom)


def _swept_hitbox(carrier: Carrier, spawn: Spawn) -> Box:
    (x, y), thing = carrier.position_of(spawn), THINGS[spawn.kind]
    width, height = (
        (spawn["width"], spawn["height"]) if thing.is_area else (thing.width, thing.height)
    )
    half = px(float(width)) // 2
    return carrier.sweep(Box(x - half, y - px(float(height)), x + half, y))


def _grown(box: Box, across: int, up: int) -> Box:
    """For the hero's feet, which may be below what his head touches."""
    return Box(box.left - across, box.top - up, box.right + across + 1, box.bottom + HEIGHT)
