"""What each event sounds like, over the sounds of the line."""

from monorail.audio.lineside import Lineside
from monorail.audio.speaker import Speaker
from monorail.audio.stereo import play_at
from monorail.rules.events import Event, Happening
from monorail.rules.outcome import Outcome
from monorail.rules.things import RIFLE, SHOTGUN
from monorail.rules.world import World

SOUNDS = {
    Happening.JUMPED: "jump",
    Happening.LANDED: "land",
    Happening.FIRED: "shoot",
    Happening.RICOCHET: "ricochet",
    Happening.HERO_HIT: "hurt",
    Happening.HERO_DOWN: "death",
    Happening.REJOINED: "heart",
    Happening.GUN_COCKED: "cock",
    Happening.BAD_GUY_FIRED: "enemy_shot",
    Happening.ROARED: "roar",
    Happening.WOUND_UP: "windup",
    Happening.PUNCHED: "punch",
    Happening.BAD_GUY_HIT: "thud",
    Happening.BAD_GUY_DOWN: "kill",
    Happening.AMBUSHED: "hatch",
    Happening.STICK_LIT: "hiss",
    Happening.THREW: "throw",
    Happening.RODE_UP: "neigh",
    Happening.BOARDED: "board",
    Happening.SABOTAGED: "sabotage",
    Happening.ARENA_ENTERED: "arena",
    Happening.BOSS_WARNED: "boss_warning",
    Happening.BOSS_ENRAGED: "boss_rage",
    Happening.BOSS_DOWN: "boss_down",
    Happening.CRATE_HIT: "crate_hit",
    Happening.CRATE_BROKE: "crate_break",
    Happening.KEG_LIT: "keg",
    Happening.EXPLODED: "explosion",
    Happening.BEAM_AHEAD: "beam_warning",
    Happening.SPOUT_AHEAD: "spout_warning",
    Happening.TUNNEL_AHEAD: "tunnel_warning",
    Happening.GUST_AHEAD: "gust_warning",
    Happening.ARMED: "armed",
    Happening.FUSE_WARNING: "fuse",
    Happening.CUT_LOOSE: "cut",
    Happening.WRECKED: "wreck",
    Happening.PIN_TRIPPED: "pin",
    Happening.LEAPT: "leap",
    Happening.LOOTED: "loot",
    Happening.HEALED: "heart",
    Happening.ALARM: "alarm",
    Happening.BRAKED: "brake",
    Happening.CRASHED: "crash",
}
GUNSHOTS = {SHOTGUN.name: "shotgun", RIFLE.name: "rifle"}

STEP_EVERY = 13  # ticks
STREAK_TICKS = 40  # dollars taken this close together climb the scale
SCALE = (0, 2, 4, 5, 7, 9, 11, 12)


class Soundtrack:
    def __init__(self, speaker: Speaker, scenery: str = "desert") -> None:
        self._speaker = speaker
        self._lineside = Lineside(speaker, scenery)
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
            case Happening.HERO_DOWN if world.heroes[event.who].fate is Outcome.FELL:
                name = "fall"
            case Happening.FIRED:
                name = GUNSHOTS.get(world.heroes[event.who].gun, name)
            case Happening.FUSE_WARNING:
                pitch = 4 - event.amount // 30  # it tightens as it runs out
            case Happening.PIN_TRIPPED if event.who:
                self._speaker.play("bonus")
            case Happening.LOOTED:
                keeps_up = world.tick - self._looted_at < STREAK_TICKS
                self._streak = min(self._streak + 1, len(SCALE) - 1) if keeps_up else 0
                self._looted_at, pitch = world.tick, SCALE[self._streak]
        play_at(self._speaker, world.camera, event.x, name, pitch)
