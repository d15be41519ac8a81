"""Warnings of a boss whom the hero cannot get at before the brake, and of an arena with none."""

from bisect import bisect_left, bisect_right
from itertools import accumulate
from typing import NamedTuple

from monorail.rules.bad_guys.registry import BREEDS
from monorail.rules.bosses.boss import REVOLVER_RANGE
from monorail.rules.entities import CAMERA_HEIGHT, CAMERA_WIDTH
from monorail.rules.level.plan import Level, Spawn
from monorail.rules.level.terrain import Box
from monorail.rules.props.arena import ARENA
from monorail.rules.props.brake import BRAKE
from monorail.rules.props.pin import PIN
from monorail.rules.systems.camera import HEADROOM
from monorail.rules.systems.vertical_camera import RAILS_ROW
from monorail.rules.units import SUBPIXELS, px
from monorail.tiled import Train
from monorail.tiled.problems import ProblemReport
from monorail.workshop.checks.aids import Stretches, carrying_aids
from monorail.workshop.checks.arenas import arena_of, arenas, arenas_between
from monorail.workshop.checks.carriers import Carrier, spawns_of
from monorail.workshop.checks.cuts import last_loose_car
from monorail.workshop.checks.footing import Floors
from monorail.workshop.checks.free_space import (
    SHOT_SIZE,
    FreeSpace,
    free_spaces,
    is_beyond_analysis,
    spaces_between,
)
from monorail.workshop.checks.locations import spawn_location
from monorail.workshop.checks.reachability import is_out_of_reach
from monorail.workshop.checks.set_pieces.pursuers import PURSUERS

_BOSSES = [name for name, breed in BREEDS.items() if breed.is_boss and not breed.pursues]


class _Boss(NamedTuple):
    x: int
    hitbox: Box  # on the map, once he has dropped to his floor
    carrier: Carrier
    spawn: Spawn


def check_bosses(train: Train, way_is_clear: bool, report: ProblemReport) -> None:
    """Unless the way to the brake is clear, a barrier's own warning covers those behind it."""
    level = train.level
    if not (bosses := _bosses(level)):
        return
    walled_in = _walled_in(level, bosses)
    unseen = _never_on_screen(level, bosses) if way_is_clear else set()
    every_arena = arenas(level)
    brake = max(on.position_of(s)[0] + on.offsets.right for on, s in spawns_of(level, BRAKE.name))
    for boss in bosses:
        shares_arena = any(one.left <= brake for one in arenas_between(every_arena, boss.x, boss.x))
        if boss in walled_in:
            reason = "cannot be reached: he is walled in where no shot can get"
            cure = "Open a way to him: a living boss keeps the brake locked."
        elif boss in unseen:
            reason = "cannot be reached: no jump brings him onto the screen"
            cure = "Move him nearer the hero's way: a living boss keeps the brake locked."
        elif boss.x - brake > REVOLVER_RANGE and not shares_arena:
            beyond = (boss.x - brake) // SUBPIXELS
            reason = f"cannot be reached before the brake: he is {beyond} px beyond it"
            cure = "Move the brake past him: it is locked until he is beaten."
        else:
            continue
        location = spawn_location(train, boss.carrier, boss.spawn)
        report.warn(location, f"This boss, the {boss.spawn.kind}, {reason}.", cure)


def check_arenas_have_bosses(train: Train, report: ProblemReport) -> None:
    """A boss whom a path may bring into an arena counts as in it, and so does one who pursues."""
    followed = min((on.car for on, _ in spawns_of(train.level, *PURSUERS)), default=None)
    ranges = sorted(
        (on.position_of(boss)[0] + on.offsets.left, on.position_of(boss)[0] + on.offsets.right)
        for on, boss in spawns_of(train.level, *_BOSSES)
    )
    furthest = list(accumulate((right for _, right in ranges), max))
    for carrier, spawn in spawns_of(train.level, ARENA.name):
        if followed is not None and followed <= carrier.car:
            continue
        arena = arena_of(carrier.plan, spawn)
        count = bisect_right(ranges, arena.right + carrier.offsets.right, key=lambda one: one[0])
        if not count or furthest[count - 1] < arena.left + carrier.offsets.left:
            cure = f"Place a boss between its sides: {' or '.join(_BOSSES)}."
            location = spawn_location(train, carrier, spawn)
            report.warn(location, "This arena has no boss in it, so it never closes.", cure)


def _bosses(level: Level) -> list[_Boss]:
    """From left to right. One whom something may move could be anywhere, and is left out."""
    placed = list(spawns_of(level, *_BOSSES))
    if not placed:
        return []
    found, floors, moved = [], Floors(level), Stretches(carrying_aids(level))
    for carrier, spawn in placed:
        breed, (x, y) = BREEDS[spawn.kind], carrier.position_of(spawn)
        half, drop = px(breed.thing.width) // 2, 0 if breed.flies else floors.drop(carrier, spawn)
        # With no drop he falls off the train, which has its own warning.
        if drop is not None and not moved.length_between(x - half, x + half):
            hitbox = Box(x - half, y + drop - px(breed.thing.height), x + half, y + drop)
            found.append(_Boss(x, hitbox, carrier, spawn))
    return sorted(found, key=lambda boss: boss.x)


def _walled_in(level: Level, bosses: list[_Boss]) -> set[_Boss]:
    """Those who cannot fly out, and cannot be dropped with their car either."""
    if is_beyond_analysis(level):
        return set()
    cars, every_arena, last_loose = enumerate(level.cars), arenas(level), last_loose_car(level)
    last_pin = max((n for n, car in cars for s in car.spawns if s.kind == PIN.name), default=0)
    spaces = free_spaces(level, SHOT_SIZE)
    car = level.cars[level.start_car]
    x, y = px(car.x + level.start[0]), px(car.y + level.start[1])
    open_to_shots = _flood_fill(_spaces_in(spaces, Box(x, y - 1, x, y)))
    return {
        boss
        for boss in bosses
        if not BREEDS[boss.spawn.kind].flies
        and boss.carrier.car >= last_pin
        # No fuse burns in an arena.
        and (boss.carrier.car > last_loose or arenas_between(every_arena, boss.x, boss.x))
        and open_to_shots.isdisjoint(_spaces_in(spaces, boss.hitbox))
    }


def _spaces_in(spaces: list[FreeSpace], box: Box) -> list[FreeSpace]:
    near = spaces_between(spaces, box.left, box.right)
    return [space for space in near if space.top <= box.bottom and box.top <= space.bottom]


def _flood_fill(starts: list[FreeSpace]) -> set[FreeSpace]:
    filled, unvisited = set(starts), list(starts)
    while unvisited:
        for other in unvisited.pop().neighbours:
            if other not in filled:
                filled.add(other)
                unvisited.append(other)
    return filled


def _never_on_screen(level: Level, bosses: list[_Boss]) -> set[_Boss]:
    """A boss does nothing until he is on screen, and no shot leaves it sideways."""
    unseen = list(bosses)

    def sees_the_last(space: FreeSpace, feet: int) -> bool:
        classic_top = min(px(level.rails) - RAILS_ROW, feet - HEADROOM)
        screen_top = classic_top if level.classic else feet - CAMERA_HEIGHT
        first = bisect_left(unseen, space.left - CAMERA_WIDTH, key=lambda boss: boss.x)
        last = bisect_right(unseen, space.right + CAMERA_WIDTH, key=lambda boss: boss.x)
        unseen[first:last] = [one for one in unseen[first:last] if one.hitbox.bottom < screen_top]
        return not unseen

    return set(unseen) if is_out_of_reach(level, sees_the_last) else set()
