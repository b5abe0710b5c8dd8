// A tournament on this device: the organiser's desk, a guest's phone or the projector.

import { h, mount } from "../dom.js";
import { frame } from "../frame.js";
import { goOnce, me, namePicker } from "../hall.js";
import { invitation } from "../invite.js";
import { noteRoom } from "../memory.js";
import { button, counted, lineForm } from "../parts.js";
import { bracket, champion } from "./bracket.js";
import { organiser } from "./organiser.js";

/** @typedef {import("./bracket.js").View} View */
/** @typedef {import("../link.js").Link<View>} Link */

const projecting = location.search.includes("projector");
const PAGE_SECONDS = 8;

/** @param {View} view @param {number} id */
function whereIs(view, id) {
  const tables = view.rounds.at(-1)?.tables ?? [];
  const index = tables.findIndex(({ members }) => members.includes(id));
  return {
    heat: tables[index],
    name: tables.length > 1 ? `table ${index + 1}` : "the final table",
  };
}

/** @param {Link} link @param {View} view @param {number} id */
function guest(link, view, id) {
  const { heat, name } = whereIs(view, id);
  const sideGame = async () =>
    (await link.send("side_game")) && location.assign(`/r/${link.latest?.side_games[id]}`);
  if (view.stage === "check-in")
    return [
      h("h2.big", "You're checked in"),
      h("p", "Keep this page open. It will tell you your table."),
    ];
  if (view.stage === "playing" && heat?.winner === id)
    return [h("h2.big", "You're through!"), h("p", "Your next table will show here.")];
  if (view.stage === "playing" && heat && !heat.winner)
    return [
      h("h2.big", `Go to ${name}`),
      h("a.button.primary", { href: `/r/${heat.code}` }, "Open my table"),
    ];
  return [
    h("h2.big", heat?.winner === id ? "You won!" : "Thanks for playing"),
    button("Play a side game", sideGame, { class: "primary" }),
  ];
}

/** @param {Link} link @param {View} view */
function arrival(link, view) {
  const join = (/** @type {string} */ name) => link.enter("join", { name });
  return [
    h("h2", "Who are you?"),
    namePicker(view.guests, ({ name }) => join(name)),
    view.rounds.length < 2 &&
      lineForm(view.guests.length ? "Not listed? Your name" : "Your name", "Join", join),
    h("a", { href: "?projector" }, "Just watch"),
  ];
}

/** @param {View} view */
function projector(view) {
  const seatsLeft =
    projecting &&
    view.rounds.length === 1 &&
    view.rounds[0].tables.some(({ status }) => status === "lobby");
  if (view.rounds.length)
    return [
      champion(view),
      bracket(view),
      seatsLeft && h("section.card.wide", h("h2", "Just arrived?"), invitation(view.code)),
    ];
  const here = view.guests.filter((each) => each.here);
  return [
    h("section.card.scan", h("h2", "Scan to check in"), invitation(view.code)),
    h(
      "section.card",
      h("h2", `${counted(here.length, "guest")} here`),
      h(
        "ol.winners",
        here.map(({ name }) => h("li", h("bdi", name))),
      ),
    ),
  ];
}

/** @param {Link} link @param {View} view */
function main(link, view) {
  const mine = me(link, view.guests);
  const news = [
    view.stage === "abandoned" && "This tournament has been abandoned. Entries are refunded.",
    view.stage !== "abandoned" && view.buy_in,
  ];
  return h(
    "main.columns",
    { class: projecting && "projected" },
    h(
      ".wide.banner",
      h("p", h("b", view.title), " ", news),
      view.raised && h("p.raised", view.raised),
    ),
    projecting
      ? projector(view)
      : link.isHost
        ? organiser(link, view)
        : [
            h(
              "section.card.wide",
              { "aria-live": mine ? "polite" : null },
              mine ? guest(link, view, mine.id) : arrival(link, view),
            ),
            mine && view.rounds.length > 0 && projector(view),
          ],
  );
}

/** @param {Link} link */
export function open(link) {
  link.follow((view) => {
    document.title = `${view.title} · Left Center Right`;
    noteRoom(view.code, { heading: view.title });
    const mine = me(link, view.guests);
    if (!link.isHost && !mine) link.member = null;
    const heat = mine && view.stage === "playing" && whereIs(view, mine.id).heat;
    if (heat && !heat.winner && !projecting) goOnce(heat.code);
    mount(() => frame(link, view.title, null, main(link, view)));
  });
  // Nobody can scroll a projector, so a long bracket turns its own pages.
  const turnPage = () =>
    scrollTo({
      top:
        scrollY + innerHeight >= document.body.scrollHeight - 8 ? 0 : scrollY + 0.8 * innerHeight,
    });
  const turning = projecting ? setInterval(turnPage, 1000 * PAGE_SECONDS) : 0;
  for (const sign of ["wheel", "touchmove", "keydown"])
    addEventListener(sign, () => clearInterval(turning));
}
