"""What a hero has done since he last stood on anything, so that a fall can be explained."""

from dataclasses import dataclass

from monorail.rules import collision
from monorail.rules.buttons import JUMP
from monorail.rules.entities import CAMERA_HEIGHT, Hero
from monorail.rules.events import Event, EventKind
from monorail.rules.hazards.gust import Gust
from monorail.rules.systems.hero.movement import JUMP_CUT_SPEED, steering
from monorail.rules.world import World

_LAUNCHES = (
    EventKind.JUMPED,
    EventKind.SPRUNG,
    EventKind.THROWN,
    EventKind.LIFTED,
    EventKind.RIDE_LEFT,
    EventKind.DOWN_SHOT_HIT,
)


@dataclass(slots=True)
class Flight:
    """From the latest launch. One that began by walking off an edge has none."""

    launch: Event | None = None
    pressed_again: bool = False  # Jump, in the air
    cut_short: bool = False  # Jump was let go early
    stopped_steering: bool = False  # while he was still as high as he began
    in_headwind: bool = False
    crossed_a_gap: bool = False
    overshot: bool = False  # there was a floor under him beyond that gap
    start_feet: int = 0


class FlightLog:
    def __init__(self, players: int) -> None:
        self.flights = [Flight() for _ in range(players)]

    def update(self, world: World) -> None:
        """After each tick."""
        for hero in world.living_heroes:
            launches = [e for e in world.events if e.what in _LAUNCHES and e.player == hero.player]
            if launches or hero.on_ground or hero.climbing or hero.ride:
                launch = launches[-1] if launches else None
                self.flights[hero.player] = Flight(launch, start_feet=hero.feet)
            else:
                _note(self.flights[hero.player], world, hero)


def _note(flight: Flight, world: World, hero: Hero) -> None:
    flight.pressed_again |= bool(hero.pressed & JUMP)
    flight.cut_short |= not (hero.held & JUMP or hero.launched) and hero.vy <= -JUMP_CUT_SPEED
    flight.stopped_steering |= hero.feet < flight.start_feet and not steering(hero)
    flight.in_headwind |= any(
        isinstance(hazard, Gust) and hazard.pushes(world, hero) for hazard in world.hazards
    )
    has_floor = collision.floor_under(world, hero, drop=CAMERA_HEIGHT) is not None
    flight.overshot |= flight.crossed_a_gap and has_floor
    flight.crossed_a_gap |= not has_floor
