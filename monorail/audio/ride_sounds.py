"""The sound of a ride: an effect for each event, footsteps, the ambience and the steam."""

from functools import cache
from itertools import count, islice

from pygame.math import clamp

from monorail.appearance import appearance_of
from monorail.audio.ambience import Ambience
from monorail.audio.channel_groups import sound_lists
from monorail.audio.mixer import Mixer
from monorail.audio.panning import is_out_of_earshot, play_at
from monorail.audio.tub_sounds import play_wheels
from monorail.audio.tunes import Key
from monorail.folders import ASSETS
from monorail.rules.events import Event, EventKind
from monorail.rules.level.classes import DEFAULT_SCENERY
from monorail.rules.level.declarations import Properties
from monorail.rules.outcome import Outcome
from monorail.rules.systems.hero.steam import FULL_STEAM
from monorail.rules.world import World
from monorail.typed_toml import parse, read_toml

FOOTSTEP_TICKS = 13
STREAK_TICKS = 40  # loot taken this close together plays rising notes of the scale
MAJOR_SCALE = (0, 2, 4, 5, 7, 9, 11, 12)
RESCUE_PITCHES = (-7, -5, 0)  # a train's three passengers make a cadence: IV, V, I
LOWEST_CHAIN_NOTE = -7  # semitones from the recorded E5: A4, so that the top is under the warnings
CHAIN_NOTES = 11  # two octaves
TOP_NOTES = 5  # a longer chain goes round the highest of them
DRUMS_RISE, DRUMS_FALL = 1 / 16, 1 / 120  # of the music's full intensity, in a tick


class RideSounds:
    def __init__(self, mixer: Mixer, scenery: str = DEFAULT_SCENERY) -> None:
        self._mixer = mixer
        self._ambience = Ambience(mixer, scenery)
        self._streak = 0
        self._looted_at = -STREAK_TICKS
        self._intensity = 0.0
        # Their properties a tick ago, by id: one who has just fallen may have sounds of his own.
        self._bad_guys: dict[int, Properties] = {}

    def update(self, world: World, events: list[Event], travelled: float, pace: float) -> None:
        self._ambience.update(world, travelled, pace)
        if world.level.tramway and not world.outcome:
            play_wheels(self._mixer, world)
        wanted = world.steam / FULL_STEAM
        self._intensity = clamp(wanted, self._intensity - DRUMS_FALL, self._intensity + DRUMS_RISE)
        self._mixer.set_music_intensity(self._intensity)
        live = {guy.id: guy.properties for guy in world.live_bad_guys}
        for event in events:
            properties = live.get(event.bad_guy) or self._bad_guys.get(event.bad_guy)
            self._play_event(world, event._replace(properties=properties) if properties else event)
        self._bad_guys = live
        if world.tick % FOOTSTEP_TICKS == 0 and not world.outcome:
            for hero in world.living_heroes:
                if hero.climbing and hero.held:
                    self._mixer.play("climb")
                elif hero.on_ground and hero.vx:
                    self._mixer.play("step")

    def _play_event(self, world: World, event: Event) -> None:
        match event.what:
            case EventKind.PIN_TRIPPED if event.aboard:
                self._mixer.play("bonus")
            case EventKind.DOWN_SHOT_HIT:
                self._play_chain_note(world, event)
            case EventKind.DOWN_SHOT_GLANCED:
                self._play(world, event, sound_of(EventKind.DOWN_SHOT_MISSED))
            case EventKind.MOVER_WARNED | EventKind.MOVER_STARTED | EventKind.MOVER_STOPPED:
                if is_out_of_earshot(world.camera, event.x):
                    return  # or every lift on the train would creak on, however far away
            case EventKind.SPOKE:  # the words are on the screen, wherever their trigger is
                self._mixer.play(sound_of(event.what, event.source))
                return
        self._play(world, event, _name_of(world, event), self._pitch_of(world, event))

    def _pitch_of(self, world: World, event: Event) -> int:
        match event.what:
            case EventKind.FUSE_WARNING:
                return 4 - event.amount // 30  # it rises as the fuse runs out
            case EventKind.LOOTED:
                in_streak = world.tick - self._looted_at < STREAK_TICKS
                self._streak = min(self._streak + 1, len(MAJOR_SCALE) - 1) if in_streak else 0
                self._looted_at = world.tick
                return MAJOR_SCALE[self._streak]
            case EventKind.STEAM_CHANGED if event.amount < FULL_STEAM:
                return event.amount - 1
            case EventKind.RESCUED:
                return RESCUE_PITCHES[(event.amount - 1) % len(RESCUE_PITCHES)]
        return 0

    def _play_chain_note(self, world: World, event: Event) -> None:
        notes = chain_notes(self._mixer.key)
        place = event.amount - 1
        if place >= len(notes) - TOP_NOTES:
            self._play(world, event, "chain_sparkle")
            place = (place - len(notes)) % TOP_NOTES - TOP_NOTES
        pitch = notes[place]
        name, pitch = ("chain_note", pitch) if pitch < 6 else ("chain_note_high", pitch - 12)
        self._play(world, event, name, pitch)

    def _play(self, world: World, event: Event, name: str, pitch: int = 0) -> None:
        if name in sound_lists().in_key:
            pitch += self._mixer.key.keynote
        play_at(self._mixer, world.camera, event.x, name, pitch)


def _name_of(world: World, event: Event) -> str:
    match event.what:
        case EventKind.HERO_DOWN if world.heroes[event.player].death is Outcome.FELL:
            return "fall"
        case EventKind.FIRED if not world.heroes[event.player].ride:
            # The gun that he is seen to hold as the tick ends.
            return sound_of(event.what, world.heroes[event.player].gun)
        case EventKind.STEAM_CHANGED if event.amount == FULL_STEAM:
            return "steam_full"
        case EventKind.STEAM_CHANGED if event.facing < 0:
            return "steam_down"
    return sound_of(event.what, event.source, event.properties)


def chain_notes(key: Key) -> list[int]:
    return list(islice(filter(key.has, count(LOWEST_CHAIN_NOTE)), CHAIN_NOTES))


def sound_of(kind: EventKind, source: str = "", properties: Properties = ()) -> str:
    """`source` is the breed, gun or prop concerned, whose appearance file may name its own."""
    event = kind.name.lower()
    return appearance_of(source, properties).sounds.get(event) or _usual_sounds()[event]


@cache
def _usual_sounds() -> dict[str, str]:
    path = ASSETS / "sounds" / "events.toml"
    return {name: parse(str, sound, path, name) for name, sound in read_toml(path).items()}
