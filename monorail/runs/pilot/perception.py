"""What the pilot believes: the world as it was a moment ago, carried forward in his head."""

from collections import deque
from random import Random

from monorail.rules.breeds import BREEDS
from monorail.rules.entities import BadGuy
from monorail.rules.events import Event, EventKind
from monorail.rules.rng import Rng
from monorail.rules.things import AMBUSH, TRACKSIDE
from monorail.rules.world import World
from monorail.runs.pilot import tuning

# The starts of attacks. He can foresee how one that he saw begin will end, but not the next one.
_TELEGRAPHS = {EventKind.GUN_COCKED, EventKind.WOUND_UP, EventKind.STICK_LIT, EventKind.BOSS_WARNED}
_SURPRISES = {thing.name for thing in (AMBUSH, *TRACKSIDE)}
_FOR_EVER = 10**6


class Eyes:
    def __init__(self, world: World, dice: Random) -> None:
        self._seen = world.copy()  # runs REACTION ticks behind the real one
        self._pressed_since: deque[int] = deque()
        self._dice = dice
        self._met: set[int] = set()

    def pass_tick(self, buttons: int) -> None:
        self._pressed_since.append(buttons)
        if len(self._pressed_since) > tuning.REACTION:
            self._seen.step(self._pressed_since.popleft())

    def sees_a_new_face(self) -> bool:
        """Since he was last asked."""
        faces = {guy.id for guy in self._seen.live_bad_guys if self._seen.camera.sees(guy)}
        new = faces - self._met
        self._met |= new
        return bool(new)

    def glance(self) -> World:
        """His guess at the present. He knows what he has pressed, and no more than he saw."""
        world = self._seen.copy()
        world.rng = Rng(self._dice.getrandbits(32))
        world.live_bad_guys = [guy for guy in world.live_bad_guys if self._minds(guy)]
        world.shots = [shot for shot in world.shots if shot.gun or self._notices()]
        world.bombs = [bomb for bomb in world.bombs if self._notices()]
        for car in world.live_cars:
            car.props = tuple(prop for prop in car.props if prop.kind not in _SURPRISES)
        for buttons in self._pressed_since:
            imagine(world, buttons)
        return world

    def _minds(self, guy: BadGuy) -> bool:
        breed = BREEDS[guy.breed]
        if breed.boss or (breed.bars_the_way and guy.id in self._met):
            return True
        return self._seen.camera.sees(guy) and self._notices()

    def _notices(self) -> bool:
        return self._dice.random() >= tuning.OVERLOOK


def imagine(world: World, buttons: int) -> list[Event]:
    """A step in which nobody new turns up, and no attack that begins is ever delivered."""
    known = world.next_id
    events = world.step(buttons)
    if world.next_id != known:
        world.live_bad_guys = [guy for guy in world.live_bad_guys if guy.id < known]
    for event in events:
        if event.what in _TELEGRAPHS:
            for guy in world.live_bad_guys:
                if guy.id == event.who:
                    guy.timer = _FOR_EVER
    return events
