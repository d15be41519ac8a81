"""A beam search along the train that goes back and widens wherever it is held up."""

from monorail.rules.buttons import SHOOT
from monorail.rules.outcome import Outcome
from monorail.rules.progress import TICKS_PER_PIXEL, progress
from monorail.rules.world import World
from monorail.runs.mishaps import is_airborne, mishap_of, was_hit
from monorail.runs.prover.branch import Branch, Memory
from monorail.runs.prover.footfall import Footfall
from monorail.runs.prover.frontier import Frontier
from monorail.runs.prover.logbook import Logbook
from monorail.runs.prover.moves import BEAT, PAUSES, Move, moves_from
from monorail.runs.sights import take_sights

STAGE = 36  # pixels of progress
TRIES_PER_STAGE = 70
HELD_UP = 3000  # ticks simulated without getting a stage further

# Merit is in ticks: those gained on a hero who simply runs.
TICKS_PER_POINT = 0.4
HIT_COST = 300
PURSUER_COST = 1.0  # for each tick that one goes unanswered


class Search:
    def __init__(self, world: World, allowed: int, take_hits: bool) -> None:
        self.logbook = Logbook(world)
        self.win: Branch | None = None
        self.was_ever_hit = False
        self.effort = 0  # ticks simulated
        self._effort_at_last_stage = 0
        self._allowed, self._take_hits = allowed, take_hits
        self._footfall, self._memory = Footfall(), Memory()
        root = Branch(None, Move(0, 0, 0, 0), world, stage=progress(world) // STAGE)
        self._frontier = Frontier(root.stage)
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
            hit = bool(events) and was_hit(events)
            self.was_ever_hit |= hit
            if world.outcome is Outcome.WON:
                break
            if world.outcome or (hit and not self._take_hits):
                self.logbook.note_mishap(mishap_of(world), parent.stage * STAGE)
                return None
            costs += hit * HIT_COST
        branch = Branch(parent, move, world, parent.depth + 1, costs, stage=parent.stage)
        branch.waited = move.ticks if move in PAUSES else parent.waited
        self._admit(branch, world)
        return branch

    def _admit(self, branch: Branch, world: World) -> None:
        sights, got = take_sights(world), progress(world)
        if world.heroes[0].facing > 0 or not branch.move.buttons & SHOOT:
            branch.costs += PURSUER_COST * sights.pursuers * branch.move.ticks
        gains = got * TICKS_PER_PIXEL + world.score * TICKS_PER_POINT
        branch.merit = gains - world.tick - branch.costs
        if world.outcome:
            if self.win is None or branch.merit > self.win.merit:
                self.win = branch
            return
        if not is_airborne(world):
            self.logbook.note_foothold(branch, world, got)
        if got // STAGE > branch.stage:
            branch.stage, branch.waited = got // STAGE, 0
        if branch.stage > self._frontier.front:
            self._effort_at_last_stage = self.effort
        branch.options = moves_from(world, sights, self._allowed)
        self._footfall.tread(branch, world, got)
        self._memory.keep(branch)
        self._frontier.add(branch)
