"""Shares the pictures of each layer out among the cars. What is left over hangs as drapes."""

from collections import defaultdict
from dataclasses import replace

from monorail.tiled.art import BackgroundLayer, CarLayer, PlacedTile, TileFrame, TileSprite
from monorail.tiled.build.cars import Car, Consist
from monorail.tiled.build.map_contents import Canvas
from monorail.tiled.read.parser import Layer


def paint(
    canvases: list[Canvas], consist: Consist
) -> tuple[dict[Car, list[CarLayer]], list[BackgroundLayer]]:
    coats: dict[Car, list[CarLayer]] = {car: [] for car in consist.cars}
    behind: list[BackgroundLayer] = []
    since_the_last_coat: list[BackgroundLayer] = []
    for canvas in canvases:
        stamps = _share_out(canvas, consist)
        loose = stamps.pop(None, []) + _image_of(canvas.layer)
        if loose:
            drape = BackgroundLayer(tuple(loose), canvas.layer.parallax, canvas.layer.repeat)
            since_the_last_coat.append(drape)
        for car, own in stamps.items():
            if car:
                coats[car].append(CarLayer(tuple(own), canvas.facade))
        if stamps:
            behind += since_the_last_coat
            since_the_last_coat = []
    return coats, behind + [replace(drape, in_front=True) for drape in since_the_last_coat]


def _share_out(canvas: Canvas, consist: Consist) -> dict[Car | None, list[PlacedTile]]:
    # A layer with parallax is scenery, but terrain has to be seen where it is felt.
    is_scenery = canvas.layer.parallax != (1, 1)
    stamps: dict[Car | None, list[PlacedTile]] = defaultdict(list)
    holding = consist.holding
    for x, y, look, cell_x, cell_y, is_terrain in canvas.pictures:
        car = None
        if is_terrain or not is_scenery:
            # A tall chimney's centre may be above the car that its cell is in.
            car = holding(x + look.width / 2, y + look.height / 2) or holding(cell_x, cell_y)
        stamps[car].append(
            PlacedTile(x - car.left, y - car.top, look) if car else PlacedTile(x, y, look)
        )
    return stamps


def _image_of(layer: Layer) -> list[PlacedTile]:
    if layer.image is None:
        return []
    look = TileSprite((TileFrame(layer.image, 1),), layer.image.width, layer.image.height)
    return [PlacedTile(*layer.corner, look)]
