// The teacher's page: the register, the choice of lesson, and every table.

import { downloads } from "../accounts.js";
import { answer } from "../answers.js";
import { dataTable, percent } from "../chart.js";
import { h, then } from "../dom.js";
import { hostingButtons } from "../frame.js";
import { findable, projectorLink } from "../hall.js";
import { diceChoices } from "../house-rules.js";
import { invitation } from "../invite.js";
import {
  button,
  confirmThat,
  counted,
  field,
  iconButton,
  lineForm,
  select,
  toggle,
} from "../parts.js";
import { findings } from "./findings.js";
import { paperForm } from "./paper.js";
import { tables } from "./tables.js";

/** @typedef {import("./findings.js").View} View */
/** @typedef {import("../link.js").Link<View>} Link */

export const ACTIVITIES = {
  probability: [
    "Probability",
    "Predict, play, then compare the whole class's dice with the true chances.",
  ],
  fractions: ["Fractions", "Each turn as fractions of the start and of all the chips."],
  data: ["Data", "Charts of every game, and the class's results against the exact values."],
  reward: ["Reward game", "Tap a name for each correct answer. Those chips start the game."],
};
const plan = { dice: "LRC...", older: false, answer_first: false, one_table: false };

/** @param {Link} link */
function chooser(link) {
  /** @param {string} activity */
  const begin = (activity) =>
    link.send("begin", { ...plan, activity, one_table: plan.one_table && activity === "reward" });
  /** @param {"older" | "answer_first" | "one_table"} key @param {string} label */
  const option = (key, label) => toggle(label, plan[key], (on) => (plan[key] = on));
  /** @type {Record<string, any>} */
  const options = {
    fractions: [
      option("older", "Decimals and percentages"),
      option("answer_first", "Pupils answer first"),
    ],
    reward: option("one_table", "The whole class at one table"),
  };
  return h(
    "section.card",
    h("h2", "Choose a lesson"),
    field(
      "Dice",
      select(diceChoices, plan.dice, (dice) => (plan.dice = dice)),
    ),
    Object.entries(ACTIVITIES).map(([activity, [title, line]]) =>
      h(
        ".plan",
        { role: "group", "aria-label": title },
        button(h("span", h("b", title), h("small", line)), () => begin(activity), {
          class: "person activity",
        }),
        options[activity],
      ),
    ),
  );
}

/** @param {Link} link @param {View} view */
function register(link, view) {
  /** @param {import("../hall.js").Member} pupil */
  const row = ({ id: player, name, here, claimed }) => [
    h("span.who", h("bdi", name)),
    claimed &&
      button("Release", () => link.send("release", { player }), {
        "aria-label": `Release ${name}`,
      }),
    button(here ? "✓ Here" : "Absent", () => link.send("mark", { player, here: !here }), {
      class: "tick",
      "aria-pressed": here,
      "aria-label": `${name}: Here`,
    }),
    iconButton("close", `Remove ${name}`, () =>
      confirmThat(`${name} comes off the class list.`, "Remove", () =>
        link.send("remove", { player }),
      ),
    ),
  ];
  return h(
    "section.card",
    h(
      "h2",
      `${view.pupils.filter(({ here }) => here).length} of ${counted(view.pupils.length, "pupil")} here`,
    ),
    findable(view.pupils, row, "people"),
    lineForm("Add a pupil", "Add", (name) => link.send("add_pupils", { names: [name] })),
  );
}

let showChances = false;

