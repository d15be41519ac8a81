"""What each event looks like."""

import random

from monorail.rules.bad_guys.lurker import LURKER
from monorail.rules.bad_guys.rider import RIDER
from monorail.rules.events import Event, Happening
from monorail.rules.outcome import Outcome
from monorail.rules.systems.decoupling import coupling_ahead
from monorail.rules.units import SUBPIXELS
from monorail.rules.world import World
from monorail.view import heroes
from monorail.view.cars import is_about_to_go
from monorail.view.flotsam import Flotsam, Scrap
from monorail.view.journey import Journey
from monorail.view.particles import BURST, CASING, GLASS, SPARKS, SPLINTERS, Particles

CHEST = 18
HARD_LANDING = 250  # pixels a second
SHAKES = {
    Happening.BAD_GUY_DOWN: 2.0,
    Happening.HERO_HIT: 5.0,
    Happening.CUT_LOOSE: 4.0,
    Happening.EXPLODED: 6.0,
    Happening.CRATE_BROKE: 2.0,
    Happening.BOSS_ENRAGED: 7.0,
    Happening.BOSS_DOWN: 10.0,
    Happening.BRAKED: 5.0,
}
# A burst where it happened: its row, and how far above the event's point.
BURSTS = {
    Happening.JUMPED: ("step", 0),
    Happening.RICOCHET: ("ricochet", 0),
    Happening.BAD_GUY_HIT: ("hit", CHEST),
    Happening.BAD_GUY_DOWN: ("hit", CHEST),
    Happening.HERO_HIT: ("hit", CHEST),
    Happening.GUN_COCKED: ("glint", 28),
    Happening.WOUND_UP: ("glint", 28),
    Happening.BOSS_WARNED: ("glint", 40),
    Happening.AMBUSHED: ("dust", 0),
    Happening.CRATE_BROKE: ("blast", 16),
    Happening.ARMED: ("sparkle", 6),
    Happening.CUT_LOOSE: ("blast", 0),
    Happening.PIN_TRIPPED: ("hit", CHEST),
    Happening.LOOTED: ("sparkle", 6),
    Happening.HEALED: ("sparkle", 6),
    Happening.REJOINED: ("sparkle", CHEST),
}
# Specks where it happened: their kind, how many, and how far above the event's point.
SPRAYS = {
    Happening.RICOCHET: (SPARKS, 4, 0),
    Happening.BAD_GUY_HIT: (BURST, 6, CHEST),
    Happening.BAD_GUY_DOWN: (BURST, 14, CHEST),
    Happening.HERO_HIT: (BURST, 26, CHEST),
    Happening.FUSE_WARNING: (SPARKS, 16, 0),
    Happening.CUT_LOOSE: (SPLINTERS, 50, 0),
    Happening.AMBUSHED: (SPLINTERS, 10, 0),
    Happening.LEAPT: (BURST, 24, 8),
    Happening.STICK_LIT: (SPARKS, 8, 30),
    Happening.KEG_LIT: (SPARKS, 14, 22),
    Happening.SABOTAGED: (SPARKS, 30, 0),
    Happening.CRATE_HIT: (SPLINTERS, 8, CHEST),
    Happening.CRATE_BROKE: (SPLINTERS, 50, CHEST),
    Happening.EXPLODED: (SPLINTERS, 60, 0),
    Happening.BOSS_ENRAGED: (SPLINTERS, 60, 30),
    Happening.BOSS_DOWN: (BURST, 90, 30),
}


