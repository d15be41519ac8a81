// Runs inside Tiled, and does what conftest.py asks. It waits for each request on a named pipe.

import { deleteCar } from "./kit/extensions/actions/delete_car.mjs";
import { duplicateCar } from "./kit/extensions/actions/duplicate_car.mjs";
import { insertCar, parseCar } from "./kit/extensions/actions/insert_car.mjs";
import { moveCar } from "./kit/extensions/actions/move_car.mjs";
import { setGap } from "./kit/extensions/actions/set_gap.mjs";
import { stretchCar } from "./kit/extensions/actions/stretch_car.mjs";
import { templateClasses } from "./kit/extensions/train/names.mjs";
import { readTrain } from "./kit/extensions/train/read.mjs";
import { Refusal } from "./kit/extensions/train/refusal.mjs";
import { kindCalled, usualLength } from "./kit/extensions/train/stock.mjs";
import { thisCar } from "./kit/extensions/train/this_car.mjs";

const HERE = FileInfo.cleanPath(`${__filename}/../../../..`); // __filename is start.mjs, which Tiled loaded
const TOOLS = {
    insert(train, car, name, columns) {
        const kind = kindCalled(name);
        insertCar(train, car, kind, columns || usualLength(kind), `${HERE}/kit`);
    },
    duplicate: duplicateCar,
    move: moveCar,
    stretch: stretchCar,
    gap: setGap,
    delete: deleteCar,
    suggest(train, car, answer) {
        try {
            parseCar(answer);
        } catch (refusal) {
            return refusal.suggestion || null;
        }
    },
    which: (train, car) => car.number,
    templates: train => Array.from(templateClasses(train.map)),
};

function answer({ path, tool, car, values, object, area, layer }) {
    const map = tiled.open(path);
    tiled.activeAsset = map;
    const save = stage => tiled.mapFormat("tmx").write(map, `${path}.${stage}.tmx`);
    const reply = {};
    try {
        const { cars, objects, layers } = readTrain(map);
        if (car) map.selectedObjects = [cars[car - 1].object];
        if (object) map.selectedObjects = [objects.find(one => one.object.id === object).object];
        if (layer) map.currentLayer = layers.find(one => one.source.name === layer).source;
        if (area) map.selectedArea.set(Qt.rect(...area));
        save("before");
        const train = readTrain(map);
        reply.result = TOOLS[tool](train, thisCar(train), ...values);
    } catch (error) {
        reply[error instanceof Refusal ? "refusal" : "error"] =
            `${error.message}${error.stack || ""}`;
    }
    save("after");
    map.undo();
    save("undone");
    map.redo();
    save("redone");
    tiled.close(map);
    return reply;
}

function serve() {
    const pipe = new TextFile(`${HERE}/request`, TextFile.ReadOnly);
    const request = JSON.parse(pipe.readAll());
    pipe.close();
    const file = new TextFile(`${HERE}/reply`, TextFile.WriteOnly);
    file.write(JSON.stringify(answer(request)));
    file.commit();
    Qt.callLater(serve);
}

Qt.callLater(() => {
    tiled.open(`${HERE}/kit/yard/yard.tmx`); // so that the tilesets are loaded only once
    serve();
});
