// The geometry of Tiled's objects.

// For each alignment of a tile object: how far across and down its picture its position is.
const ALIGNMENTS = new Map([
    [Tileset.TopLeft, [0, 0]],
    [Tileset.Top, [0.5, 0]],
    [Tileset.TopRight, [1, 0]],
    [Tileset.Left, [0, 0.5]],
    [Tileset.Center, [0.5, 0.5]],
    [Tileset.Right, [1, 0.5]],
    [Tileset.Unspecified, [0, 1]],
    [Tileset.BottomLeft, [0, 1]],
    [Tileset.Bottom, [0.5, 1]],
    [Tileset.BottomRight, [1, 1]],
]);

export function isLine(object) {
    return object.shape === MapObject.Polyline || object.shape === MapObject.Polygon;
}

export function isUprightRectangle(object) {
    return object.shape === MapObject.Rectangle && !object.tile && object.rotation === 0;
}

/** The upright box round an object as Tiled shows it, given its layer's offset. */
export function boundsOf(object, offset) {
    const angle = (object.rotation * Math.PI) / 180;
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    const points = cornersOf(object);
    const xs = points.map(({ x, y }) => offset.x + object.x + x * cos - y * sin);
    const ys = points.map(({ x, y }) => offset.y + object.y + x * sin + y * cos);
    return {
        left: Math.min(...xs),
        right: Math.max(...xs),
        top: Math.min(...ys),
        bottom: Math.max(...ys),
    };
}

export function holds(box, x, y) {
    return box.left <= x && x < box.right && box.top <= y && y < box.bottom;
}

function cornersOf(object) {
    if (isLine(object)) return Array.from(object.polygon);
    const { width, height, tile } = object;
    let [x, y] = [0, 0];
    if (tile) {
        const [across, down] = ALIGNMENTS.get(tile.tileset.objectAlignment);
        x = (tile.tileset.tileOffset.x / tile.width - across) * width;
        y = (tile.tileset.tileOffset.y / tile.height - down) * height;
    }
    return [
        { x, y },
        { x: x + width, y },
        { x, y: y + height },
        { x: x + width, y: y + height },
    ];
}
