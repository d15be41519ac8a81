"""The sound of a ride: an effect for each event, footsteps and the ambience."""

from monorail.appearance import appearance_of
from monorail.audio.ambience import Ambience
from monorail.audio.mixer import Mixer
from monorail.audio.panning import play_at
from monorail.rules.events import Event, EventKind
from monorail.rules.level.classes import DEFAULT_SCENERY
from monorail.rules.outcome import Outcome
from monorail.rules.world import World

EVENT_SOUNDS = {
    EventKind.JUMPED: "jump",
    EventKind.LANDED: "land",
    EventKind.FIRED: "shoot",
    EventKind.RICOCHET: "ricochet",
    EventKind.HERO_HIT: "hurt",
    EventKind.HERO_DOWN: "death",
    EventKind.REJOINED: "heart",
    EventKind.GUN_COCKED: "cock",
    EventKind.BAD_GUY_FIRED: "enemy_shot",
    EventKind.ROARED: "roar",
    EventKind.WOUND_UP: "windup",
    EventKind.PUNCHED: "punch",
    EventKind.BAD_GUY_HIT: "thud",
    EventKind.BAD_GUY_DOWN: "kill",
    EventKind.AMBUSHED: "hatch",
    EventKind.STICK_LIT: "hiss",
    EventKind.THREW: "throw",
    EventKind.RODE_UP: "neigh",
    EventKind.BOARDED: "board",
    EventKind.SABOTAGED: "sabotage",
    EventKind.ARENA_ENTERED: "arena",
    EventKind.BOSS_WARNED: "boss_warning",
    EventKind.BOSS_ENRAGED: "boss_rage",
    EventKind.BOSS_DOWN: "boss_down",
    EventKind.CRATE_HIT: "crate_hit",
    EventKind.CRATE_BROKE: "crate_break",
    EventKind.KEG_LIT: "keg",
    EventKind.EXPLODED: "explosion",
    EventKind.BEAM_AHEAD: "beam_warning",
    EventKind.SPOUT_AHEAD: "spout_warning",
    EventKind.TUNNEL_AHEAD: "tunnel_warning",
    EventKind.GUST_AHEAD: "gust_warning",
    EventKind.ARMED: "armed",
    EventKind.FUSE_WARNING: "fuse",
    EventKind.CUT_LOOSE: "cut",
    EventKind.WRECKED: "wreck",
    EventKind.PIN_TRIPPED: "pin",
    EventKind.LEAPT: "leap",
    EventKind.LOOTED: "loot",
    EventKind.HEALED: "heart",
    EventKind.ALARM: "alarm",
    EventKind.BRAKED: "brake",
    EventKind.CRASHED: "crash",
}

FOOTSTEP_TICKS = 13
STREAK_TICKS = 40  # loot taken this close together plays rising notes of the scale
MAJOR_SCALE = (0, 2, 4, 5, 7, 9, 11, 12)


class RideSounds:
    def __init__(self, mixer: Mixer, scenery: str = DEFAULT_SCENERY) -> None:
        self._mixer = mixer
        self._ambience = Ambience(mixer, scenery)
        self._streak = 0
        self._looted_at = -STREAK_TICKS

    def update(self, world: World, events: list[Event], travelled: float, pace: float) -> None:
        self._ambience.update(world, travelled, pace)
        for event in events:
            self._play_event(world, event)
        if world.tick % FOOTSTEP_TICKS == 0 and not world.outcome:
            for hero in world.living_heroes:
                if hero.climbing and hero.held:
                    self._mixer.play("climb")
                elif hero.on_ground and hero.vx:
                    self._mixer.play("step")

    def _play_event(self, world: World, event: Event) -> None:
        name, pitch = sound_of(event.what, event.source), 0
        match event.what:
            case EventKind.HERO_DOWN if world.heroes[event.player].death is Outcome.FELL:
                name = "fall"
            case EventKind.FIRED:  # the gun that he is seen to hold as the tick ends
                name = sound_of(event.what, world.heroes[event.player].gun)
            case EventKind.FUSE_WARNING:
                pitch = 4 - event.amount // 30  # it rises as the fuse runs out
            case EventKind.PIN_TRIPPED if event.aboard:
                self._mixer.play("bonus")
            case EventKind.LOOTED:
                in_streak = world.tick - self._looted_at < STREAK_TICKS
                self._streak = min(self._streak + 1, len(MAJOR_SCALE) - 1) if in_streak else 0
                self._looted_at, pitch = world.tick, MAJOR_SCALE[self._streak]
        play_at(self._mixer, world.camera, event.x, name, pitch)


def sound_of(kind: EventKind, source: str = "") -> str:
    """`source` is the breed, gun or prop concerned, whose appearance file may name its own."""
    return appearance_of(source).sounds.get(kind.name.lower()) or EVENT_SOUNDS[kind]
