// A plan says where every item is to go. Making one changes nothing: apply.mjs carries it out.

import { ARENA_WIDTHS, TILE } from "../game_data.mjs";
import { isUprightRectangle } from "./shapes.mjs";

const STRETCHY = ["car", "trigger", "arena", ""]; // a rectangle with no class is a designer's note
const OVERHANG = TILE / 2 - 1; // a rectangle may stick out this far, and yet not span a change

export class Plan {
    /** `shiftAt(x)` is how many pixels forward whatever is anchored at x goes. */
    constructor(train, shiftAt) {
        this.train = train;
        this.shiftAt = shiftAt;
        this.removed = new Set(); // items
        this.rigid = new Set(); // rectangles that are not to stretch
        this.painted = []; // new tiles: { layer, column, row, tile, flags }
    }

    /** How far an item's rear edge goes, and how much wider it becomes. */
    changeOf(item) {
        if (canStretch(item) && !this.rigid.has(item)) {
            const shift = this.shiftAt(item.left + OVERHANG);
            const growth = this.shiftAt(item.right - OVERHANG) - shift;
            const width = item.right - item.left + growth;
            const [least, most] = item.kind === "arena" ? ARENA_WIDTHS : [1, Infinity];
            if (least <= width && width <= most) return { shift, growth };
        }
        return { shift: this.shiftAt(item.anchor), growth: 0 };
    }
}

/**
 * A plan that opens or closes columns, and moves all that is in front of them to suit.
 * Each splice is { x, columns }. A negative number closes that many columns, starting at x.
 */
export function spliced(train, splices) {
    const shiftBy = ({ x, columns }, at) => {
        if (at < x) return 0;
        return columns > 0 ? columns : Math.max(columns, -Math.round((at - x) / TILE));
    };
    return new Plan(train, at => TILE * splices.reduce((sum, one) => sum + shiftBy(one, at), 0));
}

/** Whether a rectangle reaches out of a stretch of the line, and will stretch if that changes. */
export function sticksOut(item, { left, right }) {
    return canStretch(item) && (item.left + OVERHANG < left || item.right - OVERHANG > right);
}

function canStretch(item) {
    const isRectangle = Boolean(item.object) && isUprightRectangle(item.object);
    const isCarried = item.mover && item.mover.left <= item.left && item.right <= item.mover.right;
    return isRectangle && !isCarried && STRETCHY.includes(item.kind) && item.object.width > TILE;
}
