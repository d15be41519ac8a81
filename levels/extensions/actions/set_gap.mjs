// Set Gap: the space in front of this car, or behind it if it is the front one.

import { TILE } from "../game_data.mjs";
import { applyPlan } from "../train/apply.mjs";
import { spliced } from "../train/plan.mjs";
import { ask } from "../train/question.mjs";
import { Refusal, wholeNumber } from "../train/refusal.mjs";
import { requireCar } from "../train/this_car.mjs";

export function askSetGap(train, car) {
    const { rear, front, columns } = gapOf(train, car);
    const question = `<p>How many tiles between car ${rear.number} and car ${front.number}?</p>`;
    const wanted = ask("Set Gap", question, String(columns), wholeNumber);
    if (wanted !== null) setGap(train, car, wanted);
}

export function setGap(train, car, columns) {
    const gap = gapOf(train, car);
    const change = columns - gap.columns;
    if (!change) return;
    const plan =
        change > 0
            ? spliced(train, [{ x: gap.front.left, columns: change }])
            : narrowed(train, gap, -change);
    applyPlan(plan, "Set Gap", () => car.object);
}

function gapOf(train, car) {
    requireCar(car);
    if (train.cars.length < 2) throw new Refusal("A train of one car has no gap.");
    const index = Math.min(car.number, train.cars.length - 1);
    const [rear, front] = [train.cars[index - 1], train.cars[index]];
    return { rear, front, columns: Math.round((front.left - rear.right) / TILE) };
}

/** Closes columns from the front, sparing those with tiles that count in the game. */
function narrowed(train, { rear, front, columns }, count) {
    const inGap = train.tiles.filter(tile => rear.right <= tile.anchor && tile.anchor < front.left);
    const tilesIn = x => inGap.filter(tile => x <= tile.x && tile.x < x + TILE);
    const free = Array.from({ length: columns }, (_, n) => front.left - (n + 1) * TILE).filter(
        x => !tilesIn(x).some(tile => tile.kind || tile.mover)
    );
    if (free.length < count) {
        const needed = columns - free.length;
        throw new Refusal(`What is painted in this gap needs ${needed} tiles. Move that first.`);
    }
    // Decoration is lost with its column, so the empty ones go first.
    const isEmpty = x => !tilesIn(x).length;
    const closed = [...free.filter(isEmpty), ...free.filter(x => !isEmpty(x))].slice(0, count);
    const plan = spliced(
        train,
        closed.map(x => ({ x, columns: -1 }))
    );
    plan.removed = new Set([].concat(...closed.map(tilesIn)));
    return plan;
}
