// Tapping in what real dice show.

import { button, iconButton } from "../components.js";
import { h } from "../dom.js";
import { routeOfFace } from "./arrows.js";
import { die } from "./dice.js";

/** @import {TableState} from "./state.js" */

export const FACE_NAMES = { L: "L", C: "C", R: "R", W: "Wild", ".": "dot" };

/** A screen that plays for everyone keeps the pad through a pause or a robot's turn.
 * @param {TableState} table */
export function entersDice({ view, isAwaited, actsForAll }) {
  return view.real_dice && view.faces.length > 0 && (isAwaited || actsForAll);
}

/** Whether the next die has this face. Any may come while its throw is still to be shown.
 * @param {TableState} table @param {string} face */
function canShow({ view, enteredDice, busy }, face) {
  const pips = busy ? undefined : view.faces[enteredDice.faces.length];
  return (pips ?? view.faces.join("")).includes(face);
}

/** @param {TableState} table @param {string} face */
export function enterFace(table, face) {
  if (canShow(table, face)) table.enteredDice.add(face);
}

/** @param {TableState} table */
export function dicePad(table) {
  const { view, enteredDice } = table;
  const soFar = enteredDice.faces;
  const isAhead = table.busy || !table.isAwaited;
  // The view does not say who makes the next throw, so dice tapped ahead have no arrows.
  const dieWith = (/** @type {string} */ face) =>
    die(face, { card: view.cards, route: isAhead ? undefined : routeOfFace(view, face) });
  const slots = Array.from({ length: Math.max(view.faces.length, soFar.length) }, (_, n) =>
    soFar[n] ? dieWith(soFar[n]) : h("span.die.empty", { class: n === soFar.length && "next" }),
  );
  const buttons = Object.entries(FACE_NAMES)
    .filter(([face]) => view.faces.join("").includes(face))
    .map(([face, name]) =>
      button(dieWith(face), () => enterFace(table, face), {
        key: face,
        repeats: true,
        "aria-label": name,
        "aria-disabled": !canShow(table, face),
      }),
    );
  const label = isAhead ? "Next throw" : `Die ${soFar.length + 1} of ${view.faces.length}`;
  return h(
    ".dice-pad",
    // Every tap, response and animation ends in a redraw, so a whole throw goes as soon as it can.
    { key: "pad", role: "group", "aria-label": label, ref: () => enteredDice.sendIfComplete() },
    h(
      ".entry",
      h("small", isAhead && soFar && "Next throw"),
      h(".slots", slots),
      iconButton("erase", "Take back the last die", () => enteredDice.erase(), { repeats: true }),
    ),
    h(".faces", buttons),
  );
}
