"""One ride: the state, the tick that moves it on, and what outside programs may ask of it."""

import hashlib
from typing import Self

from monorail.rules.boarding import board
from monorail.rules.buttons import Buttons
from monorail.rules.entities import BadGuy, Car
from monorail.rules.events import Event
from monorail.rules.level.plan import Level
from monorail.rules.rng import Rng
from monorail.rules.state import WorldState
from monorail.rules.systems import (
    arena,
    blasts,
    camera,
    decoupling,
    drift,
    fighting,
    hazards,
    health,
    movement,
    props,
    shooting,
    shots,
    streaming,
    trackside,
)

MAX_PLAYERS = 2


class World(WorldState):
    __slots__ = ()

    def __init__(self, level: Level, seed: int = 0, players: int = 1, car: int | None = None):
        """`car` starts the heroes on another car than the level's own, counting from 0."""
        if not 1 <= players <= MAX_PLAYERS:
            raise ValueError(f"players must be from 1 to {MAX_PLAYERS}, not {players}")
        level = level.for_seed(seed)
        if car is not None and not 0 <= car < len(level.cars):
            raise ValueError(f"car must be from 0 to {len(level.cars) - 1}, not {car}")
        super().__init__(level, Rng(seed), deadline=level.time)
        board(self, players, car)

    def step(self, *buttons: Buttons | int) -> list[Event]:
        """Play one tick, given what each player holds. Once the ride is over, nothing changes."""
        if len(buttons) > len(self.heroes):
            raise ValueError(f"got Buttons for {len(buttons)} players, not {len(self.heroes)}")
        if self.outcome:
            return []
        self.tick += 1
        self.events = []
        for hero in self.heroes:
            held = int(buttons[hero.player]) if hero.player < len(buttons) else 0
            hero.pressed, hero.held = held & ~hero.held, held

        health.recover(self)
        drift.slide_loose_cars(self)
        movement.move_heroes(self)
        decoupling.reward_leaps(self)
        shooting.fire_guns(self)
        props.touch_props(self)
        if not self.outcome:  # nothing may spoil a win
            props.work_props(self)
            fighting.move_bad_guys(self)
            shots.fly_shots(self)
            blasts.fly_bombs(self)
            trackside.rush_past(self)
            arena.release(self)
            decoupling.light_fuses(self)
            decoupling.burn_fuses(self)
            camera.follow_heroes(self)
            hazards.kill_out_of_bounds(self)
            hazards.run_down_the_line(self)
            streaming.admit_cars(self)
            streaming.drop_cars(self)
        return self.events

    def coast(self) -> list[Event]:
        """A tick of the aftermath, for show: things carry on, but nobody is in the fight."""
        self.tick += 1
        self.events = []
        heroes, self.heroes = self.heroes, []
        drift.slide_loose_cars(self)
        fighting.move_bad_guys(self)
        shots.fly_shots(self)
        blasts.fly_bombs(self)
        trackside.rush_past(self)
        streaming.drop_cars(self)
        self.heroes = heroes
        return self.events

    @property
    def score(self) -> int:
        return self.tally.total

    @property
    def cars(self) -> list[Car]:
        """Rear to front, without those that were dropped far behind."""
        ahead = streaming.cars_to_come(self)
        return self.live_cars + [streaming.car_of(self.level.cars[index], index) for index in ahead]

    @property
    def bad_guys(self) -> list[BadGuy]:
        """Those still in the fight, awake or not."""
        gang = list(self.live_bad_guys)
        for index in streaming.cars_to_come(self):
            first_id = self.next_id + len(gang) - len(self.live_bad_guys)
            gang += streaming.gang_of(self.level.cars[index], index, first_id)
        return gang

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        WorldState.__init__(
            twin,
            level=self.level,
            rng=self.rng.copy(),
            tick=self.tick,
            deadline=self.deadline,
            outcome=self.outcome,
            heroes=[hero.copy() for hero in self.heroes],
            live_cars=[car.copy() for car in self.live_cars],
            live_bad_guys=[guy.copy() for guy in self.live_bad_guys],
            next_car=self.next_car,
            next_id=self.next_id,
            shots=[shot.copy() for shot in self.shots],
            bombs=[bomb.copy() for bomb in self.bombs],
            hazards=[hazard.copy() for hazard in self.hazards],
            arena=self.arena,
            boss_damage=self.boss_damage,
            arena_ticks=self.arena_ticks,
            camera=self.camera.copy(),
            tally=self.tally.copy(),
            assists=self.assists,
            full_hearts=self.full_hearts,
        )
        return twin

    def digest(self) -> str:
        """Equal for two worlds that will play alike. It may change between releases."""
        text = f"{self.level.identity} {self!r}{self.assists or ''}"
        return hashlib.sha256(text.encode()).hexdigest()[:16]
