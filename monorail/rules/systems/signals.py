"""Triggers and tags: signals from a trigger or a switch to the things that it names.

The world keeps the tick when each tag is due, so a thing that is loaded later still sees it.
A tag is due only once, and so no chain of triggers can go round for ever.
"""

from monorail.rules.entities import NEVER
from monorail.rules.frozen_map import FrozenMap
from monorail.rules.level.plan import Tags
from monorail.rules.state import WorldState


def send(world: WorldState, tags: Tags, car: int, delay: int) -> None:
    """`car` is the sender's index. An earlier signal to the same tag stands."""
    scope, due = _scope(world, car), world.tick + delay
    oldest = _scope(world, world.first_coupled_car)
    signals = {key: tick for key, tick in world.signals.items() if key[1] >= oldest}
    for tag in tags:
        signals[tag, scope] = min(signals.get((tag, scope), due), due)
        world.last_signal_at = max(world.last_signal_at, due)
    world.signals = FrozenMap(signals)


def due_at(world: WorldState, tags: Tags, car: int) -> int:
    """When a thing on this car with these tags is to start; NEVER if no signal has been sent."""
    scope, first = _scope(world, car), NEVER
    for tag in tags:
        if (tag, scope) in world.signals:
            due = world.signals[tag, scope]
            first = due if first == NEVER else min(first, due)
    return first


def has_arrived(world: WorldState, tags: Tags, car: int) -> bool:
    return NEVER < due_at(world, tags, car) <= world.tick


def _scope(world: WorldState, car: int) -> int:
    """An endless train repeats its cars, so there a signal stays on the car that sent it."""
    return car if world.level.endless else 0
