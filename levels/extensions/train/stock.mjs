// The kinds of car in the kit: their names, lengths and tiles.

import { MIDDLE, ROLLING_STOCK } from "../game_data.mjs";
import { Grid } from "./grid.mjs";
import { normalise, ownClass } from "./names.mjs";
import { Refusal } from "./refusal.mjs";

const PLACES = new Grid(); // by a tile's id and its tileset's name
for (const kind of ROLLING_STOCK) {
    for (const rows of [kind.body, kind.wall || []]) {
        rows.forEach((ids, row) =>
            ids.forEach((id, own) => PLACES.set(id, kind.tileset, { kind, rows, row, own }))
        );
    }
}

/** If a tile item is part of a kit car: its `kind`, its `rows`, its `row` and its `own` column. */
export function placeOf({ tile }) {
    return PLACES.get(tile.id, tile.tileset.name);
}

/** By its name, or by enough of the start of it. */
export function kindCalled(text) {
    const name = normalise(text).replace(/[ -]+/g, "_");
    const exact = ROLLING_STOCK.filter(kind => kind.name === name);
    const found = exact.length ? exact : ROLLING_STOCK.filter(kind => kind.name.startsWith(name));
    if (found.length === 1) return found[0];
    if (!found.length) {
        const meant = closestKind(name);
        const hint = meant ? ` Did you mean ${meant}?` : "";
        throw new Refusal(`No kind of car is called "${text}".${hint}`, meant);
    }
    throw new Refusal(`"${text}" could be ${found.map(kind => kind.name).join(" or ")}.`);
}

/** The name that is fewest slips away, if that is at most one for every three letters. */
function closestKind(typed) {
    let [closest, fewest] = [undefined, Math.floor(typed.length / 3) + 1];
    for (const { name } of ROLLING_STOCK) {
        const slips = editDistance(typed, name);
        if (slips < fewest) [closest, fewest] = [name, slips];
    }
    return closest;
}

/** Levenshtein's: how many letters must be added, dropped or changed. */
function editDistance(from, to) {
    let above = Array.from({ length: to.length + 1 }, (_, n) => n);
    for (let i = 0; i < from.length; i++) {
        const row = [i + 1];
        for (let j = 0; j < to.length; j++) {
            row.push(Math.min(row[j] + 1, above[j + 1] + 1, above[j] + (from[i] !== to[j])));
        }
        above = row;
    }
    return above[to.length];
}

export function usualLength(kind) {
    return kind.body[0].length;
}

export function shortestLength(kind) {
    return usualLength(kind) - MIDDLE * kind.middles.length;
}

export function checkLength(kind, columns) {
    const extra = columns - shortestLength(kind);
    if (extra && !kind.middles.length) {
        throw new Refusal(`A ${kind.name} is always ${usualLength(kind)} tiles long.`);
    }
    if (extra < 0 || extra % MIDDLE) {
        const lengths = [0, 1, 2].map(steps => shortestLength(kind) + steps * MIDDLE).join(", ");
        throw new Refusal(`A ${kind.name} can be ${lengths}... tiles long, but not ${columns}.`);
    }
}

/** Which of a kind's own columns to lay, in order, to make it so many columns long. */
export function columnOrder(kind, columns) {
    checkLength(kind, columns);
    const [total, count] = [(columns - shortestLength(kind)) / MIDDLE, kind.middles.length];
    const repeats = kind.middles.map((_, n) => Math.ceil((total - n) / count));
    const order = [];
    for (let column = 0; column < usualLength(kind); column++) {
        const middle = kind.middles.indexOf(column);
        if (middle < 0) {
            order.push(column);
        } else {
            order.push(...repeatedMiddle(column, repeats[middle]));
            column += MIDDLE - 1;
        }
    }
    return order;
}

export function repeatedMiddle(first, times) {
    return Array.from({ length: times * MIDDLE }, (_, index) => first + (index % MIDDLE));
}

/** New tile items for some columns of a body or a wall. `corner` is the top left cell. */
export function layTiles(rows, order, tileset, corner) {
    const tiles = [];
    rows.forEach((ids, down) => {
        order.forEach((own, across) => {
            if (ids[own] === null) return;
            const tile = tileset.tile(ids[own]);
            const cell = { column: corner.column + across, row: corner.row + down };
            tiles.push(Object.assign({ tile, kind: ownClass(tile), flags: 0 }, corner, cell));
        });
    });
    return tiles;
}
