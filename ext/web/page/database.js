// The module of ext/js/wasm, in the shape that script.js expects.
import { SqlError } from './wasm/index.js';

export { SqlError };

/**
 * @typedef {import('./wasm/index.js').Database} Sqlite
 * @typedef {import('./wasm/index.js').RawValue} Value
 * @typedef {{names: string[], isReadOnly: boolean, step(): Value[] | null, close(): void}} Statement
 */

/** @param {Uint8Array} bytes */
export const decode = (bytes) => new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes);

export class Database {
  /** @param {Sqlite} database */
  constructor(database) {
    this.database = database;
  }

  /**
   * @param {string} sql
   * @returns {[Statement | null, string]}
   */
  prepare(sql) {
    const [first] = this.database.statements(sql);
    if (!first) return [null, ''];
    const step = () => first.stepRaw();
    return [{ ...first, step, close: () => first.close() }, sql.slice(first.end)];
  }

  /**
   * @param {string} sql
   * @param {string[]} parameters
   */
  all(sql, ...parameters) {
    const statement = this.database.prepare(sql);
    try {
      statement.bind(parameters);
      const rows = [];
      for (let row = statement.stepRaw(); row; row = statement.stepRaw()) rows.push(row);
      return rows;
    } finally {
      statement.close();
    }
  }

  close() {
    this.database.close();
  }
}
