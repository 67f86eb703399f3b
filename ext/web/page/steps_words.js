// What the player says of a step, and of a search that ends without a solution.

/** @import { Row } from './runner.js' */

const FILES = 'abcdefghijklmnopqrstuvwxyz';

/** Chess has letters only for so many columns. @param {number} n */
export const hasChessNames = (n) => n <= FILES.length;

/** @type {(n: number, row: number, col: number) => [string, string]} */
export const fileAndRank = (n, row, col) => [FILES[col], String(n - row)];

/**
 * @param {Row} step
 * @param {string} chessName of its square, or empty
 */
export function describeStep({ action, row_index, col_index, reason }, chessName) {
  const column = `column ${col_index}${chessName && ` (${chessName})`}`;
  const square = `Row ${row_index}, ${column}`;
  const line = reason === 'antidiagonal' ? 'an antidiagonal' : `a ${reason}`;
  if (reason === 'empty_row') return `Row ${row_index} has no square left: a dead end.`;
  if (reason === 'blocked')
    return col_index ? `${square} is blocked.` : 'A queen is on a blocked square.';
  if (action === 'reject')
    return col_index ? `${square} shares ${line} with a queen.` : `Two queens share ${line}.`;
  /** @type {Record<string, string>} */
  const others = {
    place: `${square} gets a queen.`,
    remove: `${square} gives its queen back.`,
    move: `The queen of row ${row_index} moves to ${column}.`,
    stay: `The queen of row ${row_index} stays in ${column}, as every other square is worse.`,
    solution: 'Every row has a queen, and none attacks another.',
    mirror: 'The mirror image of a solution is one too.',
    give_up: 'The search gives up.',
  };
  return others[action];
}

/**
 * @param {Row} solvable the answer to solvableSql
 * @param {string[]} given the puzzle's rows
 */
export function explainFailure({ puzzle_is_solvable, size_is_solvable }, given) {
  if (puzzle_is_solvable === '1') return 'There is a solution, so another seed may do better.';
  if (size_is_solvable !== '1') return `A board of size ${given.length} has no solution.`;
  const blockedRow = given.findIndex((row) => /^x+$/.test(row));
  if (blockedRow >= 0) return `There is no solution, as all of row ${blockedRow} is blocked.`;
  const demands = [];
  if (given.some((row) => row.includes('Q'))) demands.push('holds the given queens');
  if (given.some((row) => row.includes('x'))) demands.push('avoids the blocked squares');
  return `No solution of size ${given.length} ${demands.join(' and ')}.`;
}
