"""The outfits that feats unlock. Each changes a hero's rig, and leaves him mostly white."""

from collections.abc import Callable
from dataclasses import replace

from tools.art.drawing.sprite_part import SpritePart
from tools.art.figures.heroes.hero import HERO
from tools.art.figures.heroes.partner import bell_skirt
from tools.art.figures.rig import cloth
from tools.art.figures.rig.figure_canvas import FigureCanvas
from tools.art.figures.rig.pose import Pose, Spot
from tools.art.figures.rig.render import Rig

TORSOS = ("torso", "torso_bent", "torso_back", "torso_ducked")
BOOTS = ("boot", "boot_heel", "boot_toe", "boot_trailing", "boot_back")
_BLEACHED = {0: 6, 1: 6, 2: 7, 3: 7, 4: 7, 5: 6}

_STAR = SpritePart.from_text(5, 8, """
    ..3333333..
    .6677777777
    66777737777
    66773333377
    .667733377.
    .667737377.
    ..66777777.
    ..33333333.
    ..3444444..
    ...344443..
""")  # fmt: skip
_SHIRT_FRONT = SpritePart.from_text(5, 8, """
    ..66700700.
    .5667000007
    56677470747
    56677470747
    .566747747.
    .566743347.
    ..56673377.
    ..56670777.
    ..5666666..
""")  # fmt: skip
_BARREL = SpritePart.from_text(7, 8, """
    ....7377737....
    ...773777377...
    ..45666666665..
    .3334444444433.
    .5647747774765.
    556477477747765
    564777477747765
    564777407747765
    564777477747765
    333344444444333
    .5647747774765.
    .4546646664654.
    ..33344444333..
""")  # fmt: skip
_BARREL_DOWN = SpritePart.from_text(9, 9, """
    ....56677765.......
    .536677777763......
    6735444444443677...
    67377777777737777..
    553444404444365777.
    6737777777773777...
    563666666666366....
    4434444444443544...
    .43556666655345....
    ....45555544.......
""")  # fmt: skip


def _bleached(rig: Rig, names: tuple[str, ...]) -> dict[str, SpritePart]:
    parts = {name: rig.parts[name] for name in names}
    return {
        name: replace(part, picture=part.picture.recoloured(_BLEACHED))
        for name, part in parts.items()
    }


def _plain(rig: Rig, **parts: SpritePart) -> Rig:
    """In white, with neither scarf nor skirt."""
    torsos = _bleached(HERO, TORSOS)
    return replace(rig, parts={**rig.parts, **torsos, **parts}, cloth=None, skirt=None)


def _stripes(rig: Rig) -> Rig:
    def hoops(layer: FigureCanvas) -> None:
        layer.fill(layer.drawn & (layer.up % 3 == 0), 2)

    return replace(_plain(rig), pattern=hoops)


def _tights(rig: Rig) -> Rig:
    def cape(frame: FigureCanvas, pose: Pose, neck: Spot) -> None:
        frame.add_layer(cloth.skirt((neck[0] - 2, neck[1] - 1), 13, 19, pose, (6, 3)))

    return replace(_plain(rig, torso=_STAR, **_bleached(rig, BOOTS)), cloth=cape)


def _nightshirt(rig: Rig) -> Rig:
    def hem(frame: FigureCanvas, pose: Pose) -> None:
        bell_skirt(frame, pose, tones=(6, 7, 5, 4))

    return replace(_plain(rig, **_bleached(rig, BOOTS)), skirt=hem)


def _barrel(rig: Rig) -> Rig:
    bent = replace(_BARREL, y=HERO.parts["torso_bent"].y)
    # A torso's anchor row sets the height of the neck, so every outfit keeps the hero's.
    down = SpritePart(
        _BARREL_DOWN.picture.cut(0, 1, 19, 9), _BARREL_DOWN.x, HERO.parts["torso_ducked"].y
    )
    torsos = dict(zip(TORSOS, (_BARREL, bent, _BARREL, down), strict=True))
    return _plain(rig, **torsos, **_bleached(rig, BOOTS))


def _bandages(rig: Rig) -> Rig:
    def windings(layer: FigureCanvas) -> None:
        layer.fill(layer.drawn & ((2 * layer.up + layer.ahead) % 7 < 2), 4)

    def loose_end(frame: FigureCanvas, pose: Pose, neck: Spot) -> None:
        for drop, length in ((2, 22), (9, 14)):
            path = cloth.wave_path((neck[0] - 3, neck[1] - drop), length, 3, pose)
            frame.add_layer(cloth.ribbon(path, (0.9, 1.1, 0.9), (7, 6)))

    return replace(_plain(rig, **_bleached(rig, BOOTS)), pattern=windings, cloth=loose_end)


def _tails(rig: Rig) -> Rig:
    def tails(frame: FigureCanvas, pose: Pose, neck: Spot) -> None:
        for drop, length in ((2, 13), (-1, 15)):
            path = cloth.wave_path((pose.hip[0] - 2, pose.hip[1] + 1 - drop), length, 1.6, pose)
            frame.add_layer(cloth.ribbon(path, (2, 1.8, 0.6), (7, 6)))

    return replace(_plain(rig, torso=_SHIRT_FRONT), cloth=tails)


OUTFITS: dict[str, Callable[[Rig], Rig]] = {
    "stripes": _stripes,
    "tights": _tights,
    "nightshirt": _nightshirt,
    "barrel": _barrel,
    "bandages": _bandages,
    "tails": _tails,
}
