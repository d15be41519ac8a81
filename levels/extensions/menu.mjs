// Puts the car tools in Tiled's Map menu, and in the menu that a right click on an object opens.
// Start reading here. docs/car-tools.md says what each tool does.
//
// train/read.mjs    reads the map into flat lists of tiles, objects and cars
// actions/          has a file for each tool, which makes a plan: how far each item moves, what is
//                   removed and what is painted
// train/apply.mjs   checks the plan, and only then carries it out
// game_data.mjs     is written by `python -m tools.kit`, from the rules and the rolling stock
//
// Tiled reloads these modules when one is saved. They keep to what Qt 5's engine understands: no
// `?.`, no object spread and no `flatMap`. tests/workshop/car_tools/ runs them in a real Tiled.

import { deleteCar } from "./actions/delete_car.mjs";
import { duplicateCar } from "./actions/duplicate_car.mjs";
import { askInsertCar } from "./actions/insert_car.mjs";
import { moveCar } from "./actions/move_car.mjs";
import { playFromCar } from "./actions/play_from_car.mjs";
import { askSetGap } from "./actions/set_gap.mjs";
import { askStretchCar } from "./actions/stretch_car.mjs";
import { readTrain } from "./train/read.mjs";
import { Refusal } from "./train/refusal.mjs";
import { thisCar } from "./train/this_car.mjs";

// Tiled sets __filename only while it loads a script.
const KIT = FileInfo.path(FileInfo.path(__filename));

const TOOLS = [
    ["Insert Car...", "Shift+I", (train, car) => askInsertCar(train, car, KIT)],
    ["Duplicate Car", "Shift+D", duplicateCar],
    ["Move Car Forward", "Shift+F", (train, car) => moveCar(train, car, +1)],
    ["Move Car Back", "Shift+B", (train, car) => moveCar(train, car, -1)],
    ["Stretch Car...", "Shift+S", askStretchCar],
    ["Set Gap...", "Shift+G", askSetGap],
    ["Delete Car", "Shift+X", deleteCar],
    ["Play From This Car", "F8", playFromCar],
];

function register([text, shortcut, tool]) {
    const id = "Monorail" + text.replace(/\W/g, "");
    const action = tiled.registerAction(id, () => {
        try {
            const train = readTrain(tiled.activeAsset);
            tool(train, thisCar(train));
        } catch (error) {
            if (!(error instanceof Refusal)) throw error;
            tiled.alert(`${error.message}\n\nNothing was changed.`, text.replace("...", ""));
        }
    });
    action.text = text;
    action.shortcut = shortcut;
    return { action: id };
}

const items = [{ separator: true }, ...TOOLS.map(register)];
tiled.extendMenu("Map", items);
tiled.extendMenu("MapView.Objects", items);
