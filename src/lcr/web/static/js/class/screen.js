// A class on this device: the teacher's page, a pupil's, or the projector.

import { h, mount } from "../dom.js";
import { frame } from "../frame.js";
import { goOnce, me, namePicker } from "../hall.js";
import { noteRoom } from "../memory.js";
import { button } from "../parts.js";
import { findings, oneDie } from "./findings.js";
import { projector, turnSlide } from "./projector.js";
import { ACTIVITIES, teacher } from "./teacher.js";

/** @typedef {import("./findings.js").View} View */
/** @typedef {import("../link.js").Link<View>} Link */

const projecting = location.search.includes("projector");

/** @param {View} view @param {number} id */
function errand(view, id) {
  const predicted = view.pupils.find((each) => each.id === id)?.predicted ?? [];
  const number = view.tables.findIndex(({ members }) => members.includes(id)) + 1;
  const poll = view.compared
    ? undefined
    : view.polls.find(({ question }) => !predicted.includes(question.id));
  return { number, table: view.tables[number - 1], question: poll?.question };
}

/** @param {Link} link @param {View} view @param {import("../hall.js").Member} pupil */
function pupilPage(link, view, { id, name }) {
  const { number, table, question } = errand(view, id);
  const predict = (/** @type {string} */ option) =>
    link.sending || link.send("predict", { question: question?.id, option });
  const task = question
    ? [
        h("p", "First, make a prediction."),
        oneDie(view),
        h("h2.big", question.text),
        h(
          ".row.options",
          question.options.map((option) =>
            button(option, () => predict(option), {
              key: question.id + option,
              "aria-disabled": link.sending > 0,
            }),
          ),
        ),
      ]
    : table
      ? [
          h("h2.big", `You're at table ${number}`),
          h("a.button.primary", { href: `/r/${table.code}` }, "Open my table"),
        ]
      : [h("h2.big", "Hello, ", h("bdi", name)), h("p", "Wait here for your teacher.")];
  return [
    h(
      "section.card.wide",
      { "aria-live": "polite" },
      task,
      button(`I'm not ${name}`, () => link.send("release", { player: id }), { class: "quiet" }),
    ),
    !question && Object.values(findings(view)),
  ];
}

/** @param {Link} link @param {View} view */
function main(link, view) {
  const mine = me(link, view.pupils);
  const activity = view.lesson && ACTIVITIES[view.lesson.activity][0];
  const board = projecting ? projector(view) : null;
  const content = () => {
    if (board) return board.slide;
    if (link.isHost) return teacher(link, view);
    if (mine) return pupilPage(link, view, mine);
    return h(
      "section.card.wide",
      h("h2", "Pick your own name"),
      namePicker(view.pupils, ({ id }) => link.enter("claim", { player: id })),
    );
  };
  return h(
    "main.columns.class",
    { class: projecting && "projected board" },
    h(
      ".wide.banner",
      h("p", h("b", view.title), " ", activity),
      view.paused && h("p.raised", "Paused"),
      board?.tabs,
    ),
    content(),
  );
}

/** @param {Link} link */
export function open(link) {
  if (projecting) addEventListener("keydown", turnSlide);
  link.follow((view) => {
    document.title = `${view.title} · Left Center Right`;
    noteRoom(view.code, { heading: view.title });
    const mine = me(link, view.pupils);
    if (!link.isHost && !mine) link.member = null;
    const { table, question } = mine ? errand(view, mine.id) : {};
    if (table && !question && !projecting) goOnce(table.code);
    mount(() => frame(link, view.title, null, main(link, view)));
  });
}
