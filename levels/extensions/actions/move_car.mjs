// Move Car: it changes places with its neighbour, and the gap between them stays between them.

import { TILE } from "../game_data.mjs";
import { applyPlan } from "../train/apply.mjs";
import { checkNewFrontCar } from "../train/checks.mjs";
import { Plan } from "../train/plan.mjs";
import { Refusal } from "../train/refusal.mjs";
import { requireCar } from "../train/this_car.mjs";

/** `direction` is +1 for forward and -1 for back. */
export function moveCar(train, car, direction) {
    requireCar(car);
    const other = train.cars[car.number - 1 + direction];
    if (!other) {
        throw new Refusal(
            `Car ${car.number} is at the ${direction > 0 ? "front" : "rear"} already.`
        );
    }
    const [rear, front] = direction > 0 ? [car, other] : [other, car];
    if (front.number === train.cars.length) checkNewFrontCar(train, rear);

    const inTiles = pixels => Math.round(pixels / TILE) * TILE;
    const forward = inTiles(front.right - rear.right);
    const back = inTiles(rear.left - front.left);
    const plan = new Plan(train, x => {
        if (x < rear.left || x >= front.right) return 0;
        if (x < rear.right) return forward;
        return x < front.left ? forward + back : back;
    });
    // Its two ends could change places, so a rectangle goes whole, unless it covers both cars.
    const coversBoth = item => item.left <= rear.left && front.right <= item.right;
    plan.rigid = new Set(train.objects.filter(item => !coversBoth(item)));
    applyPlan(plan, "Move Car", () => car.object);
}
