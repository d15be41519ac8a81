"""Dust and sparks from floors that move: the sign before one does, its start and its stop."""

from collections.abc import Hashable
from random import Random

from monorail.rules.entities import NEVER, Car
from monorail.rules.events import Event, EventKind
from monorail.rules.level.plan import Track
from monorail.rules.units import SUBPIXELS, VIEW_WIDTH
from monorail.rules.world import World
from monorail.view.draw_context import is_airborne, is_shuddering
from monorail.view.effects.effect_sprites import EffectSprite, EffectSprites
from monorail.view.effects.particles import SPARKS, SPLINTERS, ParticleKind, Particles
from monorail.view.effects.screen_shake import ScreenShake
from monorail.view.interpolation import car_key
from monorail.view.track.collapse import has_broken_track, has_plunged

GRIT = ParticleKind((2, 3, 5), speed=1.0, cone=40, life=30, gravity=0.14, streak=0)
WHEELS = (0.15, 0.85)  # along a car
SPACING = 64  # pixels along an edge for each puff
SNAP_SHAKE, LANDING_SHAKE = 8.0, 2.5
SNAPPING_TICKS = 70


class MoverEffects:
    def __init__(self, sprites: EffectSprites, particles: Particles, shake: ScreenShake) -> None:
        self._sprites, self._particles, self._shake = sprites, particles, shake
        self._rng = Random(0)
        self._off_the_rails: set[Hashable] = set()

    def update(self, world: World, events: list[Event]) -> None:
        left = world.camera.left / SUBPIXELS
        seen = [
            car
            for car in world.carriers
            if (car.plan.path or car.falls_at != NEVER)
            and left - car.width < car.x < left + VIEW_WIDTH
        ]
        happened = {(event.what, event.car, event.amount) for event in events}
        was_off, self._off_the_rails = self._off_the_rails, set()
        for car in seen:
            started = (EventKind.MOVER_STARTED, car.index, car.number) in happened
            stopped = (EventKind.MOVER_STOPPED, car.index, car.number) in happened
            if is_shuddering(world, car):
                self._warn(car, world.tick)
            if has_broken_track(car):
                self._snap_timbers(car, started)
            elif is_airborne(world, car):
                continue
            elif has_plunged(car) and (started or stopped):
                self._jar(car)
            elif started or stopped:
                self._knock(car)
            if not car.number and car.plan.track is Track.BELOW and car.path_y < 0:
                self._off_the_rails.add(car_key(car))
            elif car_key(car) in was_off:
                self._knock(car)
                self._shake.start(LANDING_SHAKE)

    def _warn(self, car: Car, tick: int) -> None:
        """Dust dances on the floor itself, so that the sign is where the player is looking."""
        terrain, bottom = car.terrain, car.bottom / SUBPIXELS
        floors = [*terrain.solids, *terrain.platforms]
        if floors and tick % max(6 - car.width // SPACING, 2) == 0:
            (box,) = self._rng.choices(floors, [box.right - box.left for box in floors])
            x = car.x + self._rng.uniform(box.left, box.right) / SUBPIXELS
            y = car.y + box.top / SUBPIXELS
            self._sprites.add(EffectSprite("bursts", "step", x, y, vy=-0.3, wind=0.01))
            self._particles.spray(GRIT, x, car.y + box.bottom / SUBPIXELS, 3, 270)
        for along in WHEELS:
            self._particles.spray(SPARKS, car.x + along * car.width, bottom, 1, 135)

    def _knock(self, car: Car) -> None:
        bottom = car.bottom / SUBPIXELS
        for along in WHEELS:
            x = car.x + along * car.width
            self._sprites.add(EffectSprite("bursts", "dust", x, bottom, wind=0.02))
            self._particles.spray(SPARKS, x, bottom, min(2 + car.width // 24, 12), 110)

    def _jar(self, car: Car) -> None:
        """As a plunge begins, and as it ends."""
        self._shake.start(SNAP_SHAKE)
        self._knock(car)
        for x in range(0, min(car.width, 2 * VIEW_WIDTH), SPACING // 2):
            self._particles.spray(SPLINTERS, car.x + x, car.bottom / SUBPIXELS, 6)

    def _snap_timbers(self, car: Car, started: bool) -> None:
        rails = car.plan.y + car.plan.height
        if started:
            self._shake.start(SNAP_SHAKE)
            for x in range(0, min(car.width, 2 * VIEW_WIDTH), SPACING // 2):
                self._particles.spray(SPLINTERS, car.x + x, rails, 12)
        elif car.travelled < SNAPPING_TICKS and (car.vx or car.vy):
            self._particles.spray(SPLINTERS, car.x + car.width, rails, 3, 110)
