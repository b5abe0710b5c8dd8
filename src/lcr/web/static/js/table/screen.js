// A table on this device: what it shows, and what its taps and keys do.

import { accounts } from "../accounts.js";
import { request } from "../api.js";
import { h, mount, redraw } from "../dom.js";
import { frame } from "../frame.js";
import { noteRoom, recall, remember } from "../memory.js";
import { button, iconButton, openDialog, toast } from "../parts.js";
import { announce, isOn, play, repeat, say, turn } from "../voice.js";
import { sideGame, wayBack } from "./belonging.js";
import { inSeries, scoreboard } from "./series.js";
import { openStory } from "./chances.js";
import { dock, entersDice, mainAction, tapFace } from "./dock.js";
import { lessonPanel } from "./lesson.js";
import { joining, lobby } from "./lobby.js";
import { menu } from "./menu.js";
import { Show } from "./motion.js";
import { playerList } from "./players.js";
import { stage } from "./stage.js";

/** @import {Link} from "../link.js" */
/** @typedef {import("../api.js").Schemas["TableView"]} View */

export class Table {
  /** @type {import("./history.js").Replay | null} */ replay = null;
  /** @type {[string, string] | null} */ hint = null;
  /** @type {Set<string>} */ hinted = new Set();
  /** @type {Map<number, import("../api.js").Schemas["Chances"]>} */ forecasts = new Map();
  leaving = 0;
  wholeTable = innerWidth >= 900;

  /** @param {Link<View>} link @param {View} view */
  constructor(link, view) {
    this.link = link;
    this.show = new Show(view, (before, after) => this.settled(before, after));
    this.show.pace = view.pace;
    link.onAside = (chances) => {
      for (const version of this.forecasts.keys())
        if (version < this.view.version) this.forecasts.delete(version);
      this.forecasts.set(chances.version, chances);
      redraw();
    };
    link.onPoll = () => {
      const { live_chances, status, version } = link.latest ?? view;
      if (live_chances && status !== "lobby" && !this.forecasts.has(version))
        request(`${link.path}/chances`).then(link.onAside, () => {});
    };
    this.settled({ ...view, events: [], awaited: [], players: [], seats: [] }, view);
  }

  /** The view on the screen, which is what a tap is an answer to. */
  get view() {
    return this.show.scene;
  }

  /** This phone's own player. */
  get mine() {
    const { queue, seats } = this.view;
    return [...queue, ...seats].find(
      ({ id, device }) => id === this.link.member && device === "phone",
    );
  }

  get seat() {
    return (
      (this.mine && this.view.seats.findIndex(({ id }) => id === this.link.member) + 1) || null
    );
  }

  /** Only ever those of the very position on the screen. */
  get chances() {
    return this.show.acting || this.view.status === "finished"
      ? undefined
      : this.forecasts.get(this.view.version);
  }

  /** Whether this device may start the game and set how it plays. */
  get steward() {
    if (!this.link.isHost && this.view.lesson?.held && this.view.status !== "playing") return false;
    return (
      this.link.isHost ||
      (!!this.view.parent && this.view.seats.some(({ id }) => id === this.link.member))
    );
  }

  /** Whether this device acts for everyone. */
  get runs() {
    return this.link.isHost || (this.steward && this.view.shared);
  }

  get mayAct() {
    const { status, awaited, turn, seats } = this.view;
    if (
      status === "playing" &&
      this.steward &&
      turn &&
      awaited.length &&
      seats[turn - 1].device !== "phone"
    )
      return true;
    return (
      status === "playing" && (this.runs ? awaited.length > 0 : awaited.includes(this.seat ?? 0))
    );
  }

  get occupied() {
    return this.show.busy || this.link.sending > 0;
  }

  get inHand() {
    return (
      !this.wholeTable &&
      !this.runs &&
      !!this.seat &&
      this.view.states[this.seat - 1] !== "left" &&
      !this.view.winning_seat
    );
  }

  /** @param {string} type @param {object} [needs] */
  act(type, needs) {
    if (!this.occupied) this.link.send(type, needs, this.view.version);
  }

  /** @param {boolean} on */
  watch(on) {
    remember("watching", on && this.link.code);
    this.wantsSeat = !on;
  }

