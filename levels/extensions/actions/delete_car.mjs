// Delete Car: it goes with all that is on it, and the train closes up.

import { TILE } from "../game_data.mjs";
import { isAnchoredIn } from "../train/anchors.mjs";
import { applyPlan } from "../train/apply.mjs";
import { checkNewFrontCar } from "../train/checks.mjs";
import { spliced, sticksOut } from "../train/plan.mjs";
import { Refusal } from "../train/refusal.mjs";
import { requireCar } from "../train/this_car.mjs";

export function deleteCar(train, car) {
    requireCar(car);
    const [behind, ahead] = [train.cars[car.number - 2], train.cars[car.number]];
    if (!behind && !ahead) throw new Refusal("A train needs at least one car.");

    // The narrower of its gaps goes with it, since a wide one is likely to be there on purpose.
    const gapBehind = behind ? car.left - behind.right : Infinity;
    const gapAhead = ahead ? ahead.left - car.right : Infinity;
    const span =
        gapBehind <= gapAhead
            ? { left: behind.right, right: car.right }
            : { left: car.left, right: ahead.left };
    const columns = Math.round((span.right - span.left) / TILE);
    const plan = spliced(train, [{ x: span.left, columns: -columns }]);

    const goes = item => {
        if (item.followers) return item.followers.every(goes);
        return isAnchoredIn(item, span) && Boolean(item.boss || !sticksOut(item, span));
    };
    plan.removed = new Set(train.items.filter(goes));
    if (!ahead) checkNewFrontCar(train, behind, plan.removed);
    applyPlan(plan, "Delete Car", () => (behind || ahead).object);
}
