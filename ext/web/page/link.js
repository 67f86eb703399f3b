// A view's state as the part of an address after #, which is never sent to the server.

/** @typedef {Record<string, string>} State */

// Firefox refuses an address of over a megabyte.
const LONGEST_LINK = 1_000_000;
const LEFT_OUT = '-- The text was too long for a link.';

/** @type {(fields: string[][]) => string} */
const hashOf = (fields) => `#${new URLSearchParams(fields)}`;

/**
 * The link, and whether it holds the whole state.
 * @param {string} view
 * @param {State} state
 */
export function linkTo(view, state) {
  // The first field is written even if it is empty, as a link without it means the view's example.
  const filled = Object.entries(state).filter(([, value], index) => value !== '' || index === 0);
  const fields = [['view', view], ...filled];
  const longest = Math.max(...fields.map(([, value]) => value.length));
  const hash = longest <= LONGEST_LINK && hashOf(fields);
  if (hash && hash.length <= LONGEST_LINK) return { hash, isWhole: true };
  const cut = fields.map(([name, value]) => [name, value.length === longest ? LEFT_OUT : value]);
  return { hash: hashOf(cut), isWhole: false };
}

/** @type {(hash: string) => State} */
export const fieldsOf = (hash) => Object.fromEntries(new URLSearchParams(hash.slice(1)));
