"""How much a pack may hold. Each train is also held to the limits of a level."""

from monorail.tiled.limits import Limit

_SMALLER = "Save its music as Ogg Vorbis, or split it into two packs."

ZIP_BYTES = Limit(100_000_000, "bytes in a zip", _SMALLER)
UNPACKED_BYTES = Limit(250_000_000, "bytes in a zip once it is unpacked", _SMALLER)
ZIP_ENTRIES = Limit(5000, "files and folders in a zip", "Gather single images into sheets.")
NAME_LENGTH = Limit(200, "characters in the path of a file in a zip", "Shorten its name.")
ROUTE_PAGES = Limit(100, "pages in a route map", "List fewer.")
TRAINS = Limit(100, "trains in a pack", "Split it into two packs.")

_SHORTER = "Tell it with less, or move some of it to another scene."

SCENE_BYTES = Limit(200_000, "bytes in a scene", _SHORTER)
SHOTS = Limit(50, "shots in a scene", _SHORTER)
SCENE_MAPS = Limit(4, "maps in a scene", "Gather its cars in one map.")
ACTORS = Limit(32, "actors in a shot", _SHORTER)
TRAIN_ACTORS = Limit(6, "actors in a shot that are trains", _SHORTER)
CUES = Limit(400, "cues in a shot", "Split it into two shots.")
