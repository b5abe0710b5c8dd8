// The worker: it starts Python, and hands it the page's requests one at a time.

import { Disk } from "./disk.js";
import { DownloadError, startPython } from "./pyodide.js";

/** @param {object} message */
const tellPage = (message) => self.postMessage(message);

const disk = new Disk();
const starting = startPython((progress) => tellPage({ progress })).then((python) =>
  python.runPython(`
from lcr.offline.app import App
def answerer(disk):
    app = App(disk)
    return lambda method, path, body, language: app.answer(method, path, body.to_bytes(), language)
answerer`)(disk),
);

/** @param {any} askApp
 * @param {{method: string, path: string, body: ArrayBuffer, language: string}} request */
async function answer(askApp, { method, path, body, language }) {
  disk.problem = null;
  try {
    const result = await askApp(method, path, body, language);
    const [content, type, status] = result.toJs();
    result.destroy();
    return { body: content, type, status };
  } catch (error) {
    if (!disk.problem) throw error;
    return { diskFailure: disk.problem };
  }
}

/** After a failure the page ends this worker, whose Python may be past mending.
 * @param {unknown} error @param {import("./failures.js").Failure} failure */
function fail(error, failure) {
  console.error(error);
  tellPage({ failed: failure });
}

let lastAnswer = starting.then(
  () => tellPage({ progress: 1 }),
  (error) => fail(error, error instanceof DownloadError ? "not downloaded" : "cannot start"),
);

self.onmessage = ({ data }) => {
  lastAnswer = lastAnswer
    .then(async () => tellPage({ id: data.id, ...(await answer(await starting, data)) }))
    .catch((error) => fail(error, "fault"));
};
