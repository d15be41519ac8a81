"""The keys of an appearance file, as dataclasses: a class is a table, and a field is a key.

Lengths are pixels, times are ticks and speeds are pixels a tick. `during` lists states, by the
names of their animations. A key called `text` is shown to the player, through gettext.
"""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from monorail.appearance.sprite_names import SpriteName, validate_sheet
from monorail.rules.events import EventKind


def _validate_positive(number: int) -> None:
    if number < 1:
        raise ValueError("it must be at least 1")


def _validate_event_name(name: str) -> None:
    if name not in (names := [kind.name.lower() for kind in EventKind]):
        raise ValueError(f"there is no such event; the events are {', '.join(names)}")


Positive = Annotated[int, _validate_positive]
EventName = Annotated[str, _validate_event_name]
SheetName = Annotated[str, validate_sheet]
Offset = tuple[int, int]  # from an actor's feet: ahead, and up
DrawLayer = Literal["train", "foreground"]  # behind the cars' outer walls, or before everything
ParticleName = Literal["sparks", "burst", "splinters", "glass", "casing"]


@dataclass(frozen=True, slots=True)
class Animation:
    """How one state is shown."""

    row: str = ""  # by default, the row with the state's name
    sheet: SheetName = ""  # by default, the actor's own
    frame_ticks: Positive = 4
    # "once" holds its last frame and "loop" repeats; both start with the state. "cycle" repeats
    # by the view's clock, and so does not restart. "hits" has a frame for each hit on a prop.
    play: Literal["once", "loop", "cycle", "hits"] = "once"
    loop_from: int = 0  # the frames before this one are a lead-in, which a loop plays only once
    moving: str = ""  # the animation to use instead while the actor moves
    starts_after: int = 0  # for a prop: the ticks from its use to the start of this state
    hidden: bool = False


DEFAULT_ANIMATIONS = {
    "idle": Animation(frame_ticks=8, play="cycle"),
    "run": Animation(frame_ticks=3, play="cycle"),
    "panic": Animation(frame_ticks=5, play="cycle"),
    "gone": Animation(hidden=True),  # a boss who has blown up
    "unused": Animation(frame_ticks=6, play="cycle"),  # a prop
}


@dataclass(frozen=True, slots=True, kw_only=True)
class SpriteEffect:
    """A sprite that is set moving and then left to itself."""

    sprite: SpriteName
    offset: Offset = (0, 0)
    velocity: tuple[float, float] = (0, 0)  # right, and down
    mirrored: bool = False  # the sprite, offset and velocity turn with the actor
    gravity: float = 0  # with any, it tumbles along the ground instead of playing once
    wind: float = 0  # the share of the land's speed that it picks up each tick
    frame_ticks: Positive = 3
    loops: bool = False
    bounces: bool = False  # once, off the floor that the actor stood on
    fades: bool = False  # it is drawn as the dead are, with no rim


@dataclass(frozen=True, slots=True, kw_only=True)
class Debris(SpriteEffect):
    phase: int = 0  # only in this phase of a boss's fight, counting from 1; 0 is in any


@dataclass(frozen=True, slots=True, kw_only=True)
class EventEffect(SpriteEffect):
    then: str = ""  # another row of the sheet, which loops once the first has played
    lands: bool = False  # with gravity, it keeps its feet on the ground instead of tumbling


@dataclass(frozen=True, slots=True, kw_only=True)
class Emitter(SpriteEffect):
    """Gives off a sprite at regular intervals."""

    every: Positive
    during: tuple[str, ...]
    # What `offset` is measured from: the actor's feet, a point that wanders over his body or over
    # the sky above him, or the rear end of the front car, at the height of the roof.
    at: Literal["feet", "body", "sky", "front_car"] = "feet"


@dataclass(frozen=True, slots=True)
class ParticleSpray:
    kind: ParticleName
    count: Positive
    up: int = 0


@dataclass(frozen=True, slots=True)
class Breakup:
    """What flies off an actor."""

    particles: tuple[ParticleSpray, ...] = ()
    debris: tuple[Debris, ...] = ()


@dataclass(frozen=True, slots=True)
class Spiral:
    """A death path: the wreck is blown back down the line in ever wider loops."""

    sprite: SpriteName
    ticks: Positive = 260
    trail: SpriteEffect | None = None


@dataclass(frozen=True, slots=True)
class Remains:
    """An animation that stays on the car where a boss fell."""

    sprite: SpriteName
    frame_ticks: Positive = 4
    loop_from: int = 0  # the frames before this one play only once
    fades: bool = True  # as the dead do


@dataclass(frozen=True, slots=True)
class Snatch:
    """A death path: a hook comes in on a cable from the right, and carries him up and away."""

    hook: SpriteName
    during: tuple[str, ...]  # his last state, at whose end it reaches him
    sprite: SpriteName  # hanging from it
    up: int = 0  # where it takes him, from his feet
    ticks: Positive = 98  # until he is out of sight


@dataclass(frozen=True, slots=True)
class Death(Breakup):
    hat: SpriteName | None = None  # by default his row of the sheet "hats", if it has one
    spiral: Spiral | None = None
    snatch: Snatch | None = None
    remains: Remains | None = None


