/** Thrown before the map is touched. Its message is shown to the designer. */
export class Refusal {
    /** `suggestion` is the answer that was probably meant. */
    constructor(message, suggestion) {
        this.message = message;
        this.suggestion = suggestion;
    }
}

/** A number of tiles, as the designer typed it. */
export function wholeNumber(text) {
    if (!/^\s*\d{1,3}\s*$/.test(text)) {
        throw new Refusal(`"${text}" is not a whole number of tiles, from 0 to 999.`);
    }
    return Number(text);
}
