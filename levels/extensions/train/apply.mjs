// Carries out a plan, as one step of Undo.

import { GAP, TILE } from "../game_data.mjs";
import { checkPlan } from "./checks.mjs";
import { layersOf } from "./read.mjs";
import { forgetTargets } from "./references.mjs";

/**
 * `finish` adds any new objects, and returns the car's rectangle that is to be selected. It is told
 * by how many pixels everything moved because the map grew at the rear or the top.
 */
export function applyPlan(plan, title, finish) {
    const { map, tiles, objects } = plan.train;
    const kept = tiles.filter(tile => !plan.removed.has(tile));
    const after = kept.map(tile => shifted(tile, plan.changeOf(tile).shift)).concat(plan.painted);
    checkPlan(plan, after);

    allOrNothing(map, title, () => {
        map.selectedArea.set(Qt.rect(0, 0, 0, 0)); // Tiled paints only inside a selection
        const origin = growToHold(plan.train, after);
        for (const item of objects.filter(item => !plan.removed.has(item))) {
            const { shift, growth } = plan.changeOf(item);
            if (shift) item.object.x += shift;
            if (growth) item.object.width += growth;
        }
        forgetTargets(plan.train, plan.removed);
        for (const { layer, object } of objects.filter(item => plan.removed.has(item))) {
            layer.source.removeObject(object);
        }
        const selected = finish({ x: origin.column * TILE, y: origin.row * TILE });
        repaint(tiles, after, origin);
        map.selectedObjects = [selected];
        scrollTo(selected);
    });
}

/** A copy of a tile item, some pixels further forward. */
export function shifted(tile, pixels) {
    return Object.assign({}, tile, { column: tile.column + Math.round(pixels / TILE) });
}

/** Adds the object that `make` returns. Tiled gives out used ids if a map has no `nextobjectid`. */
export function addObject(train, layer, make) {
    for (;;) {
        const object = make();
        layer.source.addObject(object);
        if (!train.objects.some(item => item.object.id === object.id)) return object;
        layer.source.removeObject(object);
    }
}

/** Left to itself, Tiled would log an error inside a macro, and keep the half that was done. */
function allOrNothing(map, title, change) {
    let failure = null;
    map.macro(title, () => {
        try {
            change();
        } catch (error) {
            failure = error;
        }
    });
    if (failure) {
        map.undo();
        throw failure;
    }
}

function scrollTo({ x, y, width, height }) {
    tiled.mapEditor.currentMapView.centerOn(x + width / 2, y + height / 2);
}

/** Returns the cell that was 0, 0. */
function growToHold({ map, layers }, tiles) {
    let [left, top, right] = [0, 0, map.width];
    for (const { column, row } of map.infinite ? [] : tiles) {
        left = Math.min(left, column);
        top = Math.min(top, row);
        if (column >= map.width) right = Math.max(right, column + 1 + GAP);
    }
    if (left || top || right > map.width) {
        map.resize(Qt.size(right - left, map.height - top), Qt.point(-left, -top), false);
        // Tiled has replaced every tile layer with a larger one.
        layersOf(map).forEach(({ source }, index) => (layers[index].source = source));
    }
    return { column: -left, row: -top };
}

function repaint(before, after, origin) {
    const edits = new Map();
    const paint = ({ layer, column, row }, tile, flags) => {
        if (!edits.has(layer)) edits.set(layer, layer.source.edit());
        edits.get(layer).setTile(origin.column + column, origin.row + row, tile, flags);
    };
    for (const cell of before) paint(cell, null, 0);
    for (const cell of after) paint(cell, cell.tile, cell.flags);
    edits.forEach(edit => edit.apply());
}
