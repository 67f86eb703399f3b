// The worker's side of protocol.js.
import { Script } from './script.js';
import { open, SqlError } from './wasm/index.js';

/** @import { Job, Report } from './protocol.js' */

/** @type {Script | undefined} */
let script;

/** @param {Report} report */
const send = (report) => postMessage(report);

/** @param {MessageEvent<{wasm: WebAssembly.Module, job: Job}>} message */
self.onmessage = async ({ data: { wasm, job } }) => {
  try {
    const database = job.kind === 'run' && (await open({ wasm }));
    const began = performance.now();
    if (job.kind === 'read') {
      script?.read(job.result, job.rows);
    } else if (database) {
      script?.close();
      script = new Script(database, send, job.drawsBoards);
      script.run(job.sql);
    }
    send({ kind: 'done', seconds: (performance.now() - began) / 1000 });
  } catch (error) {
    if (error instanceof SqlError)
      send({
        kind: 'error',
        message: error.message,
        line: error.line === 1 ? undefined : error.line,
      });
    else send({ kind: 'crash', message: `SQLite could not go on: ${error}` });
  }
};
