"""A beam search along the train that goes back and widens wherever it is held up."""

from dataclasses import replace

from monorail.rules.buttons import SHOOT
from monorail.rules.outcome import Outcome
from monorail.rules.progress import TICKS_PER_PIXEL, progress
from monorail.rules.units import seconds
from monorail.rules.world import World
from monorail.runs.aiming import Sights, take_sights
from monorail.runs.failures import hit_in, is_airborne, mishap_of
from monorail.runs.prover.failure_log import Logbook
from monorail.runs.prover.frontier import Frontier
from monorail.runs.prover.macro_actions import BEAT, PAUSES, Move, moves_from
from monorail.runs.prover.novelty import VisitCounts
from monorail.runs.prover.search_node import Branch, Memory

STAGE = 36  # pixels of progress
ARENA_STAGE = 12  # ticks
LONGEST_LULL = seconds(8)
TRIES_PER_STAGE = 70
HELD_UP = 3000  # ticks simulated without getting a stage further

# Merit is in ticks: those gained on a hero who simply runs.
TICKS_PER_POINT = 0.4
HIT_COST = 300
PURSUER_COST = 1.0  # for each tick that one goes unanswered
UNAIMED_COST = 0.5  # for each tick in an arena with nobody in the sights
WOUND_BONUS = 30


class Search:
    def __init__(self, world: World, allowed: int, take_hits: bool) -> None:
        self.logbook = Logbook(world)
        self.win: Branch | None = None
        self.was_ever_hit = False
        self.effort = 0  # ticks simulated
        self._effort_at_last_stage = 0
        self._allowed, self._take_hits = allowed, take_hits
        self._footfall, self._memory = VisitCounts(), Memory()
        root = Branch(None, Move(0, 0, 0, 0), world, furthest=progress(world))
        self._frontier = Frontier()
        self._stages = self._frontier.sweeps()
        self._admit(root, world)

    @property
    def held_up_for(self) -> int:
        """The effort spent since it last got further."""
        return self.effort - self._effort_at_last_stage

    @property
    def over(self) -> bool:
        return self.win is not None or not self._frontier

    def work(self) -> None:
        """A few milliseconds' worth."""
        stage = next(self._stages)
        for _ in range(TRIES_PER_STAGE):
            if turn := self._frontier.take(stage):
                attempt = self._follow if self.held_up_for > HELD_UP else self._try
                attempt(*turn)

    def _follow(self, branch: Branch, move: Move) -> None:
        """Off the beaten track, keep going while that is the best way known to each place.

        So a way back or up is first found as one straight run, and not as a drunkard's walk.
        """
        stage = branch.stage
        while (child := self._try(branch, move)) and child.stage == stage:
            again = [m for m in child.options if (m.buttons, m.ticks) == (move.buttons, BEAT)]
            if child.rank < child.merit or not again:
                return
            branch, move = child, again[0]
            branch.options = tuple(each for each in branch.options if each is not move)

    def _try(self, parent: Branch, move: Move) -> Branch | None:
        world = self._memory.world_of(parent).copy()
        self.effort += move.ticks
        costs = parent.costs + move.cost
        for _ in range(move.ticks):
            events = world.step(move.buttons)
            hit = hit_in(events) if events else None
            if world.outcome is Outcome.WON:
                break
            if hit:
                self.was_ever_hit = True
                costs += HIT_COST
            if end := world.outcome or (None if self._take_hits else hit):
                self.logbook.note_mishap(mishap_of(world, end), parent.furthest)
                return None
        branch = replace(parent, parent=parent, move=move, world=world, costs=costs, tried=0)
        branch.depth += 1
        if move in PAUSES:
            branch.waited = move.ticks
        self._admit(branch, world)
        return branch

    def _admit(self, branch: Branch, world: World) -> None:
        sights, got = take_sights(world), progress(world)
        branch.costs += _timidity(world, sights) * branch.move.ticks
        gains = got * TICKS_PER_PIXEL + world.score * TICKS_PER_POINT
        gains += world.boss_damage * WOUND_BONUS
        branch.merit = gains - world.tick - branch.costs
        if world.outcome:
            if self.win is None or branch.merit > self.win.merit:
                self.win = branch
            return
        if not is_airborne(world):
            self.logbook.note_foothold(branch, world, got)
        _advance(branch, world, got)
        if branch.stage > self._frontier.front:
            self._effort_at_last_stage = self.effort
        branch.options = moves_from(world, sights, self._allowed)
        self._footfall.tread(branch, world, got)
        self._memory.keep(branch)
        self._frontier.add(branch)


def _timidity(world: World, sights: Sights) -> float:
    """The cost of a tick spent not fighting somebody who must be fought."""
    hero = world.heroes[0]
    answering = hero.facing < 0 and hero.held & SHOOT
    cost = 0 if answering else PURSUER_COST * sights.pursuers
    on_target = sights.armed(hero.held & ~SHOOT, hero.facing) & SHOOT
    return cost + (UNAIMED_COST if world.arena and not on_target else 0)


def _advance(branch: Branch, world: World, got: int) -> None:
    """A boss is seldom open to fire, so in an arena staying alive counts too, for a while."""
    stages = max(got // STAGE - branch.furthest // STAGE, 0)
    if got > branch.furthest:
        branch.furthest, branch.furthest_at = got, world.tick
    if world.arena and world.tick - branch.furthest_at < LONGEST_LULL:
        stages += world.tick // ARENA_STAGE - (world.tick - branch.move.ticks) // ARENA_STAGE
    if stages:
        branch.stage, branch.waited = branch.stage + stages, 0
