"""What each event sounds like, over the sounds of the line."""

from monorail.audio.ambience import Ambience
from monorail.audio.mixer import Mixer
from monorail.audio.panning import play_at
from monorail.rules.events import Event, EventKind
from monorail.rules.outcome import Outcome
from monorail.rules.world import World

SOUNDS = {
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
GUNSHOTS = {"shotgun": "shotgun", "rifle": "rifle"}

STEP_EVERY = 13  # ticks
STREAK_TICKS = 40  # dollars taken this close together climb the scale
SCALE = (0, 2, 4, 5, 7, 9, 11, 12)


class RideSounds:
    def __init__(self, speaker: Mixer, scenery: str = "desert") -> None:
        self._speaker = speaker
        self._lineside = Ambience(speaker, scenery)
        self._streak = 0
        self._looted_at = -STREAK_TICKS

    def update(self, world: World, events: list[Event], travelled: float, pace: float) -> None:
        self._lineside.update(world, travelled, pace)
        for event in events:
            self._sound(world, event)
        if world.tick % STEP_EVERY == 0 and not world.outcome:
            for hero in world.standing:
                if hero.climbing and hero.held:
                    self._speaker.play("climb")
                elif hero.on_ground and hero.vx:
                    self._speaker.play("step")

    def _sound(self, world: World, event: Event) -> None:
        name, pitch = SOUNDS[event.what], 0
        match event.what:
            case EventKind.HERO_DOWN if world.heroes[event.player].fate is Outcome.FELL:
                name = "fall"
            case EventKind.FIRED:
                name = GUNSHOTS.get(world.heroes[event.player].gun, name)
            case EventKind.FUSE_WARNING:
                pitch = 4 - event.amount // 30  # it tightens as it runs out
            case EventKind.PIN_TRIPPED if event.aboard:
                self._speaker.play("bonus")
            case EventKind.LOOTED:
                keeps_up = world.tick - self._looted_at < STREAK_TICKS
                self._streak = min(self._streak + 1, len(SCALE) - 1) if keeps_up else 0
                self._looted_at, pitch = world.tick, SCALE[self._streak]
        play_at(self._speaker, world.camera, event.x, name, pitch)
