// Past games: listed, replayed, downloaded and deleted.

import { request } from "../api.js";
import { h, redraw, sleep } from "../dom.js";
import {
  button,
  closeDialogs,
  confirmThat,
  counted,
  icon,
  openDialog,
  toast,
  when,
} from "../parts.js";
import { announce } from "../voice.js";
import { openStory } from "./chances.js";
import { Show } from "./motion.js";
import { stage } from "./stage.js";

/** @import {Table} from "./screen.js" */
/** @import {Schemas} from "../api.js" */

/** @param {Table} table */
export async function openHistory(table) {
  const { link } = table;
  /** @type {Schemas["PastGame"][]} */
  const games = await request(`${link.path}/games`).catch((error) => toast(error.message));
  /** @param {Schemas["PastGame"]} game */
  const row = ({ number, winner, players, rolls, ended }) => {
    const path = `${link.path}/games/${number}`;
    const forget = () =>
      confirmThat(`Game ${number} and its record will be gone.`, "Delete", () =>
        link.send("forget_game", { number }),
      );
    return h(
      "li",
      h(
        "p",
        h("b", `Game ${number}: ${winner ?? "nobody"} won`),
        h(
          "small",
          `${counted(players.length, "player")} · ${counted(rolls, "roll")} · ${when(ended)}`,
        ),
      ),
      h(
        ".row",
        button("Replay", () => Replay.open(table, path).catch((error) => toast(error.message))),
        button("Chances", () => openStory(path)),
        h(
          "a.button",
          { href: `${path}/record`, download: `lcr-${link.code}-${number}.json` },
          "Download",
        ),
        link.isHost && button("Delete", forget, { class: "danger" }),
      ),
    );
  };
  if (games)
    openDialog("Past games", () =>
      games.length ? h("ul.games", games.map(row)) : h("p", "No game has been finished here yet."),
    );
}

export class Replay {
  at = 0;
  running = false;

  /** @param {Table} table @param {string} path */
  static async open(table, path) {
    table.replay = new Replay(table, path, await request(`${path}/replay`));
    closeDialogs();
    table.replay.run();
  }

  /** @param {Table} table @param {string} path @param {Schemas["Replay"]} first */
  constructor(table, path, first) {
    this.table = table;
    this.path = path;
    this.total = first.total;
    this.scenes = first.scenes;
    this.show = new Show(first.scenes[0], (_, scene) => announce(scene.events[0].text));
    const known = table.view.seats;
    this.sitters = first.scenes[0].players.map((name, index) => {
      const { id, device } = known.find((seat) => seat.name === name) ?? { id: 1000 + index };
      return { id, device, name };
    });
  }

  /** @param {number} at */
  async go(at) {
    this.at = at;
    if (!this.scenes[at]) {
      const { scenes } = await request(`${this.path}/replay?start=${at}`);
      scenes.forEach(
        (/** @type {Schemas["Scene"]} */ scene, /** @type {number} */ n) =>
          (this.scenes[at + n] = scene),
      );
    }
    await this.show.add(this.scenes[at]);
  }

  async run() {
    const turn = (this.runner = {});
    this.running = true;
    if (this.at === this.total - 1) await this.go(0);
    redraw();
    for (;;) {
      await sleep(700);
      if (!this.running || this.runner !== turn || this.table.replay !== this) return;
      await this.go(this.at + 1);
      this.running &&= this.at < this.total - 1;
      redraw();
    }
  }

  draw() {
    const { scene, dice, tumbling, caption } = this.show;
    const oninput = (/** @type {any} */ event) => {
      this.running = false;
      this.go(Number(event.target.value));
    };
    return h(
      "main.playing",
      stage({
        scene,
        dice,
        tumbling,
        sitters: this.sitters,
        active: scene.turn ? [scene.turn] : [],
      }),
      h(
        "section.dock",
        { "aria-label": "Replay" },
        h(
          ".words",
          h("p.caption", caption),
          h("input", {
            type: "range",
            max: this.total - 1,
            value: this.at,
            oninput,
            "aria-label": "Moment in the game",
          }),
        ),
        h(
          ".deeds",
          this.running
            ? button([icon("pause"), "Pause"], () => (this.running = false))
            : button([icon("play"), "Play"], () => this.run()),
          button("Back to the table", () => (this.table.replay = null)),
        ),
      ),
    );
  }
}
