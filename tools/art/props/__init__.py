"""Everything small that is not a figure: levers, pickups, shots, flashes, smoke and signs."""

from tools.art.props import (
    bursts,
    crate,
    explosion,
    guns,
    hatch,
    levers,
    pickups,
    powder,
    shots,
    signboards,
    smoke,
)


def draw() -> None:
    for props in (levers, hatch, crate, powder, pickups, guns, signboards):
        props.draw()
    for effects in (shots, bursts, explosion, smoke):
        effects.draw()
