// A car's body: which of its tiles are the car itself, and where it can be made longer or shorter.
//
// `splicesFor(change)` gives the splices that add or take out so many columns. One that adds has
// the `tiles` to fill them with.

import { MIDDLE, TERRAIN, TILE } from "../game_data.mjs";
import { isAnchoredIn } from "./anchors.mjs";
import { shifted } from "./apply.mjs";
import { columnsOf } from "./read.mjs";
import { Refusal } from "./refusal.mjs";
import { checkLength, layTiles, placeOf, repeatedMiddle, shortestLength } from "./stock.mjs";

/** A car is of the kind that most of its tiles come from, if any come from the kit's cars. */
export function bodyOf(train, car) {
    const tiles = train.tiles.filter(tile => isAnchoredIn(tile, car) && !tile.mover);
    const byKind = new Map();
    for (const tile of tiles.filter(placeOf)) {
        const { kind } = placeOf(tile);
        if (!byKind.has(kind)) byKind.set(kind, []);
        byKind.get(kind).push(tile);
    }
    const [commonest] = Array.from(byKind).sort((a, b) => b[1].length - a[1].length);
    return commonest ? new KitBody(train, commonest[0], commonest[1]) : new OwnBody(car, tiles);
}

/** A car in the designer's own art. */
class OwnBody {
    constructor(car, tiles) {
        this.car = car;
        this.tiles = tiles.filter(tile => !tile.kind || TERRAIN.includes(tile.kind));
        this.hint = "Its middle column is repeated, or taken out.";
    }

    splicesFor(change) {
        const [before, after] = [columnsOf(this.car), columnsOf(this.car) + change];
        if (after < 2) throw new Refusal("A car is at least 2 tiles long.");
        const x = this.car.left + Math.floor(Math.min(before, after) / 2) * TILE;
        const middle = this.tiles.filter(tile => isAnchoredIn(tile, { left: x, right: x + TILE }));
        const tiles = [];
        for (let n = 0; n < change; n++) tiles.push(...middle.map(one => shifted(one, n * TILE)));
        return [{ x, columns: change, tiles }];
    }
}

/** A car from the kit, which may have been flipped to face the other way. */
class KitBody {
    constructor(train, kind, tiles) {
        this.train = train;
        this.kind = kind;
        this.tiles = tiles;
        this.flip = tiles[0].flags & Tile.FlippedHorizontally;
        // By the left edge of each column in the map: which of the kind's own columns it shows.
        this.shown = new Map(tiles.map(tile => [tile.x - TILE / 2, placeOf(tile).own]));
        this.edges = Array.from(this.shown.keys()).sort((a, b) => (this.flip ? b - a : a - b));
        this.hint = kind.middles.length
            ? `A ${kind.name} is ${shortestLength(kind)} or more, in steps of ${MIDDLE}.`
            : `A ${kind.name} has one length only.`;
    }

    splicesFor(change) {
        const { kind, edges } = this;
        if (!kind.middles.length) throw new Refusal(this.hint);
        const laid = kind.middles.map(first => this.copiesOf(first));
        const counts = laid.map(copies => copies.length);
        const columns = shortestLength(kind) + MIDDLE * counts.reduce((sum, count) => sum + count);
        const span = Math.abs(edges[edges.length - 1] - edges[0]) / TILE + 1;
        if (columns !== edges.length || columns !== span) {
            throw new Refusal(`This car is not one whole ${kind.name}, so stretch it by hand.`);
        }
        checkLength(kind, columns + change);

        const splices = [];
        evenedOut(counts, change / MIDDLE).forEach((count, n) => {
            const extra = count - laid[n].length;
            if (extra > 0) splices.push(this.repeat(kind.middles[n], extra));
            if (extra < 0) splices.push(...this.takeOut(laid[n], -extra));
        });
        return splices;
    }

    /** The left edge of each copy of the middle that starts with this column. */
    copiesOf(first) {
        const leftmost = this.flip ? first + MIDDLE - 1 : first;
        return this.edges.filter(x => this.shown.get(x) === leftmost);
    }

    /** The new copies follow any that are there. */
    repeat(first, times) {
        const last = this.edges.filter(x => this.shown.get(x) < first + MIDDLE).pop();
        const x = this.flip ? last : last + TILE;
        const order = repeatedMiddle(first, times);
        if (this.flip) order.reverse();
        const tiles = [];
        for (const rows of [this.kind.body, this.kind.wall]) {
            const sample = this.tiles.find(tile => placeOf(tile).rows === rows);
            if (!sample) continue;
            const column = Math.round((x - sample.layer.offset.x) / TILE);
            const row = sample.row - placeOf(sample).row;
            const corner = { layer: sample.layer, column, row, flags: this.flip };
            tiles.push(...layTiles(rows, order, sample.tile.tileset, corner));
        }
        return { x, columns: order.length, tiles };
    }

    /** Those go that have least on them. */
    takeOut(copies, count) {
        const isIn = left => item => left <= item.x && item.x < left + MIDDLE * TILE;
        const load = new Map(copies.map(x => [x, this.train.items.filter(isIn(x)).length]));
        copies.sort((a, b) => load.get(a) - load.get(b) || b - a);
        return copies.slice(0, count).map(x => ({ x, columns: -MIDDLE }));
    }
}

/** Adds to the least of some counts, or takes from the greatest, one step at a time. */
function evenedOut(counts, steps) {
    for (let n = 0; n < steps; n++) counts[counts.indexOf(Math.min(...counts))]++;
    for (let n = 0; n > steps; n--) counts[counts.lastIndexOf(Math.max(...counts))]--;
    return counts;
}