@dataclass(frozen=True, slots=True)
class Mount:
    """What he rides beside the train. He is on it while his feet are below the rails."""

    saddle_height: int
    runs_off: SpriteEffect  # when he has left it
    dismounted_sheet: SheetName


@dataclass(frozen=True, slots=True)
class Block:
    """A sprite drawn over him when a shot glances off his front."""

    sprite: SpriteName
    during: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Rope:
    during: tuple[str, ...]
    starts: tuple[Offset, ...] = ()  # one for each frame of his animation, repeated as needed
    to: Literal["tether", "front_car"] = "tether"  # the rules' `tether_end`, or the car's roof
    along: int = 0  # the front car, from its rear end
    arc: int = 0  # it is a Bézier curve, whose control point is this far above its start
    pay_out_ticks: Positive | None = None  # how long it takes to reach its end
    load: SpriteName | None = None  # hangs on its end
    load_height: int = 0
    sparks: SpriteName | None = None  # where the load drags


@dataclass(frozen=True, slots=True)
class SwingRope:
    """The rope that a prop swings on."""

    pivot: SpriteName
    tilted: SpriteName  # the prop, about its middle: from left to right, 15 degrees to a frame
    apart: int = 0  # pixels between two ropes, which hold it level; 0 for one rope


@dataclass(frozen=True, slots=True)
class RidePoses:
    """Rows of the heroes' sheets."""

    row: str = "idle"
    row_up: str = ""  # while he aims up
    row_firing: str = ""
    behind: int = 0  # he is drawn this far behind his hitbox


@dataclass(frozen=True, slots=True)
class WeakSpot:
    """Where the target marker goes while a boss can be hurt."""

    offset: Offset
    radius: Positive


@dataclass(frozen=True, slots=True)
class RepeatingSound:
    sound: str
    every: Positive
    during: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class CardText:
    text: str = ""


@dataclass(frozen=True, slots=True)
class GunAppearance:
    text: str = ""  # called out when it is picked up
    icon: SpriteName | None = None  # in the HUD
    shot: SpriteName = SpriteName("shots", "dash")  # noqa: RUF009 - immutable
    shot_up: SpriteName = SpriteName("shots", "dash_up")  # noqa: RUF009
    shot_slanted: SpriteName | None = None  # at 45 degrees
    barrel: int = 0  # how far beyond the start of the shot the muzzle flash is


@dataclass(frozen=True, slots=True)
class HazardAppearance:
    text: str = ""  # shown with its warning sign
    whoosh_sound: str = ""  # just before it reaches the foremost hero
    whoosh_pitch: int = 0  # semitones
    enter_sound: str = ""
    leave_sound: str = ""
    inside_sound: str = ""
    inside_sound_every: Positive = 30
    rail_joint_sound: str = ""  # instead of the scenery's, while he is inside


@dataclass(frozen=True, slots=True)
class Appearance:
    """A whole file. The defaults suit an actor that has only a sheet."""

    hidden: bool = False  # a prop that only marks a place
    animations: dict[str, Animation] = field(default_factory=dict)
    row_prefix: str = ""  # put before the name of each row, where the sheet has such a row
    sounds: dict[EventName, str] = field(default_factory=dict)  # instead of the events' usual ones

    effects: dict[EventName, EventEffect] = field(default_factory=dict)  # as well as the usual

    # Props.
    light: int = 0  # the radius that it lights in the dark
    cord: bool = False  # it hangs from whatever is above it
    crew_sheet: str = ""  # of the men who stand on it
    swing_rope: SwingRope | None = None
    ride: RidePoses = RidePoses()

    # Bad guys and bosses.
    layer: DrawLayer = "train"
    stagger: int = 3  # frames between one's cycles and the next one's, so that a mob is not in step
    glows: bool = True  # in the dark
    missile: bool = False  # it is drawn as a shot is: in front of all else, with a trail
    dust_on_turning: bool = False
    left_behind: str = ""  # a row that is drawn where he was placed, once he is not there
    glints: dict[str, Offset] = field(
        default_factory=dict
    )  # by state: the glint that telegraphs an attack
    muzzle: Offset | None = None  # where his line of sight starts, and his gun flashes
    block: Block | None = None
    mount: Mount | None = None
    death: Death = Death()
    emitters: tuple[Emitter, ...] = ()
    repeating_sounds: tuple[RepeatingSound, ...] = ()
    # On the card of a player whom he has beaten.
    defeat_heading: CardText = CardText()
    advice: CardText = CardText()
    phase_advice: tuple[CardText, ...] = ()  # a boss's, in place of that
    fall_advice: CardText = CardText()  # for one who fell after it threw or carried him

    # Bosses only.
    weak_spot: WeakSpot | None = None  # by default, his hitbox
    enraged: Breakup = Breakup()  # as a phase begins
    ropes: tuple[Rope, ...] = ()

    gun: GunAppearance = GunAppearance()
    hazard: HazardAppearance = HazardAppearance()

    # Variants, by the name and value of a property that the designer sets.
    when: dict[str, dict[str, "Appearance"]] = field(default_factory=dict)

    def animation(self, name: str) -> Animation:
        return (
            self.animations.get(name)
            or DEFAULT_ANIMATIONS.get(name)
            or self.animations.get("default", _PLAY_ONCE)
        )


_PLAY_ONCE = Animation()
