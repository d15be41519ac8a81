// Classes and properties as the game reads them, whichever version of Tiled is running.

/** The game ignores letter case and outer spaces. */
export function normalise(name) {
    return name.trim().toLowerCase();
}

/** Of an object or a tile. Tiled 1.8 calls it `type`. */
export function ownClass(owner) {
    return owner.className || owner.type || "";
}

export function setClass(object, name) {
    object["className" in object ? "className" : "type"] = name;
}

/** The name under which `owner` has a property, such as "Fuse" for "fuse". */
export function propertyName(owner, name) {
    const names = Object.keys(owner.resolvedProperties()).filter(key => normalise(key) === name);
    return names.find(key => key !== name) || name;
}

export function propertyValue(owner, name) {
    return owner.resolvedProperty(propertyName(owner, name));
}

export function isTrue(value) {
    return ["true", "yes", "on", "1"].includes(normalise(String(value)));
}

/**
 * The class that each object has from its template, by the object's id.
 *
 * Tiled 1.9 to 1.12.1 tell a script neither that class nor the template, but they do save the
 * template's path. So this saves a copy of the map, and looks in that.
 */
export function templateClasses(map) {
    const folder = FileInfo.path(tiled.extensionsPath); // Tiled's own, which it can write to
    const copy = `${folder}/monorail-scratch.json`;
    tiled.mapFormat("json").write(map, copy);
    const saved = JSON.parse(readText(copy));
    File.remove(copy);

    const classes = new Map();
    const visit = layer => {
        (layer.layers || []).forEach(visit);
        for (const { id, template } of layer.objects || []) {
            if (!template) continue;
            const path = FileInfo.isAbsolutePath(template) ? template : `${folder}/${template}`;
            if (File.exists(path)) classes.set(id, classInTemplate(readText(path)));
        }
    };
    visit(saved);
    return classes;
}

function classInTemplate(text) {
    if (text.trim().startsWith("{")) {
        const object = JSON.parse(text).object;
        return object.class || object.type || "";
    }
    const found = /<object\b[^>]*\s(?:type|class)=["']([^"']*)/.exec(text);
    return found ? found[1] : "";
}

function readText(path) {
    const file = new TextFile(path, TextFile.ReadOnly);
    const text = file.readAll();
    file.close();
    return text;
}
