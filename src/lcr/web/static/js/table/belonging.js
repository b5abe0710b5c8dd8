// A table that belongs to a tournament or a class: how it starts, and the way back.

import { h } from "../dom.js";
import { Link } from "../link.js";
import { avatar, button, closeDialog, openDialog } from "../parts.js";

/** @import {Table} from "./screen.js" */

const WAYS = {
  phones: "Each on our own device",
  "one-screen": "All on this screen",
  "real-dice": "Real dice, with this screen as referee",
  "by-itself": "Let it play itself",
};

/** @param {Table} table */
export const wayBack = ({ view, link }) =>
  h("a.button", { href: `/r/${view.parent}` }, `Back to the ${link.topKind}`);

/** @param {Table} table @returns {Link<any>} */
const parentOf = ({ view, link }) => new Link(view.parent ?? "", link.topKind, link.token);

/** For a guest who has just been knocked out. @param {Table} table */
export function sideGame(table) {
  const { view, link, mine } = table;
  const parent = parentOf(table);
  const join = async () =>
    (await parent.send("side_game")) &&
    location.assign(`/r/${parent.latest.side_games[link.member ?? 0]}`);
  return (
    link.topKind === "tournament" &&
    mine &&
    mine.name !== view.winner &&
    button("Play a side game", join)
  );
}

/** @param {Table} table */
function report(table) {
  const [view, parent] = [table.view, parentOf(table)];
  const pick = (/** @type {typeof view.seats[0]} */ seat) =>
    button(
      [avatar(seat), seat.name],
      async () =>
        (await parent.send("report", { table: view.code, winner: seat.id })) && closeDialog(),
      { class: "person" },
    );
  openDialog("Who won?", () => view.seats.map(pick));
}

/** @param {Table} table */
export function startPanel(table) {
  const { view, link } = table;
  const ways = Object.entries(WAYS).map(([way, label], index) =>
    button(label, () => link.send("start", { way }), { class: !index && "primary" }),
  );
  return h(
    "section.card",
    h("h2.big", view.title),
    h("p", [view.headline, view.buy_in].filter(Boolean).join(". ")),
    table.steward && [
      view.side && button("Add a robot", () => link.send("add_robot")),
      h("h3", "When everyone is seated, start:"),
      view.side ? ways.slice(0, -1) : ways,
      link.topKind === "tournament" &&
        !view.side &&
        button("We played with real dice: report the winner", () => report(table)),
    ],
    !table.steward && view.lesson?.held && h("p", "Wait for your teacher to start."),
    h("small", view.dice_key),
    wayBack(table),
  );
}
