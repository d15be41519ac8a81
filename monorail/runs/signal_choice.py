"""Which way a player would want a signal: the way that wrecks any car but his own."""

from monorail.rules.junction.signal import Signal
from monorail.rules.level.plan import Tags
from monorail.rules.world import World


def is_set_against(world: World, signal: Signal) -> bool:
    chosen, other = signal.lines
    return _worth(world, other) > _worth(world, chosen)


def _worth(world: World, line: Tags) -> int:
    """A ride that overtakes the train is worth less than a wreck, and more than nothing."""
    worth = 0
    for car in world.live_cars:
        if (branch := car.plan.branch) and not set(line).isdisjoint(car.plan.tags):
            is_his = car.index <= world.heroes[0].car or any(map(_is_signal, car.props))
            if branch.ends_in_buffers:
                worth += -2 if is_his else 2
            elif is_his and branch.gain:
                worth += 1
    return worth


def _is_signal(prop: object) -> bool:
    return isinstance(prop, Signal)
