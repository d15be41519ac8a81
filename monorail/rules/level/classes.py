"""Every class and property that a level can use. The Tiled kit is derived from these."""

from dataclasses import replace

from monorail.rules.bad_guys.registry import BREEDS
from monorail.rules.bosses.boss import BOSS_PROPERTIES
from monorail.rules.entities import HERO
from monorail.rules.entities.bad_guy import HEALTH, SHEET
from monorail.rules.level.branch import BRANCH, GAINS
from monorail.rules.level.declarations import Property, ThingClass
from monorail.rules.level.path import Repeat
from monorail.rules.level.plan import Blast, Track
from monorail.rules.props.registry import PROPS

LEVEL_FORMAT = 2  # the newest
OWN_ASSETS_FORMAT = 2  # the first whose properties can name a level's own assets

DEFAULT_SCENERY = "desert"

MAP_PROPERTIES = (
    Property("title", "", "The train's name. The file's name stands in if it is empty."),
    Property("time", 0.0, "Seconds until the crash; 0 means no deadline.", high=36_000),
    Property("par", 0.0, "Seconds to beat for the medal; 0 means there is none.", high=36_000),
    Property(
        "ace",
        0.0,
        "Seconds to beat for the ace medal, which should need steam; 0 means there is none.",
        high=36_000,
        since_format=2,
    ),
    Property("down_shot", False, "Jump in mid-air fires straight down.", since_format=2),
    Property("intro", "", "A few lines that are shown before the ride."),
    Property("endless", False, "The map is a library of cars, dealt out for ever by the seed."),
    Property(
        "scenery",
        DEFAULT_SCENERY,
        "The land that rushes past. In format 2, none leaves a plain sky.",
        asset_folder="scenery",
    ),
    Property(
        "music",
        "",
        "The tune of the ride. If it is empty, the game chooses.",
        asset_folder="music",
        since_format=2,
    ),
    Property(
        "underside",
        0,
        "Pixels of every car that hang below its rail, for a train with cars on both sides of it.",
        0,
        256,
        since_format=2,
    ),
    Property("monorail_format", 1, "The level format's version.", 1, LEVEL_FORMAT),
)
LAYER_PROPERTIES = (
    Property("facade", False, "An outer wall, cut away for the car that a hero is inside."),
    Property("fixed", False, "Movers leave its tiles where they are.", since_format=2),
)
TILE_PROPERTIES = (
    Property("rolling", False, "Rides the rails: it never sways, and animates at their speed."),
    Property("smoke", False, "Smoke pours from the middle of its top edge."),
)
PATH = Property(
    "path",
    "",
    "A polyline or polygon, or its name. Its shape is followed from where this stands.",
    since_format=2,
    names_objects=True,
)
MOTION_PROPERTIES = (
    Property("speed", 60.0, "Pixels a second along its path.", 1, 6000, since_format=2),
    Property(
        "repeat",
        Repeat.ONCE.value,
        "At the end it stops, goes straight to the start and round again, or comes back; "
        "or a hero rolls it by running on it; or it is a car of the rival, or a passing train.",
        choices=tuple(each.value for each in Repeat),
        since_format=2,
    ),
    Property("pause", 0.0, "Seconds of rest after each trip.", high=3600, since_format=2),
    Property("ease", False, "It speeds up and slows down over each trip.", since_format=2),
    Property("derails", False, "Going down with it is a fatal fall.", since_format=2),
)
_TRACK = Property(
    "track",
    Track.BELOW.value,
    "Where its own track is drawn.",
    choices=tuple(each.value for each in Track if each is not Track.PIVOT),
    since_format=2,
    cosmetic=True,
)
_BLAST = Property(
    "blast",
    Blast.NONE.value,
    "It explodes: a car when it is cut loose, and a mover at the end of its path.",
    choices=tuple(each.value for each in Blast),
    since_format=2,
)
MOVER_FORMAT = 2  # the first that has movers
MOVER_PROPERTIES = (
    PATH,
    *MOTION_PROPERTIES,
    replace(_TRACK, default=Track.NONE.value, choices=tuple(each.value for each in Track)),
    _BLAST,
    Property("rope", 0, "Pixels of rope that it hangs by; 0 is none.", 0, 1000, since_format=2),
    Property("hoisted", False, "A boss who flies lifts it by that rope.", since_format=2),
    Property(
        "floats",
        0,
        "Pixels of it that are under water when a flood lifts it; 0 means it does not float.",
        high=1000,
        since_format=2,
    ),
    Property(
        "sinks", 0.0, "Pixels a second that it then goes down under a hero.", 0, 240, since_format=2
    ),
)
CAR_PROPERTIES = (
    Property(
        "fuse",
        6.0,
        "Seconds from a hero reaching the car until it is cut loose; 0 means never.",
        high=36_000,
    ),
    Property("tier", 1, "In an endless library: how hard it is. Higher tiers come later.", 1, 5),
    PATH,
    *MOTION_PROPERTIES,
    BRANCH,
    GAINS,
    _TRACK,
    _BLAST,
)

# Only the view knows of signs: they are no part of a `Level`.
SIGN = ThingClass(
    "sign",
    "A board with words on it.",
    16,
    16,
    (Property("text", "", "What it says. {jump} and the like become the player's buttons."),),
)

_PROPS = [thing for thing, _ in PROPS.values()]
_BAD_GUYS = [
    replace(
        breed.thing,
        properties=(*breed.thing.properties, HEALTH, SHEET, *BOSS_PROPERTIES * breed.is_boss),
        takes_signal=True,
    )
    for breed in BREEDS.values()
]
THINGS = {thing.name: thing for thing in (HERO, *_BAD_GUYS, *_PROPS, SIGN)}
REFERENCE_NAMES = {
    one.name
    for declared in (MOVER_PROPERTIES, *(thing.properties for thing in THINGS.values()))
    for one in declared
    if one.names_objects
}
