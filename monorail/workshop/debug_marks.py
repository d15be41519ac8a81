"""Marks that the picture and F3 share: paths, arrows to targets, and how far a ride reaches."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

from pygame import Vector2

from monorail.rules.entities import LINE
from monorail.rules.flood import bathtub
from monorail.rules.flood.marker import FLOOD
from monorail.rules.gallop.lineside import LENGTH, LINESIDE
from monorail.rules.level import race_plan
from monorail.rules.level.classes import THINGS
from monorail.rules.level.path import Repeat
from monorail.rules.level.plan import CarPlan, Spawn
from monorail.rules.props import charge
from monorail.rules.race import scaling_ladder
from monorail.rules.rides import cannon, hook, springboard
from monorail.rules.units import SUBPIXELS
from monorail.view.interpolation import Point
from monorail.workshop.debug_draw import Line, thing_box

MOST_ARROWS = 32  # from one trigger to one name: many may name many
USUAL_RISE = 128  # of a scaling ladder, which depends on what passes
ARROW_HEAD, ARC_STEPS, TICK = 9, 16, 8
WATERLINE = 160  # pixels of it, ahead of a flood


class Carrier(NamedTuple):
    """A car or a mover, by the index and number that it has when live, with its top left corner."""

    car: int
    number: int
    plan: CarPlan
    x: int
    y: int


def carriers_at_rest(
    cars: Iterable[tuple[int, CarPlan]], line_movers: Iterable[CarPlan]
) -> Iterator[Carrier]:
    """On the map."""
    for index, car in cars:
        yield Carrier(index, 0, car, car.x, car.y)
        for number, mover in enumerate(car.movers, 1):
            yield Carrier(index, number, mover, car.x + mover.x, car.y + mover.y)
    for number, mover in enumerate(line_movers, 1):
        yield Carrier(LINE, -number, mover, mover.x, mover.y)


def path_lines(plan: CarPlan, x: int, y: int) -> list[Line]:
    """From its corner at rest: the way that the middle of its bottom edge goes."""
    if not plan.path:
        return []
    x, y = x + plan.width // 2, y + plan.height
    points = [(x + across, y + down) for across, down in plan.path.points]
    points += points[:1] * (plan.path.repeat is Repeat.LOOP)
    lines = list(pairwise(points))
    heads = lines[-1:] + [line[::-1] for line in lines[:1] if plan.path.repeat is Repeat.BOUNCE]
    return lines + [barb for line in heads for barb in _arrow_head(*line)]


def reach_lines(thing: Spawn, x: int, y: int) -> list[Line]:
    """From its carrier's corner: a hook's widest swing, the top of a throw, a cannon's arc."""
    x, y = x + thing.x, y + thing.y
    if thing.kind in (springboard.SPRINGBOARD.name, charge.CHARGE.name):
        top = y - int(thing["height"])
        return [((x, y - THINGS[thing.kind].height), (x, top)), ((x - TICK, top), (x + TICK, top))]
    if thing.kind in LINESIDE and (length := int(LENGTH.read(thing.properties))):
        return [((x, y), (x + length, y)), ((x + length, y), (x + length, y - 2 * TICK))]
    if thing.kind == FLOOD.name:
        return [((at, y), (at + TICK, y)) for at in range(x, x + WATERLINE, 2 * TICK)]
    if thing.kind == bathtub.BATHTUB.name:
        end = x + int(bathtub.RANGE.read(thing.properties))
        return [((x, y), (end, y)), *_arrow_head((x, y), (end, y))]
    if thing.kind == race_plan.PACE.name:
        goal = x + int(race_plan.LEAD.read(thing.properties)), y - race_plan.PACE.height // 2
        return [((x, goal[1]), goal), *_arrow_head((x, goal[1]), goal)]
    if thing.kind == scaling_ladder.SCALING_LADDER.name:
        return [((x, y), (x + scaling_ladder.LEAN // SUBPIXELS, y - USUAL_RISE))]
    if thing.kind == hook.HOOK.name:
        length, widest = int(hook.LENGTH.read(thing.properties)), hook.WIDEST_ANGLE / hook.ONE
        pivot = x, y - hook.HOOK.height // 2 - length
        angles = (widest * (2 * step / ARC_STEPS - 1) for step in range(ARC_STEPS + 1))
        arc = [_point(pivot + length * Vector2(math.sin(a), math.cos(a))) for a in angles]
        return [*pairwise(arc), (pivot, arc[ARC_STEPS // 2])]
    if thing.kind == cannon.CANNON.name:
        ticks, (ahead, up) = cannon.ticks_of_flight(thing.properties), cannon.MUZZLE
        flight = (
            (ahead + flown * cannon.SPEED, up + cannon.height_after(flown, ticks))
            for flown in (ticks * step // ARC_STEPS for step in range(ARC_STEPS + 1))
        )
        return [*pairwise((x + dx // SUBPIXELS, y - dy // SUBPIXELS) for dx, dy in flight)]
    return []


def arrow_lines(
    senders: Iterable[Carrier], everything: Iterable[Carrier], endless: bool
) -> list[Line]:
    """From each trigger and switch to what it starts. On an endless train that is on its car."""
    targets: dict[tuple[int, int], list[Point]] = defaultdict(list)
    for each in everything:
        scope = each.car * endless
        for tag in each.plan.tags:
            targets[tag, scope].append(
                (each.x + each.plan.width // 2, each.y + top_floor(each.plan))
            )
        for thing in each.plan.spawns:
            for tag in thing.tags:
                targets[tag, scope].append(_centre(thing, each))
    arrows = [
        (_centre(thing, each), end)
        for each in senders
        for thing in each.plan.spawns
        for tag in thing.targets
        for end in targets[tag, each.car * endless][:MOST_ARROWS]
    ]
    return arrows + [barb for arrow in arrows for barb in _arrow_head(*arrow)]


def top_floor(plan: CarPlan) -> int:
    """From its top edge, since a rectangle may hold any amount of sky."""
    tops = (box.top // SUBPIXELS for boxes in plan.terrain.boxes for box in boxes)
    return min(tops, default=plan.height // 2)


def _centre(thing: Spawn, carrier: Carrier) -> Point:
    return thing_box(thing.kind, thing.properties, carrier.x + thing.x, carrier.y + thing.y).center


def _arrow_head(start: Point, tip: Point) -> list[Line]:
    back = Vector2(tip).move_towards(start, ARROW_HEAD) - tip
    return [(_point(tip + back.rotate(degrees)), tip) for degrees in (-28, 28)]


def _point(vector: Vector2) -> Point:
    return round(vector.x), round(vector.y)
