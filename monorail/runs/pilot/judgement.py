"""Weighs plans by playing them out in the pilot's head. Regret is in ticks."""

from collections import Counter
from collections.abc import Iterable
from itertools import islice

from monorail.rules.events import Happening
from monorail.rules.outcome import Outcome
from monorail.rules.progress import TICKS_PER_PIXEL, progress
from monorail.rules.things import TUNNEL
from monorail.rules.units import LAND_SPEED
from monorail.rules.world import World
from monorail.runs.mishaps import is_airborne
from monorail.runs.pilot import settings
from monorail.runs.pilot.bearings import Bearings, Spot, spot_of
from monorail.runs.pilot.eyes import imagine
from monorail.runs.pilot.plans import Plan, held_in, length_of
from monorail.runs.sights import take_sights

_LONGEST_DREAM = 180
_A_FEW_GLANCES = 4
_REGRETTED = {Happening.HERO_HIT: settings.HIT, Happening.JUMPED: settings.A_JUMP}


class Judgement:
    """Of one moment, as he believes it to be."""

    def __init__(self, belief: World, bearings: Bearings, haunts: Counter[Spot]) -> None:
        self.sights = take_sights(belief)
        self.ticks_imagined = 0
        self._look_ahead = _look_ahead(belief)
        self._belief, self._bearings, self._haunts = belief, bearings, haunts

    def choose(self, current: Plan, ideas: Iterable[list[Plan]]) -> Plan:
        """He sticks to his plan unless it is bad, and then takes the first that will do."""
        best, least = current, self.regret(current)
        fed_up = self._haunts[spot_of(self._belief)] > settings.NERVE_AFTER
        caution = 0 if fed_up else settings.CAUTION
        for thought, idea in enumerate(ideas):
            good_enough = settings.GOOD_ENOUGH + settings.IMPATIENCE * thought
            if least <= min(good_enough, settings.NEVER_GOOD_ENOUGH):
                break
            regrets = [self.regret(plan) for plan in idea]
            sooner, later = [regrets[0], *regrets[:-1]], [*regrets[1:], regrets[-1]]
            for plan, regret, *mistimed in zip(idea, regrets, sooner, later, strict=True):
                expected = regret + caution * sum(each - regret for each in mistimed)
                if max(regret, expected) < least:
                    best, least = plan, max(regret, expected)
        return best

    def regret(self, plan: Plan) -> float:
        """How much worse it turns out than going briskly and unhurt the right way."""
        world, regret = self._play_out(plan, self._look_ahead)
        if world.outcome:
            return 0 if world.outcome is Outcome.WON else regret + settings.DEATH
        regret += world.tick - self._belief.tick - self._ticks_gained(world)
        regret += settings.POINT * (world.score - self._belief.score)
        regret += settings.PURSUER * take_sights(world).pursuers
        regret += settings.BEING_ADRIFT * world.is_adrift(world.heroes[0])
        return regret + settings.BOREDOM * max(self._haunts[spot_of(world)] - _A_FEW_GLANCES, 0)

    def is_safe(self, plan: Plan, look_ahead: int = settings.LOOK_AHEAD) -> bool:
        world, regret = self._play_out(plan, look_ahead)
        return world.outcome in (None, Outcome.WON) and regret < settings.HIT

    def _play_out(self, plan: Plan, look_ahead: int) -> tuple[World, float]:
        world, regret = self._belief.copy(), 0
        until = world.tick + max(length_of(plan), look_ahead)
        for buttons in islice(held_in(plan), _LONGEST_DREAM):
            for event in imagine(world, self.sights.armed(buttons, world.heroes[0].facing)):
                regret += _REGRETTED.get(event.what, 0)
            if world.outcome or (world.tick >= until and not is_airborne(world)):
                break
        self.ticks_imagined += world.tick - self._belief.tick
        return world, regret

    def _ticks_gained(self, world: World) -> float:
        before = None if is_airborne(self._belief) else self._bearings.ticks_to_go(self._belief)
        after = self._bearings.ticks_to_go(world)
        if before is not None and after is not None and not self._belief.arena:
            return before - after
        gained = (progress(world) - progress(self._belief)) * TICKS_PER_PIXEL
        return gained - (settings.LOST_BEARINGS if after is None else 0)


def _look_ahead(belief: World) -> int:
    """A tunnel is no thing to dodge at the last moment: he thinks as far as its mouth."""
    x = belief.heroes[0].middle
    mouths = [(each.left - x) // LAND_SPEED for each in belief.hazards if each.kind == TUNNEL.name]
    return max(
        settings.LOOK_AHEAD, min(max(mouths, default=0) + 2, settings.LOOK_AHEAD_TO_A_TUNNEL)
    )
