"""Every class and property that a level can use. The Tiled kit is derived from these."""

from monorail.rules.bad_guys import BREEDS
from monorail.rules.declaring import Property, ThingClass

LEVEL_FORMAT = 1
SCENERIES = ("desert",)

MAP_PROPERTIES = (
    Property("title", "", "The train's name. The file's name stands in if it is empty."),
    Property("time", 0.0, "Seconds until the crash; 0 means no deadline.", high=36_000),
    Property("scenery", SCENERIES[0], "The land that rushes past.", choices=SCENERIES),
    Property("monorail_format", LEVEL_FORMAT, "The level format's version.", 1, LEVEL_FORMAT),
)
LAYER_PROPERTIES = (
    Property("facade", False, "An outer wall, cut away for the car that a hero is inside."),
)
TILE_PROPERTIES = (
    Property("rolling", False, "Rides the rails: it never sways, and animates at their speed."),
    Property("smoke", False, "Smoke pours from the middle of its top edge."),
)
CAR_PROPERTIES = (
    Property(
        "fuse",
        6.0,
        "Seconds from a hero reaching the car until it is cut loose; 0 means never.",
        high=36_000,
    ),
)

HERO = ThingClass("hero", "Where the ride starts.", 12, 28)
BRAKE = ThingClass("brake", "Touch it to win.", 16, 28)
PIN = ThingClass("pin", "A shot flying left trips it and drops the cars behind.", 10, 28)
AMBUSH = ThingClass(
    "ambush",
    "A hatch that brawlers climb out of once a hero has passed it.",
    20,
    4,
    (Property("count", 3, "How many climb out.", 1, 12),),
)
LOOT = ThingClass("loot", "A silver dollar, for the score.", 12, 12)
HEART = ThingClass("heart", "Gives back one heart.", 14, 14)
SIGN = ThingClass(
    "sign",
    "A board with words on it.",
    16,
    16,
    (Property("text", "", "What it says. {jump} and the like become the player's buttons."),),
)

_BAD_GUYS = [breed.thing for breed in BREEDS.values()]
THINGS = {thing.name: thing for thing in (HERO, BRAKE, *_BAD_GUYS, AMBUSH, PIN, LOOT, HEART, SIGN)}
