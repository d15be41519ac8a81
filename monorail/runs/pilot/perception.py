"""Perception delay and the belief state.

The pilot observes the world as it was a moment ago, misses some of it, and predicts the present
from that and from its own presses since.
"""

from collections import deque
from dataclasses import replace
from random import Random

from monorail.rules.entities import NEVER, BadGuy, Prop
from monorail.rules.frozen_map import FrozenMap
from monorail.rules.hazards.registry import HAZARDS
from monorail.rules.props.ambush import AMBUSH
from monorail.rules.props.triggers import DELAY, Sender
from monorail.rules.rides.hook import MOUNT, Hook
from monorail.rules.rng import Rng
from monorail.rules.world import World
from monorail.runs.pilot import tuning
from monorail.runs.pilot.forward_model import FOR_EVER, forget_loose_cars, predict_step

_HIDDEN_PROPS = {thing.name for thing in (AMBUSH, *(hazard.thing for hazard in HAZARDS.values()))}


class Perception:
    """It alone is shown the real world, and it passes on nothing newer than PERCEPTION_DELAY."""

    def __init__(self, world: World, rng: Random) -> None:
        self._delayed = world.copy()
        self._snapshots: deque[World] = deque()  # too new to have been seen
        self._pressed_since: deque[int] = deque()  # the tick of `_delayed`
        self._rng = rng
        self._seen_ids: set[int] = set()

    def update(self, buttons: int) -> None:
        self._pressed_since.append(buttons)

    def take_snapshot(self, world: World) -> None:
        """Only for speed: it saves simulating `_delayed` up to this tick."""
        self._snapshots.append(world.copy())

    def sees_new_bad_guy(self) -> bool:
        """Whether one has come into view since the last call."""
        visible = {guy.id for guy in self._delayed.live_bad_guys if self._delayed.camera.sees(guy)}
        new = visible - self._seen_ids
        self._seen_ids |= new
        return bool(new)

    def belief(self) -> World:
        """The predicted present. It has a new random seed, so the real choices cannot be known."""
        self._catch_up()
        world = self._delayed.copy()
        world.rng = Rng(self._rng.getrandbits(32))
        world.live_bad_guys = [guy for guy in world.live_bad_guys if self._is_aware_of(guy)]
        world.shots = [shot for shot in world.shots if shot.gun or self._notices()]
        world.bombs = [bomb for bomb in world.bombs if self._notices()]
        forget_loose_cars(world)
        foreseen = _tags_of_trolleys(world)
        for car in world.carriers:
            car.props = tuple(
                _as_seen(p, foreseen) for p in car.props if p.kind not in _HIDDEN_PROPS
            )
        if world.signals:
            world.signals = _signals_as_seen(world)
        for buttons in self._pressed_since:
            predict_step(world, buttons)
        return world

    def _catch_up(self) -> None:
        seen_until = self._delayed.tick + len(self._pressed_since) - tuning.PERCEPTION_DELAY
        while self._snapshots and self._snapshots[0].tick <= seen_until:
            for _ in range(self._snapshots[0].tick - self._delayed.tick):
                self._pressed_since.popleft()
            self._delayed = self._snapshots.popleft()
        while len(self._pressed_since) > tuning.PERCEPTION_DELAY:
            self._delayed.step(self._pressed_since.popleft())

    def _is_aware_of(self, guy: BadGuy) -> bool:
        if guy.is_boss or (guy.can_block and guy.id in self._seen_ids):
            return True
        return self._delayed.camera.sees(guy) and self._notices()

    def _notices(self) -> bool:
        return self._rng.random() >= tuning.MISS_CHANCE


def _tags_of_trolleys(world: World) -> set[int]:
    """A cable shows that its hook will run, and where to."""
    return {
        tag
        for mover in world.live_movers
        if any(isinstance(p, Hook) and MOUNT.read(p.properties) == "cable" for p in mover.props)
        for tag in mover.plan.tags
    }


def _as_seen(prop: Prop, foreseen: set[int]) -> Prop:
    """What a trigger or a switch starts is not known until it is seen to start, unless foreseen."""
    if isinstance(prop, Sender) and prop.used_at == NEVER and foreseen.isdisjoint(prop.targets):
        return replace(prop, properties=(*prop.properties, (DELAY.name, FOR_EVER)))
    return prop


def _signals_as_seen(world: World) -> FrozenMap[tuple[int, int], int]:
    """One that is on its way never comes, unless a mover has given a sign of it."""
    warned = {tag for car in world.carriers if car.warned_at != NEVER for tag in car.plan.tags}
    return FrozenMap(
        {
            key: due if due <= world.tick or key[0] in warned else world.tick + FOR_EVER
            for key, due in world.signals.items()
        }
    )
