/** A connection of better-sqlite3, node:sqlite or bun:sqlite. */
export interface Connection {
  loadExtension(path: string): unknown;
}

/** The path of the extension for this platform, for any program that can load one. */
export function getLoadablePath(): string;

/** Adds the tables and functions to a connection. */
export function load(db: Connection): void;
