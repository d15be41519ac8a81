// Stretch Car: repeats or takes out the columns in the middle of a car. What it carries is kept.

import { TILE } from "../game_data.mjs";
import { isAnchoredIn } from "../train/anchors.mjs";
import { applyPlan, shifted } from "../train/apply.mjs";
import { bodyOf } from "../train/body.mjs";
import { spliced } from "../train/plan.mjs";
import { ask } from "../train/question.mjs";
import { columnsOf } from "../train/read.mjs";
import { Refusal, wholeNumber } from "../train/refusal.mjs";
import { isUprightRectangle } from "../train/shapes.mjs";
import { requireCar } from "../train/this_car.mjs";

export function askStretchCar(train, car) {
    requireCar(car);
    const body = bodyOf(train, car);
    const question = `<p>How many tiles long is car ${car.number} to be?<br>${body.hint}</p>`;
    const wanted = ask("Stretch Car", question, String(columnsOf(car)), answer => {
        const columns = wholeNumber(answer);
        const change = columns - columnsOf(car);
        if (change) body.splicesFor(change); // which refuses a length that the car cannot have
        return columns;
    });
    if (wanted !== null) stretchCar(train, car, wanted);
}

export function stretchCar(train, car, columns) {
    if (!isUprightRectangle(car.object)) {
        throw new Refusal(`Car ${car.number} must be a plain, upright rectangle to be stretched.`);
    }
    const change = columns - columnsOf(car);
    if (!change) return;
    const body = bodyOf(train, car);
    const loads = keepLoadsWhole(train, car, new Set(body.tiles));
    const splices = body.splicesFor(change);

    const plan = spliced(train, splices);
    for (const { x, columns, tiles } of splices) {
        if (columns > 0) {
            const earlier = splices.filter(other => other.x < x);
            const distance = TILE * earlier.reduce((sum, other) => sum + other.columns, 0);
            plan.painted.push(...tiles.map(tile => shifted(tile, distance)));
        } else {
            const closed = { left: x, right: x - columns * TILE };
            for (const tile of body.tiles) if (isAnchoredIn(tile, closed)) plan.removed.add(tile);
        }
    }
    for (const { left, right } of loads) {
        const shift = plan.shiftAt((left + right) / 2);
        if (left + shift < car.left || right + shift > car.right + change * TILE) {
            throw new Refusal(
                `The load of car ${car.number} would hang over its end. Move it first.`
            );
        }
    }
    applyPlan(plan, "Stretch Car", () => car.object);
}

/** A load is a run of columns with other tiles than the body's. All in it moves as one. */
function keepLoadsWhole(train, car, bodyTiles) {
    const cargo = train.items.filter(
        item => isAnchoredIn(item, car) && !bodyTiles.has(item) && !item.mover && item !== car
    );
    const loads = [];
    for (const { x } of cargo.filter(item => !item.object).sort((a, b) => a.x - b.x)) {
        const last = loads[loads.length - 1];
        if (last && x - TILE / 2 <= last.right) last.right = x + TILE / 2;
        else loads.push({ left: x - TILE / 2, right: x + TILE / 2 });
    }
    for (const item of cargo) {
        const load = loads.find(one => isAnchoredIn(item, one));
        if (load) item.anchor = (load.left + load.right) / 2;
    }
    return loads;
}
