// What surrounds every room's page: the top bar, the connection's state, and the host's links.

import { randomToken, request } from "./api.js";
import { h } from "./dom.js";
import { invitation, qrCode, reach } from "./invite.js";
import { noteRoom } from "./memory.js";
import { button, confirmThat, openDialog, overlays, toast } from "./parts.js";

/** @import {Link} from "./link.js" */

export const logo = () =>
  h(
    "span.logo",
    { "aria-hidden": true },
    [..."LCR"].map((face) => h("span.die", { "data-face": face }, face)),
  );

const homeLink = () => h("a.home", { href: "/", "aria-label": "Left Center Right: home" }, logo());

/** A page with nothing but a message. @param {string} title @param {string} text */
export const deadEnd = (title, text) => [
  h("main.card.lone", logo(), h("h1", title), h("p", text), h("a.button", { href: "/" }, "Home")),
];

/** @param {Link<any>} link @param {string} title @param {any} tools @param {import("./dom.js").Tree} main */
export function frame(link, title, tools, main) {
  if (link.health === "gone" && link.latest?.parent) location.replace(`/r/${link.latest.parent}`);
  if (link.health === "gone")
    return deadEnd(
      "This has been deleted",
      "The host has removed it, or it lay unused for too long.",
    );
  const code = link.latest?.parent ?? link.code;
  const invite = () => openDialog("Invite", () => invitation(code));
  const snag = link.health === "lost" ? "Connection lost." : link.snag;
  return [
    h(
      "header.bar",
      homeLink(),
      h("h1", { title }, title),
      button(code, invite, { class: "code-tag", "aria-label": `Invite with code ${code}` }),
      tools,
    ),
    h(".lost", { role: "status" }, snag && `${snag} Trying again…`),
    main,
    ...overlays(),
  ];
}

/** @param {Link<any>} link */
async function shareHosting(link) {
  const token = randomToken();
  if (!(await link.send("add_host", { token }))) return;
  openDialog("Host from another device", () => {
    const address = `${reach()?.addresses[0] ?? location.origin}/r/${link.code}#host=${token}`;
    return [
      h("p", "Whoever opens this link becomes a host, so keep it off the big screen."),
      reach()?.addresses.length
        ? qrCode(address, "QR code of the host's link")
        : h("p", "For another device, let phones join first."),
      h("input", {
        readonly: true,
        value: address,
        "aria-label": "Host's link",
        onfocus: (/** @type {any} */ e) => e.target.select(),
      }),
    ];
  });
}

/** @param {Link<any>} link @param {string} what */
export function hostingButtons(link, what) {
  const remove = async () => {
    try {
      await request(`/api/rooms/${link.code}`, { method: "DELETE", token: link.token });
      noteRoom(link.code, null);
      location.assign("/");
    } catch (error) {
      toast(/** @type {Error} */ (error).message);
    }
  };
  const question = `This deletes the ${what}, its names and all its games, for everyone.`;
  return [
    button("Host from another device", () => shareHosting(link)),
    button(`Delete this ${what}`, () => confirmThat(question, "Delete", remove), {
      class: "danger",
    }),
  ];
}

/** A page that belongs to no room. @param {string} title @param {import("./dom.js").Tree} main */
export const plainPage = (title, main) => [
  h("header.bar", homeLink(), h("h1.kept", title)),
  main,
  ...overlays(),
];
