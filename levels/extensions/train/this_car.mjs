// Which car a tool acts on.

import { TILE } from "../game_data.mjs";
import { Refusal } from "./refusal.mjs";

/** The car nearest to what is selected, or to the middle of the view. Null if the map is empty. */
export function thisCar(train) {
    if (!train.items.length) return null;
    if (!train.cars.length) {
        const hint = "Tiled 1.8 cannot see the classes in a map that 1.9 has saved.";
        throw new Refusal(`No rectangle in this map has the class "car". ${hint}`);
    }
    const x = placeInMind(train);
    const distance = car => Math.max(car.left - x, x - car.right + 1);
    return train.cars.reduce((best, car) => (distance(car) < distance(best) ? car : best));
}

/** For the tools that can do nothing on an empty map, which is all but Insert Car. */
export function requireCar(car) {
    if (!car) throw new Refusal("This map has no cars yet. Insert Car adds the first.");
}

/** The locomotive, as far as the tools care: the front car, if it has the brake. */
export function leadsTrain(train, car) {
    const isItsBrake = item => item.kind === "brake" && item.anchor >= car.left;
    return car.number === train.cars.length && train.items.some(isItsBrake);
}

function placeInMind({ map, layers, objects }) {
    const current = layers.find(layer => layer.source === map.currentLayer);
    const ids = Array.from(map.selectedObjects).map(object => object.id);
    const selected = objects.find(item => ids.includes(item.object.id));
    const { x, width } = map.selectedArea.boundingRect;
    // Objects stay selected while the designer works on tiles, so the current layer decides.
    if (width && (!selected || (current && current.source.isTileLayer))) {
        return (current ? current.offset.x : 0) + (x + width / 2) * TILE;
    }
    return selected ? selected.anchor : tiled.mapEditor.currentMapView.center.x;
}
