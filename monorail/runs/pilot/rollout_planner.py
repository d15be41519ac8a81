"""Weighs plans by playing them out in the pilot's head. Regret is in ticks."""

from collections import Counter
from collections.abc import Iterable
from itertools import islice

from monorail.rules.events import EventKind
from monorail.rules.outcome import Outcome
from monorail.rules.progress import TICKS_PER_PIXEL, progress
from monorail.rules.world import World
from monorail.runs.aiming import take_sights
from monorail.runs.failures import is_airborne
from monorail.runs.pilot import tuning
from monorail.runs.pilot.distance_map import DistanceMap
from monorail.runs.pilot.keg_tactics import is_in_a_blasts_way, mind_the_kegs
from monorail.runs.pilot.nav_graph import Spot, spot_of
from monorail.runs.pilot.perception import imagine
from monorail.runs.pilot.plans import Plan, held_in, length_of
from monorail.runs.pilot.threats import closures_in, lateness_for_shelter, ticks_to_waste

_LONGEST_DREAM = 180
_A_FEW_GLANCES = 4
_URGENCY = 5  # what a tick is worth when he has none to spare
_REGRETTED = {EventKind.HERO_HIT: tuning.HIT, EventKind.JUMPED: tuning.A_JUMP}


class Judgement:
    """Of one moment, as he believes it to be."""

    def __init__(self, belief: World, bearings: DistanceMap, haunts: Counter[Spot]) -> None:
        self.sights = mind_the_kegs(belief, take_sights(belief))
        self.ticks_imagined = 0
        self._belief, self._bearings, self._haunts = belief, bearings, haunts
        self._closures = closures_in(belief)
        self._ticks_to_waste = ticks_to_waste(belief)
        self._lateness = lateness_for_shelter(belief, bearings)

    def choose(self, current: Plan, ideas: Iterable[list[Plan]]) -> Plan:
        """He sticks to his plan unless it is bad, and then takes the first that will do."""
        best, least = current, self.regret(current)
        fed_up = self._haunts[spot_of(self._belief)] > tuning.NERVE_AFTER
        caution = 0 if fed_up else tuning.CAUTION
        for thought, idea in enumerate(ideas):
            good_enough = tuning.GOOD_ENOUGH + tuning.IMPATIENCE * thought
            if least <= min(good_enough, tuning.NEVER_GOOD_ENOUGH):
                break
            regrets = [self.regret(plan) for plan in idea]
            sooner, later = [regrets[0], *regrets[:-1]], [*regrets[1:], regrets[-1]]
            options = list(zip(idea, regrets, sooner, later, strict=True))
            # The latest start is only there to be feared: nothing shows the cost of a later one.
            for plan, regret, *mistimed in options[:-1] or options:
                expected = regret + caution * sum(each - regret for each in mistimed)
                if max(regret, expected) < least:
                    best, least = plan, max(regret, expected)
        return best

    def regret(self, plan: Plan) -> float:
        """How much worse it turns out than going briskly and unhurt the right way."""
        world, regret = self._play_out(plan, tuning.LOOK_AHEAD)
        if world.outcome:
            return 0 if world.outcome is Outcome.WON else regret + tuning.DEATH
        regret += self._ticks_wasted(world) + _URGENCY * self._ticks_overdrawn(world)
        regret += tuning.POINT * (_winnings(world) - _winnings(self._belief))
        regret += tuning.PURSUER * take_sights(world).pursuers
        regret += tuning.BEING_ADRIFT * world.is_adrift(world.heroes[0])
        return regret + tuning.BOREDOM * max(self._haunts[spot_of(world)] - _A_FEW_GLANCES, 0)

    def is_safe(self, plan: Plan, look_ahead: int = tuning.LOOK_AHEAD) -> bool:
        world, regret = self._play_out(plan, look_ahead)
        if world.outcome:
            return world.outcome is Outcome.WON
        return regret < tuning.HIT and not self._ticks_overdrawn(world)

    def _play_out(self, plan: Plan, look_ahead: int) -> tuple[World, float]:
        world, regret = self._belief.copy(), 0
        until = world.tick + max(length_of(plan), look_ahead)
        for buttons in islice(held_in(plan), _LONGEST_DREAM):
            for event in imagine(world, self.sights.armed(buttons, world.heroes[0].facing)):
                regret += _REGRETTED.get(event.what, 0)
            if world.outcome or (world.tick >= until and not is_airborne(world)):
                break
        self.ticks_imagined += world.tick - self._belief.tick
        if regret < tuning.HIT and is_in_a_blasts_way(world):
            regret += tuning.HIT // 2  # he may yet get clear
        return world, regret

    def _ticks_overdrawn(self, world: World) -> float:
        """Those that a plan spends and he cannot afford, with a tunnel coming or a fuse burning."""
        for_shelter = lateness_for_shelter(world, self._bearings) - self._lateness
        spare = self._ticks_to_waste
        for_the_leap = 0 if spare is None else self._ticks_wasted(world) - spare
        return max(for_shelter, for_the_leap, 0)

    def _ticks_wasted(self, world: World) -> float:
        return world.tick - self._belief.tick - self._ticks_gained(world)

    def _ticks_gained(self, world: World) -> float:
        before = self._bearings.ticks_to_go(self._belief, self._closures)
        after = self._bearings.ticks_to_go(world, self._closures)
        afoot = not (is_airborne(self._belief) or self._belief.arena)
        if afoot and before is not None and after is not None:
            return before - after
        gained = (progress(world) - progress(self._belief)) * TICKS_PER_PIXEL
        return gained - (tuning.LOST_BEARINGS if after is None else 0)


def _winnings(world: World) -> int:
    """A first-timer leaps when he must, and never hangs back on a sparking car for the bonus."""
    return world.score - world.tally.leaps
