// The organiser's desk: the door, the tables and the money.

import { accounts, accountsOf, downloads } from "../accounts.js";
import { h } from "../dom.js";
import { hostingButtons } from "../frame.js";
import { findable, projectorLink } from "../hall.js";
import { invitation } from "../invite.js";
import {
  avatar,
  button,
  closeDialog,
  confirmThat,
  counted,
  iconButton,
  lineForm,
  openDialog,
} from "../parts.js";
import { RosterPicker } from "../roster.js";
import { bracket, champion, namesById } from "./bracket.js";
import { plan, termsForm } from "./terms.js";

/** @typedef {import("./bracket.js").View} View */
/** @typedef {import("../link.js").Link<View>} Link */

/** @type {number[]} */
let paid = [];

/** @param {Link} link */
function addList(link) {
  const picker = new RosterPicker();
  const add = async () => (await picker.sendTo(link, "add_guests")) && closeDialog();
  openDialog("Add a list", () => [
    picker.draw(),
    button("Add these guests", add, {
      class: "primary",
      disabled: picker.reading || !picker.names.length,
    }),
  ]);
}

/** @param {Link} link @param {View} view */
function editTerms(link, { title, fee, house_rules }) {
  const terms = { title, fee, rules: { ...house_rules } };
  const save = async () => (await link.send("set_rules", terms)) && closeDialog();
  openDialog("The event", () => [termsForm(terms), button("Save", save, { class: "primary" })]);
}

/** @param {Link} link @param {View} view */
function door(link, view) {
  paid = (view.buy_in && accountsOf(link)?.paid) || paid;
  /** @param {import("../hall.js").Member} guest */
  const row = ({ id: player, name, here, claimed }) => {
    /** @param {string} label @param {boolean} on @param {() => unknown} flip */
    const tick = (label, on, flip) =>
      button(`${on ? "✓ " : ""}${label}`, flip, {
        class: "tick",
        "aria-pressed": on,
        "aria-label": `${name}: ${label}`,
      });
    const act = (/** @type {string} */ type) => async () =>
      (await link.send(type, { player })) && closeDialog();
    const more = () =>
      openDialog(name, () => [
        claimed && button("Release the name from its phone", act("release")),
        button("Remove from the list", act("remove"), { class: "danger" }),
      ]);
    return [
      h("span.who", h("bdi", name), claimed && h("small", "on a phone")),
      tick("Here", here, () => link.send("check_in", { player, here: !here })),
      view.buy_in &&
        tick("Paid", paid.includes(player), () =>
          link.send("mark_paid", { player, paid: !paid.includes(player) }),
        ),
      iconButton("menu", `${name}: more`, more),
    ];
  };
  const before = view.stage === "check-in";
  return h(
    "section.card",
    h(
      "h2",
      `${view.guests.filter(({ here }) => here).length} of ${counted(view.guests.length, "guest")} checked in`,
    ),
    view.rounds.length < 2 &&
      lineForm(before ? "Add a walk-in" : "Seat a latecomer", "Add", (name) =>
        link.send("add_guests", { names: [name], here: true }),
      ),
    before &&
      h(
        ".row",
        button("Check everyone in", () => link.send("check_in")),
        button("Add a list", () => addList(link)),
      ),
    findable(view.guests, row, "people"),
  );
}

/** @param {Link} link @param {View} view */
function tableActions(link, view) {
  const names = namesById(view);
  return (
    /** @type {import("./bracket.js").Heat} */ { code: table, members, winner },
    /** @type {number} */ number,
  ) => {
    const pick = (/** @type {number} */ id) =>
      button(
        [avatar({ id }), names.get(id)],
        async () => (await link.send("report", { table, winner: id })) && closeDialog(),
        { class: "person" },
      );
    const finish = () =>
      confirmThat(`Table ${number} is played to its end at once, with lcr's dice.`, "Finish", () =>
        link.send("finish", { table }),
      );
    return h(
      ".row",
      button(winner ? "Correct" : "Report", () =>
        openDialog(`Who won table ${number}?`, () => members.map(pick)),
      ),
      !winner && [h("a.button", { href: `/r/${table}` }, "Open"), button("Finish", finish)],
    );
  };
}

/** @param {Link} link @param {View} view */
function nextStep(link, view) {
  const here = view.guests.filter((guest) => guest.here).length;
  const missing = view.guests.length - here;
  const draw = () => link.send("draw");
  if (view.stage === "check-in") {
    const question = `${counted(missing, "guest is", "guests are")} not checked in, and will have no seat. A latecomer can still join a table that has not begun.`;
    return [
      plan(view.house_rules, here > 1 ? here : view.guests.length),
      button("Change the event or its rules", () => editTerms(link, view)),
      button(
        `Draw the tables for ${here}`,
        () => (missing ? confirmThat(question, "Draw", draw) : draw()),
        { class: "primary" },
      ),
    ];
  }
  if (view.stage !== "playing") return null;
  const finishAll = () =>
    confirmThat("Every table without a winner is played to its end at once.", "Finish all", () =>
      link.send("finish"),
    );
  return view.rounds[view.rounds.length - 1].tables.every(({ winner }) => winner)
    ? button(
        "Begin the next round",
        () =>
          confirmThat("After this, the results of this round cannot be corrected.", "Begin", draw),
        { class: "primary" },
      )
    : button("Finish all tables", finishAll);
}

/** @param {Link} link @param {View} view */
export function organiser(link, view) {
  const abandon = () =>
    confirmThat("All tables stop, and every entry is refunded.", "Abandon", () =>
      link.send("abandon"),
    );
  const running = ["check-in", "playing"].includes(view.stage);
  return [
    champion(view),
    view.rounds.length > 0 && view.stage !== "abandoned" && bracket(view, tableActions(link, view)),
    h(
      ".aside",
      h(
        "section.card",
        h("h2", view.headline),
        nextStep(link, view),
        h(
          ".row",
          projectorLink(view),
          h("a.button", { href: `/r/${view.code}/cards`, target: "_blank" }, "Table cards"),
        ),
        view.rounds.length > 0 && downloads(link, "results", "Results"),
      ),
      view.stage === "check-in" &&
        h(
          "section.card",
          h("h2", "Guests join here"),
          invitation(view.code, !view.guests.some(({ claimed }) => claimed)),
        ),
      view.buy_in && h("section.card", h("h2", "Money"), accounts(link)),
      h(
        "section.card",
        running && button("Abandon the tournament", abandon),
        hostingButtons(link, "tournament"),
      ),
    ),
    door(link, view),
  ];
}
