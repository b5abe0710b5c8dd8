// A tournament's table cards, which are a document of their own, made for printing.

import { requestBlob } from "../api.js";
import { mount } from "../dom.js";
import { messagePage } from "../frame.js";
import { t } from "../messages.js";
import { here, onLeave } from "../page.js";

const STATIC = encodeURIComponent(new URL("../..", import.meta.url).pathname.slice(0, -1));

export async function showCards() {
  const code = here().pathname.split("/")[2];
  try {
    const html = await requestBlob(`/api/tournaments/${code}/cards?static=${STATIC}`);
    const cards = new DOMParser().parseFromString(await html.text(), "text/html");
    const app = document.documentElement;
    app.replaceWith(cards.documentElement);
    onLeave(() => document.documentElement.replaceWith(app));
  } catch (error) {
    mount(() => messagePage(t("Not now"), /** @type {Error} */ (error).message));
  }
}
