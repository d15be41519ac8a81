"""A new bad guy, boss, gun or prop that has a sheet and no appearance file is seen and heard."""

from dataclasses import dataclass
from enum import StrEnum, auto

import numpy as np
import pygame
import pytest

from monorail.appearance.sprite_names import SPRITES
from monorail.audio.mixer import Mixer
from monorail.audio.ride_sounds import RideSounds
from monorail.rules.bosses.boss import Boss
from monorail.rules.entities import BadGuy, Prop
from monorail.rules.events import EventKind
from monorail.rules.guns import GUNS, Gun
from monorail.rules.level.declarations import ThingClass
from monorail.rules.props.pickups import GunPickup
from monorail.rules.units import px
from tests.rules.text_trains import NONE, RIGHT, SHOOT, UP, ride
from tests.view.test_ride import LONG, picture, view_of

# A real sheet that nothing in the rules uses, and that has none of the usual rows.
THING = ThingClass("drum", "", 20, 30)


class NewState(StrEnum):
    DANCE = auto()
    DYING = auto()


@dataclass(slots=True)
class NewBadGuy(BadGuy):
    thing, points, full_health = THING, 100, 2

    def update(self, world, hero):
        if self.state is not NewState.DANCE:
            self.enter(world, NewState.DANCE)
            world.emit_from(self, EventKind.WOUND_UP)


@dataclass(slots=True)
class NewBoss(Boss):
    thing, points, full_health, phase_healths = THING, 1000, 4, (2,)

    def is_vulnerable(self, direction):
        return True

    def update(self, world, hero):
        if self.phase_is_over():
            self.begin_next_phase(world)
        elif self.health:
            self.enter(world, NewState.DANCE)
        elif self.state is NewState.DANCE:
            self.begin_dying(world, NewState.DYING, 10)
        else:
            self.finish_dying(world)


@dataclass(frozen=True, slots=True)
class NewProp(Prop):
    def animation(self, tick):
        return "rung" if tick > 20 else None


class SeenAndHeard(Mixer):
    """A ride through the real view and mixer, with a log of the sounds."""

    def __init__(self):
        super().__init__()
        self.world, self.log = ride(LONG), []
        self.car, self.hero = self.world.live_cars[0], self.world.heroes[0]
        self.view, self.sounds = view_of(self.world), RideSounds(self, "desert")

    def play(self, name, **options):
        self.log.append(name)
        super().play(name, **options)

    def hold(self, buttons, ticks):
        for tick in range(ticks):
            events = self.world.step(buttons)
            self.view.update(self.world, events)
            self.sounds.update(self.world, events, 0, 1)
            if tick % 4 == 0:
                self.view.draw(pygame.Surface((640, 360), 0, 32), 1)

    def add_ahead(self, breed):
        guy = breed.spawn(self.world.new_id(), self.hero.middle + px(90), self.hero.feet, 0)
        self.world.live_bad_guys.append(guy)
        return guy

    def add_prop_ahead(self, prop_class):
        self.car.props += (prop_class(THING, self.hero.middle + px(40), self.hero.feet),)


@pytest.fixture
def new():
    assert not (SPRITES / f"{THING.name}.toml").exists()
    new = SeenAndHeard()
    yield new
    new.close()


def differs_from_an_empty_train(new):
    empty = ride(LONG)
    view = view_of(empty)
    while empty.tick < new.world.tick:
        view.update(empty, empty.step(NONE))
    return not np.array_equal(picture(view), picture(new.view))


def test_an_empty_train_does_not_differ_from_another(new):
    new.hold(NONE, 40)
    assert not differs_from_an_empty_train(new)


def test_a_bad_guy_attacks_is_hit_and_dies(new):
    new.add_ahead(NewBadGuy)
    new.hold(NONE, 40)
    assert differs_from_an_empty_train(new)
    new.hold(SHOOT, 80)
    assert {"windup", "thud", "kill"} <= set(new.log)


def test_a_boss_changes_phase_and_dies(new):
    boss = new.add_ahead(NewBoss)
    new.hold(NONE, 20)
    assert differs_from_an_empty_train(new)
    new.hold(SHOOT, 160)
    assert (boss.phase, new.world.live_bad_guys) == (1, [])
    assert {"boss_rage", "boss_down"} <= set(new.log)


@pytest.mark.parametrize("ticks", [10, 40])
def test_a_prop_is_drawn_before_and_after_it_is_used(new, ticks):
    new.add_prop_ahead(NewProp)
    new.hold(NONE, ticks)
    assert differs_from_an_empty_train(new)


def test_a_gun_is_picked_up_and_fired(new, monkeypatch):
    monkeypatch.setitem(GUNS, THING.name, Gun(reload=5, speed=px(4), flight=30))
    new.add_prop_ahead(GunPickup)
    new.hold(RIGHT, 30)
    new.hold(SHOOT, 10)
    new.hold(SHOOT | UP, 10)
    assert {shot.gun for shot in new.world.shots} == {THING.name}
    assert {"armed", "shoot"} <= set(new.log)