/** @param {Link} link @param {View} view */
function rewards(link, view) {
  const here = view.pupils.filter((pupil) => pupil.here);
  const tiles = here.map(({ id: player, name, answers, chips }) =>
    h(
      "li",
      { key: player },
      button(
        h(
          "span",
          h("b", h("bdi", name)),
          h("small", `${answers} right · ${counted(chips, "chip")}`),
        ),
        () => link.send("reward", { player }),
        { class: "person" },
      ),
      iconButton("undo", `Take one back from ${name}`, () =>
        link.send("reward", { player, correct: false }),
      ),
    ),
  );
  /** @param {"base" | "most"} key @param {string} label */
  const box = (key, label) =>
    field(
      label,
      h("input", {
        type: "number",
        min: 1,
        max: 50,
        value: view[key],
        onchange: (/** @type {any} */ event) =>
          link.send("set_reward", {
            base: view.base,
            most: view.most,
            [key]: Number(event.target.value),
          }),
      }),
    );
  /** @type {import("../api.js").Schemas["Prospect"][] | undefined} */
  const found = showChances
    ? answer(`${link.path}/prospects`, { token: link.token }, [
        view.tables.map(({ members }) => members),
        here.map(({ chips }) => chips),
      ]).value
    : undefined;
  const rows = found?.map(({ id, chance, fair }) => {
    const pupil = view.pupils.find((each) => each.id === id);
    return [pupil?.name ?? "", pupil?.chips ?? 0, percent(chance), percent(fair)];
  });
  return h(
    "section.card.wide",
    h("h2", "Tap a name for each correct answer"),
    view.tables.some(({ status }) => status !== "lobby") &&
      h("p", "A game keeps the chips that it began with. New ones count from the next game."),
    h("ul.pick.tiles", tiles),
    h(".counts", box("base", "Everyone starts with"), box("most", "And at most")),
    toggle(
      "Show each pupil's chances",
      showChances,
      (on) => (showChances = on),
      "On this screen only. Keep it off the projector.",
    ),
    found &&
      rows && [
        dataTable(["Pupil", "Chips", "Chance", "With equal chips"], rows, "Chances"),
        h(
          "small",
          `Simulated, to within ${percent(Math.max(...found.map(({ margin }) => margin)))}.`,
        ),
      ],
  );
}

/** @param {Link} link @param {View} view */
function controls(link, view) {
  const { lesson, paused, compared } = view;
  const onScreen = view.tables.filter(({ status, handed_in }) => status !== "lobby" || !handed_in);
  const any = (/** @type {string[]} */ ...states) =>
    onScreen.some(({ status }) => states.includes(status));
  const finish = () =>
    confirmThat("Every game under way is played to its end at once.", "Finish", () =>
      link.send("finish_begun"),
    );
  const end = () =>
    confirmThat(
      "This lesson's games are deleted, so download what you need first. The class list is kept.",
      "End",
      () => link.send("end"),
    );
  return h(
    ".wide.row",
    any("lobby") && button("Start all tables", () => link.send("start_all")),
    any("finished") && button("Play again", () => link.send("play_again")),
    button(paused ? "Resume all" : "Pause all", () => link.send("pause_all", { paused: !paused })),
    button("Finish now", finish, { disabled: !any("playing", "paused") }),
    lesson?.activity === "probability" &&
      button(compared ? "Hide the answers" : "Compare", () =>
        link.send("compare", { shown: !compared }),
      ),
    projectorLink(view),
    button("End the lesson", end),
  );
}

/** @param {Link} link @param {View} view */
export function teacher(link, view) {
  const { lesson } = view;
  /** @type {Parameters<typeof findings>[1]} */
  const hands = ({ question }, option) =>
    h("input", {
      type: "number",
      min: 0,
      placeholder: "hands",
      "aria-label": `Hands up for ${option}: ${question.text}`,
      onchange: then(({ target }) =>
        link.send("count_hands", { question: question.id, option, hands: Number(target.value) }),
      ),
    });
  /** @type {[string, string][]} */
  const played = view.tables.flatMap(({ code, status }, index) =>
    status === "finished" ? [[code, `Table ${index + 1}'s last game`]] : [],
  );
  const found = Object.values(findings(view, hands));
  return [
    lesson && [
      controls(link, view),
      lesson.activity === "reward" && rewards(link, view),
      tables(view, link),
      found,
    ],
    h(
      ".aside",
      { key: "aside" },
      !lesson && chooser(link),
      lesson &&
        h(
          "section.card",
          h("h2", "Downloads"),
          downloads(link, "turns", "Chips by turn"),
          downloads(link, "games", "Games"),
          downloads(link, "faces", "Faces"),
        ),
      h(
        "section.card",
        h("h2", "Pupils join here"),
        invitation(view.code),
        !lesson && projectorLink(view),
      ),
      h("section.card", h("h2", "On paper"), paperForm(played)),
      h("section.card", hostingButtons(link, "class")),
    ),
    register(link, view),
  ];
}
