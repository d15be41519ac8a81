"""Everything small that is not a figure: levers, pickups, shots, flashes and smoke."""

from tools.art.props import bursts, hatch, levers, pickups, shots, smoke


def draw() -> None:
    for props in (levers, hatch, pickups, shots, bursts, smoke):
        props.draw()
