"""The wheels of the heroes' tub: joints that come quicker and higher with speed, and the brake."""

from monorail.audio.mixer import Mixer
from monorail.rules.systems.hero.movement import steering
from monorail.rules.tubs.ride import heroes_tub
from monorail.rules.tubs.rolling import COASTING
from monorail.rules.units import px, px_per_second
from monorail.rules.world import World

JOINTS_APART = px(96)
SPEED_PER_SEMITONE = px_per_second(60)
BRAKE_TICKS = 12


def play_wheels(mixer: Mixer, world: World) -> None:
    """In the air they are silent."""
    tub = heroes_tub(world)
    if tub is None or tub.is_flying:
        return
    if tub.along % JOINTS_APART < tub.speed:
        mixer.play("tub_joint", pitch=(tub.speed - COASTING) // SPEED_PER_SEMITONE)
    if world.tick % BRAKE_TICKS == 0 and any(steering(hero) < 0 for hero in world.living_heroes):
        mixer.play("tub_brake")
