"""Which tracks a level has, and where each one runs in this frame."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby, pairwise

from monorail.rules.entities import LINE, Car
from monorail.rules.level.endless import EndlessTrain
from monorail.rules.level.plan import CarPlan, Level, Track
from monorail.rules.rails import BELOW_MOVER
from monorail.rules.systems.streaming import LIVE_BEHIND
from monorail.rules.units import SUBPIXELS, VIEW_HEIGHT, VIEW_WIDTH
from monorail.view.draw_context import DrawContext
from monorail.view.track.profile import FAR, GENTLE, STEEP, Span, Stretch, join, run_out
from monorail.view.track.trestle import DECK_DEPTH

SHARE_A_TRACK = VIEW_WIDTH  # movers of the line with no more than this between them
STEEPEST_STEP = 96  # and no further apart in height than this, plus the gap
OUT_OF_SIGHT = VIEW_HEIGHT  # how far up or down a track goes to leave the picture

Placed = tuple[CarPlan, Stretch]


def drawn_cars(level: Level) -> Sequence[CarPlan]:
    """As they are in the map, even for an endless train."""
    return level.cars.library.cars if isinstance(level, EndlessTrain) else level.cars


def is_uneven(level: Level) -> bool:
    """Whether the scenery's own track, which is level, will not do for this train."""
    if level.classic or level.underside:
        return False
    if any(mover.track is Track.BELOW for mover in level.movers):
        return True
    cars = drawn_cars(level)
    lows = [lowest(mover) for mover in level.movers]
    lows += [car.y + lowest(mover) for car in cars for mover in car.movers]
    return any(low + BELOW_MOVER // SUBPIXELS > level.rails for low in lows) or any(
        car.track is not Track.BELOW or not car.y + car.height == lowest(car) == level.rails
        for car in cars
    )


def ceiling(level: Level) -> int:
    """The y to which an overhead track climbs, to leave the picture."""
    return min(plan.y for plan in (*drawn_cars(level), *level.movers)) - OUT_OF_SIGHT


