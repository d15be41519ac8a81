"""The world of one ride: `step`, which runs the systems in order, and the public interface."""

import hashlib
from dataclasses import fields
from operator import attrgetter
from typing import Self

from monorail.rules.bosses.boss import bosses
from monorail.rules.buttons import Buttons
from monorail.rules.entities import BadGuy, Car
from monorail.rules.events import Event
from monorail.rules.flood import water
from monorail.rules.gallop import steeds
from monorail.rules.junction import buffers
from monorail.rules.level.plan import Level
from monorail.rules.props import arena, checkpoint
from monorail.rules.race import wrecking
from monorail.rules.rides import horse
from monorail.rules.rng import Rng
from monorail.rules.state import WorldState
from monorail.rules.systems import (
    bad_guy_updates,
    camera,
    couplings,
    deadline,
    demolition,
    dynamite,
    props,
    shots,
    spark,
    streaming,
    tornado,
)
from monorail.rules.systems.hero import health, movement, shooting, steam
from monorail.rules.systems.hero.spawning import spawn_heroes
from monorail.rules.systems.motion import paths

_read_fields = attrgetter(*(each.name for each in fields(WorldState)))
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
        spawn_heroes(self, players, car)
        steeds.start_with_steeds(self)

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

        health.update_health(self)
        steam.lose_steam(self)
        water.update_flood(self)
        paths.move_train(self)
        movement.move_heroes(self)
        couplings.reward_leaps(self)
        shooting.fire_guns(self)
        props.touch_props(self)
        if not self.outcome:  # nothing may hurt a hero who has just won
            props.update_props(self)
            bad_guy_updates.update_bad_guys(self)
            horse.update_horses(self)
            shots.update_shots(self)
            dynamite.update_bombs(self)
            props.update_hazards(self)
            steeds.update_steeds(self)
            arena.open_when_won(self)
            if self.race:
                wrecking.wreck_named_cars(self)
            tornado.update_tornado(self)
            couplings.light_fuses(self)
            spark.run_spark(self)
            couplings.burn_fuses(self)
            demolition.blow_up_cars(self)
            buffers.meet_buffers(self)
            camera.follow_heroes(self)
            health.kill_out_of_bounds(self)
            checkpoint.take_when_safe(self)
            deadline.count_down(self)
            streaming.stream_cars(self)
        return self.events

    def step_aftermath(self) -> list[Event]:
        """A tick after the outcome, for the view: all but the heroes keep moving."""
        self.tick += 1
        self.events = []
        heroes, self.heroes = self.heroes, []
        water.update_flood(self)
        paths.move_train(self)
        bad_guy_updates.update_bad_guys(self)
        shots.update_shots(self)
        dynamite.update_bombs(self)
        props.update_hazards(self)
        steeds.update_steeds(self)
        tornado.update_tornado(self)
        buffers.meet_buffers(self)
        streaming.unload_cars_behind(self)
        self.heroes = heroes
        return self.events

    @property
    def score(self) -> int:
        return self.score_breakdown.total

    @property
    def boss(self) -> BadGuy | None:
        """The one being fought, if any."""
        fighting = arena.arena_bosses(self) or [one for one in bosses(self) if one.is_fought(self)]
        return fighting[0] if fighting else None

    @property
    def cars(self) -> list[Car]:
        """Rear to front, without those that were unloaded far behind."""
        ahead = self.cars_to_come
        return self.live_cars + [
            paths.catch_up(self, streaming.spawn_car(self.level.cars[index], index))
            for index in ahead
        ]

    @property
    def bad_guys(self) -> list[BadGuy]:
        """Those still in the fight, awake or not."""
        bad_guys = list(self.live_bad_guys)
        for car in self.cars[len(self.live_cars) :]:
            for carrier in (car, *streaming.spawn_movers(self, car)):
                first_id = self.next_id + len(bad_guys) - len(self.live_bad_guys)
                bad_guys += streaming.spawn_bad_guys(carrier, first_id)
        return bad_guys

    def copy(self) -> Self:
        """An independent copy: every field is shared, and then those that can change are copied."""
        copy = object.__new__(type(self))
        WorldState.__init__(copy, *_read_fields(self))
        copy.rng, copy.camera = self.rng.copy(), self.camera.copy()
        copy.score_breakdown = self.score_breakdown.copy()
        copy.heroes = [hero.copy() for hero in self.heroes]
        copy.live_cars = [car.copy() for car in self.live_cars]
        copy.live_bad_guys = [guy.copy() for guy in self.live_bad_guys]
        copy.live_movers = [mover.copy() for mover in self.live_movers]
        copy.shots = [shot.copy() for shot in self.shots]
        copy.bombs = [bomb.copy() for bomb in self.bombs]
        copy.hazards = [hazard.copy() for hazard in self.hazards]
        copy.horses = [horse.copy() for horse in self.horses]
        copy.steeds = [steed.copy() for steed in self.steeds]
        copy.events = []
        return copy

    def digest(self) -> str:
        """Equal for two worlds that will play alike. It may change between releases."""
        text = f"{self.level.identity} {self!r}{self.assists or ''}"
        return hashlib.sha256(text.encode()).hexdigest()[:16]
