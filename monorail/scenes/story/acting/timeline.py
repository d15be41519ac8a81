"""The timeline of an acted shot: where everybody is and what he is doing, at any tick."""

import math
from collections.abc import Callable, Mapping, Sequence
from graphlib import TopologicalSorter
from itertools import accumulate
from typing import NamedTuple

from pygame import Vector2

from monorail.packs.story.schema import LAND, OPEN_IRIS, Actor, Cue, Shot, TimedCue, is_for, timed
from monorail.rules.units import VIEW_WIDTH, seconds
from monorail.scenes.story.acting.car_run import CarRun
from monorail.scenes.story.acting.keyframes import Steps, Tween, eased, progress
from monorail.view.effects.screen_shake import DECAY, RADIANS_PER_TICK
from monorail.view.interpolation import Point

SECOND = seconds(1)
MIDDLE = (VIEW_WIDTH // 2, 0)  # where the camera and every actor but a train begin


class Carrier(NamedTuple):
    """What an actor can be `on`."""

    place: Callable[[float], Vector2]  # at a tick
    cars: CarRun | None = None

    def roof_height(self, along: float) -> float:
        return self.cars.roof_height(along) if self.cars else 0


def as_vector(numbers: Sequence[float]) -> Vector2:
    """Of a distance, whose y may be left out."""
    return Vector2(numbers[0], numbers[1] if len(numbers) > 1 else 0)


class Move(NamedTuple):
    """Its ends are measured from its carrier."""

    timing: TimedCue
    on: str
    origin: Vector2
    target: Vector2

    def at(self, tick: float) -> Vector2:
        cue, linear = self.timing.cue, progress(self.timing, tick)
        up = eased(self.timing, tick)
        across = linear if cue.ease == "fall" else up
        way = self.target - self.origin
        return self.origin + Vector2(
            way.x * across, way.y * up + 4 * cue.jump * linear * (1 - linear)
        )


class Role:
    """What one actor does, or the camera. `carriers` has all that it will ever be on."""

    def __init__(
        self, actor: Actor, players: int, carriers: Mapping[str, Carrier], home: Point = MIDDLE
    ) -> None:
        self.actor, self.is_cast, self._carriers = actor, is_for(actor, players), carriers
        self.cues = sorted(timed(actor.cues, players), key=lambda each: each.start)
        nothing = TimedCue(0, 0, Cue())
        self.moves = Steps(Move(nothing, "", Vector2(home), Vector2(home)))
        self.poses, self.speeches = Steps(nothing), Steps(nothing)
        self.facing, self.hidden, self.rope, self.turn = Steps(1), Steps(False), Steps(""), Tween(0)
        for timing in self.cues:
            self._add_move(timing)
            self._add_looks(timing)

    def place(self, tick: float) -> Vector2:
        move = self.moves.at(tick)
        return self._carriers[move.on].place(tick) + move.at(tick)

    def is_seen(self, tick: float) -> bool:
        return self.is_cast and not self.hidden.at(tick)

    def frame(self, tick: float) -> int:
        """Of its pose, counting on past the end of the row."""
        start, _end, cue = self.poses.at(tick)
        return cue.frame - 1 + int((tick - start) * cue.fps / SECOND)

    def footprint(self, start: int, tick: float) -> Vector2:
        """Where the spot that it stood on at `start` has been carried to."""
        move = self.moves.at(start)
        return self._carriers[move.on].place(tick) + move.at(start)

    def _add_move(self, timing: TimedCue) -> None:
        start, _end, cue = timing
        if cue.to or cue.by or cue.jump or cue.on is not None:
            on = self.moves.at(start).on if cue.on is None else cue.on
            origin = self.place(start) - self._carriers[on].place(start)
            if cue.to:
                x, *y = cue.to
                target = Vector2(x, y[0] if y else self._carriers[on].roof_height(x))
            else:
                target = origin + as_vector(cue.by or (0,))
            self.moves.add(start, Move(timing, on, origin, target))

    def _add_looks(self, timing: TimedCue) -> None:
        start, _end, cue = timing
        if cue.pose:
            self.poses.add(start, timing)
        if cue.say:
            self.speeches.add(start, timing)
        if cue.face:
            self.facing.add(start, -1 if cue.face == "left" else 1)
        if cue.hidden is not None:
            self.hidden.add(start, cue.hidden)
        if cue.rope is not None:
            self.rope.add(start, cue.rope)
        if cue.turn is not None:
            self.turn.add(timing, cue.turn)


class Timeline:
    def __init__(self, shot: Shot, players: int, cars: Mapping[str, CarRun]) -> None:
        """`cars` has the actors that are trains."""
        self.ticks = shot.ticks(players)
        self.speed = Tween(shot.first_speed)
        for timing in shot.cues_in_order(players):
            if timing.cue.speed is not None:
                self.speed.add(timing, timing.cue.speed)
        steps = (self.speed.at(tick + 0.5) / SECOND for tick in range(self.ticks))
        self._travelled = list(accumulate(steps, initial=0.0))

        carriers = {
            "": Carrier(lambda tick: Vector2()),
            LAND: Carrier(lambda tick: Vector2(-self.travelled(tick), 0)),
        }
        roles = {}
        for name in TopologicalSorter(shot.carriers()).static_order():
            home = cars[name].home(cars.values()) if name in cars else MIDDLE
            roles[name] = Role(shot.actor[name], players, carriers, home)
            carriers[name] = Carrier(roles[name].place, cars.get(name))
        self.roles = {name: roles[name] for name in shot.actor}  # back to front
        self.camera = Role(Actor(cues=shot.camera), players, carriers)

        cast = [role for role in (self.camera, *self.roles.values()) if role.is_cast]
        cues = sorted(
            ((each, role) for role in cast for each in role.cues), key=lambda c: c[0].start
        )
        self.effects = [(timing, role) for timing, role in cues if timing.cue.effect]
        self.iris, self.iris_on = Tween(OPEN_IRIS), Steps((self.camera, Vector2()))
        self._shakes = Steps(TimedCue(0, 0, Cue()))
        for timing, role in cues:
            if timing.cue.iris is not None:
                self.iris.add(timing, timing.cue.iris)
                self.iris_on.add(timing.start, (role, as_vector(timing.cue.offset or (0,))))
            if timing.cue.shake:
                self._shakes.add(timing.start, timing)

    def travelled(self, tick: float) -> float:
        """How far the land has scrolled since the shot began."""
        whole = min(int(tick), self.ticks - 1)
        before, after = self._travelled[whole : whole + 2]
        return before + (after - before) * (tick - whole)

    def shake(self, tick: float) -> int:
        """Sideways only, as in a ride."""
        start, _end, cue = self._shakes.at(tick)
        age = int(tick - start)
        return round(cue.shake * DECAY**age * math.cos(age * RADIANS_PER_TICK))
