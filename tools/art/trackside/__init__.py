"""The structures along the line: low bridges, water spouts, tunnels and trestles."""

from tools.art.drawing.sprite_sheet import save_sheet
from tools.art.trackside import (
    beam,
    ridge,
    spout,
    sweepers,
    trestle,
    tunnel,
    tunnel_buried_things,
    tunnel_cavern,
    tunnel_mountain,
)


def draw() -> None:
    save_sheet("beam_rig", {"head": [beam.head()], "post": [beam.post()]}, beam.ORIGIN)
    gushing = [spout.head(frame) for frame in range(spout.FRAMES)]
    save_sheet("spout_rig", {"head": gushing, "post": [spout.post()]}, spout.ORIGIN)
    save_sheet("trestle", trestle.rows(iron=False), origin=(0, 0))
    save_sheet("trestle_iron", trestle.rows(iron=True), origin=(0, 0))
    save_sheet("trolley", {"rolling": [*map(trestle.trolley, range(4))]}, trestle.TROLLEY_ORIGIN)
    ridge.draw()
    sweepers.draw()
    tiles = {
        "roof": [tunnel.roof(variant) for variant in range(7)],
        "portal": [tunnel.keystone(), tunnel.cornice()],
        "wall": tunnel.wall_tiles(),
        "breach": tunnel_cavern.breach(),
        "cavern": tunnel_cavern.cavern(),
        "lamp": [tunnel.lamp()],
        "prop": [tunnel.prop()],
    }
    save_sheet("tunnel_rock", tiles, origin=(0, 0))
    save_sheet(
        "finds", {"buried": tunnel_buried_things.frames()}, origin=(0, tunnel_buried_things.HEIGHT)
    )
    slices = {"strata": tunnel_mountain.slices(), "cliff": [tunnel_mountain.cliff()]}
    save_sheet("mountain", slices, origin=(0, tunnel_mountain.HEIGHT))
