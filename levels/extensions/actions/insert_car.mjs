// Insert Car: a new car from the kit, with its outer wall and its rectangle.

import { CAR_PROPERTIES, CAR_ROWS, GAP, ROLLING_STOCK, TILE } from "../game_data.mjs";
import { isAnchoredIn } from "../train/anchors.mjs";
import { addObject, applyPlan } from "../train/apply.mjs";
import { propertyValue, setClass } from "../train/names.mjs";
import { spliced } from "../train/plan.mjs";
import { ask } from "../train/question.mjs";
import { Refusal, wholeNumber } from "../train/refusal.mjs";
import { checkLength, columnOrder, kindCalled, layTiles, usualLength } from "../train/stock.mjs";
import { leadsTrain } from "../train/this_car.mjs";

const KINDS_TO_A_COLUMN = 9;

export function askInsertCar(train, car, kit) {
    const side = car && (leadsTrain(train, car) ? "behind" : "in front of");
    const question =
        `<p>Which car ${car ? `goes ${side} car ${car.number}` : "comes first"}? ` +
        "Type a kind, and a length if you like: <b>reefer</b> or <b>reefer 20</b>.<br>" +
        `These are the usual lengths. The yard shows what each looks like.</p>${tableOfKinds()}`;
    const wanted = ask("Insert Car", question, "boxcar", parseCar);
    if (wanted) insertCar(train, car, wanted.kind, wanted.columns, kit);
}

export function parseCar(answer) {
    const [, name, length] = /^(.*?)[\s,]*([-\d.]*)$/.exec(answer);
    try {
        const kind = kindCalled(name || answer);
        const columns = length ? wholeNumber(length) : usualLength(kind);
        checkLength(kind, columns);
        return { kind, columns };
    } catch (error) {
        if (error.suggestion && length) error.suggestion += ` ${length}`;
        throw error;
    }
}

/** `car` is its neighbour, or null on an empty map. `kit` is the folder that holds tilesets/. */
export function insertCar(train, car, kind, columns, kit) {
    const { map } = train;
    const order = columnOrder(kind, columns);
    const tabs = Array.from(tiled.openAssets);
    const tileset = tilesetFor(map, kind.tileset, kit);
    const behind = car && leadsTrain(train, car);
    const seam = car ? (behind ? car.left : car.right) : 0;
    const left = behind ? seam : seam + GAP * TILE;
    const rails = car ? car.bottom : map.height * TILE;

    const offset = car ? car.grid : { x: 0, y: 0 };
    const newLayers = [];
    const orNew = (layer, source, properties) => {
        if (layer) return layer;
        source.setProperties(properties);
        source.offset = Qt.point(offset.x, offset.y);
        newLayers.push(source);
        return { source, offset };
    };
    const plan = spliced(train, [{ x: seam, columns: columns + GAP }]);
    const paint = (rows, layer) => {
        const column = Math.round((left - layer.offset.x) / TILE);
        const row = Math.round((rails - layer.offset.y) / TILE) - rows.length;
        plan.painted.push(...layTiles(rows, order, tileset, { layer, column, row }));
    };
    paint(kind.body, orNew(layerFor(train, car, offset, false), new TileLayer("cars"), {}));
    if (kind.wall) {
        paint(
            kind.wall,
            orNew(layerFor(train, car, offset, true), new TileLayer("walls"), { facade: true })
        );
    }
    const home = orNew(car && car.layer, new ObjectGroup("rectangles"), {});

    applyPlan(plan, "Insert Car", moved => {
        map.addTileset(tileset);
        for (const source of newLayers) {
            if (source.isTileLayer) source.size = map.size;
            map.addLayer(source);
        }
        const height = Math.max(kind.body.length, CAR_ROWS) * TILE;
        const x = left + moved.x - home.offset.x;
        const y = rails - height + moved.y - home.offset.y;
        return addRectangle(train, home, Qt.point(x, y), Qt.size(columns * TILE, height));
    });
    if (!tabs.includes(tileset) && Array.from(tiled.openAssets).includes(tileset)) {
        tiled.close(tileset);
    }
}

function tableOfKinds() {
    const entries = ROLLING_STOCK.map(kind => `${kind.name} ${usualLength(kind)}`).sort();
    let cells = "";
    while (entries.length) cells += `<td>${entries.splice(0, KINDS_TO_A_COLUMN).join("<br>")}</td>`;
    return `<table cellpadding="8"><tr>${cells}</tr></table>`;
}

/** Of the layers for outer walls, or the others: that with most of this car, or else of any. */
function layerFor(train, car, offset, facade) {
    const scores = new Map();
    for (const layer of train.layers) {
        const isInLine = layer.offset.x === offset.x && layer.offset.y === offset.y;
        if (layer.source.isTileLayer && layer.facade === facade && isInLine && !layer.parallax) {
            scores.set(layer, 0);
        }
    }
    for (const tile of train.tiles.filter(tile => scores.has(tile.layer) && !tile.mover)) {
        if (!facade && !tile.kind) continue; // a backdrop may have more tiles than any car
        const weight = isAnchoredIn(tile, car) ? train.tiles.length : 1;
        scores.set(tile.layer, scores.get(tile.layer) + weight);
    }
    return Array.from(scores.keys()).reduce(
        (best, layer) => (best && scores.get(best) >= scores.get(layer) ? best : layer),
        null
    );
}

/** The map's own copy of one of the kit's tilesets, or else the kit's. */
function tilesetFor(map, name, kit) {
    const file = `${name}.tsx`;
    const own = Array.from(map.tilesets).find(one => FileInfo.fileName(one.fileName) === file);
    if (own) return own;
    const path = `${kit}/tilesets/${file}`;
    // Opening it in a tab is the one way for a script to get a tileset that stays in its own file.
    const tileset = File.exists(path) && tiled.open(path);
    if (!tileset) throw new Refusal(`That car's tiles are in ${path}, which cannot be opened.`);
    tiled.activeAsset = map;
    return tileset;
}

function addRectangle(train, layer, corner, size) {
    const rectangle = addObject(train, layer, () => new MapObject());
    setClass(rectangle, "car");
    rectangle.pos = corner;
    rectangle.size = size;
    const format = Number(propertyValue(train.map, "monorail_format")) || 1;
    for (const one of CAR_PROPERTIES.filter(one => one.format <= format)) {
        // Later versions of Tiled list them already, from the project's class.
        if (rectangle.resolvedProperty(one.name) === undefined) {
            rectangle.setProperty(one.name, valueOf(one));
        }
    }
    return rectangle;
}

function valueOf({ type, text }) {
    if (type === "float") return parseFloat(text); // to Tiled, a whole number is one only if parsed
    if (type === "object") return tiled.objectRef(Number(text));
    try {
        return tiled.propertyValue(type, text);
    } catch (unknownEnum) {
        return text; // the project is not open, or is an older one
    }
}
