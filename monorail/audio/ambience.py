"""The sounds that no event announces: the rails, what rushes past, and horses alongside."""

from monorail.audio.mixer import Mixer
from monorail.audio.panning import play_at
from monorail.rules.bad_guys.rider import Rider
from monorail.rules.entities import Hazard
from monorail.rules.hazards.beam_and_spout import Beam, Spout
from monorail.rules.hazards.gust import GUST
from monorail.rules.hazards.tunnel import TUNNEL
from monorail.rules.units import LAND_SPEED, SUBPIXELS
from monorail.rules.world import World

ON_TRESTLES = frozenset({"canyon", "skyway"})  # sceneries
JOINT_EVERY = 256  # pixels of track
HEARD_AHEAD = 8 * LAND_SPEED  # so that a whoosh is at its loudest overhead
WHOOSH_PITCHES = {Beam.thing.name: 0, Spout.thing.name: 4}
GUST_EVERY = 30  # ticks: half the sound's length
STRIDE = 20  # ticks
OUT_OF_THE_SADDLE = ("idle", "board")


class Ambience:
    def __init__(self, speaker: Mixer, scenery: str) -> None:
        self._speaker = speaker
        self._open_air_joint = "trestle_joint" if scenery in ON_TRESTLES else "rail_joint"
        self._joint = 0
        self._passing: set[str] = set()  # the kinds of hazard that are level with the hero
        self._next_gust = 0  # a tick

    def update(self, world: World, travelled: float, pace: float) -> None:
        self._pass_hazards(world)
        self._roll(travelled, pace)
        self._gallop(world)

    def _pass_hazards(self, world: World) -> None:
        if not (world.hazards or self._passing):
            return
        leader = max(hero.middle for hero in world.standing or world.heroes)
        passing = {hazard.kind for hazard in world.hazards if _is_passing(hazard, leader)}
        arrived, gone = passing - self._passing, self._passing - passing
        self._passing = passing
        for kind, pitch in WHOOSH_PITCHES.items():
            if kind in arrived:
                play_at(self._speaker, world.camera, leader // SUBPIXELS, "whoosh_past", pitch)
        if TUNNEL.name in arrived:
            self._speaker.play("tunnel_in")
        if TUNNEL.name in gone:
            self._speaker.play("tunnel_out")
        if GUST.name in passing and world.tick >= self._next_gust:
            self._next_gust = world.tick + GUST_EVERY
            self._speaker.play("gust")

    def _roll(self, travelled: float, pace: float) -> None:
        self._speaker.rumble(pace)
        joint = int(travelled // JOINT_EVERY)
        if joint != self._joint:
            self._joint = joint
            name = "tunnel_joint" if TUNNEL.name in self._passing else self._open_air_joint
            self._speaker.play(name, volume=0.4 + 0.6 * pace, pitch=round(5 * (pace - 1)))

    def _gallop(self, world: World) -> None:
        for guy in world.live_bad_guys:
            is_mounted = guy.kind == Rider.thing.name and guy.animation not in OUT_OF_THE_SADDLE
            if is_mounted and (world.tick + 7 * guy.id) % STRIDE == 0:  # no two horses in step
                play_at(self._speaker, world.camera, guy.middle // SUBPIXELS, "gallop")


def _is_passing(hazard: Hazard, x: int) -> bool:
    early = HEARD_AHEAD if hazard.kind in WHOOSH_PITCHES else 0
    return hazard.left - early <= x < hazard.left + hazard.length
