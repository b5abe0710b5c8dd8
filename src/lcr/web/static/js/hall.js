// What tournaments and classes share: finding your name, and being sent to your table.

import { h, then } from "./dom.js";
import { Link } from "./link.js";
import { makeRoom } from "./making.js";
import { recall, remember } from "./memory.js";
import { avatar, button, field, toast } from "./parts.js";

/** @typedef {import("./api.js").Schemas["Member"]} Member */

const MOST_SHOWN = 60;
let sought = "";

/** A search box, once the list is long, and the people who match.
 * @param {Member[]} people @param {(person: Member) => any} draw @param {string} className */
export function findable(people, draw, className) {
  const plain = (/** @type {string} */ text) =>
    text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  const found = people.filter(({ name }) => plain(name).includes(plain(sought.trim())));
  const oninput = then((event) => (sought = event.target.value));
  return [
    (people.length > 12 || sought) &&
      field("Find a name", h("input", { type: "search", value: sought, oninput })),
    h(
      `ul.${className}`,
      found.slice(0, MOST_SHOWN).map((person) => h("li", { key: person.id }, draw(person))),
    ),
    found.length > MOST_SHOWN &&
      h("small", `Type a name to see the other ${found.length - MOST_SHOWN}.`),
  ];
}

/** @param {Member[]} people @param {(person: Member) => unknown} pick */
export const namePicker = (people, pick) =>
  findable(
    people.filter(({ claimed }) => !claimed),
    (person) =>
      button([avatar({ id: person.id }), h("bdi", person.name)], () => pick(person), {
        class: "person",
      }),
    "pick",
  );

/** @param {{code: string}} view */
export const projectorLink = ({ code }) =>
  h("a.button", { href: `/r/${code}?projector`, target: "_blank" }, "Projector page");

/** Take this device to its table, once: after that it may come back here as it likes. @param {string} code */
export function goOnce(code) {
  if (recall("sent") === code) return;
  remember("sent", code);
  location.assign(`/r/${code}`);
}

/** This device's person, if it still has one. @param {Link<any>} link @param {Member[]} people */
export const me = (link, people) => people.find(({ id, claimed }) => id === link.member && claimed);

/** Make a tournament or a class, fill it from a roster, and go to it.
 * @param {string} kind @param {string} path @param {object} body @param {import("./roster.js").RosterPicker} picker @param {string} command */
export async function openHall(kind, path, body, picker, command) {
  try {
    const made = await makeRoom(path, body);
    if (!made) return;
    const { code, token } = made;
    await picker.sendTo(new Link(code, kind, token), command);
    location.assign(`/r/${code}`);
  } catch (error) {
    toast(/** @type {Error} */ (error).message);
  }
}
