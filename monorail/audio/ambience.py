"""Ambient sounds, which no event announces: the rails, passing hazards and repeating sounds."""

from collections.abc import Set

from monorail.appearance import appearance_of
from monorail.appearance.scenery import load_scenery
from monorail.appearance.schema import Appearance, HazardAppearance
from monorail.audio.mixer import Mixer
from monorail.audio.panning import play_at
from monorail.rules.entities import Hazard
from monorail.rules.units import LAND_SPEED, SUBPIXELS
from monorail.rules.world import World

RAIL_LENGTH = 256  # pixels from one joint to the next
WHOOSH_LEAD = 8 * LAND_SPEED  # it starts this far ahead, so that it is at its loudest overhead
STAGGER_TICKS = 7  # between one bad guy's repeating sound and the next one's
RIDDEN = "ridden"  # the state of whatever a hero rides, while he is neither rising nor falling


class Ambience:
    def __init__(self, mixer: Mixer, scenery: str) -> None:
        self._mixer = mixer
        self._scenery = scenery
        self._joints_passed = 0
        self._passing: set[str] = set()  # the kinds of hazard that are level with the foremost hero
        self._next_inside_sound: dict[str, int] = {}  # a tick, for each kind of hazard

    def update(self, world: World, travelled: float, pace: float) -> None:
        if world.hazards or self._passing:
            self._play_hazards(world)
        self._play_rails(world.scenery or self._scenery, travelled, pace)
        self._play_repeating_sounds(world)

    def _play_hazards(self, world: World) -> None:
        foremost = max(hero.middle for hero in world.living_heroes or world.heroes)
        before = self._passing
        self._passing = {each.kind for each in world.hazards if _is_passing(each, foremost)}
        for hazard in _appearances(self._passing - before):
            if hazard.whoosh_sound:
                x = foremost // SUBPIXELS
                play_at(self._mixer, world.camera, x, hazard.whoosh_sound, hazard.whoosh_pitch)
            if hazard.enter_sound:
                self._mixer.play(hazard.enter_sound)
        for hazard in _appearances(before - self._passing):
            if hazard.leave_sound:
                self._mixer.play(hazard.leave_sound)
        for kind in sorted(self._passing):
            hazard = appearance_of(kind).hazard
            if hazard.inside_sound and world.tick >= self._next_inside_sound.get(kind, 0):
                self._next_inside_sound[kind] = world.tick + hazard.inside_sound_every
                self._mixer.play(hazard.inside_sound)

    def _play_rails(self, scenery: str, travelled: float, pace: float) -> None:
        if load_scenery(scenery).calm:
            self._mixer.set_rolling_volume(0)
            return
        self._mixer.set_rolling_volume(pace)
        joints_passed = int(travelled // RAIL_LENGTH)
        if joints_passed != self._joints_passed:
            self._joints_passed = joints_passed
            overrides = (hazard.rail_joint_sound for hazard in _appearances(self._passing))
            name = next(filter(None, overrides), load_scenery(scenery).rail_joint_sound)
            self._mixer.play(name, volume=0.4 + 0.6 * pace, pitch=round(5 * (pace - 1)))

    def _play_repeating_sounds(self, world: World) -> None:
        for guy in world.live_bad_guys:
            appearance = appearance_of(guy.kind, guy.properties)
            self._repeat(world, appearance, guy.animation, guy.middle, STAGGER_TICKS * guy.id)
        for hero in world.living_heroes:
            if hero.ride and not hero.vy:
                self._repeat(world, appearance_of(hero.ride.kind), RIDDEN, hero.middle, hero.player)

    def _repeat(self, world: World, appearance: Appearance, state: str, x: int, lead: int) -> None:
        for repeating in appearance.repeating_sounds:
            if (world.tick + lead) % repeating.every == 0 and state in repeating.during:
                play_at(self._mixer, world.camera, x // SUBPIXELS, repeating.sound)


def _appearances(kinds: Set[str]) -> list[HazardAppearance]:
    """Sorted, because a set's order differs from run to run."""
    return [appearance_of(kind).hazard for kind in sorted(kinds)]


def _is_passing(hazard: Hazard, x: int) -> bool:
    lead = WHOOSH_LEAD if appearance_of(hazard.kind).hazard.whoosh_sound else 0
    return hazard.left - lead <= x < hazard.left + hazard.length
