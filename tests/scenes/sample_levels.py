"""Short trains for the scenes to run. Holding Right wins on any of them that is left alone."""

from monorail.rules.buttons import Buttons
from monorail.runs.recorder import record
from monorail.runs.replay.storage import proof_path, save_replay
from monorail.tiled import load_level
from tests.tiled.maps import FLOOR, SOLID, Draft, give


def flatcar(tiles=12, fuse=0, **properties):
    """One car, with the hero at its rear and the brake at its front."""
    draft = Draft(cars=1)
    draft.width = tiles + 2
    draft.cars[0].set("width", str(16 * tiles))
    give(draft.cars[0], {"fuse": fuse})
    draft.paint(SOLID, 1, FLOOR // 16, across=tiles)
    draft.brake.set("x", str(16 * tiles))
    give(draft.root, properties)
    return draft


def with_a(kind, x=120, properties=None, **options):
    draft = flatcar(**options)
    draft.put(kind, x, FLOOR, properties)
    return draft


def with_a_boss():
    draft = with_a("leader", 620, tiles=44, time=30)
    draft.shape("arena", 160, 16, width=540, height=80)
    return draft


def library():
    draft = Draft(cars=3)
    draft.things.remove(draft.brake)
    draft.put("loot", 80, FLOOR)
    give(draft.root, {"endless": True})
    return draft


def prove(path):
    """Store a win beside the level."""
    proof = record(load_level(path), path, [(Buttons.RIGHT,)] * 1000)
    save_replay(proof, proof_path(path))
    return proof


def with_things(*things, tiles=30, **properties):
    """A flatcar in format 2. Each thing is a kind, an x, and perhaps its properties."""
    draft = flatcar(tiles, monorail_format=2, **properties)
    for kind, x, *settings in things:
        draft.put(kind, x, FLOOR, *settings)
    return draft


def state_passengers(pack, count):
    manifest = pack / "pack.toml"
    manifest.write_text(f"passengers = {count}\n{manifest.read_text()}")


def dares(folder, count=2):
    """A pack in which holding Right wins each, and holding Left loses it."""
    folder.mkdir()
    (folder / "pack.toml").write_text('format = 1\ntitle = "Dares"\n')
    titles = ("Leapfrog", "Hopscotch", "Marbles")[:count]
    return [flatcar(title=title).save(folder, f"{n}.tmx") for n, title in enumerate(titles)]


def powder_car():
    """The hero stands on a car that explodes in a second."""
    draft = Draft(cars=2)
    give(draft.root, {"monorail_format": 2})
    give(draft.cars[0], {"blast": "fire", "fuse": 1.0})
    return draft