def lowest(plan: CarPlan) -> int:
    """The y that its path takes its bottom edge down to."""
    return plan.y + plan.height + (plan.path.bounds.bottom // SUBPIXELS if plan.path else 0)


def other_lines(level: Level) -> list[list[int]]:
    """The movers of the line that have track, grouped by the track that they share, as indexes."""
    movers = () if level.underside else level.movers  # there, all hang from the one rail
    lines: list[list[int]] = []
    near: list[list[int]] = []
    with_track = (index for index, mover in enumerate(movers) if mover.track.is_rails)
    for index in sorted(with_track, key=lambda index: movers[index].x):
        mover = movers[index]
        near = [line for line in near if _gap(movers[line[-1]], mover) <= SHARE_A_TRACK]
        if fitting := [line for line in near if _can_follow(movers[line[-1]], mover)]:
            min(fitting, key=lambda line: _step(movers[line[-1]], mover)).append(index)
        else:
            lines.append([index])
            near.append(lines[-1])
    return lines


def reach_of(level: Level, line: list[int], top: int) -> tuple[int, int]:
    """Two x that a line's track never passes, given the `ceiling`."""
    movers = [level.movers[index] for index in line]
    is_overhead = movers[0].track is Track.ABOVE
    exits = (top,) if is_overhead else (level.rails, level.rails + OUT_OF_SIGHT)
    rise = max(
        abs(y - exit_row)
        for each in movers
        for y in (_highest(each), lowest(each))
        for exit_row in exits
    )
    run = GENTLE * rise + VIEW_WIDTH
    return min(each.span[0] for each in movers) - run, max(each.span[1] for each in movers) + run


def rest_stretch(plan: CarPlan) -> Stretch:
    """Its own track, on the map, before it has moved."""
    y = plan.y - DECK_DEPTH if plan.track is Track.ABOVE else plan.y + plan.height
    return Stretch(plan.x, plan.x + plan.width, y)


def cars_in_view(ctx: DrawContext) -> list[Placed]:
    """The live cars, and one more at each end if there is one, with their track on the canvas."""
    world, plans = ctx.world, ctx.world.level.cars
    placed = [(car.plan, live_stretch(ctx, car)) for car in world.live_cars]
    if (first := world.live_cars[0].index) > 0:
        _, right, y = _on_canvas(ctx, rest_stretch(plans[first - 1]))
        right = min(right, placed[0][1].left, -LIVE_BEHIND // SUBPIXELS)
        placed.insert(0, (plans[first - 1], Stretch(right - FAR, right, y)))
    if world.next_car < len(plans):
        placed.append((plans[world.next_car], _on_canvas(ctx, rest_stretch(plans[world.next_car]))))
    return placed


def live_stretch(ctx: DrawContext, car: Car) -> Stretch:
    """On the canvas. As in the rules, a car's rails sink with it, but never rise."""
    (x, top), plan = ctx.car_position(car), car.plan
    y = rest_stretch(plan).y
    moved = top + ctx.top - plan.y
    if plan.derails and car.number <= 0:
        moved = 0
    elif not car.number and plan.track is not Track.ABOVE:
        moved = max(moved, 0)
    return Stretch(x, x + plan.width, y + moved - ctx.top)


def with_bare_line(cars: list[Placed], ground: int) -> list[Placed]:
    """Under a car that has no track, the line runs on along the ground."""
    return [
        (replace(plan, track=Track.BELOW), stretch._replace(y=ground))
        if plan.track is Track.NONE
        else (plan, stretch)
        for plan, stretch in cars
    ]


def parted(cars: list[Placed], level: Level) -> list[Placed]:
    """On a train with a tramway, a wide gap has no main line: it counts as a trackless car."""
    placed = cars[:1]
    for (rear, stretch), front in pairwise(cars):
        if level.tramway and _gap(rear, front[0]) > VIEW_WIDTH:
            placed.append((replace(rear, track=Track.NONE), stretch))
        placed.append(front)
    return placed


def main_line(cars: list[Placed], track: Track, exit_row: int) -> Iterator[Span]:
    """For each run of cars with this kind of track. Between runs it leaves by the `exit_row`."""
    for kind, group in groupby(enumerate(cars), lambda each: each[1][0].track):
        if kind is track:
            places, run = zip(*((n, stretch) for n, (_, stretch) in group), strict=True)
            before = [run[0]._replace(left=run[0].left - FAR)]
            after = [run[-1]._replace(right=run[-1].right + FAR)]
            if places[0] > 0:
                before = run_out(run[0], -1, exit_row, STEEP)
            if places[-1] < len(cars) - 1:
                after = run_out(run[-1], 1, exit_row, STEEP)
            yield from join([*before, *run, *after])


def movers_in_view(ctx: DrawContext, line: list[int]) -> list[Stretch]:
    """The track of each of these movers of the line, live or not, on the canvas."""
    plans = ctx.world.level.movers
    live = {-1 - car.number: car for car in ctx.world.live_movers if car.index == LINE}
    return sorted(
        live_stretch(ctx, live[n]) if n in live else _on_canvas(ctx, rest_stretch(plans[n]))
        for n in line
    )


def branch_line(stretches: list[Stretch], exit_row: int) -> list[Span]:
    """A track of its own, which runs off to the `exit_row` at each end."""
    before = run_out(stretches[0], -1, exit_row, GENTLE)
    return join([*before, *stretches, *run_out(stretches[-1], 1, exit_row, GENTLE)])


def _can_follow(rear: CarPlan, front: CarPlan) -> bool:
    gap = _gap(rear, front)
    is_alike = rear.track is front.track and rear.races == front.races
    return is_alike and gap >= 0 and _step(rear, front) <= STEEPEST_STEP + gap


def _highest(plan: CarPlan) -> int:
    return plan.y + (plan.path.bounds.top // SUBPIXELS if plan.path else 0)


def _gap(rear: CarPlan, front: CarPlan) -> int:
    return front.x - rear.x - rear.width


def _step(rear: CarPlan, front: CarPlan) -> int:
    return abs(rest_stretch(front).y - rest_stretch(rear).y)


def _on_canvas(ctx: DrawContext, stretch: Stretch) -> Stretch:
    return Stretch(stretch.left - ctx.left, stretch.right - ctx.left, stretch.y - ctx.top)
