// The page of a room: find out what the code leads to, and hand over to that kind's screen.

import { mount } from "./dom.js";
import { deadEnd } from "./frame.js";
import { Link, persist } from "./link.js";
import { noteRoom, takeFromLink } from "./memory.js";

const code = location.pathname.split("/")[2].toUpperCase();
const token = takeFromLink("host");
if (token) noteRoom(code, { token });
addEventListener("hashchange", () => location.reload());

// Where the browser allows it, the table keeps the screen awake.
const stayAwake = () => navigator.wakeLock?.request().catch(() => {});
document.addEventListener("visibilitychange", stayAwake);
stayAwake();

/** @type {Link<any>} */
const link = new Link(code);
try {
  await persist(
    () => link.identify(),
    () => mount(() => deadEnd("Connection lost", "Trying again…")),
  );
  (await import(`./${link.kind}/screen.js`)).open(link);
} catch (error) {
  const { status, message } = /** @type {import("./api.js").Refusal} */ (error);
  const unknown = `Nothing has the code ${code}. It may be mistyped, or have been deleted.`;
  mount(() => (status === 404 ? deadEnd("Nothing here", unknown) : deadEnd("Not now", message)));
}
