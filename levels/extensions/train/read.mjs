// Reads a map into a train: flat lists of its tiles, objects and cars, in the map's pixels.
//
// Tiles and objects are both "items". Each has its `layer`, its `kind` (its class) and an `x` and
// `y`: a tile's middle, or an object's feet. anchors.mjs adds the `anchor`.

import { TERRAIN, TILE } from "../game_data.mjs";
import { setAnchors } from "./anchors.mjs";
import { isTrue, normalise, ownClass, propertyValue, templateClasses } from "./names.mjs";
import { Refusal } from "./refusal.mjs";
import { boundsOf } from "./shapes.mjs";

const OUTSIDE_GROUPS = { offset: { x: 0, y: 0 }, facade: false, fixed: false, parallax: false };

export function readTrain(map) {
    if (!map || !map.isTileMap) throw new Refusal("Open a train's map first.");
    const isSquare = map.tileWidth === TILE && map.tileHeight === TILE;
    if (map.orientation !== TileMap.Orthogonal || !isSquare) {
        throw new Refusal(`A train's map is orthogonal, with tiles of ${TILE}x${TILE} pixels.`);
    }
    const layers = layersOf(map);
    let inherited = null; // looked up only if it is needed
    const templateClass = object => (inherited = inherited || templateClasses(map)).get(object.id);

    let [tiles, objects] = [[], []];
    for (const layer of layers) {
        // A layer of far-off scenery has nothing to do with the cars that are in front of it.
        const unlessScenery = items => (layer.parallax && !items.some(i => i.kind) ? [] : items);
        if (layer.source.isTileLayer) tiles = tiles.concat(unlessScenery(tilesOn(layer)));
        if (layer.source.isObjectLayer) {
            objects = objects.concat(unlessScenery(objectsOn(layer, templateClass)));
        }
    }
    const cars = objects.filter(item => item.kind === "car").sort((a, b) => a.left - b.left);
    const train = { map, layers, tiles, objects, cars, items: tiles.concat(objects) };
    snapCars(train);
    setAnchors(train);
    return train;
}

export function columnsOf(car) {
    return Math.round((car.right - car.left) / TILE);
}

/** Back to front, each with what its groups hand down to it. */
export function layersOf(group, outer = OUTSIDE_GROUPS) {
    let layers = [];
    for (const source of Array.from(group.layers)) {
        const flag = name => {
            const value = propertyValue(source, name);
            return value === undefined ? outer[name] : isTrue(value);
        };
        const layer = {
            source,
            offset: { x: outer.offset.x + source.offset.x, y: outer.offset.y + source.offset.y },
            facade: flag("facade"),
            fixed: flag("fixed"),
            parallax: outer.parallax || source.parallaxFactor.x !== 1,
        };
        layers = layers.concat(source.isGroupLayer ? layersOf(source, layer) : [layer]);
    }
    return layers;
}

function tilesOn(layer) {
    const tiles = [];
    for (const { x, y, width, height } of Array.from(layer.source.region().rects)) {
        for (let row = y; row < y + height; row++) {
            for (let column = x; column < x + width; column++) {
                tiles.push(tileAt(layer, column, row));
            }
        }
    }
    return tiles;
}

function tileAt(layer, column, row) {
    const tile = layer.source.tileAt(column, row);
    if (!tile) {
        const place = `${column}, ${row} of the layer "${layer.source.name}"`;
        throw new Refusal(`The tile at ${place} is in no tileset. Mend the map first.`);
    }
    return {
        layer,
        column,
        row,
        tile,
        flags: layer.source.flagsAt(column, row),
        kind: normalise(ownClass(tile)),
        x: layer.offset.x + (column + 0.5) * TILE,
        y: layer.offset.y + (row + 0.5) * TILE,
    };
}

function objectsOn(layer, templateClass) {
    return Array.from(layer.source.objects).map(object => {
        const className = ownClass(object) || templateClass(object) || "";
        const kind = normalise(className || (object.tile ? ownClass(object.tile) : ""));
        const box = boundsOf(object, layer.offset);
        const feet = { x: (box.left + box.right) / 2, y: box.bottom };
        return Object.assign({ layer, object, className, kind }, box, feet);
    });
}

/** As in the game, a rectangle that was drawn a few pixels off counts as on its terrain's grid. */
function snapCars({ cars, tiles }) {
    const floors = {}; // a tile of terrain in each column that has any
    for (const tile of tiles) {
        if (TERRAIN.includes(tile.kind)) floors[Math.floor(tile.x / TILE)] = tile;
    }
    cars.forEach((car, index) => {
        let column = Math.ceil(car.left / TILE);
        while (column * TILE < car.right && !floors[column]) column++;
        car.grid = (floors[column] || car).layer.offset;
        const snap = (edge, origin) => origin + Math.round((edge - origin) / TILE) * TILE;
        car.drawn = { left: car.left, right: car.right };
        car.left = snap(car.left, car.grid.x);
        car.right = snap(car.right, car.grid.x);
        car.bottom = snap(car.bottom, car.grid.y);
        car.number = index + 1;
        if (index && cars[index - 1].right - car.left >= TILE) {
            throw new Refusal(
                `Cars ${index} and ${index + 1} overlap. Part their rectangles first.`
            );
        }
    });
}
