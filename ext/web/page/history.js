// Keeps the states of the views in the browser's history, so that Back and a reload lose nothing.
//
// An entry holds the whole state, which may be too long for its address. Edits rewrite the current
// entry until it is kept, and the next edit then starts a new one.
import { fieldsOf, linkTo } from './link.js';

/**
 * @import { State } from './link.js'
 * @typedef {{id: number, view: string, state: State}} Entry
 * @typedef {{unwritten: Record<number, Entry>, latest: Record<string, State>}} Stash
 */

// Browsers ignore or refuse a page that rewrites its history more than three times a second.
const WRITE_MILLISECONDS = 350;
const STASH = `nqueens ${location.pathname}`;

// The entries that the history lacks as yet, and the last state of each view.
const { unwritten, latest } = takeStash();
/** @type {Entry} */
let entry = { id: 0, view: '', state: {} };
let isKept = true;
let timer = 0;
/** @type {{onArrival(view: string, state: State): void, onWrite(isWhole: boolean): void}} */
let listener;

/** @returns {Stash} */
function takeStash() {
  try {
    const stash = JSON.parse(sessionStorage[STASH]);
    sessionStorage.removeItem(STASH);
    return stash;
  } catch {
    return { unwritten: {}, latest: {} }; // the first visit, or a browser that stores nothing
  }
}

/** Returns false if the browser has no room, or stores nothing. @param {Stash} stash */
function store(stash) {
  try {
    sessionStorage[STASH] = JSON.stringify(stash);
    return true;
  } catch {
    return false;
  }
}

/** Saves the states for a reload. Returns false if one would be lost. */
function putStash() {
  const { [entry.view]: _, ...others } = latest;
  return (
    // Also the current entry, since Firefox reloads it as it was when the reload was asked for.
    store({ unwritten: { ...unwritten, [entry.id]: entry }, latest: others }) ||
    store({ unwritten, latest: others }) ||
    Object.keys({ ...unwritten, ...others }).length === 0
  );
}

/** Brings the current entry and the address up to date. */
export function write() {
  clearTimeout(timer);
  timer = 0;
  const { hash, isWhole } = linkTo(entry.view, entry.state);
  try {
    history.replaceState(entry, '', hash);
    delete unwritten[entry.id];
  } catch {
    // It is too large, or came too soon. It stays unwritten, and so is not lost.
  }
  listener.onWrite(isWhole);
}

/**
 * @param {string} view
 * @param {State} state
 */
function push(view, state) {
  if (entry.id in unwritten) write();
  entry = { id: Math.random(), view, state };
  try {
    history.pushState({ id: entry.id }, '', linkTo(view, state).hash);
  } catch {
    // It came too soon, so it will take the place of the entry before.
  }
}

/**
 * @param {string} view
 * @param {State} state
 * @param {'edit' | 'amendment'} kind
 */
export function record(view, state, kind) {
  if (kind === 'edit' && isKept) {
    push(view, state);
    isKept = false;
  }
  entry = { id: entry.id, view, state };
  unwritten[entry.id] = entry;
  latest[view] = state;
  timer ||= window.setTimeout(write, WRITE_MILLISECONDS);
}

/** Makes the present state one that Back returns to. */
export function keep() {
  isKept = true;
}

/** @param {string} view */
export const latestState = (view) => latest[view] ?? {};

/**
 * @param {string} view
 * @param {State} state
 */
export function go(view, state) {
  push(view, state);
  keep();
  listener.onArrival(view, state);
}

function followHistory() {
  const { view, ...state } = fieldsOf(location.hash);
  const id = history.state?.id ?? Math.random();
  entry = unwritten[id] ?? { id, view, state, ...history.state };
  if (!history.state) history.replaceState({ id }, '');
  keep();
  listener.onArrival(entry.view, entry.state);
}

/** @param {typeof listener} given */
export function startHistory(given) {
  listener = given;
  addEventListener('popstate', followHistory);
  // A phone may close a hidden page without another word. In a page that returns, the stash would age.
  document.addEventListener('visibilitychange', () => (document.hidden ? putStash() : takeStash()));
  addEventListener('pagehide', putStash);
  addEventListener('beforeunload', (event) => {
    if (!putStash()) event.preventDefault(); // so the browser asks first
  });
  followHistory();
}
