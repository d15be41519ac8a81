// Gives each item its `anchor`: the x that decides where it goes when cars are rearranged.
// Items that must stay together, such as a mover and all that it carries, share one.

import { BOSSES, TERRAIN, TILE } from "../game_data.mjs";
import { referredTo } from "./references.mjs";
import { holds } from "./shapes.mjs";

const STANDING_ROOM = 8; // feet this many pixels above a floor along a mover's top are on it

export function setAnchors(train) {
    const ofKind = kinds => train.objects.filter(item => kinds.includes(item.kind));
    for (const tile of train.tiles) tile.anchor = tile.x;
    for (const item of train.objects) item.anchor = insideCar(train.cars, item.x);
    anchorToMovers(train, ofKind(["mover"]));

    const bosses = ofKind(BOSSES);
    for (const arena of ofKind(["arena"])) {
        arena.boss = bosses.find(boss => arena.left <= boss.x && boss.x <= arena.right);
        if (arena.boss) arena.anchor = arena.boss.anchor;
    }
    // A path may be drawn anywhere, but if only one thing follows it, it goes with that.
    const followers = new Map();
    for (const item of ofKind(["car", "mover"])) {
        for (const line of referredTo(train, item, "path")) {
            followers.set(line, [...(followers.get(line) || []), item]);
        }
    }
    followers.forEach((items, line) => {
        line.followers = items;
        if (items.length === 1) line.anchor = items[0].anchor;
    });
}

export function isAnchoredIn(item, { left, right }) {
    return left <= item.anchor && item.anchor < right;
}

/** A thing on a car's very edge is that car's. */
function insideCar(cars, x) {
    const car =
        cars.find(({ left, right }) => left <= x && x < right) ||
        cars.find(({ left, right, drawn }) => {
            return Math.min(left, drawn.left) <= x && x <= Math.max(right, drawn.right);
        });
    return car ? Math.max(car.left, Math.min(x, car.right - 1)) : x;
}

function anchorToMovers(train, movers) {
    const area = box => (box.right - box.left) * (box.bottom - box.top);
    const byColumn = {}; // smallest first, as that has the tile where two overlap
    for (const mover of movers.sort((a, b) => area(a) - area(b))) {
        mover.mover = mover;
        mover.floors = [];
        for (let column = Math.floor(mover.left / TILE); column * TILE < mover.right; column++) {
            byColumn[column] = [...(byColumn[column] || []), mover];
        }
    }
    const attach = (item, carries) => {
        item.mover = (byColumn[Math.floor(item.x / TILE)] || []).find(carries);
        if (item.mover) item.anchor = item.mover.anchor;
    };
    for (const tile of train.tiles.filter(tile => !tile.layer.fixed)) {
        attach(tile, mover => holds(mover, tile.x, tile.y));
        const isAlongTop = tile.mover && tile.y < tile.mover.top + 2 * TILE;
        if (isAlongTop && TERRAIN.includes(tile.kind)) tile.mover.floors.push(tile);
    }
    for (const item of train.objects.filter(item => !["car", "mover"].includes(item.kind))) {
        attach(item, mover => holds(mover, item.x, item.y - 1) || standsOn(mover, item));
    }
}

function standsOn(mover, { x, y }) {
    const isOverFloor = mover.floors.some(floor => Math.abs(floor.x - x) <= TILE / 2);
    return isOverFloor && holds(mover, x, y + STANDING_ROOM);
}
