"""Random buttons, with enough of a bias that a hero gets along a train and hurts its bosses."""

from enum import Enum, auto
from random import Random

from monorail.rules import collision
from monorail.rules.assists import ASSIST_VALUES, UNASSISTED, Assists
from monorail.rules.buttons import DOWN, JUMP, LEFT, RIGHT, SHOOT, UP, Buttons
from monorail.rules.entities import Hero
from monorail.rules.props.arena import arena_bosses
from monorail.rules.units import px
from monorail.rules.world import World

LOOK_AHEAD, SAFE_DROP, FIGHTS_FROM = px(14), px(96), px(120)
ANY_BUTTONS = 1 << len(Buttons)


class Mood(Enum):
    ADVANCE = auto()
    RETREAT = auto()
    MASH = auto()  # holds any buttons at all
    WAIT = auto()


MOOD_WEIGHTS = (12, 2, 5, 1)
LONGEST_MOOD = {Mood.ADVANCE: 120, Mood.RETREAT: 150, Mood.MASH: 16, Mood.WAIT: 200}  # ticks


class Masher:
    """One player."""

    def __init__(self, rng: Random, player: int) -> None:
        self._rng, self._player = rng, player
        self._mood, self._ticks_left, self._held = Mood.WAIT, 0, 0

    def buttons(self, world: World) -> int:
        rng, hero = self._rng, world.heroes[self._player]
        if not self._ticks_left:
            (self._mood,) = rng.choices(list(Mood), MOOD_WEIGHTS)
            self._ticks_left = rng.randint(1, LONGEST_MOOD[self._mood])
            self._held = rng.randrange(ANY_BUTTONS)
        self._ticks_left -= 1
        match self._mood:
            case Mood.ADVANCE:
                return self._fight(world, hero) or self._run(world, hero, 1)
            case Mood.RETREAT:
                return self._run(world, hero, -1)
            case Mood.MASH:
                return self._held
            case Mood.WAIT:
                return self._held & (DOWN | SHOOT)

    def _fight(self, world: World, hero: Hero) -> int:
        for boss in arena_bosses(world):
            gap = boss.middle - hero.middle
            if boss.feet < hero.feet - hero.height and abs(gap) < boss.half_width:
                return UP | SHOOT
            in_line = abs(boss.feet - hero.feet) < hero.height and gap * hero.facing > 0
            if in_line and abs(gap) < FIGHTS_FROM:
                return SHOOT
            return self._run(world, hero, 1 if gap > 0 else -1) | SHOOT
        return 0

    def _run(self, world: World, hero: Hero, way: int) -> int:
        """He jumps at walls and gaps, and sometimes takes ladders."""
        ahead = way * LOOK_AHEAD
        if not hero.on_ground:
            jumps = hero.vy < 0
        elif hero.held & JUMP:
            jumps = False  # or the next jump would not be a press
        else:
            jumps = (
                collision.room_beside(world, hero, ahead) != ahead
                or not collision.floor_under(world, hero, ahead, SAFE_DROP)
                or self._rng.random() < 0.02
            )
        return (RIGHT if way > 0 else LEFT) | JUMP * jumps | self._held & (UP | SHOOT)


def random_assists(rng: Random) -> Assists:
    if rng.random() < 0.2:
        return UNASSISTED
    chosen = {name: rng.choice(values) for name, values in ASSIST_VALUES.items()}
    return Assists(**chosen)  # type: ignore[arg-type]
