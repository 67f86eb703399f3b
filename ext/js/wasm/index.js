// SQLite with the extension built in, as WebAssembly. This file loads and starts it.
import * as connections from './database.js';
import { enterFolder } from './files.js';
import factory from './sqlite.js';

export { SqlError } from './memory.js';

/**
 * @typedef {import('./database.js').Database} Database
 * @typedef {import('./statement.js').Statement} Statement
 * @typedef {import('./statement.js').Value} Value
 * @typedef {import('./statement.js').RawValue} RawValue
 * @typedef {import('./statement.js').Bindings} Bindings
 *
 * @typedef {object} Options
 * @property {object} [wasm] What `compile` gave, perhaps on another thread.
 * @property {() => boolean} [shouldStop] Is called many times a second while a query runs. If it
 *   returns true, the query fails with "interrupted".
 */

/** @import { Sqlite } from './memory.js' */

/** @type {Promise<Sqlite> | undefined} One SQLite serves all the databases of a thread. */
let started;

/** @param {URL | string} address */
async function read(address) {
  // Node cannot fetch a file. Unlike an import, this call is nothing that a bundler would follow.
  const files = globalThis.process?.getBuiltinModule?.('node:fs/promises');
  if (files && String(address).startsWith('file:')) return files.readFile(new URL(address));
  const response = await fetch(address);
  if (!response.ok) throw new Error(`status ${response.status}`);
  return response.arrayBuffer();
}

/**
 * Loads sqlite.wasm. A page can do that once, and post the result to each of its workers.
 * @param {URL | string} address
 * @returns {Promise<object>} a WebAssembly.Module, for which Node's types have no name
 */
export async function compile(address = new URL('./sqlite.wasm', import.meta.url)) {
  try {
    // Unlike compileStreaming, this does not need the server to know the file's type.
    return await WebAssembly.compile(await read(address));
  } catch (cause) {
    throw new Error(`sqlite.wasm did not load from ${address}. ${cause}`, { cause });
  }
}

/** @param {object | undefined} wasm */
async function start(wasm) {
  const module = wasm ?? (await compile());
  /** @type {Sqlite} */
  const sqlite = await new Promise((resolve, reject) => {
    /** @type {(imports: WebAssembly.Imports, accept: (i: WebAssembly.Instance) => void) => {}} */
    const instantiateWasm = (imports, accept) =>
      WebAssembly.instantiate(module, imports).then(accept).catch(reject);
    factory({ instantiateWasm }).then(resolve, reject);
  });
  enterFolder(sqlite.FS);
  return sqlite;
}

/**
 * Opens an empty database in memory.
 * @param {Options} options
 */
export async function open(options = {}) {
  if (typeof options !== 'object' || !options)
    throw new TypeError('open takes only options, as a database is always in memory');
  const { wasm, shouldStop = () => false } = options;
  if (wasm && !(wasm instanceof WebAssembly.Module))
    throw new TypeError('wasm must be what compile(address) gave');
  started ??= start(wasm).catch((error) => {
    started = undefined; // so that the next call tries again
    throw error;
  });
  return new connections.Database(await started, shouldStop);
}
