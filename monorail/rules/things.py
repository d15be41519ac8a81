"""What a designer can place on a car, other than bad guys, who declare themselves."""

from monorail.rules.level.declarations import Property, ThingClass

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
SHOTGUN = ThingClass("shotgun", "Three pellets a shot, until the next hit.", 24, 14)
RIFLE = ThingClass("rifle", "Reaches far and pierces, until the next hit.", 24, 14)
HOLDS = Property(
    "holds",
    "nothing",
    "What is left when it breaks.",
    choices=("nothing", LOOT.name, HEART.name, SHOTGUN.name, RIFLE.name),
)
CRATE = ThingClass("crate", "Solid until three shots or a blast break it.", 32, 32, (HOLDS,))
KEG = ThingClass("keg", "A shot or a blast lights it. Its own blast reaches 48 px.", 16, 22)

LASTS = Property("seconds", 2.0, "How long it takes to pass.", 0.25, 60)
BEAM = ThingClass("beam", "Once passed, sweeps the level that it stands on: duck.", 16, 16)
SPOUT = ThingClass("spout", "Once passed, sweeps the level that it stands on: jump.", 16, 16)
TUNNEL = ThingClass(
    "tunnel", "Once passed, brings a tunnel whose ceiling is at its foot.", 16, 16, (LASTS,)
)
GUST = ThingClass("gust", "Once passed, brings a headwind that shortens jumps.", 16, 16, (LASTS,))
TRACKSIDE = (BEAM, SPOUT, TUNNEL, GUST)

ARENA = ThingClass(
    "arena",
    "A rectangle, up to 640 px wide, that holds the heroes until the boss in it is beaten.",
    16,
    16,
    is_area=True,
)

FIXTURES = (BRAKE, AMBUSH, PIN, LOOT, HEART, SHOTGUN, RIFLE, CRATE, KEG, *TRACKSIDE, ARENA)
