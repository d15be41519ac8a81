"""A car that was cut loose in view is last seen far behind, leaving the rails end over end."""

from dataclasses import dataclass

import pygame

from monorail.rules.events import Event, Happening
from monorail.rules.units import SUBPIXELS
from monorail.rules.world import World
from monorail.view.livery import Livery
from monorail.view.moment import Moment
from monorail.view.sprites import sheet
from monorail.view.tones import TONES

SHRINK = 4
HAZE = (2, 3, 3, 4, 5, 5)  # what the darker tones become
LIFETIME = 150
HORIZON = 70  # above the rails: it comes up, and goes down, behind the train
RISE, GRAVITY, SPIN = 3.2, 0.06, 1.7
PUFF_EVERY = 4


@dataclass(slots=True)
class Wreck:
    shape: pygame.Surface
    age: int = 0


class Wrecks:
    def __init__(self, livery: Livery) -> None:
        self._livery = livery
        self._doomed: set[int] = set()
        self._wrecks: list[Wreck] = []

    def update(self, world: World, events: list[Event]) -> None:
        for wreck in self._wrecks:
            wreck.age += 1
        self._wrecks = [wreck for wreck in self._wrecks if wreck.age < LIFETIME]
        for event in events:
            if event.what is Happening.CUT_LOOSE and event.x > world.camera.left // SUBPIXELS:
                self._doomed.add(event.who)
            elif event.what is Happening.WRECKED and event.who in self._doomed:
                self._doomed.remove(event.who)
                self._wrecks.append(
                    Wreck(_from_afar(self._livery.portrait(world.level, event.who)))
                )

    def draw(self, moment: Moment) -> None:
        horizon = moment.world.level.rails - moment.top - HORIZON
        for wreck in self._wrecks:
            age = wreck.age + moment.blend
            for born in range(0, min(wreck.age, LIFETIME // 2), PUFF_EVERY):
                x, y = _along_the_arc(born)
                drifted = age - born
                if drifted < 60:
                    size = round(min(drifted / 6, 4, (60 - drifted) / 5))
                    place = round(x - drifted * 0.9), round(horizon + y - drifted * 0.2)
                    sheet("puffs").draw(moment.canvas, *place, "mid", size)
            x, y = _along_the_arc(age)
            if y < 0:
                turned = pygame.transform.rotate(wreck.shape, -SPIN * age)
                moment.canvas.blit(turned, turned.get_rect(center=(x, horizon + y)))


def _along_the_arc(age: float) -> tuple[float, float]:
    """In from the left edge and out again, as the land it is over falls behind."""
    return -30 + 3.9 * age - 0.034 * age * age, -RISE * age + GRAVITY * age * age / 2


def _from_afar(portrait: pygame.Surface) -> pygame.Surface:
    """Small, and paled by the distance into the tones of the near land."""
    size = max(portrait.width // SHRINK, 1), max(portrait.height // SHRINK, 1)
    small = pygame.transform.scale(portrait, size)
    with pygame.PixelArray(small) as pixels:
        for tone in reversed(range(len(HAZE))):
            pixels.replace(TONES[tone], TONES[HAZE[tone]])
    return small
