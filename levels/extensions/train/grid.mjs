/**
 * Values by column and row. It is made of plain objects because, in Tiled's engine, a Map or a Set
 * searches all its entries for each lookup, which is too slow for every tile of a long train.
 */
export class Grid {
    constructor() {
        this.rows = {};
    }

    get(column, row) {
        return this.rows[row] && this.rows[row][column];
    }

    set(column, row, value) {
        if (!this.rows[row]) this.rows[row] = {};
        this.rows[row][column] = value;
    }
}

/** Each layer's tiles, by their cells. Of two in one cell, it has the later. */
export function gridsOf(tiles) {
    const grids = new Map();
    for (const tile of tiles) {
        if (!grids.has(tile.layer)) grids.set(tile.layer, new Grid());
        grids.get(tile.layer).set(tile.column, tile.row, tile);
    }
    return grids;
}
