"""`prove`: runs the searches within their budget, then smooths the route that they find."""

from collections.abc import Callable
from dataclasses import replace
from time import monotonic
from typing import NamedTuple

from monorail.rules.buttons import Buttons
from monorail.rules.level.plan import Level
from monorail.rules.props.brake import BRAKE
from monorail.rules.ride_progress import TICKS_PER_PIXEL
from monorail.rules.world import World
from monorail.runs.parallel import parallel_map
from monorail.runs.prover.beam_search import BeamSearch
from monorail.runs.prover.brake_distance import BrakeDistance
from monorail.runs.prover.heuristic import ACE, PLAIN, SECOND_ACE, Objective
from monorail.runs.prover.proof import Proof, SearchStatus, StopReason
from monorail.runs.prover.route import Route
from monorail.runs.prover.route_smoothing import RouteSmoother

ALL_BUTTONS = ~Buttons.NONE
# Budgets count ticks simulated without getting further, so they are the same on every machine.
DEFAULT_PATIENCE = 500_000
SECOND_PATIENCE = 100_000  # for the second search of an ace proof
STALL_BEFORE_ALLOWING_HITS = 30_000
STATUS_EVERY = 0.25  # seconds


def prove(
    level: Level,
    *,
    seed: int = 0,
    seconds: float | None = None,
    on_progress: Callable[[SearchStatus], None] | None = None,
    buttons: Buttons = ALL_BUTTONS,
    car: int | None = None,
    patience: int | None = None,
    ace: bool = False,
    parallel: bool = False,
) -> Proof:
    """Search for a win, using only `buttons`. On Ctrl+C, return what is known so far.

    It stops after `seconds`, or after simulating `patience` ticks without getting further.
    Given neither, it uses DEFAULT_PATIENCE. With `ace` it seeks the fastest win with no hit, by
    two searches. `parallel` gives the second its own process, which never changes the result.
    """
    if seconds is None and patience is None:
        patience = DEFAULT_PATIENCE
    started = monotonic()
    job = _Job(level, seed, car, int(buttons), patience, started, seconds)
    if not ace:
        return job.run(PLAIN, on_progress)
    second_job = job._replace(patience=min(patience or SECOND_PATIENCE, SECOND_PATIENCE))
    with parallel_map(second_job.run, [SECOND_ACE], int(parallel)) as second:
        proofs = [job.run(ACE, on_progress)]
        try:
            if proofs[0].stop is not StopReason.INTERRUPTED:
                proofs += second
        except KeyboardInterrupt:
            proofs[0] = replace(proofs[0], stop=StopReason.INTERRUPTED)
    wins = [proof for proof in proofs if proof.found]
    best = min(wins, key=lambda proof: len(proof.inputs), default=proofs[0])
    if any(proof.stop is StopReason.INTERRUPTED for proof in proofs):
        best = replace(best, stop=StopReason.INTERRUPTED)
    return replace(best, seconds=monotonic() - started)


class _Job(NamedTuple):
    level: Level
    seed: int
    car: int | None
    buttons: int
    patience: int | None
    started: float
    seconds: float | None

    def run(
        self, objective: Objective, on_progress: Callable[[SearchStatus], None] | None = None
    ) -> Proof:
        prover = _Prover(self, objective, on_progress)
        try:
            stop = prover.search(self.patience)
            prover.smooth()
        except KeyboardInterrupt:
            stop = StopReason.INTERRUPTED
        return prover.result(stop)


def running_ticks(world: World) -> int:
    """How long the hero would take to run straight to the nearest brake."""
    spawns = ((car, spawn) for car in world.level.cars for spawn in car.spawns)
    brakes = [car.x + spawn.x for car, spawn in spawns if spawn.kind == BRAKE.name]
    return round(min((abs(x - world.heroes[0].x) for x in brakes), default=0) * TICKS_PER_PIXEL)


class _Prover:
    def __init__(
        self,
        job: _Job,
        objective: Objective,
        on_progress: Callable[[SearchStatus], None] | None,
    ) -> None:
        world = World(job.level, job.seed, car=job.car)
        self._world, self._objective = world, objective
        distances = BrakeDistance(world.level, spare_down_shots=not objective.is_ace)
        self._no_hits = BeamSearch(world, objective, distances, job.buttons, allow_hits=False)
        self._with_hits = BeamSearch(world, objective, distances, job.buttons, allow_hits=True)
        self._smoother: RouteSmoother | None = None
        self._seconds, self._on_progress = job.seconds, on_progress
        self._started, self._next_status = job.started, 0.0

    def search(self, patience: int | None) -> StopReason:
        """While the search that allows no hit is stalled, it takes turns with one that does."""
        no_hits, with_hits = self._no_hits, self._with_hits

        def can_continue(search: BeamSearch) -> bool:
            return not search.finished and (patience is None or search.stalled_ticks < patience)

        while not no_hits.win:
            self._report_status()
            if not self._has_time():
                return StopReason.OUT_OF_TIME
            hits_may_help = no_hits.saw_a_hit and can_continue(with_hits)
            hits_may_help &= not self._objective.is_ace
            long_stall = no_hits.stalled_ticks - STALL_BEFORE_ALLOWING_HITS
            if not can_continue(no_hits):
                if not hits_may_help:
                    return StopReason.OUT_OF_MOVES if no_hits.finished else StopReason.GAVE_UP
                with_hits.step()
            elif hits_may_help and long_stall > with_hits.stalled_ticks:
                with_hits.step()
            else:
                no_hits.step()
        return StopReason.PROVED

    def smooth(self) -> None:
        if route := self._best_win():
            self._smoother = RouteSmoother(route, self._objective, self._no_hits.ticks)
            while not self._smoother.finished and self._has_time():
                self._report_status()
                self._smoother.step()

    def result(self, stop: StopReason) -> Proof:
        win = self._best_win()
        log = self._no_hits.log
        if not win and self._with_hits.log.best_progress > log.best_progress:
            log = self._with_hits.log
        if not (win or log.causes_near_furthest):
            log.add_last_jump()
        route = win or Route.simulate(self._world, log.buttons_to_furthest)
        return Proof(
            found=win is not None,
            inputs=tuple((Buttons(held),) for held in route.buttons),
            hits=route.hits,
            score=route.end.score,
            down_shots=route.down_shots,
            running_ticks=running_ticks(self._world),
            ace=self._objective.is_ace,
            cars=len(self._world.level.cars),
            furthest=log.furthest,
            wall_ahead=not win and log.wall_ahead,
            causes=log.causes_near_furthest,
            culprits=log.culprits_near_furthest,
            unused_switch=log.unused_switch,
            deaths=log.failures,
            stop=stop,
            seconds=monotonic() - self._started,
        )

    def _best_win(self) -> Route | None:
        if self._smoother:
            return self._smoother.route
        win = self._no_hits.win or self._with_hits.win
        return Route.simulate(self._world, win.buttons()) if win else None

    def _has_time(self) -> bool:
        return self._seconds is None or monotonic() - self._started < self._seconds

    def _report_status(self) -> None:
        spent = monotonic() - self._started
        if self._on_progress and spent >= self._next_status:
            self._next_status = spent + STATUS_EVERY
            won = bool(self._no_hits.win or self._with_hits.win)
            car, cars = self._no_hits.log.furthest.car, len(self._world.level.cars)
            self._on_progress(SearchStatus(spent, car, cars, won))