  /** @param {View} before @param {View} view */
  settled(before, view) {
    const { link } = this;
    if (
      view.parent &&
      link.member &&
      !view.seats.some(({ id, device }) => id === link.member && device !== "host") &&
      before.seats.some(({ id, device }) => id === link.member && device === "phone")
    )
      location.assign(`/r/${view.parent}`);
    const released = [...view.seats, ...view.queue].some(
      ({ id, device }) => id === link.member && device === "open",
    );
    const dropped =
      before.seats.some(({ id }) => id === link.member) && view.status === "lobby" && !this.mine;
    if (released || dropped) {
      link.member = null;
      setTimeout(toast, 0, "This phone no longer has a seat. You can take one again.");
    }
    this.show.pace = view.pace;
    const news = view.events.filter(({ n }) => n > (before.events.at(-1)?.n ?? 0)).at(-1);
    const yours = !link.isHost && this.mayAct;
    if (news && view.status !== "lobby") {
      announce(view.status === "finished" ? news.text : `${news.text} ${view.prompt}`);
      this.hint = news.hint && !this.hinted.has(news.hint[0]) ? news.hint : null;
      if (this.hint) this.hinted.add(this.hint[0]);
      if (yours) play("yours");
      if (yours && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(80);
    } else if (view.status !== before.status) {
      say(
        { lobby: "Back in the lobby.", paused: "The game is paused." }[
          /** @type {string} */ (view.status)
        ] ?? view.prompt,
      );
    }
    document.title = `${yours ? "Your turn · " : ""}${view.code} · Left Center Right`;
    const done =
      view.parent &&
      !link.isHost &&
      (view.closed || (view.status === "finished" && !view.side && link.topKind === "tournament"));
    clearTimeout(this.leaving);
    if (done && link.member)
      this.leaving = setTimeout(
        () => location.assign(`/r/${view.parent}`),
        view.closed ? 1500 : 8000,
      );
    if (!view.parent && `${view.players}` !== `${before.players}`)
      noteRoom(view.code, { heading: view.players.slice(0, 5).join(", ") });
  }

  /** Buttons that stand beside the big one. */
  extras() {
    const { view, link, mine } = this;
    const story = button("How it went", () => openStory(`${link.path}/games/${view.game}`));
    if (view.parent && view.status === "finished")
      return view.side || view.lesson ? wayBack(this) : [story, sideGame(this)];
    if (view.ledger && view.status === "finished")
      return [
        button("Settle up", () => openDialog("Settle up", () => accounts(link))),
        link.isHost && !inSeries(view) && button("Seats and rules", () => link.send("abandon")),
      ];
    if (inSeries(view) && view.status === "finished") return story;
    if (link.isHost)
      return (
        view.status === "finished" && [story, button("Seats and rules", () => link.send("abandon"))]
      );
    if (view.status === "finished" && mine?.state !== "left") return story;
    if (mine?.state === "waiting")
      return h("p.aside-note", view.series ? "You sit this game out." : "You're in the next game.");
    if (mine?.state === "left")
      return button("Join the next game", () => link.enter("join", { name: mine.name }));
    return (
      mine &&
      mine.state !== "present" &&
      view.status !== "finished" &&
      button("I'm back", () => link.send("back", { player: mine.id }), { class: "primary" })
    );
  }

  tools() {
    const { view, link } = this;
    const hosting = link.isHost && view.status !== "lobby";
    return [
      (hosting || (this.steward && view.real_dice)) &&
        view.can_undo &&
        iconButton("undo", "Undo", () => this.act("undo"), { key: "undo" }),
      hosting &&
        view.status === "playing" &&
        iconButton("pause", "Pause", () => link.send("pause"), { key: "pause" }),
      hosting &&
        iconButton("people", "Players", () => openDialog("Players", () => playerList(this)), {
          key: "players",
        }),
      iconButton(isOn("sound") ? "sound" : "mute", "Sound", () => turn("sound", !isOn("sound")), {
        key: "sound",
        "aria-pressed": isOn("sound"),
        class: ["round", hosting && "if-wide"],
      }),
      iconButton("menu", "Menu", () => openDialog("Menu", () => menu(this)), { key: "menu" }),
    ];
  }

  main() {
    const { view, link, show, seat } = this;
    if (this.replay) return this.replay.draw();
    if (view.closed)
      return h("main.card.lone", h("h2", view.title), h("p", view.closed), wayBack(this));
    if (
      !view.parent &&
      !link.isHost &&
      !this.mine &&
      (this.wantsSeat || recall("watching") !== link.code)
    )
      return joining(this);
    if (view.status === "lobby") return lobby(this);
    const only =
      this.inHand && seat ? [...new Set([seat, ...view.neighbours[seat - 1]])] : undefined;
    const active = view.status === "finished" ? [] : view.turn ? [view.turn] : view.awaited;
    const { dice, tumbling } = show;
    const seatProps = (/** @type {number} */ choice) =>
      this.mayAct && view.choices.includes(choice)
        ? { "data-target": true, onclick: () => this.act("choose", { choice }) }
        : {};
    return h(
      "main.playing",
      { key: "playing" },
      stage({
        scene: view,
        sitters: view.seats,
        dice,
        tumbling,
        active,
        only,
        centre: view.series && view.status === "finished" ? scoreboard(view.series) : undefined,
        seatProps,
        chances: this.chances,
        mine: seat,
      }),
      lessonPanel(this),
      dock(this),
    );
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const target = /** @type {Element} */ (event.target);
    if (
      event.ctrlKey ||
      event.metaKey ||
      event.altKey ||
      event.repeat ||
      target.closest("input, select, textarea, dialog")
    )
      return;
    const key = event.key.toUpperCase();
    const playing = !this.replay && this.view.status !== "lobby";
    if (key === "T") repeat();
    else if (key === "S" && playing) say(`${this.view.standings} ${this.view.prompt}`);
    else if (key === "M") turn("sound", !isOn("sound"));
    else if (key === " " && playing && !target.closest("button, a, summary"))
      mainAction(this)[1]?.();
    else if (playing && entersDice(this) && /^([LCRW.]|BACKSPACE)$/.test(key))
      tapFace(this, key.length > 1 ? undefined : key);
    else return;
    event.preventDefault();
    redraw();
  }

  draw() {
    const { title, series, status, headline, raised } = this.view;
    const parts = [title, status !== "finished" && series?.outlook, headline, raised];
    return frame(this.link, parts.filter(Boolean).join(" · "), this.tools(), this.main());
  }
}

/** @param {Link<View>} link */
export function open(link) {
  /** @type {Table | undefined} */
  let table;
  addEventListener("keydown", (event) => table?.press(event));
  link.follow((view) => {
    if (table) return void table.show.add(view);
    const made = (table = new Table(link, view));
    mount(() => made.draw());
  });
}
