// Stands in for a student's program, and owes nothing to the extension.

/**
 * Every solution, as its columns from 0.
 * @param {number} n
 * @param {number[]} placed
 * @returns {number[][]}
 */
export function solutions(n, placed = []) {
  if (placed.length === n) return [placed];
  /** @param {number} col */
  const isSafe = (col) =>
    placed.every((other, row) => other !== col && Math.abs(other - col) !== placed.length - row);
  return [...Array(n).keys()].filter(isSafe).flatMap((col) => solutions(n, [...placed, col]));
}

/** @param {number[]} cols */
export const rowsOf = (cols) =>
  cols.map((col) => `${'.'.repeat(col)}Q${'.'.repeat(cols.length - col - 1)}`);

/** @param {number[][]} boards */
export const asGrids = (boards) => boards.map((cols) => `${rowsOf(cols).join('\n')}\n\n`).join('');
