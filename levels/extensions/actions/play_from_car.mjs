// Play From This Car: runs a command of the project, which names the selected object to the game.

import { PLAY_FROM_CAR, WINDOWS_LAUNCHER } from "../game_data.mjs";
import { isTrue, propertyValue } from "../train/names.mjs";
import { Refusal } from "../train/refusal.mjs";
import { requireCar } from "../train/this_car.mjs";

export function playFromCar({ map }, car) {
    requireCar(car);
    if (isTrue(propertyValue(map, "endless"))) {
        throw new Refusal("An endless train deals out its cars by chance. Play it with F5.");
    }
    map.selectedObjects = [car.object];
    // Only a checkout's project has the second set of commands.
    const launcher = tiled.platform === "windows" ? [PLAY_FROM_CAR + WINDOWS_LAUNCHER] : [];
    if (![...launcher, PLAY_FROM_CAR].some(tryCommand)) {
        throw new Refusal(
            `This project has no command called "${PLAY_FROM_CAR}". In File > Commands > ` +
                "Edit Commands, add one like Play, with --car-id %objectid after its arguments."
        );
    }
}

function tryCommand(name) {
    try {
        tiled.executeCommand(name, false);
        return true;
    } catch (unknownCommand) {
        return false;
    }
}
