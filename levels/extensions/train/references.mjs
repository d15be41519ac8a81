// A `path` or a `target` is a reference to an object, or text: names or ids, with commas between.

import { TAKES_SIGNAL, TARGET_PROPERTIES } from "../game_data.mjs";
import { normalise, propertyName, propertyValue } from "./names.mjs";
import { isLine } from "./shapes.mjs";

/** The objects that an item's property means. */
export function referredTo(train, item, property) {
    const entries = entriesOf(train, propertyValue(item.object, property));
    return [].concat(...entries.map(entry => meantBy(train, entry, property)));
}

/** Takes objects that are about to be deleted out of every target that will be left. */
export function forgetTargets(train, removed) {
    for (const property of TARGET_PROPERTIES) forgetIn(train, removed, property);
}

function forgetIn(train, removed, property) {
    const isLost = entry => {
        const targets = meantBy(train, entry, property);
        return targets.length > 0 && targets.every(item => removed.has(item));
    };
    for (const { object } of train.objects.filter(item => !removed.has(item))) {
        const value = propertyValue(object, property);
        const entries = entriesOf(train, value);
        if (entries.some(isLost)) {
            const kept = entries.filter(entry => !isLost(entry)).join(", ");
            const name = propertyName(object, property);
            object.setProperty(name, isReference(value) ? tiled.objectRef(0) : kept);
            const warning = `Object ${object.id} has lost a target along with the deleted car.`;
            tiled.warn(warning, () => (train.map.selectedObjects = [object]));
        }
    }
}

/** Makes copies refer to each other, as their originals do. `copies` has each by its original. */
export function rewireCopies(train, copies) {
    const taken = new Set(train.objects.map(item => normalise(item.object.name)));
    const newNames = new Map();
    const rewire = (entry, property) => {
        const originals = meantBy(train, entry, property).filter(item => copies.has(item));
        if (!originals.length) return entry;
        if (!withName(train, entry).length) return copies.get(originals[0]).id;
        const key = normalise(entry);
        if (!newNames.has(key)) newNames.set(key, unusedName(entry, taken));
        for (const item of originals) copies.get(item).name = newNames.get(key);
        return newNames.get(key);
    };
    copies.forEach((copy, { object }) => {
        for (const [name, value] of Object.entries(object.resolvedProperties())) {
            if (isReference(value)) {
                const original = withId(train, value.id).find(item => copies.has(item));
                if (original) copy.setProperty(name, copies.get(original));
            } else if (["path", ...TARGET_PROPERTIES].includes(normalise(name))) {
                const entries = entriesOf(train, value);
                const rewired = entries.map(entry => rewire(entry, normalise(name))).join(", ");
                if (rewired !== entries.join(", ")) copy.setProperty(name, rewired);
            }
        }
    });
}

export function isReference(value) {
    return typeof value === "object" && value !== null && value.id !== undefined;
}

function entriesOf(train, value) {
    if (!value) return [];
    if (isReference(value)) return [value];
    const text = String(value).trim();
    // One object's whole name is no list, even if it has a comma.
    const entries = withName(train, text).length ? [text] : text.split(/[,\n]/);
    return entries.map(entry => entry.trim()).filter(entry => entry);
}

/** Of the objects with one name, a path means the lines, and a target those that can be started. */
function meantBy(train, entry, property) {
    const named = isReference(entry) ? [] : withName(train, entry);
    const found = named.length ? named : withId(train, Number(entry.id || entry));
    return found.filter(item => (property === "path" ? isLine(item.object) : canStart(item)));
}

function canStart({ kind, object }) {
    if (kind !== "mover") return kind === "car" || TAKES_SIGNAL.includes(kind);
    const path = propertyValue(object, "path");
    return Boolean(isReference(path) ? path.id : path);
}

function withName(train, name) {
    return train.objects.filter(item => normalise(item.object.name) === normalise(name));
}

function withId(train, id) {
    return train.objects.filter(item => item.object.id === id);
}

/** "gang" gives "gang 2", and that gives "gang 3". The name is added to `taken`. */
function unusedName(name, taken) {
    const stem = name.replace(/ \d+$/, "");
    let number = 2;
    while (taken.has(normalise(`${stem} ${number}`))) number++;
    taken.add(normalise(`${stem} ${number}`));
    return `${stem} ${number}`;
}