class Effects:
    def __init__(self) -> None:
        self.particles = Particles()
        self.flotsam = Flotsam()
        self.shake = (0, 0)
        self._tremor = 0.0
        self._breeds: dict[int, str] = {}  # the dead are gone from the world by the time we hear
        self._chance = random.Random(0)

    def update(self, world: World, events: list[Event], journey: Journey) -> None:
        self.particles.update(journey.pace, world.level.rails)
        self.flotsam.update(journey, world.level.rails)
        for event in events:
            self._mark(event)
            self._stage(world, event)
            self._announce(world, event)
        self._breeds = {guy.id: guy.breed for guy in world.live_bad_guys}
        self._throw_sparks(world, journey)
        reach = round(self._tremor)
        self.shake = self._chance.randint(-reach, reach), self._chance.randint(-reach, reach) // 2
        self._tremor *= 0.86

    def kick_up_dust(self, x: float, y: float, facing: int) -> None:
        self.flotsam.add(Scrap("bursts", "step", x - 4 * facing, y, facing=facing, wind=0.02))

    def _mark(self, event: Event) -> None:
        what, x, y, facing, *_ = event
        self._tremor = max(self._tremor, SHAKES.get(what, 0))
        if what in BURSTS:
            row, up = BURSTS[what]
            self.flotsam.add(Scrap("bursts", row, x, y - up, facing=facing))
        if what in SPRAYS:
            kind, count, up = SPRAYS[what]
            self.particles.spray(kind, x, y - up, count)

    def _stage(self, world: World, event: Event) -> None:
        what, x, y, facing, who, amount, _ = event
        match what:
            case Happening.FIRED:
                hero = world.heroes[who]
                row, vx = "muzzle" if facing else "muzzle_up", hero.vx / SUBPIXELS
                self.flotsam.add(Scrap("bursts", row, x, y, vx, facing=facing, frame_ticks=2))
                self.particles.spray(CASING, x - 6 * facing, y, 1, 90 + 20 * hero.facing)
            case Happening.BAD_GUY_FIRED:
                row = "muzzle" if facing else "muzzle_up"
                self.flotsam.add(Scrap("bursts", row, x, y, facing=facing))
            case Happening.EXPLODED | Happening.BOSS_DOWN:
                self.flotsam.add(Scrap("explosion", "boom", x, y, wind=0.006))
            case Happening.BOARDED:
                self._free_the_horse(x, y)
            case Happening.LANDED if amount >= HARD_LANDING:
                self.flotsam.add(Scrap("bursts", "dust", x, y))
            case Happening.BAD_GUY_DOWN if who in self._breeds:
                self._unseat(self._breeds[who], x, y, facing, world.level.rails)
            case Happening.HERO_DOWN:
                hero = world.heroes[who]
                self._fling(heroes.SHEETS[who], x, y, -hero.facing if not hero.hearts else -1)

    def _announce(self, world: World, event: Event) -> None:
        what, x, y, _, who, amount, _ = event
        match what:
            case Happening.BAD_GUY_DOWN | Happening.BOSS_DOWN if amount:
                self.flotsam.call_out(f"+{amount}", x, y - 40)
            case Happening.LEAPT:
                self.flotsam.call_out(f"+{amount}", x + 30, y - 56, "What a leap!")
            case Happening.PIN_TRIPPED:
                cry = f"{who} cut loose!" if who else "Cut loose!"
                self.flotsam.call_out(f"+{amount}", x, y - 56, cry)
            case Happening.ARMED:
                self.flotsam.call_out("", x, y - 30, world.heroes[who].gun)
            case Happening.SABOTAGED:
                self.flotsam.call_out("", x, y - 40, "Sabotage!")

    def _unseat(self, breed: str, x: int, y: int, way: int, rails: int) -> None:
        if breed == LURKER.thing.name:
            self.particles.spray(GLASS, x, y - CHEST, 24)
        elif breed == RIDER.thing.name and y > rails:
            self._free_the_horse(x, y)
            y -= 28
        self._fling(breed, x, y, way)

    def _free_the_horse(self, x: int, y: int) -> None:
        self.flotsam.add(Scrap(RIDER.thing.name, "horse", x, y, wind=0.012, loops=True))

    def _fling(self, figure: str, x: float, y: float, way: int) -> None:
        add = self.flotsam.add
        add(Scrap(figure, "dead", x, y, 2.2 * way, -4.4, -way, 0.26, wind=0.012, frame_ticks=5))
        add(Scrap("hats", figure, x, y - 30, 0.8 * way, -2.6, weight=0.06, wind=0.022))

    def _throw_sparks(self, world: World, journey: Journey) -> None:
        rails = world.level.rails
        for car in world.live_cars:
            if is_about_to_go(world, car):
                x, y = coupling_ahead(world, car)
                self.particles.spray(SPARKS, x / SUBPIXELS, y / SUBPIXELS, 1, 100)
            elif not car.coupled and (ahead := world.car(car.index + 1)) and ahead.coupled:
                # Its broken coupling drags on the rail.
                self.particles.spray(SPARKS, car.right / SUBPIXELS + 4, rails - 2, 1, 130)
            if world.outcome is Outcome.WON and car.coupled and journey.speed:
                for along in (0.15, 0.3, 0.5, 0.85):
                    count = 1 + round(2 * journey.pace)
                    self.particles.spray(SPARKS, car.x + along * car.plan.width, rails, count, 145)
