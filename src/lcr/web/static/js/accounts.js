// The accounts of a table or a tournament, and spreadsheets to take away.

import { answer } from "./answers.js";
import { fetched } from "./api.js";
import { dataTable } from "./chart.js";
import { h } from "./dom.js";
import { button, toast } from "./parts.js";

/** @import {Link} from "./link.js" */

/** @param {Link<any>} link @param {string} file */
async function download(link, file) {
  try {
    const content = await fetched(`/api/rooms/${link.code}/sheets/${file}`, { token: link.token });
    const href = URL.createObjectURL(content);
    Object.assign(document.createElement("a"), {
      href,
      download: `lcr-${link.code}-${file}`,
    }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60000);
  } catch (error) {
    toast(/** @type {Error} */ (error).message);
  }
}

/** @param {Link<any>} link @param {string} sheet @param {string} title */
export const downloads = (link, sheet, title) =>
  h(
    ".row.downloads",
    h("span", title),
    [
      ["xlsx", "Excel"],
      ["csv", "CSV"],
    ].map(([kind, label]) =>
      button(label, () => download(link, `${sheet}.${kind}`), {
        "aria-label": `${title}: ${label}`,
      }),
    ),
  );

/** @param {Link<any>} link @returns {import("./api.js").Schemas["Accounts"] | undefined} */
export const accountsOf = (link) =>
  answer(`${link.path}/accounts`, { token: link.token }, link.latest.version).value;

/** @param {Link<any>} link */
export function accounts(link) {
  const found = accountsOf(link);
  return [
    found &&
      h(
        ".scroller",
        { tabindex: 0, role: "group", "aria-label": "To settle" },
        h(
          "ul.notes",
          found.settlement.map((line) => h("li", line)),
        ),
      ),
    found &&
      found.balances.length > 0 &&
      h(
        "details",
        h("summary", "Gains and losses"),
        dataTable(["Name", "Net"], found.balances, "Gains and losses"),
      ),
    link.isHost && downloads(link, "treasurer", "Treasurer's sheet"),
    h("small", "These are accounts only. lcr never moves money."),
  ];
}
