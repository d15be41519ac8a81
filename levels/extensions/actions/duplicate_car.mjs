// Duplicate Car: a copy of this car and all that is on it, but for the hero and the brake.

import { GAP, TILE } from "../game_data.mjs";
import { isAnchoredIn } from "../train/anchors.mjs";
import { addObject, applyPlan, shifted } from "../train/apply.mjs";
import { setClass } from "../train/names.mjs";
import { spliced, sticksOut } from "../train/plan.mjs";
import { columnsOf } from "../train/read.mjs";
import { isReference, rewireCopies } from "../train/references.mjs";
import { isLine } from "../train/shapes.mjs";
import { leadsTrain, requireCar } from "../train/this_car.mjs";

// A tile sets an object's size, so it comes first.
const FIELDS = ["shape", "tile", "name", "width", "height", "rotation", "visible"];
const TILE_FIELDS = ["tileFlippedHorizontally", "tileFlippedVertically"];
const TEXT_FIELDS = ["text", "font", "textAlignment", "wordWrap", "textColor"];

export function duplicateCar(train, car) {
    requireCar(car);
    const isCopied = item =>
        isAnchoredIn(item, car) &&
        !["hero", "brake"].includes(item.kind) &&
        (item.boss || !sticksOut(item, car));
    const originals = train.objects.filter(isCopied);
    const columns = columnsOf(car) + GAP;
    // The locomotive itself goes forward, so that its copy is behind it.
    const behind = leadsTrain(train, car);
    const plan = spliced(train, [{ x: behind ? car.left : car.right, columns }]);
    const distance = behind ? 0 : columns * TILE;
    plan.rigid = new Set(originals);
    plan.painted = train.tiles.filter(isCopied).map(tile => shifted(tile, distance));

    applyPlan(plan, "Duplicate Car", () => {
        const fromOriginal = (behind ? -columns : columns) * TILE;
        const copies = new Map(originals.map(item => [item, addCopy(train, item, fromOriginal)]));
        rewireCopies(train, copies);
        return copies.get(car);
    });
}

/** A script cannot link an object to a template, so the copy holds the template's values itself. */
function addCopy(train, item, distance) {
    const copy = addObject(train, item.layer, () => copyOf(item, distance));
    const written = value => (isReference(value) ? value.id : JSON.stringify(value));
    for (const [name, value] of Object.entries(item.object.resolvedProperties())) {
        if (written(value) !== written(copy.resolvedProperty(name))) copy.setProperty(name, value);
    }
    return copy;
}

function copyOf({ object, className }, distance) {
    const copy = new MapObject();
    const fields = FIELDS.concat(
        object.tile ? TILE_FIELDS : [],
        object.shape === MapObject.Text ? TEXT_FIELDS : [],
        isLine(object) ? ["polygon"] : []
    );
    for (const field of fields) {
        if (object[field] !== null) copy[field] = object[field];
    }
    setClass(copy, className);
    copy.pos = Qt.point(object.x + distance, object.y);
    copy.setProperties(object.properties());
    return copy;
}
