// Asks the designer for a typed answer, until it is one that can be used.

import { Refusal } from "./refusal.mjs";

/**
 * Returns what `parse` makes of the answer, or null if there is none. `question` is HTML.
 *
 * If `parse` refuses, it asks again with the reason on top, and with the refusal's suggestion or
 * else the same answer ready to edit.
 */
export function ask(title, question, firstAnswer, parse) {
    let [reason, answer] = ["", firstAnswer];
    for (;;) {
        answer = tiled.prompt(reason + question, answer, title).trim();
        if (!answer) return null;
        try {
            return parse(answer);
        } catch (error) {
            if (!(error instanceof Refusal)) throw error;
            reason = `<p><b>${error.message.replace(/&/g, "&amp;").replace(/</g, "&lt;")}</b></p>`;
            answer = error.suggestion || answer;
        }
    }
}
