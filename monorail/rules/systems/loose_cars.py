"""Loose cars slide away: moving platforms that carry what stands on them and push the rest."""

from monorail.rules import collision
from monorail.rules.entities import Body, Car
from monorail.rules.events import EventKind
from monorail.rules.state import WorldState
from monorail.rules.units import SUBPIXELS, px, px_per_second_squared

DRAG = px_per_second_squared(120)


def slide_loose_cars(world: WorldState) -> None:
    """Rear cars were cut no later and so move no slower: nothing is ever crushed between two."""
    if world.live_cars[0].coupled:
        return
    walkers = [guy for guy in world.live_bad_guys if not guy.flies]
    bodies: list[Body] = [*world.living_heroes, *walkers, *world.bombs]
    for car in world.live_cars:
        if car.coupled:
            break
        ticks = world.tick - car.cut_at
        # Whole pixels, so that bodies do not shimmer against the car they stand on.
        slid = DRAG * ticks * ticks // 2 // SUBPIXELS * SUBPIXELS
        car.moved = moved = car.left - (px(car.plan.x) - slid)
        for body in bodies:
            if body.car == car.index and (body.on_ground or body.climbing):
                body.middle -= moved
            elif body.middle < car.right:  # the car is leaving those ahead of it
                # Seen from the car, the body moves right until it meets a wall.
                left, right = body.middle - body.half_width, body.middle + body.half_width
                top = body.feet - body.height
                body.middle -= moved - collision.room_in_car(
                    car, left, top, right, body.feet, moved
                )
        _stop_shots(world, car)
        car.left -= moved
        car.right -= moved


def _stop_shots(world: WorldState, car: Car) -> None:
    """A wall that runs into a shot stops it, as surely as if the shot had run into the wall."""
    for shot in world.shots[:]:
        if shot.outside or shot.x > car.right:
            continue
        if collision.room_in_car(car, shot.x, shot.y, shot.x, shot.y + 1, car.moved) < car.moved:
            world.shots.remove(shot)
            world.emit(EventKind.RICOCHET, shot.x, shot.y, collision.sign(shot.vx))
