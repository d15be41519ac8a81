"""Runs the searches, within the time allowed, and tidies what they find."""

from collections.abc import Callable
from time import monotonic

from monorail.rules.buttons import Buttons
from monorail.rules.level.plan import Level
from monorail.rules.world import World
from monorail.runs.prover.beam_search import Search
from monorail.runs.prover.proof import Headway, Proof, Stop
from monorail.runs.prover.route_smoothing import Route, Tidying

ALL_BUTTONS = ~Buttons.NONE
# Efforts are ticks simulated without getting further. Unlike seconds, they are alike everywhere.
PATIENCE = 500_000
BEFORE_TAKING_HITS = 30_000
REPORT_EVERY = 0.25  # seconds


def prove(
    level: Level,
    *,
    seed: int = 0,
    seconds: float | None = None,
    on_progress: Callable[[Headway], None] | None = None,
    buttons: Buttons = ALL_BUTTONS,
    car: int | None = None,
    patience: int | None = None,
) -> Proof:
    """Search for a win, using only `buttons`. On Ctrl+C, return what is known so far.

    It stops after `seconds`, or when held up for `patience`; given neither, for PATIENCE.
    """
    if seconds is None and patience is None:
        patience = PATIENCE
    inquiry = _Inquiry(World(level, seed, car=car), buttons, seconds, on_progress)
    try:
        stop = inquiry.search(patience)
        inquiry.tidy()
    except KeyboardInterrupt:
        stop = Stop.INTERRUPTED
    return inquiry.findings(stop)


class _Inquiry:
    def __init__(
        self,
        world: World,
        buttons: Buttons,
        seconds: float | None,
        on_progress: Callable[[Headway], None] | None,
    ) -> None:
        self._world = world
        self._unhurt = Search(world, int(buttons), take_hits=False)
        self._bruised = Search(world, int(buttons), take_hits=True)
        self._tidying: Tidying | None = None
        self._seconds, self._on_progress = seconds, on_progress
        self._began, self._next_report = monotonic(), 0.0

    def search(self, patience: int | None) -> Stop:
        """While the search for a route with no hit is held up, another may take hits."""
        unhurt, bruised = self._unhurt, self._bruised

        def is_hopeful(search: Search) -> bool:
            return not search.over and (patience is None or search.held_up_for < patience)

        while not unhurt.win:
            if not self._has_time():
                return Stop.OUT_OF_TIME
            hurting = unhurt.was_ever_hit and is_hopeful(bruised)
            if not is_hopeful(unhurt):
                if not hurting:
                    return Stop.OUT_OF_MOVES if unhurt.over else Stop.GAVE_UP
                bruised.work()
            elif hurting and unhurt.held_up_for - BEFORE_TAKING_HITS > bruised.held_up_for:
                bruised.work()
            else:
                unhurt.work()
        return Stop.PROVED

    def tidy(self) -> None:
        if route := self._route():
            self._tidying = Tidying(route)
            while not self._tidying.over and self._has_time():
                self._tidying.work()

    def findings(self, stop: Stop) -> Proof:
        won = self._route()
        logbook = self._unhurt.logbook
        if not won and self._bruised.logbook.progress > logbook.progress:
            logbook = self._bruised.logbook
        route = won or Route.played(self._world, logbook.buttons)
        return Proof(
            found=won is not None,
            inputs=tuple((Buttons(held),) for held in route.buttons),
            hits=route.hits[-1],
            score=route.worlds[-1].score,
            cars=len(self._world.level.cars),
            furthest=logbook.furthest,
            walled_in=not won and logbook.walled_in,
            killers=logbook.killers,
            deaths=logbook.mishaps,
            stop=stop,
            seconds=monotonic() - self._began,
        )

    def _route(self) -> Route | None:
        """The best win so far."""
        if self._tidying:
            return self._tidying.route
        win = self._unhurt.win or self._bruised.win
        return Route.played(self._world, win.buttons()) if win else None

    def _has_time(self) -> bool:
        """Also tells the caller how things stand, now and then."""
        spent = monotonic() - self._began
        if self._on_progress and spent >= self._next_report:
            self._next_report = spent + REPORT_EVERY
            won = bool(self._unhurt.win or self._bruised.win)
            car, cars = self._unhurt.logbook.furthest.car, len(self._world.level.cars)
            self._on_progress(Headway(spent, car, cars, won))
        return self._seconds is None or spent < self._seconds
