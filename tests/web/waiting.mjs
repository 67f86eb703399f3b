// The tests wait for conditions, and never for a time, so a slow machine only makes them slow.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';

export const PATIENCE_MILLISECONDS = 120_000;
const SAMPLES = 20;

/**
 * Waits for `read` to give what is expected, and fails if it never does.
 * @param {() => unknown} read
 * @param {unknown} expected a value, or a pattern for its text
 */
export async function eventually(read, expected) {
  const deadline = performance.now() + PATIENCE_MILLISECONDS;
  for (; performance.now() < deadline; await sleep(20)) {
    const value = await read();
    if (expected instanceof RegExp ? expected.test(`${value}`) : isDeepStrictEqual(value, expected))
      return;
  }
  if (expected instanceof RegExp) assert.match(`${await read()}`, expected);
  else assert.deepEqual(await read(), expected);
}

/** The state and the parent of a process or thread in Linux's /proc. @param {string} folder */
function status(folder) {
  try {
    const [state, parent] = readFileSync(`${folder}/stat`, 'utf8')
      .replace(/^.*\) /s, '')
      .split(' ');
    return { state, parent };
  } catch {
    return {}; // it has just ended
  }
}

/** The folders of all threads of the programs that this one has started. */
function threadsOfChildren() {
  const processes = readdirSync('/proc').filter((name) => /^\d+$/.test(name));
  const parents = new Map(processes.map((id) => [id, status(`/proc/${id}`).parent]));
  /** @type {(id: string | undefined) => boolean} */
  const isOurs = (id) => !!id && (parents.get(id) === `${process.pid}` || isOurs(parents.get(id)));
  return processes.filter(isOurs).flatMap((id) => {
    try {
      return readdirSync(`/proc/${id}/task`).map((thread) => `/proc/${id}/task/${thread}`);
    } catch {
      return [];
    }
  });
}

/**
 * Whether a thread of the browser computes without a pause, whatever the page says. Linux calls a
 * thread that waits for a processor running too, so other load does not hide it.
 */
export async function isComputing() {
  let threads = threadsOfChildren();
  for (let sample = 0; sample < SAMPLES && threads.length; sample++) {
    threads = threads.filter((folder) => status(folder).state === 'R');
    await sleep(20);
  }
  return threads.length > 0;
}

/** Waits until the browser rests. A search that goes on may sleep now and then, but not this often. */
export const comesToRest = () =>
  eventually(async () => (await isComputing()) || (await isComputing()) || isComputing(), false);
