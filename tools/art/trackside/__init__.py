"""What stands beside the line and sweeps the roofs: low bridges, water spouts and tunnels."""

from tools.art.sheet import save_sheet
from tools.art.trackside import beam, cavern, finds, mountain, spout, tunnel


def draw() -> None:
    save_sheet("beam_rig", {"head": [beam.head()], "post": [beam.post()]}, beam.ORIGIN)
    gushing = [spout.head(frame) for frame in range(spout.FRAMES)]
    save_sheet("spout_rig", {"head": gushing, "post": [spout.post()]}, spout.ORIGIN)
    tiles = {
        "roof": [tunnel.roof(variant) for variant in range(7)],
        "portal": [tunnel.keystone(), tunnel.cornice()],
        "wall": tunnel.sliced(tunnel.wall()),
        "breach": cavern.breach(),
        "cavern": cavern.cavern(),
        "lamp": [tunnel.lamp()],
        "prop": [tunnel.prop()],
    }
    save_sheet("tunnel_rock", tiles, origin=(0, 0))
    save_sheet("finds", {"buried": finds.frames()}, origin=(0, finds.HEIGHT))
    slices = {"strata": mountain.slices(), "cliff": [mountain.cliff()]}
    save_sheet("mountain", slices, origin=(0, mountain.HEIGHT))
