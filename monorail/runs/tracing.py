"""A stage for a replay that no longer plays as recorded: the train at rest, round the track."""

from monorail.rules.outcome import Outcome
from monorail.rules.systems import camera, streaming
from monorail.rules.units import px
from monorail.rules.world import World
from monorail.runs.playback import Playback


def traced_world(playback: Playback) -> World:
    """Its camera is on the track, and its heroes are out of sight: a ghost stands in for them."""
    world = World(playback.world.level, players=playback.replay.players)
    world.tick = playback.tick
    for hero, footprint in zip(world.heroes, playback.footprints, strict=True):
        hero.middle, hero.feet, hero.fate = px(footprint.x), px(footprint.y), Outcome.FELL
    camera.place_camera(world)
    streaming.gather_cars(world)
    return world
