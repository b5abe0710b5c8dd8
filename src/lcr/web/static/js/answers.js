// Slow answers that a page shows when they come, asked for once.

import { request } from "./api.js";
import { redraw } from "./dom.js";

/** @type {Map<string, {value?: any, error?: string}>} */
const answers = new Map();
const RETRY = 3000;

/** @param {string} path @param {import("./api.js").Asking} [asking] @param {unknown} [tag] Asks afresh when this changes.
 * @returns {{value?: any, error?: string}} Empty while waiting. */
export function answer(path, asking = {}, tag = null) {
  const key = JSON.stringify([path, asking.body, tag]);
  if (!answers.has(key)) {
    if (answers.size > 100) answers.delete([...answers.keys()][0]);
    answers.set(key, {});
    request(path, asking)
      .then((value) => answers.set(key, { value }))
      .catch((error) => {
        if (error.passing || error.status === 429)
          setTimeout(() => answers.delete(key) && redraw(), RETRY);
        else answers.set(key, { error: error.message });
      })
      .finally(redraw);
  }
  return answers.get(key) ?? {};
}

/** @param {number} minutes */
export const roughly = (minutes) =>
  minutes < 1.5
    ? "a minute or so"
    : minutes < 120
      ? `about ${Math.round(minutes)} minutes`
      : `about ${Math.round(minutes / 60)} hours`;
