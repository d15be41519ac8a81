"""Divides the tiles of each layer among the cars and movers. The rest become background layers."""

from collections import defaultdict
from dataclasses import replace

from monorail.tiled.art import BackgroundLayer, CarLayer, PlacedTile, TileFrame, TileSprite
from monorail.tiled.build.cars import CarLayout
from monorail.tiled.build.map_car import MapCar
from monorail.tiled.build.map_contents import DrawnLayer
from monorail.tiled.parsed_map import ParsedLayer


def build_art_layers(
    drawn_layers: list[DrawnLayer], layout: CarLayout
) -> tuple[dict[MapCar, list[CarLayer]], list[BackgroundLayer]]:
    car_layers: dict[MapCar, list[CarLayer]] = defaultdict(list)
    behind: list[BackgroundLayer] = []
    in_front: list[BackgroundLayer] = []  # above every layer so far that draws on a car
    for drawn in drawn_layers:
        by_car = _group_by_car(drawn, layout)
        outside = by_car.pop(None, []) + _image_as_tiles(drawn.layer)
        if outside:
            parallax, repeat = drawn.layer.parallax, drawn.layer.repeat
            in_front.append(BackgroundLayer(tuple(outside), parallax, repeat))
        for car, tiles in by_car.items():
            if car:
                car_layers[car].append(CarLayer(tuple(tiles), drawn.facade))
        if by_car:
            behind += in_front
            in_front = []
    return car_layers, behind + [replace(layer, in_front=True) for layer in in_front]


def _group_by_car(drawn: DrawnLayer, layout: CarLayout) -> dict[MapCar | None, list[PlacedTile]]:
    # A layer with parallax is scenery, but its terrain must be drawn where it collides.
    is_scenery = drawn.layer.parallax != (1, 1)
    has_movers = bool(layout.movers.all) and not drawn.fixed
    by_car: dict[MapCar | None, list[PlacedTile]] = defaultdict(list)
    for x, y, sprite, cell_x, cell_y, is_terrain in drawn.tiles:
        car = None
        if is_terrain or not is_scenery:
            # A tall chimney's centre may be above the car that its cell is in.
            centre = x + sprite.width / 2, y + sprite.height / 2
            if has_movers:
                car = layout.movers.at(*centre) or layout.movers.at(cell_x, cell_y)
            car = car or layout.car_at(*centre) or layout.car_at(cell_x, cell_y)
        left, top = (car.left, car.top) if car else (0, 0)
        by_car[car].append(PlacedTile(x - left, y - top, sprite))
    return by_car


def _image_as_tiles(layer: ParsedLayer) -> list[PlacedTile]:
    if layer.image is None:
        return []
    sprite = TileSprite((TileFrame(layer.image, 1),), layer.image.width, layer.image.height)
    return [PlacedTile(*layer.pixel_offset, sprite)]
