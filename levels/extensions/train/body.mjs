// A car's body: which of its tiles are the car itself, and where it can be made longer or shorter.
//
// `splicesFor(change)` gives the splices that add or take out so many columns. One that adds has
// the `tiles` to fill them with.

import { MIDDLE, ROLLING_STOCK, TILE } from "../game_data.mjs";
import { isAnchoredIn } from "./anchors.mjs";
import { shifted } from "./apply.mjs";
import { columnsOf, TERRAIN } from "./read.mjs";
import { Refusal } from "./refusal.mjs";
import { layTiles, repeatedMiddle, repeatsFor, shortestLength, usualLength } from "./stock.mjs";

// For each tile of the kit's cars, by its tileset and id: where in which kind it belongs.
const PLACES = new Map();
for (const kind of ROLLING_STOCK) {
    for (const rows of [kind.body, kind.wall || []]) {
        rows.forEach((ids, row) =>
            ids.forEach((id, own) => PLACES.set(`${kind.tileset} ${id}`, { kind, rows, row, own }))
        );
    }
}

export function bodyOf(train, car) {
    const tiles = train.tiles.filter(tile => isAnchoredIn(tile, car) && !tile.mover);
    const byKind = new Map();
    for (const tile of tiles.filter(placeOf)) {
        const { kind } = placeOf(tile);
        if (!byKind.has(kind)) byKind.set(kind, []);
        byKind.get(kind).push(tile);
    }
    const [commonest] = Array.from(byKind).sort((a, b) => b[1].length - a[1].length);
    return commonest ? kitBody(train, ...commonest) : ownBody(car, tiles);
}

function placeOf({ tile }) {
    return PLACES.get(`${tile.tileset.name} ${tile.id}`);
}

/** A car in the designer's own art repeats its middle column. */
function ownBody(car, all) {
    const tiles = all.filter(tile => !tile.kind || TERRAIN.includes(tile.kind));
    const splicesFor = change => {
        const columns = columnsOf(car) + change;
        if (columns < 2) throw new Refusal("A car is at least 2 tiles long.");
        const x = car.left + Math.floor(Math.min(columns, columnsOf(car)) / 2) * TILE;
        const middle = tiles.filter(tile => isAnchoredIn(tile, { left: x, right: x + TILE }));
        const copies = [];
        for (let n = 0; n < change; n++) copies.push(...middle.map(t => shifted(t, n * TILE)));
        return [{ x, columns: change, tiles: copies }];
    };
    return { tiles, splicesFor, description: "?\nIts middle column is repeated, or taken out." };
}

function kitBody(train, kind, tiles) {
    const flags = tiles[0].flags & Tile.FlippedHorizontally;
    // From the rear of the picture to its front: each column's left edge, and which one it shows.
    const shown = new Map(tiles.map(tile => [tile.x - TILE / 2, placeOf(tile).own]));
    const edges = Array.from(shown.keys()).sort((a, b) => (flags ? b - a : a - b));
    const isInOrder = edges.every((x, n) => n === 0 || Math.abs(x - edges[n - 1]) === TILE);

    const grow = (first, times) => {
        const before = edges.filter(x => shown.get(x) < first + MIDDLE).pop();
        const x = flags ? before : before + TILE;
        const order = repeatedMiddle(first, times);
        if (flags) order.reverse();
        const added = [];
        for (const rows of [kind.body, kind.wall]) {
            const sample = tiles.find(tile => placeOf(tile).rows === rows);
            if (!sample) continue;
            const { layer, tile } = sample;
            const column = Math.round((x - layer.offset.x) / TILE);
            const corner = { layer, column, row: sample.row - placeOf(sample).row, flags };
            added.push(...layTiles(rows, order, tile.tileset, corner));
        }
        return { x, columns: order.length, tiles: added };
    };
    const splicesFor = change => {
        const starts = kind.middles.map(first => edges.filter(x => shown.get(x) === first));
        const laid = starts.reduce((sum, xs) => sum + xs.length, 0);
        if (kind.middles.length && (!isInOrder || shortestLength(kind) + laid * MIDDLE !== edges.length)) {
            throw new Refusal(`This car is not one whole ${kind.name}, so stretch it by hand.`);
        }
        repeatsFor(kind, kind.middles.length ? edges.length + change : 0); // refuses a bad length
        const counts = evenedOut(starts.map(xs => xs.length), change / MIDDLE);
        const splices = [];
        counts.forEach((count, n) => {
            const extra = count - starts[n].length;
            if (extra > 0) splices.push(grow(kind.middles[n], extra));
            const lefts = starts[n].map(x => (flags ? x - (MIDDLE - 1) * TILE : x));
            for (const x of emptiest(train, lefts, -extra)) splices.push({ x, columns: -MIDDLE });
        });
        return splices;
    };
    const description = kind.middles.length
        ? `?\nA ${kind.name} is ${shortestLength(kind)} or more, in steps of ${MIDDLE}.`
        : `?\nA ${kind.name} is always ${usualLength(kind)}.`;
    return { tiles, splicesFor, description };
}

/** Adds to the least of some counts, or takes from the greatest, one step at a time. */
function evenedOut(counts, steps) {
    for (let n = 0; n < steps; n++) counts[counts.indexOf(Math.min(...counts))]++;
    for (let n = 0; n > steps; n--) counts[counts.lastIndexOf(Math.max(...counts))]--;
    return counts;
}

/** Of some middles, given by their left edges, those that have least in them. */
function emptiest(train, lefts, count) {
    const isIn = left => item => left <= item.x && item.x < left + MIDDLE * TILE;
    const crowds = new Map(lefts.map(left => [left, train.items.filter(isIn(left)).length]));
    return lefts.sort((a, b) => crowds.get(a) - crowds.get(b) || b - a).slice(0, Math.max(count, 0));
}
