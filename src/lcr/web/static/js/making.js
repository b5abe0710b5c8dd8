// Making a table, tournament or class, with the server's password where it has one.

import { Refusal, request } from "./api.js";
import { h } from "./dom.js";
import { noteRoom, recall, remember } from "./memory.js";
import { closeDialog, lineForm, openDialog, toast } from "./parts.js";

/** Gives null if the person gives up at the password.
 * @param {string} path @param {object} plan @returns {Promise<{code: string, token: string} | null>} */
export async function makeRoom(path, plan) {
  /** @param {string | undefined} password */
  async function attempt(password) {
    const made = await request(path, { body: { ...plan, password }, token: recall("owner") });
    noteRoom(made.code, { token: made.host_token });
    if (password) remember("password", password);
    return { code: made.code, token: made.host_token };
  }

  try {
    return await attempt(recall("password"));
  } catch (error) {
    if (!(error instanceof Refusal && error.status === 401)) throw error;
  }
  return new Promise((settle) => {
    /** @param {string} typed */
    const submit = (typed) =>
      attempt(typed)
        .then(settle)
        .then(closeDialog, (error) => toast(error.message));
    const box = { type: "password", autocomplete: "current-password", autofocus: true };
    const draw = () => [
      h("p", "Making a table here needs a password. Joining one does not."),
      lineForm("Password", "Go on", submit, box),
    ];
    openDialog("Password needed", draw, () => settle(null));
  });
}
