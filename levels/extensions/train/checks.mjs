// Refuses a plan that would lose something, or leave a map that the game cannot load.

import { TARGET_PROPERTIES, TERRAIN, TILE } from "../game_data.mjs";
import { gridsOf } from "./grid.mjs";
import { isTrue, propertyValue } from "./names.mjs";
import { referredTo } from "./references.mjs";
import { Refusal } from "./refusal.mjs";

const STANDS_ANYWHERE = [...TERRAIN, "", "car", "mover", "arena", "trigger", "sign"];
const SHIN = 6; // pixels above a thing's feet; the game lifts feet that are sunk less deep

/** `tiles` is every tile as it would be afterwards. */
export function checkPlan(plan, tiles) {
    checkEssentials(plan);
    checkOverpainting(tiles);
    checkWalls(plan, tiles);
}

/** The front car is never cut loose, so a trigger that is to cut it is an error in the game. */
export function checkNewFrontCar(train, car, removed = new Set()) {
    if (referredTo(train, car, "path").length) return;
    const cutsIt = item =>
        !removed.has(item) &&
        TARGET_PROPERTIES.some(property => referredTo(train, item, property).includes(car));
    const sender = train.objects.find(cutsIt);
    if (sender && !isTrue(propertyValue(train.map, "endless"))) {
        throw new Refusal(
            `Car ${car.number} would be at the front, where it cannot be cut loose, but it is ` +
                `the target of a ${sender.kind} (object ${sender.object.id}). Change that first.`
        );
    }
}

function checkEssentials({ train, removed }) {
    for (const kind of ["hero", "brake"]) {
        const all = train.items.filter(item => item.kind === kind);
        if (all.length && all.every(item => removed.has(item))) {
            throw new Refusal(`The ${kind} would be deleted too. Drag that to another car first.`);
        }
    }
}

function checkOverpainting(tiles) {
    const grids = gridsOf(tiles);
    const lost = tiles.find(tile => grids.get(tile.layer).get(tile.column, tile.row) !== tile);
    if (lost) {
        const place = `${lost.column}, ${lost.row} of the layer "${lost.layer.source.name}"`;
        throw new Refusal(`Two tiles would land on ${place}. Clear some room first.`);
    }
}

function checkWalls(plan, tiles) {
    const [wasSolid, isSolid] = [solidTest(plan.train.tiles), solidTest(tiles)];
    for (const item of plan.train.objects) {
        if (STANDS_ANYWHERE.includes(item.kind) || plan.removed.has(item)) continue;
        const y = item.y - SHIN;
        if (isSolid(item.x + plan.changeOf(item).shift, y) && !wasSolid(item.x, y)) {
            const what = `The ${item.kind} that is object ${item.object.id}`;
            throw new Refusal(`${what} would end up inside a wall. Move it first.`);
        }
    }
}

/** Returns a function that says whether a point is in a solid tile. */
function solidTest(tiles) {
    const grids = Array.from(gridsOf(tiles.filter(tile => tile.kind === "solid")));
    const cellOf = pixels => Math.floor(pixels / TILE);
    return (x, y) =>
        grids.some(([{ offset }, grid]) => grid.get(cellOf(x - offset.x), cellOf(y - offset.y)));
}
